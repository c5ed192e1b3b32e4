#pragma once

#include "core/exercise/signature.h"

namespace carom {

/// A way to give shapes to a function that is not Carom's own.
enum class Convention { Diameter, FromCenter, HalfSizes, TwoCorners, Swapped, Signed, Squared };

/// One way to call a function: an expression in `a`, `b`, `dx` and `dy` that is both JavaScript and Python.
struct CallForm {
    std::string text;
    std::size_t arguments = 0;
    std::vector<Convention> conventions;
};

/// The ways in which people pass such shapes. The first is with plain numbers, and those with fewer conventions
/// come before those with more. A method is called on the first shape.
std::vector<CallForm> callFormsOf(const std::string& function, const Purpose& purpose, bool isMethod = false);

} // namespace carom

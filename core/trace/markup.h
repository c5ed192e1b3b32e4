#pragma once

#include "core/trace/notation.h"

namespace carom {

/// One line of UTF-8: "t = (w · d) / (d · d)".
std::string toPlainText(const Notation& notation);

/// For maths mode with amsmath.
std::string toLatex(const Notation& notation);

/// A symbol's name in pieces: "v_1'" is v, with the subscript 1 and a prime.
struct SymbolParts {
    std::string base;
    std::string subscript;
    bool primed = false;
    bool word = false; ///< The base is a word such as "gap", which is set upright.
};
SymbolParts splitSymbol(std::string name);

} // namespace carom

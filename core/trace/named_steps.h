#pragma once

#include "core/trace/derivation.h"

#include <map>

namespace carom {

/// Which row of a loop is open, by the path of its table: "/i".
using OpenRows = std::map<std::string, std::size_t>;

/// A derivation's quantities as formulas name them, going by the open rows or else the deciding ones.
struct NamedSteps {
    NamedSteps() = default;
    explicit NamedSteps(const Section& section, const OpenRows& rows = {});

    std::vector<ExpressionPtr> givens;
    /// In reading order. A name that comes again is numbered: "within#2".
    std::vector<Step> steps;
    /// Each of those as a leaf for a formula.
    std::map<std::string, ExpressionPtr, std::less<>> leaves;
};

} // namespace carom

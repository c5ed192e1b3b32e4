#pragma once

#include "core/trace/operate.h"
#include <functional>
#include <optional>

// The formulas that teachers and learners type: "sqrt(2)/2", "A + t d", "hit and depth < 0.1". They parse to the
// same trees that derivations record, so that one evaluator and one typesetter serve both.

namespace carom {

struct FormulaSyntax {
    bool decimalComma = false; ///< A comma between digits is a decimal point, and lists are split by semicolons.
    std::function<bool(const std::string&)> isVector;     ///< For typesetting: which names are set in bold.
    std::function<Meaning(const std::string&)> meaningOf; ///< And in which colour.
};

/// Throws FormulaError.
ExpressionPtr parseFormula(std::string_view text, const FormulaSyntax& syntax = {});

/// What names, and any functions beyond the mathematical ones, mean. Each gives nothing for what it does not know.
struct Scope {
    std::function<std::optional<Value>(const Expression& name)> lookUp;
    std::function<std::optional<Value>(const Expression& call)> call;
};

/// Angles are in degrees. Throws FormulaError.
Value evaluate(const Expression& expression, const Scope& scope = {});

std::vector<std::string> namesIn(const Expression& expression);

} // namespace carom

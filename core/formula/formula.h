#pragma once

#include "core/trace/operate.h"

#include <functional>
#include <optional>

namespace carom {

// The formulas that people type: "sqrt(2)/2", "A + t d", "hit and depth < 0.1". They parse to the same trees that
// derivations record, so that one evaluator and one typesetter serve both.

/// A stretch of a formula's text, in bytes.
struct TextSpan {
    std::size_t start = 0;
    std::size_t size = 0;
    friend bool operator==(TextSpan, TextSpan) = default;
};

class SyntaxError : public FormulaError {
public:
    SyntaxError(TextSpan where, const Text& text, const std::string& subject)
        : FormulaError(text, subject), place(where) {}

    TextSpan place;
};

struct FormulaSyntax {
    bool decimalComma = false; ///< A comma between digits is a decimal point, and lists are split by semicolons.
    std::function<bool(const std::string&)> isVector;     ///< For typesetting: which names are set in bold.
    std::function<Meaning(const std::string&)> meaningOf; ///< And in which colour.
    /// Where set, is told where each part of the tree stands in the text.
    std::function<void(const Expression&, TextSpan)> onPart;
};

/// Throws SyntaxError.
ExpressionPtr parseFormula(std::string_view text, const FormulaSyntax& syntax = {});

std::vector<std::string> namesIn(const Expression& expression);

} // namespace carom

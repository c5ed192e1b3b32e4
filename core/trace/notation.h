#pragma once

#include "core/trace/derivation.h"
#include "core/trace/number_style.h"

namespace carom {

/// A formula as it is written, with its brackets chosen and its numbers rounded. The window typesets it, and
/// markup.h turns it into plain text or LaTeX.
struct Notation {
    enum class Kind {
        Row,
        Symbol,
        Number,
        Word,     ///< A function's name.
        Sign,     ///< A mark with no space around it, such as a leading minus.
        Operator, ///< Between two operands. An empty one is a product written without a sign.
        Relation,
        Separator, ///< Between two statements, or the operands of a function.
        Fraction,
        Root,
        Power,
        Brackets,
        Bars,
        DoubleBars,
        Column,
    };

    Kind kind = Kind::Row;
    std::string text;
    std::vector<Notation> parts;
    std::string quantity; ///< The named quantity that this symbol or number stands for, if any.
    bool vector = false;  ///< Whether a symbol is set in bold.
    Meaning::Role role{};
};

/// A quantity's name as a symbol. Vectors are bold, but not points, which have capitals.
Notation symbolFor(const std::string& name, bool isVector, Meaning meaning = {});
Notation writeValue(const Value& value, const std::string& quantity, NumberStyle style, Meaning::Role role = {});

/// A quantity's value: in its exact form, if the style asks for that and it has one.
Notation writeValue(const Expression& quantity, NumberStyle style);

/// What goes before that: "=", or among exact values "≈" for a decimal.
Notation equalsSignFor(const Expression& quantity, NumberStyle style);

/// The formula in symbols.
Notation writeSymbols(const Expression& expression);
/// The formula with numbers in place of names, unfolded to what a calculator can do. A comparison is written
/// as what was found to hold: "62.61 > 30" for a failed "D ≤ r". The numbers have as many more digits than `style`
/// as it takes for them to give the result as `style` shows it.
Notation writeNumbers(const Expression& expression, NumberStyle style);
/// The same for a step's formula, or for the polynomial that it solves.
Notation writeNumbers(const Step& step, NumberStyle style);

/// A step's value as it is written, where what is only rounding is 0.
Value shownValue(const Step& step, NumberStyle style);

/// The step's name, as later formulas have it.
Expression resultOf(const Step& step, NumberStyle style = {});

/// A whole step on one line: name = formula = numbers = result, leaving out what would only repeat.
Notation writeStep(const Step& step, NumberStyle style);
Notation writeGivens(const Section& section, NumberStyle style);

} // namespace carom

#include "core/trace/notation.h"

#include "core/trace/exact/exact.h"
#include "core/trace/markup.h"
#include "core/trace/noise.h"
#include "core/trace/rounding.h"
#include "core/trace/unfold.h"

#include <set>
#include <utility>

namespace carom {
namespace {

using Kind = Notation::Kind;

/// How tightly a piece of notation holds together. An operand that is looser than its place needs is bracketed.
enum class Binding { Sum, Inner, Product, Power, Atom };

struct Written {
    Notation notation;
    Binding binding = Binding::Atom;
};

Notation group(Kind kind, auto&&... parts) {
    Notation notation{kind};
    notation.parts.reserve(sizeof...(parts));
    (notation.parts.push_back(std::forward<decltype(parts)>(parts)), ...);
    return notation;
}

void append(Notation& row, Notation part) {
    if (part.kind != Kind::Row)
        row.parts.push_back(std::move(part));
    else
        std::ranges::move(part.parts, std::back_inserter(row.parts));
}

/// Rows stay flat, so that a long one can be wrapped at any of its operators.
Notation row(auto&&... parts) {
    Notation notation;
    (append(notation, std::forward<decltype(parts)>(parts)), ...);
    return notation;
}

Notation relation(const char* sign) {
    return {Kind::Relation, sign};
}

const Notation& leftmost(const Notation& notation) {
    return notation.kind == Kind::Row || notation.kind == Kind::Power ? leftmost(notation.parts.front()) : notation;
}

const Notation& rightmost(const Notation& notation) {
    return notation.kind == Kind::Row ? rightmost(notation.parts.back()) : notation;
}

Binding bindingOfValue(const Notation& value) {
    if (std::ranges::count(value.parts, Kind::Operator, &Notation::kind) > 0) return Binding::Sum;
    if (value.text.find('e') != std::string::npos) return Binding::Inner;
    return value.kind == Kind::Row                                    ? Binding::Product
           : value.kind == Kind::Fraction || value.kind == Kind::Root ? Binding::Power
                                                                      : Binding::Atom;
}

void attribute(Notation& notation, const std::string& quantity, Meaning::Role role) {
    notation.quantity = quantity;
    notation.role = role;
    for (Notation& part : notation.parts) attribute(part, quantity, role);
}

bool isWrittenExactly(const Expression& value, NumberStyle style) {
    return style.exact && !exactTexts(value.exact).empty();
}

bool hasDecimals(const Expression& e, NumberStyle style) {
    if (e.operands.empty()) return !isWrittenExactly(e, style);
    return std::ranges::any_of(e.operands, [&](const auto& operand) { return hasDecimals(*operand, style); });
}

bool startsWithMinus(const Notation& notation) {
    return leftmost(notation).text.starts_with('-');
}

Notation bracketedBelow(Binding needed, Written written) {
    if (written.binding >= needed && !startsWithMinus(written.notation)) return std::move(written.notation);
    return group(Kind::Brackets, std::move(written.notation));
}

bool isLeaf(const Expression& expression) {
    return expression.operands.empty();
}

bool isComparison(const Expression& expression) {
    return std::holds_alternative<bool>(expression.value);
}

const char* relationSign(Operation operation, bool holds) {
    switch (operation) {
    case Operation::Less: return holds ? "<" : "≥";
    case Operation::Greater: return holds ? ">" : "≤";
    case Operation::GreaterOrEqual: return holds ? "≥" : "<";
    case Operation::Equal: return holds ? "=" : "≠";
    default: return holds ? "≤" : ">";
    }
}

bool mentionsUnknown(const Expression& expression) {
    return expression.operation == Operation::Unknown ||
           std::ranges::any_of(expression.operands, [](const auto& operand) { return mentionsUnknown(*operand); });
}

Notation writeUnnamed(const Expression& e, NumberStyle style) {
    return writeValue({.value = shownValue(e, style), .exact = e.exact}, style);
}

/// Writes an expression in symbols or, given a style, in numbers.
class Writer {
public:
    explicit Writer(std::optional<NumberStyle> numbers) : m_numbers(numbers) {}

    Written write(const Expression& e) const {
        if (m_numbers && !mentionsUnknown(e))
            if (const ExpressionPtr components = unfolded(e)) return write(*components);
        if (isLeaf(e)) return leaf(e);
        if (isComparison(e)) return {comparison(e), Binding::Sum};
        const auto whole = [&](std::size_t i) { return write(*e.operands[i]).notation; };
        const auto bound = [&](std::size_t i, Binding needed) {
            return bracketedBelow(needed, write(*e.operands[i]));
        };
        const auto infix = [&](const char* sign) {
            return Written{row(bound(0, Binding::Power), Notation{Kind::Operator, sign}, bound(1, Binding::Power)),
                           Binding::Inner};
        };
        switch (e.operation) {
        case Operation::Add:
            return {row(whole(0), Notation{Kind::Operator, "+"}, bound(1, Binding::Sum)), Binding::Sum};
        case Operation::Subtract:
            return {row(whole(0), Notation{Kind::Operator, "-"}, bound(1, Binding::Inner)), Binding::Sum};
        case Operation::Negate: return {row(Notation{Kind::Sign, "-"}, bound(0, Binding::Inner)), Binding::Product};
        case Operation::Multiply: return product(e);
        case Operation::Divide: return {group(Kind::Fraction, whole(0), whole(1)), Binding::Power};
        case Operation::Square:
            return {group(Kind::Power, bound(0, Binding::Atom), Notation{Kind::Number, "2"}), Binding::Power};
        case Operation::Perpendicular:
            return {group(Kind::Power, bound(0, Binding::Atom), Notation{Kind::Sign, "⊥"}), Binding::Power};
        case Operation::SquareRoot: return {group(Kind::Root, whole(0)), Binding::Power};
        case Operation::Absolute: return {group(Kind::Bars, whole(0))};
        case Operation::Length: return {group(Kind::DoubleBars, whole(0))};
        case Operation::Pair: return {group(Kind::Column, whole(0), whole(1))};
        case Operation::Dot: return infix("·");
        case Operation::Cross: return infix("×");
        case Operation::XOf: return coordinate(*e.operands[0], "x");
        case Operation::YOf: return coordinate(*e.operands[0], "y");
        default: return function(e);
        }
    }

private:
    Written leaf(const Expression& e) const {
        if (e.operation == Operation::Unknown || (e.operation == Operation::Named && !m_numbers))
            return {symbolFor(e.name, std::holds_alternative<Vec2>(e.value), e.meaning)};
        // In symbols, a number stays as it was typed.
        Notation value = writeValue(e, m_numbers.value_or(NumberStyle{e.exact ? 12 : NumberStyle{}.digits}));
        const Binding binding = bindingOfValue(value);
        return {std::move(value), binding};
    }

    /// Only named vectors have their coordinates taken.
    static Written coordinate(const Expression& vector, const char* axis) {
        const std::string letter = vector.meaning.letterOr(vector.name);
        const bool hasSubscript = letter.find('_') != std::string::npos;
        return {
            {Kind::Symbol, letter + (hasSubscript ? "" : "_") + axis, {}, vector.name, false, vector.meaning.role}};
    }

    Written product(const Expression& e) const {
        Notation left = bracketedBelow(Binding::Product, write(*e.operands[0]));
        Notation right = bracketedBelow(Binding::Product, write(*e.operands[1]));
        // Side by side, two numbers would read as one, and a number and a fraction as a mixed number.
        const Kind next = leftmost(right).kind;
        const bool exact = m_numbers && m_numbers->exact;
        const bool needsSign = next == Kind::Number ||
                               (next == Kind::Fraction && (m_numbers || rightmost(left).kind == Kind::Number)) ||
                               (exact && next == Kind::Root);
        return {row(std::move(left), Notation{Kind::Operator, needsSign ? "×" : ""}, std::move(right)),
                Binding::Product};
    }

    Written function(const Expression& e) const {
        const auto operand = [&](std::size_t i) { return write(*e.operands[i]); };
        const auto clause = [&](std::size_t i) {
            const bool looser = e.operands[i]->operation == Operation::Function && e.operands[i]->name != e.name &&
                                e.operands[i]->name != "not";
            return bracketedBelow(looser ? Binding::Inner : Binding::Sum, operand(i));
        };
        if (e.name == "pow")
            return {group(Kind::Power, bracketedBelow(Binding::Atom, operand(0)), operand(1).notation),
                    Binding::Power};
        if (e.name == "and" || e.name == "or")
            return {row(clause(0), Notation{Kind::Relation, e.name}, clause(1)), Binding::Sum};

        Notation operands;
        for (std::size_t i = 0; i < e.operands.size(); ++i) {
            if (i > 0) append(operands, {Kind::Separator, listSign()});
            append(operands, operand(i).notation);
        }
        return {row(Notation{Kind::Word, e.name}, group(Kind::Brackets, std::move(operands))), Binding::Power};
    }

    const char* listSign() const { return m_numbers && m_numbers->decimalPoint == ',' ? ";" : ","; }

    Notation comparison(const Expression& e) const {
        const auto& sides = e.operands;
        if (m_numbers && !mentionsUnknown(e)) return finding(e);
        Notation chain = row(write(*sides[0]).notation);
        for (std::size_t i = 1; i < sides.size(); ++i)
            append(chain, row(relation(relationSign(e.operation, true)), write(*sides[i]).notation));
        return chain;
    }

    /// A comparison as it turned out, with enough digits to tell unequal sides apart.
    Notation finding(const Expression& e) const {
        const auto& sides = e.operands;
        const bool noisy = isDecidedByNoise(e);
        NumberStyle style = *m_numbers;
        if (noisy && e.literal) style = {NumberStyle::maxDigits, style.decimalPoint};
        const auto value = [&](std::size_t i) { return writeUnnamed(*sides[i], style); };
        const auto lookAlike = [&](std::size_t i) { return toPlainText(value(i - 1)) == toPlainText(value(i)); };
        for (std::size_t i = 1; i < sides.size(); ++i)
            while (style.digits < NumberStyle::maxDigits && lookAlike(i) &&
                   !areEqualButForNoise(*sides[i - 1], *sides[i]))
                ++style.digits;

        const auto side = [&](std::size_t i) {
            Notation written = writeNumbers(*sides[i], style);
            if (toPlainText(written) == toPlainText(value(i))) return written;
            return row(std::move(written), equalsSignFor(*sides[i], style), value(i));
        };
        const auto found = [&](std::size_t left, const char* sign, std::size_t right) {
            const bool hidden = noisy && style.digits < NumberStyle::maxDigits;
            return row(side(left), relation(hidden ? "≈" : sign), side(right));
        };
        const bool holds = std::get<bool>(e.value);
        if (e.operation != Operation::Between) return found(0, relationSign(e.operation, holds), 1);
        if (holds) return row(side(0), relation("≤"), side(1), relation("≤"), side(2));
        return std::get<double>(sides[1]->value) < std::get<double>(sides[0]->value) ? found(1, "<", 0)
                                                                                     : found(1, ">", 2);
    }

    std::optional<NumberStyle> m_numbers;
};

/// A fraction of two numbers, as a form between a long fraction and its value.
std::optional<Notation> simplifiedFraction(const Expression& e, NumberStyle style) {
    if (e.operation != Operation::Divide || !std::holds_alternative<double>(e.value)) return std::nullopt;
    if (isLeaf(*e.operands[0]) && isLeaf(*e.operands[1])) return std::nullopt;
    style = styleOfHalves(e, style);
    const auto half = [&](std::size_t i) { return writeUnnamed(*e.operands[i], style); };
    return group(Kind::Fraction, half(0), half(1));
}

/// "2 t⁴ − 3 t + 1 = 0".
Notation polynomialEquation(const Step& step, NumberStyle style) {
    style = styleOfCoefficients(step.polynomial, std::get<double>(shownValue(step, style)), style);
    Notation sum;
    for (std::size_t power = step.polynomial.size(); power-- > 0;) {
        const Expression& coefficient = *step.polynomial[power];
        const double value = std::get<double>(shownValue(coefficient, style));
        if (value == 0) continue;
        const bool first = sum.parts.empty();
        if (!first) append(sum, {Kind::Operator, value < 0 ? "-" : "+"});
        append(sum, writeValue(first ? value : std::abs(value), coefficient.name, style));
        Notation unknown = symbolFor(step.name, false, step.meaning);
        if (power > 1)
            unknown = group(Kind::Power, std::move(unknown), Notation{Kind::Number, std::to_string(power)});
        if (power > 0) append(sum, row(Notation{Kind::Operator, ""}, std::move(unknown)));
    }
    return row(std::move(sum), relation("="), Notation{Kind::Number, "0"});
}

bool hasSymbols(const Expression& term) {
    return isLeaf(term)
               ? term.operation != Operation::Constant
               : std::ranges::any_of(term.operands, [](const ExpressionPtr& part) { return hasSymbols(*part); });
}

} // namespace

Notation symbolFor(const std::string& name, bool isVector, Meaning meaning) {
    const std::string letter = meaning.letterOr(name);
    const bool capital = letter.front() >= 'A' && letter.front() <= 'Z';
    return {Kind::Symbol, letter, {}, name, isVector && !capital, meaning.role};
}

Notation writeValue(const Value& value, const std::string& quantity, NumberStyle style, Meaning::Role role) {
    const auto number = [&](double x) {
        return Notation{Kind::Number, formatNumber(x, style), {}, quantity, false, role};
    };
    if (const auto* scalar = std::get_if<double>(&value)) return number(*scalar);
    if (const auto* truth = std::get_if<bool>(&value)) return {Kind::Word, *truth ? "true" : "false"};
    // Beside its partner, a component this small is rounding, and would only distract.
    const Vec2 vector = std::get<Vec2>(value);
    const double noise = style.digits < 13 ? 1e-13 * magnitude(vector) : 0;
    const auto component = [&](double x) { return number(std::abs(x) < noise ? 0 : x); };
    Notation column = group(Kind::Column, component(vector.x), component(vector.y));
    column.quantity = quantity;
    column.role = role;
    return column;
}

Notation writeValue(const Expression& quantity, NumberStyle style) {
    std::vector<Notation> parts = style.exact ? writeExactly(quantity.exact) : std::vector<Notation>();
    if (parts.empty()) return writeValue(shownValue(quantity, style), quantity.name, style, quantity.meaning.role);
    Notation value = parts.size() == 1 ? std::move(parts[0]) : Notation{Kind::Column, {}, std::move(parts)};
    attribute(value, quantity.name, quantity.meaning.role);
    return value;
}

Notation equalsSignFor(const Expression& quantity, NumberStyle style) {
    return relation(!style.exact || isComparison(quantity) || isWrittenExactly(quantity, style) ? "=" : "≈");
}

Notation writeSymbols(const Expression& expression) {
    return Writer(std::nullopt).write(expression).notation;
}

Notation writeNumbers(const Expression& expression, NumberStyle style) {
    return Writer(isComparison(expression) ? style : styleOfOperands(expression, style)).write(expression).notation;
}

Notation writeNumbers(const Step& step, NumberStyle style) {
    return step.polynomial.empty() ? writeNumbers(*step.formula, style) : polynomialEquation(step, style);
}

Value shownValue(const Step& step, NumberStyle style) {
    if (step.value.index() == step.formula->value.index()) return shownValue(*step.formula, style);
    return shownValue(Expression{.value = step.value, .scale = step.formula->scale}, style);
}

Expression resultOf(const Step& step, NumberStyle style) {
    return {.operation = Operation::Named,
            .value = shownValue(step, style),
            .name = step.name,
            .meaning = step.meaning,
            .exact = step.formula->exact};
}

Notation writeStep(const Step& step, NumberStyle style) {
    const Expression& formula = *step.formula;
    if (std::holds_alternative<bool>(step.value))
        return isLeaf(formula)
                   ? writeValue(formula, style)
                   : row(writeSymbols(formula), Notation{Kind::Separator, "?"}, writeNumbers(formula, style));

    const Expression quantity = resultOf(step, style);
    Notation name = writeSymbols(quantity);
    Notation result = writeValue(quantity, style);
    if (isComparison(formula))
        return row(writeSymbols(formula), Notation{Kind::Separator, "⇒"}, writeNumbers(step, style),
                   Notation{Kind::Separator, "⇒"}, std::move(name), equalsSignFor(quantity, style),
                   std::move(result));

    std::string latest = toPlainText(name);
    Notation line = row(std::move(name));
    const std::string resultText = toPlainText(result);
    const auto addForm = [&](Notation form, bool rounded) {
        const std::string text = toPlainText(form);
        if (text != resultText && text != std::exchange(latest, text))
            append(line, row(relation(rounded ? "≈" : "="), std::move(form)));
    };
    if (hasSymbols(formula)) addForm(writeSymbols(formula), false);
    addForm(writeNumbers(formula, style), style.exact && hasDecimals(formula, style));
    if (auto fraction = simplifiedFraction(formula, style))
        addForm(std::move(*fraction), style.exact && !isWrittenExactly(formula, style));
    return row(std::move(line), equalsSignFor(quantity, style), std::move(result));
}

Notation writeGivens(const Section& section, NumberStyle style) {
    Notation line;
    std::set<std::string> letters;
    for (const ExpressionPtr& given : section.givens) {
        if (!letters.insert(given->meaning.letterOr(given->name)).second) continue;
        if (!line.parts.empty()) append(line, {Kind::Separator, ""});
        append(line, row(writeSymbols(*given), equalsSignFor(*given, style), writeValue(*given, style)));
    }
    return line;
}

} // namespace carom

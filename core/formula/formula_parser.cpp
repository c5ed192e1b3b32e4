#include "core/formula/formula.h"

#include <charconv>
#include <utility>

namespace carom {
namespace {

using enum Operation;

constexpr std::size_t longestFormula = 600;
constexpr int deepestNesting = 40;

/// Any other name before a bracket is a factor.
constexpr std::string_view functionNames =
    " min max clamp mod sin cos tan asin acos atan atan2 unit angle touches distance wrong "
    "bounces timeTo position velocity impacts restTime tunnels ";

constexpr auto operationNames =
    std::to_array<std::tuple<std::string_view, Operation, std::size_t>>({{"sqrt", SquareRoot, 1},
                                                                         {"abs", Absolute, 1},
                                                                         {"length", Length, 1},
                                                                         {"perp", Perpendicular, 1},
                                                                         {"dot", Dot, 2},
                                                                         {"cross", Cross, 2}});

constexpr auto greekNames = std::to_array<std::pair<std::string_view, const char*>>(
    {{"pi", "π"}, {"theta", "θ"}, {"lambda", "λ"}, {"mu", "μ"}, {"alpha", "α"}, {"beta", "β"}, {"Delta", "Δ"}});

constexpr auto relations = std::to_array<std::pair<std::string_view, Operation>>({{"<=", LessOrEqual},
                                                                                  {"≤", LessOrEqual},
                                                                                  {">=", GreaterOrEqual},
                                                                                  {"≥", GreaterOrEqual},
                                                                                  {"<", Less},
                                                                                  {">", Greater},
                                                                                  {"==", Equal},
                                                                                  {"=", Equal}});

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// In UTF-8, these lead the two bytes of each Greek letter.
bool isGreek(char c) {
    return c == '\xce' || c == '\xcf';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isGreek(c);
}

ExpressionPtr node(Operation operation, std::vector<ExpressionPtr> operands, std::string name = {}) {
    return makeExpression(operation, 0.0, std::move(operands), std::move(name));
}

class Parser {
public:
    Parser(std::string_view text, const FormulaSyntax& syntax) : m_rest(text), m_syntax(syntax) {}

    ExpressionPtr whole() {
        if (m_rest.size() > longestFormula) throw FormulaError(Text::tr("The formula is too long."));
        const ExpressionPtr expression = either();
        if (peek() != '\0' || !m_rest.empty()) unexpected();
        return expression;
    }

private:
    char at(std::size_t offset) const { return offset < m_rest.size() ? m_rest[offset] : '\0'; }

    char peek() {
        while (at(0) == ' ' || at(0) == '\t' || at(0) == '\n') m_rest.remove_prefix(1);
        return at(0);
    }

    bool take(std::string_view token) {
        peek();
        if (!m_rest.starts_with(token)) return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    void expect(std::string_view token) {
        if (!take(token)) throw FormulaError(Text::tr("A “%1” is missing."), std::string(token));
    }

    [[noreturn]] void unexpected() const {
        if (m_rest.empty()) throw FormulaError(Text::tr("The formula ends too soon."));
        throw FormulaError(Text::tr("This cannot be read from “%1” on."), std::string(m_rest));
    }

    std::string_view peekName() {
        std::size_t size = 0;
        if (isLetter(peek()))
            while (isLetter(at(size)) || isDigit(at(size)) ||
                   std::string_view("_'#").find(at(size)) != std::string_view::npos ||
                   (at(size) == '.' && (isLetter(at(size + 1)) || isDigit(at(size + 1)))))
                size += isGreek(at(size)) ? 2 : 1;
        return m_rest.substr(0, size);
    }

    bool takeWord(std::string_view word) { return peekName() == word && take(word); }

    ExpressionPtr either() {
        ExpressionPtr left = both();
        while (takeWord("or")) left = node(Function, {left, both()}, "or");
        return left;
    }

    ExpressionPtr both() {
        ExpressionPtr left = negation();
        while (takeWord("and")) left = node(Function, {left, negation()}, "and");
        return left;
    }

    ExpressionPtr negation() { return takeWord("not") ? node(Function, {negation()}, "not") : comparison(); }

    /// One sign may be chained: 0 ≤ t ≤ 1.
    ExpressionPtr comparison() {
        std::vector sides{sum()};
        std::optional<Operation> operation;
        for (;;) {
            const auto* relation =
                std::ranges::find_if(relations, [&](const auto& entry) { return take(entry.first); });
            if (relation == relations.end()) break;
            if (operation && operation != relation->second)
                throw FormulaError(Text::tr("Join different comparisons with “and”."));
            operation = relation->second;
            sides.push_back(sum());
        }
        return operation ? makeExpression(*operation, true, sides) : sides.front();
    }

    ExpressionPtr sum() {
        for (ExpressionPtr left = product();;) {
            if (take("+"))
                left = node(Add, {left, product()});
            else if (take("-") || take("−"))
                left = node(Subtract, {left, product()});
            else
                return left;
        }
    }

    /// Two things side by side are multiplied, unless the second is a number.
    bool atFactor() {
        const std::string_view name = peekName();
        return (!name.empty() && name != "and" && name != "or") || peek() == '(' ||
               (peek() == '|' && !m_withinBars) || m_rest.starts_with("√");
    }

    ExpressionPtr product() {
        if (take("-") || take("−")) return node(Negate, {product()});
        for (ExpressionPtr left = signedPower();;) {
            if (take("/"))
                left = node(Divide, {left, signedPower()});
            else if (take("·"))
                left = node(Dot, {left, signedPower()});
            else if (take("×"))
                left = node(Cross, {left, signedPower()});
            else if (take("*") || atFactor())
                left = node(Multiply, {left, signedPower()});
            else
                return left;
        }
    }

    ExpressionPtr signedPower() {
        if (take("-") || take("−")) return node(Negate, {signedPower()});
        take("+");
        for (ExpressionPtr base = atom();;) {
            if (take("²")) {
                base = node(Square, {base});
            } else if (take("⊥")) {
                base = node(Perpendicular, {base});
            } else if (take("^")) {
                const ExpressionPtr exponent = signedPower();
                return exponent->value == Value(2.0) ? node(Square, {base})
                                                     : node(Function, {base, exponent}, "pow");
            } else if (!take("°")) {
                return base;
            }
        }
    }

    std::vector<ExpressionPtr> listUpTo(std::string_view closer) {
        if (++m_depth > deepestNesting) throw FormulaError(Text::tr("The formula is nested too deeply."));
        const bool withinBars = std::exchange(m_withinBars, closer == "|");
        std::vector items{either()};
        while (closer == ")" && (take(",") || take(";"))) items.push_back(either());
        expect(closer);
        m_withinBars = withinBars;
        --m_depth;
        return items;
    }

    ExpressionPtr atom() {
        if (take("√")) return node(SquareRoot, {atom()});
        if (take("|")) {
            const auto inner = listUpTo("|");
            return node(m_syntax.isVector && std::ranges::any_of(namesIn(*inner[0]), m_syntax.isVector) ? Length
                                                                                                        : Absolute,
                        inner);
        }
        if (take("(")) {
            const auto items = listUpTo(")");
            if (items.size() > 2) throw FormulaError(Text::tr("A vector has two components."));
            return items.size() == 2 ? node(Pair, items) : items.front();
        }
        if (take("\"")) {
            const std::string name(m_rest.substr(0, m_rest.find('"')));
            m_rest.remove_prefix(name.size());
            expect("\"");
            if (name.empty()) unexpected();
            return named(name);
        }
        return isDigit(peek()) || (peek() == '.' && isDigit(at(1))) ? number() : nameOrCall();
    }

    ExpressionPtr number() {
        std::string digits(m_rest);
        const std::size_t end = digits.find_first_not_of("0123456789");
        if (m_syntax.decimalComma && at(end) == ',' && isDigit(at(end + 1))) digits[end] = '.';
        double value = 0;
        const auto [last, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc()) unexpected();
        m_rest.remove_prefix(static_cast<std::size_t>(last - digits.data()));
        return makeExpression(Constant, value);
    }

    ExpressionPtr named(std::string name) const {
        for (const auto& [spelling, letter] : greekNames)
            if (name == spelling) name = letter;
        // A component is set with its vector's letter and colour.
        const std::string whole = name.substr(0, name.size() - std::min<std::size_t>(name.size(), 2));
        if ((name.ends_with("_x") || name.ends_with("_y")) && m_syntax.isVector && m_syntax.isVector(whole))
            return makeExpression(name.back() == 'x' ? XOf : YOf, 0.0, {named(whole)});
        const bool isVector = m_syntax.isVector && m_syntax.isVector(name);
        return makeExpression(Named, isVector ? Value(Vec2{}) : Value(0.0), {}, name,
                              m_syntax.meaningOf ? m_syntax.meaningOf(name) : Meaning{});
    }

    ExpressionPtr nameOrCall() {
        const std::string name(peekName());
        if (name.empty()) unexpected();
        take(name);
        if (functionNames.find(' ' + name + ' ') != std::string_view::npos && take("("))
            return node(Function, listUpTo(")"), name);
        for (const auto& [spelling, operation, count] : operationNames) {
            if (name != spelling || !take("(")) continue;
            const auto operands = listUpTo(")");
            if (operands.size() != count)
                throw FormulaError(Text::tr("“%1” has the wrong number of values."), name);
            return node(operation, operands);
        }
        return named(name);
    }

    std::string_view m_rest;
    const FormulaSyntax& m_syntax;
    int m_depth = 0;
    bool m_withinBars = false;
};

} // namespace

ExpressionPtr parseFormula(std::string_view text, const FormulaSyntax& syntax) {
    return Parser(text, syntax).whole();
}

std::vector<std::string> namesIn(const Expression& expression) {
    std::vector<std::string> names;
    if (expression.operation == Named) names.push_back(expression.name);
    for (const ExpressionPtr& operand : expression.operands)
        std::ranges::move(namesIn(*operand), std::back_inserter(names));
    return names;
}

} // namespace carom

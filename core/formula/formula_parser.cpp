#include "core/formula/formula.h"
#include "core/formula/names.h"
#include "core/trace/exact/exact.h"

#include <charconv>
#include <utility>

namespace carom {
namespace {

using enum Operation;

constexpr std::size_t longestFormula = 600;
constexpr int deepestNesting = 40;

constexpr auto operationNames =
    std::to_array<std::tuple<std::string_view, Operation, std::size_t>>({{"sqrt", SquareRoot, 1},
                                                                         {"abs", Absolute, 1},
                                                                         {"length", Length, 1},
                                                                         {"perp", Perpendicular, 1},
                                                                         {"dot", Dot, 2},
                                                                         {"cross", Cross, 2}});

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

/// As far as that can be told without working it out.
bool looksLikeVector(const Expression& e) {
    if (e.operation == Function)
        return e.name == "position" || e.name == "velocity" ||
               (findFunction(e.name) && findFunction(e.name)->givesVector());
    const auto isOneOf = [&](auto... operations) { return ((e.operation == operations) || ...); };
    if (isOneOf(Add, Subtract, Negate, Multiply, Divide))
        return std::ranges::any_of(e.operands,
                                   [](const ExpressionPtr& operand) { return looksLikeVector(*operand); });
    return isOneOf(Pair, Perpendicular) || std::holds_alternative<Vec2>(e.value);
}

class Parser {
public:
    Parser(std::string_view text, const FormulaSyntax& syntax) : m_text(text), m_rest(text), m_syntax(syntax) {}

    ExpressionPtr whole() {
        if (m_rest.size() > longestFormula)
            throw SyntaxError({longestFormula, m_rest.size() - longestFormula},
                              Text::tr("The formula is too long: the limit is 600 characters."), {});
        const ExpressionPtr expression = either();
        if (peek() != '\0' || !m_rest.empty()) unexpected();
        return expression;
    }

private:
    char at(std::size_t offset) const { return offset < m_rest.size() ? m_rest[offset] : '\0'; }

    /// Text that is pasted from a document has spaces that do not break.
    char peek() {
        while (at(0) == ' ' || at(0) == '\t' || at(0) == '\n' || m_rest.starts_with("\u00a0"))
            m_rest.remove_prefix(at(0) == '\xc2' ? 2 : 1);
        return at(0);
    }

    /// Where the next token starts.
    std::size_t here() {
        peek();
        return m_text.size() - m_rest.size();
    }

    void advance(std::size_t size) {
        m_rest.remove_prefix(size);
        m_end = m_text.size() - m_rest.size();
    }

    bool take(std::string_view token) {
        if (peek() != token[0] || !m_rest.starts_with(token)) return false;
        advance(token.size());
        return true;
    }

    bool takeMinus() { return take("-") || take("−") || take("–"); }

    [[noreturn]] void fail(std::size_t start, const Text& text, std::string_view subject = {}) const {
        throw SyntaxError({start, std::max(m_end, start) - start}, text, std::string(subject));
    }

    /// `start` is where the token's partner stands.
    void expect(std::string_view token, std::size_t start) {
        if (take(token)) return;
        if (token != ")" || m_rest.empty())
            throw SyntaxError({start, 1}, Text::tr("A “%1” is missing."), std::string(token));
        unexpected();
    }

    [[noreturn]] void unexpected() {
        if (here() == m_text.size()) fail(here(), Text::tr("The formula ends too soon."));
        const bool comma = at(0) == ',' && isDigit(at(1)) && here() > 0 && isDigit(m_text[here() - 1]);
        throw SyntaxError({here(), m_rest.size()},
                          comma ? Text::tr("Write a decimal with a point, and a vector in brackets.")
                                : Text::tr("This cannot be read from “%1” on."),
                          std::string(m_rest));
    }

    ExpressionPtr placed(std::size_t start, Expression part) const {
        ExpressionPtr made = std::make_shared<const Expression>(std::move(part));
        if (m_syntax.onPart) m_syntax.onPart(*made, {start, m_end - start});
        return made;
    }

    ExpressionPtr node(std::size_t start, Operation operation, std::vector<ExpressionPtr> operands,
                       std::string name = {}) const {
        return placed(start, {operation, 0.0, std::move(name), std::move(operands)});
    }

    std::string_view peekName() {
        peek();
        return nameAtStartOf(m_rest);
    }

    bool takeWord(std::string_view word) { return peek() == word[0] && peekName() == word && take(word); }

    ExpressionPtr either() {
        const std::size_t start = here();
        ExpressionPtr left = both();
        while (takeWord("or")) left = node(start, Function, {left, both()}, "or");
        return left;
    }

    ExpressionPtr both() {
        const std::size_t start = here();
        ExpressionPtr left = negation();
        while (takeWord("and")) left = node(start, Function, {left, negation()}, "and");
        return left;
    }

    ExpressionPtr negation() {
        const std::size_t start = here();
        return takeWord("not") ? node(start, Function, {negation()}, "not") : comparison();
    }

    /// One sign may be chained: 0 ≤ t ≤ 1.
    ExpressionPtr comparison() {
        const std::size_t start = here();
        std::vector sides{sum()};
        std::optional<Operation> operation;
        for (;;) {
            const std::size_t sign = here();
            const auto relation =
                std::ranges::find_if(relations, [&](const auto& entry) { return take(entry.first); });
            if (relation == relations.end()) break;
            if (operation && operation != relation->second)
                fail(sign, Text::tr("Join different comparisons with “and”."));
            operation = relation->second;
            sides.push_back(sum());
        }
        return operation ? placed(start, {*operation, true, {}, sides}) : sides.front();
    }

    ExpressionPtr sum() {
        const std::size_t start = here();
        for (ExpressionPtr left = product();;) {
            if (take("+"))
                left = node(start, Add, {left, product()});
            else if (takeMinus())
                left = node(start, Subtract, {left, product()});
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
        const std::size_t start = here();
        if (takeMinus()) return node(start, Negate, {product()});
        for (ExpressionPtr left = signedPower();;) {
            if (take("/") || take("÷")) {
                left = node(start, Divide, {left, signedPower()});
            } else if (take("·") || take("⋅") || take("•")) {
                left = node(start, Dot, {left, signedPower()});
            } else if (take("×")) {
                left = node(start, Cross, {left, signedPower()});
            } else if (take("*")) {
                // Few keyboards have the dot, so between two vectors a star stands for it.
                const ExpressionPtr right = signedPower();
                left = node(start, looksLikeVector(*left) && looksLikeVector(*right) ? Dot : Multiply,
                            {left, right}, "*");
            } else if (atFactor()) {
                left = node(start, Multiply, {left, signedPower()});
            } else {
                return left;
            }
        }
    }

    ExpressionPtr signedPower() {
        const std::size_t start = here();
        if (takeMinus()) return node(start, Negate, {signedPower()});
        take("+");
        for (ExpressionPtr base = atom();;) {
            if (take("²")) {
                base = node(start, Square, {base});
            } else if (take("⊥")) {
                base = node(start, Perpendicular, {base});
            } else if (take("^")) {
                const ExpressionPtr exponent = signedPower();
                return exponent->value == Value(2.0) ? node(start, Square, {base})
                                                     : node(start, Function, {base, exponent}, "pow");
            } else if (!take("°")) {
                return base;
            }
        }
    }

    /// Follows the opening bracket or bar.
    std::vector<ExpressionPtr> listUpTo(std::string_view closer) {
        const std::size_t opener = m_end - 1;
        if (++m_depth > deepestNesting)
            fail(opener, Text::tr("The formula is nested too deeply: the limit is 40 brackets."));
        const bool withinBars = std::exchange(m_withinBars, closer == "|");
        std::vector items{either()};
        while (closer == ")" && (take(",") || take(";"))) items.push_back(either());
        expect(closer, opener);
        m_withinBars = withinBars;
        --m_depth;
        return items;
    }

    ExpressionPtr atom() {
        const std::size_t start = here();
        if (take("√")) return node(start, SquareRoot, {atom()});
        if (take("|")) {
            const auto inner = listUpTo("|");
            return node(start, looksLikeVector(*inner[0]) ? Length : Absolute, inner);
        }
        if (take("(")) {
            const auto items = listUpTo(")");
            if (items.size() > 2) fail(start, Text::tr("A vector has two components."));
            return items.size() == 2 ? node(start, Pair, items) : items.front();
        }
        if (take("\"")) {
            const std::string name(m_rest.substr(0, m_rest.find('"')));
            advance(name.size());
            expect("\"", start);
            if (name.empty()) fail(start, Text::tr("There is no name between the quotes."));
            return named(start, name);
        }
        return isDigit(peek()) || (peek() == '.' && isDigit(at(1))) ? number() : nameOrCall();
    }

    ExpressionPtr number() {
        const std::size_t start = here();
        std::string digits(m_rest.substr(0, m_rest.find_first_not_of("0123456789.,eE+-")));
        const std::size_t end = digits.find_first_not_of("0123456789");
        if (m_syntax.decimalComma && at(end) == ',' && isDigit(at(end + 1))) digits[end] = '.';
        double value = 0;
        const auto [last, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        digits.resize(static_cast<std::size_t>(last - digits.data()));
        advance(digits.size());
        if (error != std::errc()) fail(start, Text::tr("%1 is out of range."), digits);
        ExactPtr exact = exactOfDigits(digits);
        return placed(start, {.value = value, .inexact = !exact, .exact = std::move(exact)});
    }

    ExpressionPtr named(std::size_t start, std::string_view typed) const {
        const std::string name = canonicalName(typed);
        const auto isVector = [&](const std::string& whole) {
            return m_syntax.isVector && m_syntax.isVector(whole);
        };
        // A component is set with its vector's letter and colour.
        if (const std::string whole(vectorOfComponent(name).value_or("."));
            whole.find('.') == std::string::npos && isVector(whole))
            return node(start, name.back() == 'x' ? XOf : YOf, {named(start, whole)});
        return placed(start, {Named,
                              isVector(name) ? Value(Vec2{}) : Value(0.0),
                              name,
                              {},
                              m_syntax.meaningOf ? m_syntax.meaningOf(name) : Meaning{}});
    }

    /// Before a bracket, a name that is no function's is a factor.
    ExpressionPtr nameOrCall() {
        const std::size_t start = here();
        const std::string_view name = peekName();
        if (name.empty()) unexpected();
        advance(name.size());
        if (!findFunction(name) || !take("(")) return named(start, name);
        const auto operands = listUpTo(")");
        for (const auto& [spelling, operation, count] : operationNames) {
            if (name != spelling) continue;
            if (operands.size() != count) fail(start, Text::tr("Write it as %1."), usageOf(*findFunction(name)));
            return node(start, operation, operands);
        }
        return node(start, Function, operands, std::string(name));
    }

    std::string_view m_text;
    std::string_view m_rest;
    const FormulaSyntax& m_syntax;
    std::size_t m_end = 0; ///< Of the latest token.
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

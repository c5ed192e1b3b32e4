#include "core/lesson/typed_answer.h"

#include "core/definitions/rewriting.h"
#include "core/formula/evaluation.h"

namespace carom {
namespace {

constexpr std::size_t longestAnswer = 600;
constexpr std::string_view numerals = "0123456789";
constexpr auto raisedSigns =
    std::to_array<std::pair<char, std::string_view>>({{'-', "⁻"}, {'1', "¹"}, {'2', "²"}, {'3', "³"}, {'4', "⁴"}});

std::string replacedIn(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

/// The power of each letter, so that m/s^2, ms⁻² and m s^-2 are one unit. Empty where the text is no unit.
std::map<char, int> powersOf(std::string_view unit) {
    std::string text = plainUnit(unit);
    for (const char* word : {"degrees", "degree", "deg", "°"}) text = replacedIn(text, word, "D");
    for (const auto& [sign, raised] : raisedSigns) text = replacedIn(text, raised, std::string(1, sign));
    text = replacedIn(replacedIn(text, "·", ""), " ", "");
    std::map<char, int> powers;
    int side = 1;
    for (std::string_view rest = text; !rest.empty();) {
        const char letter = rest[0];
        rest.remove_prefix(1);
        if (letter == '/') side = -1;
        if (letter == '/' && !powers.empty()) continue;
        if (letter != '%' && (lowerCase(letter) < 'a' || lowerCase(letter) > 'z')) return {};
        const int sign = rest.starts_with('-') ? -1 : 1;
        rest.remove_prefix(sign < 0 ? 1 : 0);
        const bool raised = !rest.empty() && numerals.find(rest[0]) != std::string_view::npos;
        powers[letter] += side * sign * (raised ? rest[0] - '0' : 1);
        rest.remove_prefix(raised ? 1 : 0);
    }
    return powers;
}

std::string withoutUnit(const std::string& text, const std::string& unit) {
    constexpr std::size_t longestUnit = 24;
    const std::map<char, int> wanted = powersOf(unit);
    for (std::size_t at = std::max(text.size(), longestUnit + 1) - longestUnit; at < text.size(); ++at)
        if (const std::string rest = text.substr(at);
            (!unit.empty() && rest == plainUnit(unit)) || (!wanted.empty() && powersOf(rest) == wanted))
            return text.substr(0, at);
    return text;
}

/// "-2 1/13" is "-(2 + 1/13)".
std::string withMixedNumberAdded(const std::string& text) {
    const std::size_t start = text.find_first_of(numerals);
    const std::size_t gap = text.find_first_not_of(numerals, start);
    const std::size_t bar = text.find_first_not_of("0123456789 ", start);
    const bool mixed = bar != std::string::npos && text[gap] == ' ' && text[bar] == '/' &&
                       text.find_first_of(numerals, gap) < bar &&
                       text.find_first_not_of("0123456789 ", bar + 1) == std::string::npos &&
                       (start == 0 || text.substr(0, start) == "-" || text.substr(0, start) == "−");
    return mixed ? text.substr(0, start) + '(' + text.substr(start, gap - start) + " +" + text.substr(gap) + ')'
                 : text;
}

std::string asOnPaper(std::string_view component, const std::string& unit) {
    std::string text = withoutUnit(splitRow(component).formula, unit);
    for (const char* word : {"sqrt", "root", "Sqrt", "SQRT"}) text = replacedIn(text, word, "√");
    return text.ends_with('%') ? '(' + text.substr(0, text.size() - 1) + ")/100" : withMixedNumberAdded(text);
}

bool hasPair(const Expression& formula) {
    return formula.operation == Operation::Pair ||
           std::ranges::any_of(formula.operands, [](const ExpressionPtr& part) { return hasPair(*part); });
}

ExpressionPtr parseValue(const Task& task, const std::string& text, bool decimalComma) {
    const bool isVector = task.kind == Task::Kind::Vector || task.kind == Task::Kind::Point;
    const ExpressionPtr formula = parseFormula(isVector ? '(' + text + ')' : text, {.decimalComma = decimalComma});
    const Value value = evaluate(*formula);
    if (!std::isfinite(isVector ? length(asVector(value)) : asNumber(value)))
        throw FormulaError(Text::tr("That has no finite value."));
    if (task.precision != Precision{} &&
        std::ranges::any_of(formula->operands, [](const ExpressionPtr& part) { return hasPair(*part); }))
        throw FormulaError(Text::tr("Work the vectors out, and give the result."));
    return formula;
}

} // namespace

ExpressionPtr parseAnswer(const Task& task, std::string_view answer) {
    // As in code. JavaScript's other functions take radians, and must not be read as these.
    const std::string typed = replacedIn(std::string(answer), "Math.sqrt", "sqrt");
    try {
        return parseValue(task, typed, true);
    } catch (const FormulaError&) {
        if (typed.size() > longestAnswer) throw;
        const std::size_t split = typed.rfind(';');
        const std::string x = asOnPaper(std::string_view(typed).substr(0, split), task.unit);
        const std::string y =
            split == std::string::npos ? std::string() : asOnPaper(typed.substr(split + 1), task.unit);
        // In one box, a comma parts the components, unless a semicolon does.
        const bool inOneBox = split != std::string::npos && y.empty();
        const std::string tidied = y.empty() ? x : x + "; " + y;
        if (tidied == typed) throw;
        return parseValue(task, tidied, !inOneBox || x.find(';') != std::string::npos);
    }
}

Value readAnswer(const Task& task, std::string_view answer) {
    return task.isOpenEnded() ? Value(true) : evaluate(*parseAnswer(task, answer));
}

bool isReadable(const Task& task, std::string_view answer) try {
    readAnswer(task, answer);
    return true;
} catch (const FormulaError&) {
    return false;
}

std::string plainUnit(std::string_view unit) {
    std::string text = replacedIn(replacedIn(std::string(unit), "\\,", " "), "^\\circ", "°");
    for (const char* mark : {"\\text", "\\mathrm", "$", "{", "}"}) text = replacedIn(text, mark, "");
    std::string plain;
    bool raising = false;
    for (const char c : text) {
        const auto sign = std::ranges::find(raisedSigns, c, &std::pair<char, std::string_view>::first);
        if (raising && sign != raisedSigns.end())
            plain += sign->second;
        else if (c != '^')
            plain += c;
        raising = c == '^' || (raising && sign != raisedSigns.end());
    }
    return plain;
}

} // namespace carom

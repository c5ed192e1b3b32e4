#include "core/formula/names.h"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

namespace carom {
namespace {

using Gives = FunctionForm::Gives;

// clang-format off
constexpr auto forms = std::to_array<FunctionForm>({
    {"project", "a, b", Gives::Vector}, {"reflect", "v, n", Gives::Vector}, {"polar", "r, degrees", Gives::Vector},
    {"unit", "v", Gives::Vector}, {"perp", "v", Gives::Vector}, {"length", "v"}, {"dot", "a, b"}, {"cross", "a, b"},
    {"angle", "a, b"}, {"line", "P, Q"}, {"ray", "P, d"}, {"closest", "thing, P", Gives::Vector},
    {"intersect", "l, m", Gives::Vector}, {"distance", "a, b"}, {"touches", "a, b"}, {"wrong", "a, b"},
    {"sqrt", "x"}, {"abs", "x"}, {"min", "x, y"}, {"max", "x, y"}, {"clamp", "x, low, high"}, {"mod", "x, y"},
    {"sin", "degrees"}, {"cos", "degrees"}, {"tan", "degrees"}, {"asin", "x"}, {"acos", "x"}, {"atan", "x"},
    {"atan2", "y, x"}, {"if", "test, then, otherwise"}, {"middle", "shape", Gives::Vector},
    {"segment", "P, Q"}, {"circle", "C, r"}, {"polygon", "P, Q, R"},
    {"cast", "shape, move", Gives::VectorFromACast}, {"slide", "shape, move", Gives::VectorFromACast},
    {"hits", "shape, move", Gives::FromACast}, {"hitTime", "shape, move", Gives::FromACast},
    {"hitPoint", "shape, move", Gives::VectorFromACast}, {"hitNormal", "shape, move", Gives::VectorFromACast},
    {"position", "ball, T", Gives::FromTheRun}, {"velocity", "ball, T", Gives::FromTheRun},
    {"bounces", "ball, target", Gives::FromTheRun}, {"timeTo", "ball, target", Gives::FromTheRun},
    {"impacts", "T", Gives::FromTheRun}, {"restTime", "ball", Gives::FromTheRun},
    {"tunnels", "step", Gives::FromTheRun}});
// clang-format on

constexpr auto greekNames = std::to_array<std::pair<std::string_view, const char*>>(
    {{"pi", "π"}, {"theta", "θ"}, {"lambda", "λ"}, {"mu", "μ"}, {"alpha", "α"}, {"beta", "β"}, {"Delta", "Δ"}});

/// In UTF-8, these lead the two bytes of each Greek letter.
bool isGreek(char c) {
    return c == '\xce' || c == '\xcf';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isGreek(c);
}

bool isLetterOrDigit(char c) {
    return isLetter(c) || (c >= '0' && c <= '9');
}

/// How many slips of the fingers turn one into the other, where two swapped letters are one slip.
double slipsBetween(std::string_view a, std::string_view b) {
    std::vector<double> earlier(b.size() + 1);
    std::vector<double> before(b.size() + 1);
    std::vector<double> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        earlier = std::exchange(before, row);
        ++row[0];
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const double change = a[i - 1] == b[j - 1] ? 0 : (a[i - 1] ^ b[j - 1]) == ('a' ^ 'A') ? 0.25 : 1;
            row[j] = std::min({before[j] + 1, row[j - 1] + 1, before[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], earlier[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::span<const FunctionForm> functionForms() {
    return forms;
}

const FunctionForm* findFunction(std::string_view name) {
    const auto found = std::ranges::find(forms, name, &FunctionForm::name);
    return found == forms.end() ? nullptr : &*found;
}

std::string_view nameAtStartOf(std::string_view text) {
    const auto at = [&](std::size_t offset) { return offset < text.size() ? text[offset] : '\0'; };
    std::size_t size = 0;
    if (isLetter(at(0)))
        while (isLetterOrDigit(at(size)) || at(size) == '_' || at(size) == '\'' || at(size) == '#' ||
               (at(size) == '.' && isLetterOrDigit(at(size + 1))))
            size += isGreek(at(size)) ? 2 : 1;
    return text.substr(0, size);
}

std::string canonicalName(std::string_view name) {
    for (const auto& [spelling, letter] : greekNames)
        if (name == spelling) return letter;
    return std::string(name);
}

bool isName(std::string_view text) {
    constexpr std::array<std::string_view, 7> reserved{"and", "or", "not", "true", "false", "pi", "π"};
    return !text.empty() && nameAtStartOf(text) == text && std::ranges::count(reserved, text) == 0;
}

std::string quotedIfNeeded(const std::string& name) {
    return isName(name) ? name : '"' + name + '"';
}

std::optional<std::string_view> vectorOfComponent(std::string_view name) {
    const bool component =
        name.ends_with(".x") || name.ends_with(".y") || name.ends_with("_x") || name.ends_with("_y");
    return component ? std::optional(name.substr(0, name.size() - 2)) : std::nullopt;
}

std::string withNameChanged(std::string_view formula, std::string_view from, std::string_view to, bool pathsOnly) {
    const std::string old = canonicalName(from);
    std::string changed;
    while (!formula.empty()) {
        const std::size_t quoteEnd = formula[0] == '"' ? formula.find('"', 1) : std::string_view::npos;
        const bool quoted = quoteEnd != std::string_view::npos;
        const std::string_view name = quoted ? formula.substr(1, quoteEnd - 1) : nameAtStartOf(formula);
        std::size_t size = quoted ? quoteEnd + 1 : std::max<std::size_t>(name.size(), 1);
        // The e of 1e5 is no name.
        if (double number = 0; formula[0] >= '0' && formula[0] <= '9')
            size = static_cast<std::size_t>(
                std::from_chars(formula.data(), formula.data() + formula.size(), number).ptr - formula.data());

        const std::size_t next = formula.find_first_not_of(' ', size);
        const bool called = !quoted && findFunction(name) && next != std::string_view::npos && formula[next] == '(';
        const std::string own = canonicalName(name);
        // Of LaTeX's commands, only a Greek letter is a name.
        const bool command = changed.ends_with('\\');
        const bool alone = own == old || vectorOfComponent(own) == old;
        if (!called && (!command || own != name) && (alone ? !pathsOnly : own.starts_with(old + '.'))) {
            if (command) changed.back() = ' ';
            changed += quotedIfNeeded(std::string(to) + own.substr(old.size()));
        } else {
            changed += formula.substr(0, size);
        }
        formula.remove_prefix(size);
    }
    return changed;
}

std::string likelyMeant(const std::string& typed, const std::vector<std::string>& names) {
    const auto isKnown = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
    for (std::size_t cut = 1; cut < typed.size(); ++cut) {
        const bool dotted = typed[cut] == '.';
        const std::string second = typed.substr(dotted ? cut + 1 : cut);
        if (isKnown(typed.substr(0, cut)) && isKnown(second))
            return typed.substr(0, cut) + (dotted ? " · " : " ") + second;
    }

    // Any short name is a slip away from any other.
    double least = typed.size() < 3 ? 0.6 : typed.size() < 6 ? 1.6 : 2.6;
    std::string best;
    const auto consider = [&](std::string_view name) {
        if (name.size() > typed.size() + 2 || typed.size() > name.size() + 2) return;
        if (const double slips = slipsBetween(typed, name); slips > 0 && slips < least)
            std::tie(least, best) = std::pair(slips, name);
    };
    std::ranges::for_each(names, consider);
    std::ranges::for_each(forms, consider, &FunctionForm::name);
    return best;
}

} // namespace carom

#include "core/definitions/rewriting.h"

#include "core/definitions/tokens.h"
#include "core/exercise/values.h"
#include "core/formula/names.h"
#include "core/geometry/elementary.h"
#include "core/trace/noise.h"
#include "core/trace/number_style.h"

#include <charconv>
#include <ranges>

namespace carom {
namespace {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::optional<Value> constantValue(std::string_view formula) {
    try {
        const Value value = evaluate(*parseFormula(formula), {.strict = true});
        return std::holds_alternative<bool>(value) ? std::nullopt : std::optional(value);
    } catch (const FormulaError&) {
        return std::nullopt;
    }
}

/// The index of the row that the path is, or is a component of.
std::optional<std::size_t> rowAt(const Definitions& rows, const std::string& path) {
    const auto row = std::ranges::find_if(
        rows, [&](const Definition& own) { return own.name == path || own.name == vectorOfComponent(path); });
    return row == rows.end() ? std::nullopt : std::optional<std::size_t>(row - rows.begin());
}

double* partOf(Value& value, const Definition& row, const std::string& path) {
    auto* vector = std::get_if<Vec2>(&value);
    if (row.name == path) return std::get_if<double>(&value);
    return !vector ? nullptr : path.back() == 'x' ? &vector->x : &vector->y;
}

} // namespace

std::string textOf(const Definition& row) {
    return row.name.empty() ? row.formula : quotedIfNeeded(row.name) + " = " + row.formula;
}

std::size_t formulaOffset(const Definition& row) {
    return textOf(row).size() - row.formula.size();
}

Definition splitRow(std::string_view text) {
    text = trimmed(text);
    const std::size_t quoteEnd = text.starts_with('"') ? text.find('"', 1) : std::string_view::npos;
    const bool quoted = quoteEnd != std::string_view::npos;
    const std::string_view name = quoted ? text.substr(1, quoteEnd - 1) : nameAtStartOf(text);
    const std::string_view rest = trimmed(text.substr(quoted ? quoteEnd + 1 : name.size()));
    if (name.empty() || !rest.starts_with('=') || rest.starts_with("==")) return {{}, std::string(text)};
    return {std::string(name), std::string(trimmed(rest.substr(1)))};
}

std::string formulaFor(const Value& value, std::string_view before) {
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
    const auto* vector = std::get_if<Vec2>(&value);
    if (!vector) return formatExactly(asNumber(value) + 0.0);
    if (trimmed(before).starts_with("polar"))
        return "polar(" + formatNumber(length(*vector), {6}) + ", " +
               formatNumber(atan2Degrees(vector->y, vector->x), {6}) + ')';
    return '(' + formulaFor(vector->x) + ", " + formulaFor(vector->y) + ')';
}

bool isConstant(std::string_view formula) {
    return constantValue(formula).has_value();
}

bool setNumber(Exercise& scene, const std::string& path, double number) {
    const auto index = rowAt(scene.definitions, path);
    if (!index) return findValue(scene, path) && setValue(scene, path, number);
    Definition& row = scene.definitions[*index];
    std::optional<Value> value = constantValue(row.formula);
    double* part = value ? partOf(*value, row, path) : nullptr;
    if (!part) return false;
    *part = number;
    row.formula = formulaFor(*value);
    return true;
}

std::optional<double> numberIn(const Exercise& scene, const std::string& path) {
    const auto index = rowAt(scene.definitions, path);
    std::optional<Value> value = index ? constantValue(scene.definitions[*index].formula) : valueAt(scene, path);
    const double* part = !value  ? nullptr
                         : index ? partOf(*value, scene.definitions[*index], path)
                                 : std::get_if<double>(&*value);
    return part ? std::optional(*part) : std::nullopt;
}

void renameInRows(Definitions& rows, const std::string& from, const std::string& to, bool pathsOnly) {
    for (Definition& row : rows) {
        if (covers(from, row.name)) row.name.replace(0, from.size(), to);
        row.formula = withNameChanged(row.formula, from, to, pathsOnly);
        row.tail = withNameChanged(row.tail, from, to, pathsOnly);
        row.note = withNameChangedInText(row.note, from, to, pathsOnly);
    }
}

void renameInPage(Page& page, const std::string& from, const std::string& to, bool pathsOnly) {
    const auto inFormula = [&](std::string& formula) { formula = withNameChanged(formula, from, to, pathsOnly); };
    const auto inPath = [&](std::string& path) {
        if (covers(from, path)) path.replace(0, from.size(), to);
    };
    if (page.view.pair) std::ranges::replace(*page.view.pair, from, to);
    std::ranges::for_each(page.locked, inPath);
    std::ranges::for_each(page.ranges, inPath, &Range::value);
    renameInRows(page.definitions, from, to, pathsOnly);
    forEachText(page, [&](std::string& text) { text = withNameChangedInText(text, from, to, pathsOnly); });
    inFormula(page.require);
    for (Task& task : page.tasks) {
        if (task.kind == Task::Kind::Code) continue;
        inFormula(task.answer);
        inFormula(task.accepts);
        inFormula(task.model);
        std::ranges::for_each(task.reveals, inFormula);
        std::ranges::for_each(task.choices, inFormula, &Choice::when);
        std::ranges::for_each(task.mistakes, inFormula, &Mistake::answer);
    }
}

std::string withNameChangedInText(const std::string& text, const std::string& from, const std::string& to,
                                  bool pathsOnly) {
    std::string changed;
    std::size_t done = 0;
    for (const TextToken& token : tokensIn(text)) {
        const auto start = static_cast<std::size_t>(token.source.data() - text.data());
        changed += text.substr(done, start - done);
        if (token.kind == TextToken::Kind::ShapeName)
            changed += token.source == from ? to : token.source;
        else if (token.kind == TextToken::Kind::Term)
            changed += token.source;
        else
            changed += withNameChanged(token.source, from, to, pathsOnly);
        done = start + token.source.size();
    }
    return changed + text.substr(done);
}

std::string freshName(const Exercise& scene, Worked::Kind kind, std::string_view preferred) {
    using enum Worked::Kind;
    const std::string_view usual = kind == Point    ? "A B C D E F G H"
                                   : kind == Vector ? "a b c u v w"
                                   : kind == Number ? "k s q"
                                                    : "l m f g";
    const std::string_view stems = preferred.empty() ? usual : preferred;
    for (int number = 0;; ++number) {
        for (const auto stem : std::views::split(stems, ' ')) {
            std::string name =
                std::string(stem.begin(), stem.end()) + (number == 0 ? "" : '_' + std::to_string(number));
            const auto hasIt = [&](const Definition& row) { return canonicalName(row.name) == name; };
            if (std::ranges::none_of(scene.definitions, hasIt) && !findShape(scene, name)) return name;
        }
    }
}

double steppedFrom(double from, double step, double count) {
    double value = denoised(from + step * count, std::abs(from));
    const std::string digits = formatNumber(value, {12});
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

double valueAlong(const Slider& slider, double share) {
    const double steps = std::round(std::clamp(share, 0.0, 1.0) * (slider.to - slider.from) / slider.step);
    return std::min(steppedFrom(slider.from, slider.step, steps), slider.to);
}

Slider sliderFor(double value) {
    const double size = std::abs(value);
    if (size > 10 && size <= 180) return {value < 0 ? -180.0 : 0.0, 180, 1};
    const double reach = size == 0 || size == 1 ? 10 : power(10, std::ceil(logarithm(size, 10)));
    return {value > 0 ? 0 : -reach, reach, reach / 100};
}

} // namespace carom

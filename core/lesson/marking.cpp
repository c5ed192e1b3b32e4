#include "core/lesson/marking.h"

namespace carom {
namespace {

double distanceBetween(const Value& a, const Value& b) {
    if (std::holds_alternative<bool>(a)) return a == b ? 0 : infinity;
    return std::holds_alternative<Vec2>(a) ? length(asVector(a) - asVector(b))
                                           : std::abs(asNumber(a) - asNumber(b));
}

Value finite(const Value& value) {
    if (!(distanceBetween(value, value) == 0)) throw FormulaError(Text::tr("That has no finite value."));
    return value;
}

Value readAnswer(const Task& task, std::string_view answer) {
    if (task.isOpenEnded()) return true;
    const bool isVector = task.kind == Task::Kind::Vector || task.kind == Task::Kind::Point;
    const Value value = evaluate(
        *parseFormula(isVector ? '(' + std::string(answer) + ')' : std::string(answer), {.decimalComma = true}));
    return finite(isVector ? Value(asVector(value)) : Value(asNumber(value)));
}

/// The mark as it would be with its quantity at another value, where it can show one.
std::optional<Mark::Figure> movedTo(const Mark::Figure& figure, const Value& value) {
    if (const auto* vector = std::get_if<Vec2>(&value)) {
        if (std::holds_alternative<mark::Dot>(figure)) return mark::Dot{*vector};
        if (const auto* arrow = std::get_if<mark::Arrow>(&figure)) return mark::Arrow{arrow->from, *vector};
        if (const auto* pointer = std::get_if<mark::Pointer>(&figure))
            return mark::Pointer{pointer->from, *vector, pointer->reference};
    } else if (const auto* number = std::get_if<double>(&value)) {
        if (const auto* shadow = std::get_if<mark::Shadow>(&figure))
            return mark::Arrow{shadow->origin, *number * shadow->direction};
        if (const auto* measure = std::get_if<mark::Measure>(&figure))
            return mark::Measure{measure->from, measure->from + *number * unitOr(measure->to - measure->from),
                                 *number};
    }
    return std::nullopt;
}

/// The first thing from the answer's step on that can be drawn, and that comes out differently.
std::vector<Mark> marksOf(const Quantities& right, const Quantities& wrong, std::size_t firstStep) {
    for (std::size_t i = firstStep; i < right.steps().size(); ++i) {
        const Value& value = wrong.steps()[i].value;
        if (!(distanceBetween(value, right.steps()[i].value) > 1e-9) || !(distanceBetween(value, value) == 0))
            continue;
        for (const Step& step : right.steps())
            for (const Mark& mark : step.marks)
                if (const auto figure =
                        mark.name == right.steps()[i].name ? movedTo(mark.figure, value) : std::nullopt)
                    return {guessMark(*figure, mark.meaning.dimension)};
    }
    return {};
}

std::vector<Mark> drawWrongAnswer(const Task& task, const Quantities& quantities, const Marking& marking) {
    if (task.kind == Task::Kind::Point) return {guessMark(mark::Dot{asVector(marking.given)})};
    if (task.isOpenEnded()) return {};
    const auto step = task.kind == Task::Kind::Choice ? std::nullopt : quantities.stepOf(task.answer);
    std::vector<Mark> marks;
    if (step && quantities.steps()[*step].name == task.answer) {
        const auto substitute = [&](const std::string& name, Role, const Step*, const Scope&) {
            return name == task.answer ? std::optional(marking.given) : std::nullopt;
        };
        marks = marksOf(quantities, quantities.reworked(substitute), *step);
    }
    return marks.empty() && marking.slip ? marksOf(quantities, withSlip(quantities, *marking.slip), 0) : marks;
}

} // namespace

Value rightAnswer(const Task& task, const Quantities& quantities) {
    switch (task.kind) {
    case Task::Kind::Number: return finite(asNumber(quantities.evaluate(task.answer)));
    case Task::Kind::Goal: return asTruth(quantities.evaluate(task.answer));
    case Task::Kind::Code: return false;
    case Task::Kind::Choice:
        for (std::size_t i = 0; i < task.choices.size(); ++i)
            if (asTruth(quantities.evaluate(task.choices[i].when))) return ordinal(i);
        throw FormulaError(Text::tr("None of the choices is right."));
    default: return finite(asVector(quantities.evaluate(task.answer)));
    }
}

double toleranceOf(const Task& task, const Quantities& quantities) {
    if (task.kind == Task::Kind::Choice || task.isOpenEnded()) return 0;
    if (task.tolerance) return *task.tolerance;
    const Box scene = boundsOf(quantities.scene());
    if (task.kind == Task::Kind::Point && !scene.empty()) return length(scene.size()) / 50;
    const Value right = rightAnswer(task, quantities);
    const double size = task.kind == Task::Kind::Number ? std::abs(asNumber(right)) : length(asVector(right));
    const bool small = size > 1e-9 && size < 0.05;
    return std::max(size / 100, small ? 0 : 0.0051);
}

std::vector<std::pair<Slip, Value>> slippedAnswers(const Task& task, const Quantities& quantities) {
    std::vector<std::pair<Slip, Value>> answers;
    if (task.isOpenEnded() || !quantities.derivation()) return answers;
    const Value right = rightAnswer(task, quantities);
    const double tolerance = toleranceOf(task, quantities);
    for (const Slip slip : allSlips) {
        try {
            const Value answer = rightAnswer(task, withSlip(quantities, slip));
            const auto isSame = [&](const auto& other) {
                return distanceBetween(answer, other.second) <= tolerance;
            };
            if (distanceBetween(answer, right) > tolerance && std::ranges::none_of(answers, isSame))
                answers.emplace_back(slip, answer);
        } catch (const FormulaError&) {
            // This slip leads to no answer at all, so nobody can have given it.
            continue;
        }
    }
    return answers;
}

Marking markAnswer(const Task& task, const Quantities& quantities, std::string_view answer) {
    Marking marking{.expected = rightAnswer(task, quantities), .given = readAnswer(task, answer)};
    const double tolerance = toleranceOf(task, quantities);
    marking.right = distanceBetween(marking.given, marking.expected) <= tolerance;
    if (marking.right) return marking;
    // Among a few choices, a wrong one matches some slip by mere chance.
    if (task.kind != Task::Kind::Choice) {
        for (const auto& [slip, slipped] : slippedAnswers(task, quantities)) {
            const double size =
                distanceBetween(slipped, std::holds_alternative<Vec2>(slipped) ? Value(Vec2{}) : Value(0.0));
            if (!marking.slip && distanceBetween(marking.given, slipped) <=
                                     std::max(tolerance, task.kind == Task::Kind::Point ? 0 : size / 100))
                marking.slip = slip;
        }
    }
    marking.marks = drawWrongAnswer(task, quantities, marking);
    return marking;
}

std::vector<std::string> namesInAnswer(const Task& task) {
    std::vector formulas{task.answer};
    if (task.kind == Task::Kind::Choice) formulas.clear();
    for (const Choice& choice : task.choices) formulas.push_back(choice.when);
    std::vector<std::string> names;
    for (const std::string& formula : formulas)
        std::ranges::copy(namesIn(*parseFormula(formula)), std::back_inserter(names));
    return names;
}

std::size_t stepsBeforeAnswer(const Page& page, const Quantities& quantities) {
    if (asksForCode(page)) return quantities.steps().size();
    std::optional<std::size_t> first;
    for (const std::string& name : namesInAnswer(*page.task))
        if (const auto step = quantities.stepOf(name)) first = std::min(first.value_or(*step), *step);
    if (page.step.empty()) return first.value_or(0);
    const auto asked = quantities.stepOf(page.step);
    return asked ? std::min(*asked + 1, first.value_or(*asked + 1)) : 0;
}

} // namespace carom

#include "core/lesson/marking.h"

#include "core/definitions/rewriting.h"
#include "core/formula/names.h"
#include "core/lesson/precision.h"
#include "core/trace/number_style.h"

#include <sstream>

namespace carom {
namespace {

Value finite(const Value& value) {
    if (!(distanceBetween(value, value) == 0)) throw FormulaError(Text::tr("That has no finite value."));
    return value;
}

double distanceFromZero(const Value& value) {
    return distanceBetween(value, std::holds_alternative<Vec2>(value) ? Value(Vec2{}) : Value(0.0));
}

/// What can be said of any wrong number or vector, without knowing how it came about.
std::optional<Text> remarkOn(const Value& given, const Value& right, double tolerance) {
    const auto isAt = [&](const Value& value) { return distanceBetween(given, value) <= tolerance; };
    if (distanceBetween(given, right) <= 5 * tolerance)
        return Text::tr("That is close. Keep more digits on the way, and give at least three.");
    if (const auto* number = std::get_if<double>(&right))
        return isAt(-*number) ? std::optional(Text::tr("It has the right size, but the wrong sign."))
                              : std::nullopt;
    const Vec2 vector = asVector(right);
    if (isAt(-vector)) return Text::tr("It has the right length, but points the opposite way.");
    if (isAt(Vec2{vector.y, vector.x})) return Text::tr("Its x and y have changed places.");
    if (isAt(Vec2{vector.x, asVector(given).y})) return Text::tr("Its x is right, but not its y.");
    if (isAt(Vec2{asVector(given).x, vector.y})) return Text::tr("Its y is right, but not its x.");
    return std::nullopt;
}

void diagnose(Marking& marking, const Task& task, const Quantities& quantities, double tolerance) {
    const auto isGiven = [&](const auto& wrong) {
        const double rounding = task.kind == Task::Kind::Point ? 0 : distanceFromZero(wrong.second) / 100;
        return distanceBetween(marking.given, wrong.second) <= std::max(tolerance, rounding);
    };
    const auto mistaken = mistakenAnswers(task, quantities);
    const auto nearest = std::ranges::min_element(
        mistaken, {}, [&](const auto& wrong) { return distanceBetween(marking.given, wrong.second); });
    if (nearest != mistaken.end() && isGiven(*nearest)) marking.mistake = nearest->first;
    if (!marking.mistake && !task.mistakes.empty()) {
        const Quantities followed = followedThrough(task, quantities, marking.given);
        marking.mistake = mistakeThatHolds(
            task, [&](const std::string& condition) { return followed.evaluate(condition, marking.given); });
    }
    if (marking.mistake || task.isOpenEnded() || !task.accepts.empty()) return;
    const auto slipped = slippedAnswers(task, quantities);
    if (const auto found = std::ranges::find_if(slipped, isGiven); found != slipped.end())
        marking.slip = found->first;
    else if (task.precision.kind != Precision::Kind::Usual &&
             distanceBetween(marking.given, marking.expected) <=
                 std::max(5 * tolerance, distanceFromZero(marking.expected) / 100))
        marking.remark = task.precision.kind == Precision::Kind::Exact
                             ? Text::tr("That is close, but not exact. Keep the fractions and roots.")
                             : Text::tr("That is close, but not right to the digits that are asked for.");
    else
        marking.remark = remarkOn(marking.given, marking.expected, toleranceOf(task, quantities, true));
}

} // namespace

double distanceBetween(const Value& a, const Value& b) {
    if (std::holds_alternative<bool>(a)) return a == b ? 0 : infinity;
    return std::holds_alternative<Vec2>(a) ? length(asVector(a) - asVector(b))
                                           : std::abs(asNumber(a) - asNumber(b));
}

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

double toleranceOf(const Task& task, const Quantities& quantities, bool typed) {
    if (task.kind == Task::Kind::Choice || task.isOpenEnded()) return 0;
    if (task.tolerance) return *task.tolerance;
    if (task.precision.kind == Precision::Kind::Figures || task.precision.kind == Precision::Kind::Decimals) {
        const Value right = roundedTo(task.precision, rightAnswer(task, quantities));
        return halfUnitOf(task.precision,
                          std::holds_alternative<Vec2>(right) ? magnitude(asVector(right)) : asNumber(right));
    }
    const Exercise& scene = quantities.scene();
    // Rows have no bounds to go by, and the view has a margin around them.
    const Box area = scene.definitions.empty() || !scene.view.area ? boundsOf(scene) : *scene.view.area;
    if (task.kind == Task::Kind::Point && !typed && task.precision == Precision{} && !area.empty())
        return length(area.size()) / 50;
    const double size = distanceFromZero(rightAnswer(task, quantities));
    const bool small = size > 1e-9 && size < 0.05;
    return std::max(size / 100, small ? 0 : 0.0051);
}

std::vector<std::pair<std::size_t, Value>> mistakenAnswers(const Task& task, const Quantities& quantities) {
    std::vector<std::pair<std::size_t, Value>> answers;
    const bool isNumber = task.kind == Task::Kind::Number;
    for (std::size_t i = 0; i < task.mistakes.size() && !task.isOpenEnded(); ++i) {
        try {
            const Value value = finite(quantities.evaluate(task.mistakes[i].answer));
            if (isNumber ? std::holds_alternative<double>(value) : std::holds_alternative<Vec2>(value))
                answers.emplace_back(i, value);
        } catch (const FormulaError&) {
            continue; // With these numbers, nobody can have made it.
        }
    }
    return answers;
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

bool isRightAnswer(const Task& task, const Quantities& quantities, std::string_view answer, bool typed) {
    const Value given = readAnswer(task, answer);
    if (task.isTyped() && !task.accepts.empty()) try {
            return asTruth(quantities.evaluate(task.accepts, given));
        } catch (const UndefinedError&) {
            return false;
        }
    const Value right = rightAnswer(task, quantities);
    switch (task.isTyped() ? task.precision.kind : Precision::Kind::Usual) {
    case Precision::Kind::Usual: return distanceBetween(given, right) <= toleranceOf(task, quantities, typed);
    case Precision::Kind::Exact: return isExactly(answer, given, right);
    default: return roundsTo(task.precision, given, right);
    }
}

Marking markAnswer(const Task& task, const Quantities& quantities, std::string_view answer, bool typed) {
    Marking marking{.expected = rightAnswer(task, quantities), .given = readAnswer(task, answer)};
    marking.right = isRightAnswer(task, quantities, answer, typed);
    // Among a few choices, a wrong one matches some slip by mere chance.
    if (!marking.right && task.kind != Task::Kind::Choice)
        diagnose(marking, task, quantities, toleranceOf(task, quantities, typed));
    return marking;
}

std::optional<std::size_t> mistakeThatHolds(const Task& task,
                                            const std::function<Value(const std::string&)>& valueOf) {
    for (std::size_t i = 0; i < task.mistakes.size(); ++i) {
        try {
            if (valueOf(task.mistakes[i].answer) == Value(true)) return i;
        } catch (const FormulaError&) {
            continue; // A condition with no value does not hold.
        }
    }
    return std::nullopt;
}

Quantities followedThrough(const Task& task, const Quantities& quantities, const Value& given) {
    if (task.kind == Task::Kind::Choice || task.isOpenEnded()) return quantities;
    return quantities.with(canonicalName(task.answer), given);
}

std::string answerText(const Value& value) {
    if (std::holds_alternative<bool>(value)) return {};
    const auto* vector = std::get_if<Vec2>(&value);
    return vector ? formatExactly(vector->x) + "; " + formatExactly(vector->y) : formatExactly(asNumber(value));
}

Exercise withModel(const Task& goal, const Quantities& quantities) {
    Exercise scene = quantities.scene();
    std::istringstream lines(goal.model);
    for (std::string line; std::getline(lines, line);) {
        const Definition setting = splitRow(line);
        if (setting.formula.empty()) continue;
        const Value value = finite(quantities.evaluateToShow(setting.formula));
        const auto* vector = std::get_if<Vec2>(&value);
        if (!(vector ? setNumber(scene, setting.name + ".x", vector->x) &&
                           setNumber(scene, setting.name + ".y", vector->y)
                     : setNumber(scene, setting.name, asNumber(value))))
            throw FormulaError(Text::tr("“%1” sets no free row and no value of the scene."), line);
    }
    followRows(scene);
    return scene;
}

} // namespace carom

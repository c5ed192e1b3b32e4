#pragma once

#include "core/lesson/slips.h"
#include "core/lesson/typed_answer.h"

namespace carom {

struct Marking {
    bool right = false;
    Value expected;
    Value given;
    /// What explains a wrong answer, from the most telling to the least. At most one is set.
    std::optional<std::size_t> mistake;
    std::optional<Slip> slip;
    std::optional<Text> remark;
    bool followed = false; ///< It is right only as it follows from a wrong answer to an earlier part.
};

/// A number, a vector, a choice's number from 1, or for a goal whether it is met. Code is marked by its audit and
/// not here, so for it this is false. Throws FormulaError.
Value rightAnswer(const Task& task, const Quantities& quantities);

/// How far off an answer may be: the task's own figure, or half of the last digit that it asks for; or else 1%, and
/// enough for two decimals where the answer is not small; or for a point that is clicked, a fiftieth of the scene.
double toleranceOf(const Task& task, const Quantities& quantities, bool typed = false);

/// 0 or infinity for truths.
double distanceBetween(const Value& a, const Value& b);

/// What each of the task's mistakes would give, by its index. One that is a condition, or has no value, is left
/// out.
std::vector<std::pair<std::size_t, Value>> mistakenAnswers(const Task& task, const Quantities& quantities);

/// What each slip that makes a difference would give, each different from those before it.
std::vector<std::pair<Slip, Value>> slippedAnswers(const Task& task, const Quantities& quantities);

/// Throws FormulaError.
bool isRightAnswer(const Task& task, const Quantities& quantities, std::string_view answer, bool typed);

/// Throws FormulaError where the answer cannot be read, which does not count as an attempt.
Marking markAnswer(const Task& task, const Quantities& quantities, std::string_view answer, bool typed = false);

/// The first of the task's mistakes that is a condition, and holds.
std::optional<std::size_t> mistakeThatHolds(const Task& task,
                                            const std::function<Value(const std::string&)>& valueOf);

/// The page's quantities with a wrong answer in place of the row or step that was asked for, and the rest following
/// from it. Unchanged where the answer is no one row or step.
Quantities followedThrough(const Task& task, const Quantities& quantities, const Value& given);

/// A value as it would be typed, to its last digit.
std::string answerText(const Value& value);

/// The scene with a goal's model carried out. Throws FormulaError.
Exercise withModel(const Task& goal, const Quantities& quantities);

} // namespace carom

#pragma once

#include "core/lesson/slips.h"

namespace carom {

/// A mark that shows a wrong or unchecked answer.
inline Mark guessMark(Mark::Figure figure, Dimension dimension = Dimension::None) {
    return {"?", std::move(figure), {Role::WrongAnswer, nullptr, dimension}};
}

struct Marking {
    bool right = false;
    Value expected;
    Value given;
    std::optional<Slip> slip;
    std::vector<Mark> marks; ///< Where a wrong answer leads, to be drawn beside the right one.
};

/// A number, a vector, a choice's number from 1, or for a goal whether it is met. Code is marked by its audit and
/// not here, so for it this is false. Throws FormulaError.
Value rightAnswer(const Task& task, const Quantities& quantities);

/// How far off an answer may be: the task's own figure; or else 1%, and enough for two decimals where the answer is
/// not small; or for a click, a fiftieth of the scene.
double toleranceOf(const Task& task, const Quantities& quantities);

/// What each slip that makes a difference would give, each different from those before it.
std::vector<std::pair<Slip, Value>> slippedAnswers(const Task& task, const Quantities& quantities);

/// Throws FormulaError where the answer cannot be read, which does not count as an attempt.
Marking markAnswer(const Task& task, const Quantities& quantities, std::string_view answer);

/// Throws FormulaError.
std::vector<std::string> namesInAnswer(const Task& task);

/// How many of the derivation's steps may be shown while the page's task is unanswered.
std::size_t stepsBeforeAnswer(const Page& page, const Quantities& quantities);

} // namespace carom

#pragma once

#include "core/lesson/quantities.h"

namespace carom {

/// Each line of working that leads to a formula's value, in order: the rows and the steps that it rests on, back to
/// the givens or to the answer of an earlier part. Throws FormulaError.
std::vector<Step> workingTowards(const std::string& formula, const Page& page, const Quantities& quantities);

/// The task's own solution as Markdown, or else the working of its answer.
std::string workedSolution(const Task& task);

} // namespace carom

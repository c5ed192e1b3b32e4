#pragma once

#include "core/lesson/quantities.h"

namespace carom {

/// A page's scene with each of its ranges drawn from. The same seed and round give the same scene on any machine,
/// and no seed in round 0 gives the author's own numbers. So do ranges that allow no sound variant.
///
/// A variant is sound where no edge or radius has shrunk to nothing, no ball has come to start inside something,
/// the page's `require` holds, and each task has an answer. For a number, vector or point that must be by the same
/// steps as the author's, its mistakes must stand apart, and an exact form must stay one. A choice must not hang on
/// a hair, and a goal must not be met already.
Exercise variantOf(const Exercise& exercise, const Page& page, std::string_view seed, std::size_t round = 0);

/// Up to so many variants, of which no two have the same answers. The Nth is that of a student named "N", unless an
/// earlier one has its answers. There are fewer where the ranges allow no more.
std::vector<Exercise> distinctVariants(const Exercise& exercise, const Page& page, std::size_t count);

/// Whether the page's ranges allow any sound variant of its scene.
bool hasVariants(const Exercise& authored, const Page& page);

/// Whether each of the task's mistakes gives an answer that cannot be taken for the right one, or for another's.
/// Throws FormulaError.
bool mistakesStandApart(const Task& task, const Quantities& quantities);

} // namespace carom

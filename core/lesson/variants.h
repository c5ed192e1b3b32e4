#pragma once

#include "core/lesson/quantities.h"

namespace carom {

/// A page's scene with each of its ranges drawn from. The same seed and round give the same scene on any machine,
/// and no seed in round 0 gives the author's own numbers. So do ranges that allow no sound variant.
///
/// A variant is sound where no edge or radius has shrunk to nothing, no ball has come to start inside something,
/// the page's `require` holds, and each task has an answer. For a number, vector or point that must be by the same
/// steps as the author's, and its mistakes must stand apart. A choice must not hang on a hair, and a goal must not
/// be met already.
Exercise variantOf(const Exercise& exercise, const Page& page, std::string_view seed, std::size_t round = 0);

/// Whether the page's ranges allow any sound variant of its scene.
bool hasVariants(const Exercise& authored, const Page& page);

/// Whether each of the task's mistakes gives an answer that cannot be taken for the right one, or for another's.
/// Throws FormulaError.
bool mistakesStandApart(const Task& task, const Quantities& quantities);

} // namespace carom

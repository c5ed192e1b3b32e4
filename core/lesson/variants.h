#pragma once

#include "core/exercise/exercise.h"

namespace carom {

/// A page's scene with each of its ranges drawn from. The same seed and round give the same scene on any machine,
/// and no seed in round 0 gives the author's own numbers. So do ranges that allow no sound variant.
///
/// A variant is sound where no edge or radius has shrunk to nothing, no ball has come to start inside something,
/// the page's `require` holds, and the task has an answer. For a number, vector or point that must be by the same
/// steps as the author's. A choice must not hang on a hair, and a goal must not be met already.
Exercise variantOf(const Exercise& exercise, const Page& page, std::string_view seed, std::size_t round = 0);

/// What is wrong with a page, as a teacher should be told.
struct PageProblem {
    Text text;
    std::string subject; ///< For the text's %1.
};
std::vector<PageProblem> problemsOf(const Exercise& exercise, const Page& page);

} // namespace carom

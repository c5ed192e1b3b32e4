#pragma once

#include "core/exercise/exercise.h"

namespace carom {

/// What is wrong with a page, as a teacher should be told.
struct PageProblem {
    Text text;
    std::string subject; ///< For the text's %1.
};
std::vector<PageProblem> problemsOf(const Exercise& exercise, const Page& page);

} // namespace carom

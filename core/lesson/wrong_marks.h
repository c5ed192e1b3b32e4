#pragma once

#include "core/lesson/marking.h"

namespace carom {

/// A mark that shows a wrong or unchecked answer.
inline Mark guessMark(Mark::Figure figure, Dimension dimension = Dimension::None) {
    return {"?", std::move(figure), {Role::WrongAnswer, nullptr, dimension}};
}

/// Where a wrong answer to one of the page's tasks leads: the answer itself, and the rows or the step that follow
/// from it, as they would be.
std::vector<Mark> wrongMarks(const Page& page, std::size_t part, const Quantities& quantities,
                             const Marking& marking);

} // namespace carom

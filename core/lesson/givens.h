#pragma once

#include "core/lesson/quantities.h"

// What a question is asked about, as against the working that answers it. A teacher may change all but the givens
// after the work is handed out.

namespace carom {

/// A constant row, unless it is a task's answer or working and has no range.
bool isGiven(const Definition& row, const Page& page);

/// The id of each shape and the name of each constant row: the locks under which nothing moves.
std::vector<std::string> allLocks(const Exercise& scene);

/// Whether two editions of a page ask about the same things. Names, looks and working may differ.
bool haveSameGivens(const Exercise& first, const Page& ofFirst, const Exercise& second, const Page& ofSecond);

/// An attempt's givens, under the teacher's working.
struct AttemptedScene {
    Exercise scene;
    bool allowed = true; ///< The window would have let a student turn their variant into it.
};
AttemptedScene sceneOfAttempt(const Arrangement& attempted, const Exercise& variant, const Page& page,
                              const std::vector<std::string>& locked);

/// A tidy range around each number of the scene that could vary: those of its constant rows, and then its shapes'.
/// The page's own ranges stand in their place.
std::vector<Range> offeredRanges(const Exercise& scene, const Page& page, std::size_t most);

} // namespace carom

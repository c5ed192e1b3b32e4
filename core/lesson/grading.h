#pragma once

#include "core/lesson/slips.h"

namespace carom {

struct TaskGrade {
    std::size_t attempts = 0;
    std::size_t hints = 0;
    /// At the first attempt, as that shows the answer; for a goal or code, at any.
    bool earned = false;
    bool solved = false;  ///< At any attempt.
    bool altered = false; ///< In some attempt a locked value is not the variant's, so that attempt earns nothing.
    std::vector<Slip> slips;
};

/// The seed of a student's variant: their name, whatever its spacing and the case of its plain letters.
std::string seedOf(const Work& work);

/// Which variant an attempt is on. A goal keeps its numbers until it is met, and the rest get new ones each time.
inline std::size_t roundOf(const Task& task, std::size_t attempt) {
    return task.isOpenEnded() ? 0 : attempt;
}

/// Says whether an attempt at a function is right.
using CodeMarker = std::function<bool(const Task& task, const Attempt& attempt)>;

/// Marks the work afresh against `exercise`, which should be the teacher's own. The page must have a task.
TaskGrade gradeTask(const Exercise& exercise, const Page& page, const Work& work, const CodeMarker& markCode);

struct Progress {
    std::size_t tasks = 0;
    std::size_t solved = 0;
};
/// Runs no code.
Progress progressOf(const Exercise& exercise, const Work& work);

} // namespace carom

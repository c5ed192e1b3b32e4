#pragma once

#include "core/lesson/slips.h"

namespace carom {

struct TaskGrade {
    std::size_t attempts = 0;
    std::size_t hints = 0;
    /// At the first attempt, as that shows the answer. For a goal or code, and in practice, at any that does not
    /// follow the solution.
    bool earned = false;
    bool solved = false;  ///< At any attempt.
    bool altered = false; ///< In some attempt a locked value is not the variant's, so that attempt earns nothing.
    std::vector<Slip> slips;
};

/// The seed of a student's variant: their name, whatever its spacing and the case of its plain letters.
std::string seedOf(const Work& work);

/// Which variant an attempt is on. In practice it says so itself. Otherwise a goal keeps its numbers until it is
/// met, and the rest get new ones each time.
inline std::size_t roundOf(const Lesson& lesson, const Task& task, const TaskWork& done, std::size_t attempt) {
    return lesson.isPractice() ? done.attempts[attempt].round : task.isOpenEnded() ? 0 : attempt;
}

/// Of the latest attempt at any of the page's tasks; 0 where there is none.
std::size_t latestRound(const Lesson& lesson, const Page& page, const Work& work);

/// The round to go on to. In practice, that is the next whose last task has another answer, if one of the next
/// few has.
std::size_t roundAfter(const Exercise& exercise, const Page& page, const Work& work, std::size_t round);

/// Says whether an attempt at code is right.
using CodeMarker = std::function<bool(const Task& task, const Attempt& attempt)>;

/// Marks the work afresh against `exercise`, which should be the teacher's own.
TaskGrade gradeTask(const Exercise& exercise, const Page& page, const Task& task, const Work& work,
                    const CodeMarker& markCode);

struct Progress {
    std::size_t tasks = 0;
    std::size_t solved = 0;
    bool isDone() const { return solved == tasks; }
};
/// Runs no code.
Progress progressOf(const Exercise& exercise, const Work& work);

/// Whether the page can have new numbers, and with its latest something was got wrong or given up.
bool needsPractice(const Lesson& lesson, const Page& page, const Work& work);

} // namespace carom

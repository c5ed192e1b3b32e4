#pragma once

#include "core/lesson/marking.h"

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
    /// The attempt that earned the mark, or else the one that lost it, with its scene under the teacher's working.
    std::optional<Attempt> counted;
    std::optional<Marking> marking; ///< Of that attempt, unless it cannot be read.
};

/// The seed of a student's variant: their name, whatever its spacing and the case of its plain letters.
std::string seedOf(const Work& work);

/// Which variant an attempt is on. In practice it says so itself. Where first attempts count, a goal keeps its
/// numbers until it is met, and the rest get new ones each time.
inline std::size_t roundOf(const Lesson& lesson, const Task& task, const TaskWork& done, std::size_t attempt) {
    if (lesson.isPractice()) return done.attempts[attempt].round;
    return task.isOpenEnded() || lesson.isHomework() ? 0 : attempt;
}

/// Of the latest attempt at any of the page's tasks; 0 where there is none.
std::size_t latestRound(const Lesson& lesson, const Page& page, const Work& work);

/// The round to go on to. In practice, that is the next whose last task has another answer, if one of the next
/// few has.
std::size_t roundAfter(const Exercise& exercise, const Page& page, const Work& work, std::size_t round);

using CodeMarker = std::function<Marking(const Task& task, const Attempt& attempt)>;

/// Marks the work on each of a page's tasks afresh against `exercise`, which should be the teacher's own. `copy` is
/// the lesson as the student had it: its tolerances and mistakes had a say in which variant they drew. Without
/// `markCode`, code earns nothing.
std::vector<TaskGrade> gradePage(const Exercise& exercise, const Page& page, const Work& work,
                                 const CodeMarker& markCode = {}, const Lesson* copy = nullptr);

/// The page of another edition of the lesson that has one of this page's tasks, or null.
const Page* twinOf(const Page& page, const Lesson& edition);

/// The work on a task as it is handed back.
TaskWork markedWork(const Task& task, const TaskGrade& grade);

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

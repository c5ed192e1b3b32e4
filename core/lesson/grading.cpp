#include "core/lesson/grading.h"

#include "core/definitions/rewriting.h"
#include "core/lesson/follow_through.h"
#include "core/lesson/givens.h"
#include "core/lesson/variants.h"

namespace carom {
namespace {

/// Bounds the work that one file can ask for.
constexpr std::size_t mostAttemptsGraded = 200;
constexpr std::size_t mostCodeAttemptsGraded = 5;
constexpr std::size_t mostRoundsSkipped = 30;

/// Marks one student's work on one page.
class PageGrader {
public:
    PageGrader(const Exercise& exercise, const Page& page, const Work& work, const Lesson* copy)
        : m_exercise(exercise), m_page(page), m_work(work), m_copy(copy ? *copy : *exercise.lesson) {}

    TaskGrade gradeCode(const CodeMarker& markCode) const {
        const Task& task = m_page.tasks.front();
        const TaskWork* done = m_work.find(task.id);
        if (!done) return {};
        TaskGrade grade{done->attempts.size(), done->hints};
        // Each may take seconds, so only the latest few are tried.
        const std::size_t most =
            mostCodeAttemptsGraded + (grade.attempts > 0 && done->attempts.back().unchecked ? 1 : 0);
        for (std::size_t back = 1; back <= std::min(grade.attempts, most) && !grade.earned; ++back) {
            const Attempt& attempt = done->attempts[grade.attempts - back];
            if (attempt.gaveUp) continue;
            const std::optional<Marking> marking = markCode ? std::optional(markCode(task, attempt)) : std::nullopt;
            const bool right = marking && marking->right;
            grade.solved = grade.solved || right;
            grade.earned = right && !followsSolution(*done, grade.attempts - back);
            if (grade.earned || !grade.counted) std::tie(grade.counted, grade.marking) = std::tie(attempt, marking);
        }
        return grade;
    }

    /// The parts must be taken in order.
    TaskGrade gradePart(std::size_t part) {
        const Task& task = m_page.tasks[part];
        const TaskWork* done = m_work.find(task.id);
        if (!done) return {};
        TaskGrade grade{done->attempts.size(), done->hints};
        for (std::size_t i = 0; i < std::min(grade.attempts, mostAttemptsGraded); ++i) {
            const Attempt& attempt = done->attempts[i];
            const std::size_t round = roundOf(m_copy, task, *done, i);
            PartMarkings& markings = m_markings.try_emplace(round, m_page.tasks.size()).first->second;
            std::optional<Marking>& marking = markings[part] = std::nullopt;
            if (attempt.gaveUp) continue;
            const auto [scene, allowed] = sceneOf(attempt, round);
            try {
                marking = markPart(m_page, part, quantitiesOf(scene), attempt, markings);
            } catch (const FormulaError&) {
                marking.reset(); // It was left half typed, or the task is of another kind now.
            }
            const bool right = allowed && marking && marking->right;
            const bool counts =
                m_exercise.lesson->isPractice() ? !followsSolution(*done, i) : i == 0 || task.isOpenEnded();
            if (!grade.earned && (counts || !grade.counted)) {
                std::tie(grade.counted, grade.marking) = std::tie(attempt, marking);
                grade.counted->scene = arrangementOf(scene);
            }
            grade.altered = grade.altered || !allowed;
            grade.solved = grade.solved || right;
            grade.earned = grade.earned || (right && counts);
            if (allowed && marking && marking->slip && std::ranges::count(grade.slips, *marking->slip) == 0)
                grade.slips.push_back(*marking->slip);
        }
        return grade;
    }

private:
    static bool followsSolution(const TaskWork& done, std::size_t attempt) {
        return std::ranges::any_of(std::span(done.attempts).first(attempt), [&](const Attempt& other) {
            return other.gaveUp && other.round == done.attempts[attempt].round;
        });
    }

    AttemptedScene sceneOf(const Attempt& attempt, std::size_t round) {
        if (!m_variants.contains(round)) m_variants[round] = variantOf(m_exercise, m_page, seedOf(m_work), round);
        Exercise& variant = m_variants[round];
        const auto moves = [](const Task& task) { return task.kind == Task::Kind::Goal || task.explore; };
        const bool still =
            m_exercise.lesson->isHomework() && m_copy.isHomework() && std::ranges::none_of(m_page.tasks, moves);
        const std::vector<std::string> locked = still ? allLocks(variant) : m_page.locked;
        AttemptedScene attempted = sceneOfAttempt(attempt.scene, variant, m_page, locked);
        const Page* twin = attempted.allowed ? nullptr : twinOf(m_page, m_copy);
        if (!twin) return attempted;

        // The teacher's givens and ranges, drawn from as the student's tasks and working did.
        Page handedOut = m_page;
        handedOut.tasks = twin->tasks;
        for (const Definition& row : twin->definitions) {
            const auto own = std::ranges::find(handedOut.definitions, row.name, &Definition::name);
            if (own == handedOut.definitions.end() ? !isConstant(row.formula) : !isGiven(*own, m_page))
                (own == handedOut.definitions.end() ? handedOut.definitions.emplace_back() : *own) = row;
        }
        if (handedOut == m_page) return attempted;
        const Exercise drawn =
            sceneOfAttempt(arrangementOf(variantOf(m_exercise, handedOut, seedOf(m_work), round)), variant, m_page,
                           {})
                .scene;
        AttemptedScene again = sceneOfAttempt(attempt.scene, drawn, m_page, locked);
        if (again.allowed) variant = drawn;
        return again;
    }

    /// The parts of a page mostly share their scene.
    const Quantities& quantitiesOf(const Exercise& scene) {
        if (!m_quantities || m_quantities->scene() != scene) m_quantities.emplace(scene, m_page);
        return *m_quantities;
    }

    const Exercise& m_exercise;
    const Page& m_page;
    const Work& m_work;
    const Lesson& m_copy;
    std::map<std::size_t, Exercise> m_variants;     ///< By round.
    std::map<std::size_t, PartMarkings> m_markings; ///< By round: of the latest attempt at each part.
    std::optional<Quantities> m_quantities;
};

} // namespace

std::string seedOf(const Work& work) {
    std::string seed;
    for (const char c : work.student)
        if (c != ' ') seed += lowerCase(c);
    return seed;
}

std::size_t latestRound(const Lesson& lesson, const Page& page, const Work& work) {
    std::size_t round = 0;
    for (const Task& task : page.tasks)
        if (const TaskWork* done = work.find(task.id); done && !done->attempts.empty())
            round = std::max(round, roundOf(lesson, task, *done, done->attempts.size() - 1));
    return round;
}

std::size_t roundAfter(const Exercise& exercise, const Page& page, const Work& work, std::size_t round) try {
    if (!exercise.lesson->isPractice() || page.ranges.empty()) return round + 1;
    const auto questionsIn = [&](std::size_t drawn) {
        return Quantities(variantOf(exercise, page, seedOf(work), drawn), page);
    };
    const Task& last = page.tasks.back();
    const Quantities before = questionsIn(round);
    const Value answer = rightAnswer(last, before);
    for (std::size_t next = round + 1; next <= round + mostRoundsSkipped && !last.isOpenEnded(); ++next)
        if (distanceBetween(rightAnswer(last, questionsIn(next)), answer) > 2 * toleranceOf(last, before))
            return next;
    return round + 1;
} catch (const FormulaError&) {
    return round + 1;
}

std::vector<TaskGrade> gradePage(const Exercise& exercise, const Page& page, const Work& work,
                                 const CodeMarker& markCode, const Lesson* copy) {
    PageGrader grader(exercise, page, work, copy);
    if (asksForCode(page)) return {grader.gradeCode(markCode)};
    std::vector<TaskGrade> grades(page.tasks.size());
    for (std::size_t part = 0; part < grades.size(); ++part) grades[part] = grader.gradePart(part);
    return grades;
}

const Page* twinOf(const Page& page, const Lesson& edition) {
    const auto isOnPage = [&](const Task& task) { return std::ranges::count(page.tasks, task.id, &Task::id) > 0; };
    const auto twin = std::ranges::find_if(
        edition.pages, [&](const Page& other) { return std::ranges::any_of(other.tasks, isOnPage); });
    return twin == edition.pages.end() ? nullptr : &*twin;
}

TaskWork markedWork(const Task& task, const TaskGrade& grade) {
    TaskWork marked{.task = task.id, .hints = grade.hints, .mark = grade.earned ? task.marks : 0};
    if (!grade.counted) return marked;
    marked.attempts = {{.answer = grade.counted->answer,
                        .scene = grade.counted->scene,
                        .passed = grade.marking && grade.marking->right,
                        .typed = grade.counted->typed}};
    if (task.kind == Task::Kind::Code) marked.draft = grade.counted->answer;
    return marked;
}

Progress progressOf(const Exercise& exercise, const Work& work) {
    Progress progress;
    if (!exercise.lesson) return progress;
    for (const Page& page : exercise.lesson->pages) {
        const std::vector<TaskGrade> grades = exercise.lesson->isPractice()
                                                  ? std::vector<TaskGrade>(page.tasks.size())
                                                  : gradePage(exercise, page, work);
        progress.tasks += page.tasks.size();
        for (std::size_t part = 0; part < grades.size(); ++part) {
            const TaskWork* done = work.find(page.tasks[part].id);
            if (done &&
                (done->doneBefore || grades[part].solved || std::ranges::any_of(done->attempts, &Attempt::passed)))
                ++progress.solved;
        }
    }
    return progress;
}

bool needsPractice(const Lesson& lesson, const Page& page, const Work& work) {
    const std::size_t round = latestRound(lesson, page, work);
    const auto wentWrong = [&](const Task& task) {
        const TaskWork* done = work.find(task.id);
        return done && std::ranges::any_of(done->attempts, [&](const Attempt& attempt) {
                   return attempt.round == round && !attempt.unchecked &&
                          (task.isOpenEnded() ? attempt.gaveUp : !attempt.passed);
               });
    };
    return lesson.isPractice() && !page.ranges.empty() && std::ranges::any_of(page.tasks, wentWrong);
}

} // namespace carom

#include "core/lesson/grading.h"

#include "core/definitions/rewriting.h"
#include "core/exercise/values.h"
#include "core/lesson/marking.h"
#include "core/lesson/variants.h"

namespace carom {
namespace {

/// Bounds the work that one file can ask for.
constexpr std::size_t mostAttemptsGraded = 200;
constexpr std::size_t mostCodeAttemptsGraded = 5;
constexpr std::size_t mostRoundsSkipped = 30;

/// Whether the window would have let a student turn the variant into this scene.
bool isAllowed(const Arrangement& scene, Exercise variant, const Page& page) {
    const auto isOnlyMoved = [&](const Definition& before, const Definition& after) {
        const bool movable =
            !namesSceneValue(before.name) && !isLocked(before, page.locked) && isConstant(before.formula);
        return before.name == after.name &&
               (before.formula == after.formula || (movable && isConstant(after.formula)));
    };
    if (!std::ranges::equal(variant.definitions, scene.definitions, isOnlyMoved)) return false;
    // What follows a row is no change of the student's.
    variant.definitions = scene.definitions;
    followRows(variant);

    if (Environment(scene) != variant.settings) return false;
    const bool mayAdd = !page.tools || !page.tools->empty();
    const auto isOwn = [&](const NamedShape& shape) { return findShape(variant, shape.id).has_value(); };
    return (mayAdd || std::ranges::all_of(scene.shapes, isOwn)) &&
           std::ranges::all_of(variant.shapes, [&](const NamedShape& before) {
               const auto after = std::ranges::find(scene.shapes, before.id, &NamedShape::id);
               return after == scene.shapes.end() ? !hasLocks(before, page.locked)
                                                  : keepsLocks(before, *after, page.locked);
           });
}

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

TaskGrade gradeTask(const Exercise& exercise, const Page& page, const Task& task, const Work& work,
                    const CodeMarker& markCode) {
    const TaskWork* done = work.find(task.id);
    if (!done) return {};
    const std::vector<Attempt>& attempts = done->attempts;
    TaskGrade grade{attempts.size(), done->hints};
    const auto followsSolution = [&](std::size_t i) {
        return std::ranges::any_of(std::span(attempts).first(i), [&](const Attempt& other) {
            return other.gaveUp && other.round == attempts[i].round;
        });
    };
    if (task.kind == Task::Kind::Code) {
        // Each may take seconds, so only the latest few are tried.
        for (std::size_t back = 1; back <= std::min(attempts.size(), mostCodeAttemptsGraded) && !grade.earned;
             ++back) {
            const std::size_t i = attempts.size() - back;
            if (attempts[i].gaveUp || !markCode(task, attempts[i])) continue;
            grade.solved = true;
            grade.earned = !followsSolution(i);
        }
        return grade;
    }
    for (std::size_t i = 0; i < std::min(attempts.size(), mostAttemptsGraded); ++i) {
        const Attempt& attempt = attempts[i];
        if (attempt.gaveUp) continue;
        const std::size_t round = roundOf(*exercise.lesson, task, *done, i);
        const Exercise variant = variantOf(exercise, page, seedOf(work), round);
        if (!isAllowed(attempt.scene, variant, page)) {
            grade.altered = true;
            continue;
        }
        try {
            const Marking marking =
                markAnswer(task, Quantities(arranged(variant, attempt.scene), page), attempt.answer, attempt.typed);
            const bool counts = exercise.lesson->isPractice() ? !followsSolution(i) : round == 0;
            grade.solved = grade.solved || marking.right;
            grade.earned = grade.earned || (marking.right && counts);
            if (marking.slip && std::ranges::count(grade.slips, *marking.slip) == 0)
                grade.slips.push_back(*marking.slip);
        } catch (const FormulaError&) {
            // The window records no attempt that it could not mark.
            grade.altered = true;
        }
    }
    return grade;
}

Progress progressOf(const Exercise& exercise, const Work& work) {
    const auto isSolved = [&](const Page& page, const Task& task) {
        const TaskWork* done = work.find(task.id);
        if (!done) return false;
        if (done->doneBefore || std::ranges::any_of(done->attempts, &Attempt::passed)) return true;
        return !exercise.lesson->isPractice() && task.kind != Task::Kind::Code &&
               gradeTask(exercise, page, task, work, {}).solved;
    };
    Progress progress;
    if (!exercise.lesson) return progress;
    for (const Page& page : exercise.lesson->pages) {
        progress.tasks += page.tasks.size();
        for (const Task& task : page.tasks) progress.solved += isSolved(page, task) ? 1 : 0;
    }
    return progress;
}

bool needsPractice(const Lesson& lesson, const Page& page, const Work& work) {
    const std::size_t round = latestRound(lesson, page, work);
    const auto wentWrong = [&](const Task& task) {
        const TaskWork* done = work.find(task.id);
        return done && std::ranges::any_of(done->attempts, [&](const Attempt& attempt) {
                   return attempt.round == round && (task.isOpenEnded() ? attempt.gaveUp : !attempt.passed);
               });
    };
    return lesson.isPractice() && !page.ranges.empty() && std::ranges::any_of(page.tasks, wentWrong);
}

} // namespace carom

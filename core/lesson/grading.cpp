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

TaskGrade gradeTask(const Exercise& exercise, const Page& page, const Work& work, const CodeMarker& markCode) {
    const Task& task = *page.task;
    const TaskWork* done = work.find(task.id);
    if (!done) return {};
    TaskGrade grade{done->attempts.size(), done->hints};
    if (task.kind == Task::Kind::Code) {
        // Each may take seconds, so only the latest few are tried.
        for (std::size_t i = 1; i <= std::min(done->attempts.size(), mostCodeAttemptsGraded) && !grade.solved; ++i)
            grade.earned = grade.solved = markCode(task, done->attempts[done->attempts.size() - i]);
        return grade;
    }
    for (std::size_t i = 0; i < std::min(done->attempts.size(), mostAttemptsGraded); ++i) {
        const Attempt& attempt = done->attempts[i];
        const Exercise variant = variantOf(exercise, page, seedOf(work), roundOf(task, i));
        if (!isAllowed(attempt.scene, variant, page)) {
            grade.altered = true;
            continue;
        }
        try {
            const Marking marking =
                markAnswer(task, Quantities(arranged(variant, attempt.scene), page), attempt.answer);
            grade.solved = grade.solved || marking.right;
            grade.earned = grade.earned || (marking.right && roundOf(task, i) == 0);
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
    const auto asRecorded = [](const Task&, const Attempt& attempt) { return attempt.passed; };
    Progress progress;
    if (!exercise.lesson) return progress;
    for (const Page& page : exercise.lesson->pages) {
        progress.tasks += page.task ? 1 : 0;
        progress.solved += page.task && gradeTask(exercise, page, work, asRecorded).solved ? 1 : 0;
    }
    return progress;
}

} // namespace carom

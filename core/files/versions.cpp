#include "core/files/versions.h"

#include "core/exercise/values.h"

namespace carom {
namespace {

/// Calls `visit` with each object of the file that version 2 has added to.
void forEachExtended(auto& exercise, const auto& visit) {
    const auto inScene = [&](auto& scene) {
        visit(scene);
        std::ranges::for_each(scene.shapes, visit);
    };
    inScene(exercise);
    visit(exercise.view);
    visit(exercise.code);
    if (exercise.lesson) visit(*exercise.lesson);
    for (std::size_t i = 0; exercise.lesson && i < exercise.lesson->pages.size(); ++i) {
        auto& page = exercise.lesson->pages[i];
        visit(page);
        visit(page.view);
        for (auto& task : page.tasks) {
            visit(task);
            visit(task.code);
            std::ranges::for_each(task.choices, visit);
        }
        if (page.scene) inScene(*page.scene);
    }
    if (!exercise.work) return;
    visit(*exercise.work);
    if (exercise.work->scene) inScene(*exercise.work->scene);
    for (auto& done : exercise.work->tasks) {
        visit(done);
        for (auto& attempt : done.attempts) {
            visit(attempt);
            inScene(attempt.scene);
        }
    }
}

bool hasNewerValues(const auto& owner) {
    bool found = false;
    forEachValue(owner, [&](const auto& row, const auto& value) {
        found = found || (row.version > 1 && value != row.usual());
    });
    return found;
}

} // namespace

int versionFor(const Exercise& exercise) {
    const Overloaded isNewer{
        [](const Exercise& file) { return !file.definitions.empty() || hasNewerValues(file.settings); },
        [](const Arrangement& scene) { return !scene.definitions.empty() || hasNewerValues(scene); },
        [](const NamedShape& shape) { return hasNewerValues(shape); },
        [](const View& view) { return view.names || !view.marks || view.bare || !view.grid || !view.figure; },
        [](const Code& code) {
            return code.kind != Code::Kind::Function || !code.call.empty() || code.returns != Returns::Hit ||
                   code.eitherTouch || code.rules != GameRules{} || !code.equals.empty();
        },
        [](const Lesson& lesson) { return lesson.mode != Lesson::Mode::FirstAttempt || !lesson.chapter.empty(); },
        [](const Page& page) { return !page.definitions.empty() || page.tasks.size() > 1; },
        [](const Task& task) {
            return !task.mistakes.empty() || !task.why.empty() || !task.solution.empty() || !task.model.empty() ||
                   !task.reveals.empty() || task.explore || !task.helpers.empty() || task.marks != 1 ||
                   task.precision != Precision{} || !task.unit.empty() || !task.accepts.empty() ||
                   !task.followsThrough;
        },
        [](const Choice& choice) { return !choice.why.empty(); },
        [](const Work& work) { return work.returned; },
        [](const TaskWork& done) { return done.doneBefore || done.mark || !done.comment.empty(); },
        [](const Attempt& attempt) {
            return attempt.round > 0 || attempt.gaveUp || attempt.typed || attempt.unchecked;
        }};
    bool newer = false;
    forEachExtended(exercise, [&](const auto& object) { newer = newer || isNewer(object); });
    return newer ? 2 : 1;
}

std::optional<Exercise> withNewerFieldsRenamed(const Exercise& exercise) {
    bool any = false;
    forEachExtended(exercise, [&](const auto& object) {
        any = any || std::ranges::any_of(object.unknown, &UnknownField::newer);
    });
    if (!any) return std::nullopt;
    Exercise renamed = exercise;
    forEachExtended(renamed, [](auto& object) {
        for (UnknownField& field : object.unknown)
            if (std::exchange(field.newer, false)) field.name += "_v1";
    });
    return renamed;
}

} // namespace carom

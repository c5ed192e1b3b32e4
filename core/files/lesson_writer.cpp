#include "core/files/scene_json.h"

namespace carom {
namespace {

void addText(json::Object& object, const char* name, const std::string& text) {
    if (!text.empty()) object.add(name, text);
}

void addLines(json::Object& object, const char* name, const std::string& text) {
    if (!text.empty())
        object.addJson(name, text.find('\n') == std::string::npos ? json::text(text) : linesJson(text));
}

/// Leaves out an empty list.
template <class Item>
void addList(json::Object& object, const char* name, const std::vector<Item>& items,
             std::string (*write)(const Item&)) {
    std::vector<std::string> written;
    std::ranges::transform(items, std::back_inserter(written), write);
    if (!written.empty()) object.addJson(name, json::list(written));
}

std::string textJson(const std::string& text) {
    return json::text(text);
}

void addScene(json::Object& owner, const Arrangement& scene) {
    json::Object object;
    addEnvironment(object, scene, false);
    addDefinitions(object.addJson("shapes", shapesJson(scene.shapes)), scene.definitions);
    addUnknown(object, scene.unknown);
    owner.addJson("scene", object.manyLines());
}

std::string choiceJson(const Choice& choice) {
    json::Object object;
    addText(object.add("text", choice.text).add("when", choice.when), "why", choice.why);
    addUnknown(object, choice.unknown);
    return object.oneLine();
}

std::string mistakeJson(const Mistake& mistake) {
    json::Object object;
    addUnknown(object.add("answer", mistake.answer).add("why", mistake.why), mistake.unknown);
    return object.oneLine();
}

std::string helperJson(const Helper& helper) {
    json::Object object;
    addLines(object.add("function", helper.function), "source", helper.source);
    addUnknown(object, helper.unknown);
    return object.manyLines();
}

std::string rangeJson(const Range& range) {
    json::Object object;
    addUnknown(object.add("value", range.value).add("from", range.from).add("to", range.to).add("step", range.step),
               range.unknown);
    return object.oneLine();
}

std::string taskJson(const Task& task) {
    json::Object object;
    object.add("id", task.id)
        .add("kind", Task::kindKeys.at(static_cast<std::size_t>(task.kind)))
        .add("prompt", task.prompt);
    addText(object, "answer", task.answer);
    if (task.tolerance) object.add("tolerance", *task.tolerance);
    if (task.precision.kind == Precision::Kind::Exact) object.add("exact", true);
    if (task.precision.kind == Precision::Kind::Figures) object.add("figures", task.precision.digits);
    if (task.precision.kind == Precision::Kind::Decimals) object.add("decimals", task.precision.digits);
    addText(object, "unit", task.unit);
    addText(object, "accepts", task.accepts);
    if (task.marks != 1) object.add("marks", task.marks);
    if (!task.followsThrough) object.add("followThrough", false);
    addList(object, "choices", task.choices, choiceJson);
    addList(object, "mistakes", task.mistakes, mistakeJson);
    addText(object, "why", task.why);
    addList(object, "hints", task.hints, textJson);
    addLines(object, "solution", task.solution);
    if (!task.reveals.empty()) object.add("reveals", task.reveals);
    if (task.explore) object.add("explore", true);
    if (task.code != Code{}) object.addJson("code", codeJson(task.code));
    addLines(object, "model", task.model);
    addList(object, "helpers", task.helpers, helperJson);
    addUnknown(object, task.unknown);
    return object.manyLines();
}

std::string pageJson(const Page& page) {
    json::Object object;
    object.add("title", page.title);
    addText(object, "text", page.text);
    if (page.scene) addScene(object, *page.scene);
    addDefinitions(object, page.definitions);
    if (const json::Object view = viewJson(page.view); !view.empty()) object.addJson("view", view.oneLine());
    if (page.impact > 0) object.add("impact", page.impact);
    addText(object, "step", page.step);
    json::Object rows;
    for (const auto& [table, row] : page.rows) rows.add(table, row + 1);
    if (!rows.empty()) object.addJson("rows", rows.oneLine());
    if (page.regions) object.add("regions", true);
    if (!page.locked.empty()) object.add("locked", page.locked);
    if (page.tools) object.add("tools", *page.tools);
    addList(object, "ranges", page.ranges, rangeJson);
    addText(object, "require", page.require);
    if (page.tasks.size() == 1) object.addJson("task", taskJson(page.tasks.front()));
    if (page.tasks.size() > 1) addList(object, "tasks", page.tasks, taskJson);
    addUnknown(object, page.unknown);
    return object.manyLines();
}

std::string attemptJson(const Attempt& attempt) {
    json::Object object;
    const bool manyLines = attempt.answer.find('\n') != std::string::npos;
    addScene(object.addJson("answer", manyLines ? linesJson(attempt.answer) : json::text(attempt.answer)),
             attempt.scene);
    if (attempt.passed) object.add("passed", true);
    if (attempt.round > 0) object.add("round", attempt.round);
    if (attempt.gaveUp) object.add("gaveUp", true);
    if (attempt.typed) object.add("typed", true);
    if (attempt.unchecked) object.add("unchecked", true);
    addUnknown(object, attempt.unknown);
    return object.manyLines();
}

std::string taskWorkJson(const TaskWork& done) {
    json::Object object;
    addList(object.add("task", done.task).add("hints", done.hints), "attempts", done.attempts, attemptJson);
    if (!done.draft.empty()) object.addJson("draft", linesJson(done.draft));
    if (done.doneBefore) object.add("doneBefore", true);
    if (done.mark) object.add("mark", *done.mark);
    addText(object, "comment", done.comment);
    addUnknown(object, done.unknown);
    return object.manyLines();
}

} // namespace

std::string lessonJson(const Lesson& lesson) {
    json::Object object;
    addText(object, "summary", lesson.summary);
    addText(object, "chapter", lesson.chapter);
    if (lesson.mode != Lesson::Mode::FirstAttempt)
        object.add("mode", Lesson::modeKeys.at(static_cast<std::size_t>(lesson.mode)));
    addList(object, "pages", lesson.pages, pageJson);
    addUnknown(object, lesson.unknown);
    return object.manyLines();
}

std::string workJson(const Work& work) {
    json::Object object;
    object.add("student", work.student).add("page", work.page + 1);
    if (work.returned) object.add("returned", true);
    if (work.scene) addScene(object, *work.scene);
    addList(object, "tasks", work.tasks, taskWorkJson);
    addUnknown(object, work.unknown);
    return object.manyLines();
}

} // namespace carom

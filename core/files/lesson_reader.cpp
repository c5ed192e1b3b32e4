#include "core/files/scene_json.h"

#include "core/files/phrase.h"

#include <set>

namespace carom {
namespace {

constexpr std::size_t mostAttempts = 100'000;

/// Reads each object of a list with `read(fields, place)`, and keeps its unknown fields.
auto readObjects(FieldReader& owner, const char* name, std::size_t most, const QString& placeOfOwner,
                 const QString& item, Reading& reading, const auto& read) {
    std::vector<decltype(read(owner, item))> objects;
    for (const Json& entry : owner.list(name, most)) {
        QString place = within(placeOfOwner, item.arg(objects.size() + 1));
        FieldReader fields(entry, [&] { return place; });
        objects.push_back(read(fields, place));
        objects.back().unknown = fields.rest(reading);
    }
    return objects;
}

std::optional<Arrangement> readScene(FieldReader& owner, const QString& place, Reading& reading) {
    const Json* object = owner.find("scene");
    if (!object) return std::nullopt;
    FieldReader fields(*object, [&] { return place; });
    Arrangement scene{{}, readShapes(fields, place, reading)};
    fields.readValues(scene, reading);
    scene.definitions = readDefinitions(fields, place, reading);
    scene.unknown = fields.rest(reading);
    return scene;
}

Range readRange(FieldReader& fields, const QString& /*place*/) {
    fields.require("value");
    Range range{fields.string("value"), fields.number("from"), fields.number("to"), fields.number("step", 1)};
    if (range.to < range.from) fields.fail("to", Phrase::tr("should not be below “from”"));
    if (range.step <= 0) fields.fail("step", Phrase::tr("should be above zero"));
    return range;
}

/// What version 2 has added, to teach from a wrong answer.
void readTeaching(Task& task, FieldReader& fields, const QString& place, Reading& reading) {
    const auto has = [&](std::string_view name) { return fields.hasSince(2, name, reading); };
    const auto readMistake = [](FieldReader& mistake, const QString&) {
        mistake.require("answer");
        return Mistake{mistake.formula("answer"), mistake.string("why")};
    };
    const auto readHelper = [](FieldReader& helper, const QString&) {
        return Helper{helper.string("function"), helper.lines("source")};
    };
    if (has("mistakes"))
        task.mistakes = readObjects(fields, "mistakes", limits::itemsOfTask, place, Phrase::tr("mistake %1"),
                                    reading, readMistake);
    if (has("why")) task.why = fields.string("why");
    if (has("solution")) task.solution = fields.lines("solution");
    if (has("model")) task.model = fields.lines("model");
    if (has("reveals")) task.reveals = fields.strings("reveals");
    task.explore = has("explore") && fields.flag("explore");
    if (has("helpers"))
        task.helpers = readObjects(fields, "helpers", limits::itemsOfTask, place, Phrase::tr("helper %1"), reading,
                                   readHelper);
}

/// What version 2 has added, to say what an answer must be and what it is worth.
void readMarkScheme(Task& task, FieldReader& fields, const Reading& reading) {
    using enum Precision::Kind;
    const auto has = [&](std::string_view name) { return fields.hasSince(2, name, reading); };
    if (has("marks")) task.marks = fields.marks("marks");
    for (const auto& [name, kind] : {std::pair("exact", Exact), {"figures", Figures}, {"decimals", Decimals}}) {
        if (!has(name) || (kind == Exact && !fields.flag(name))) continue;
        if (task.tolerance || task.precision.kind != Usual)
            fields.fail(
                name, Phrase::tr("cannot stand beside another of “exact”, “figures”, “decimals” and “tolerance”"));
        task.precision = {kind, kind == Exact ? 0 : fields.count(name)};
        const std::size_t least = kind == Figures ? 1 : 0;
        if (task.precision.digits < least || task.precision.digits > Precision::mostDigits)
            fields.fail(name, Phrase::tr("should be from %1 to %2").arg(least).arg(Precision::mostDigits));
    }
    if (has("unit")) task.unit = fields.string("unit");
    if (has("accepts")) task.accepts = fields.string("accepts");
    task.followsThrough = !has("followThrough") || fields.flag("followThrough");
}

Task readTask(FieldReader& fields, const QString& place, Reading& reading) {
    const auto kind = std::ranges::find(Task::kindKeys, fields.keyword("kind"));
    if (kind == Task::kindKeys.end())
        fields.fail("kind", Phrase::tr("should be number, vector, point, choice, goal or code"));
    Task task{fields.string("id"), static_cast<Task::Kind>(kind - Task::kindKeys.begin()), fields.string("prompt"),
              fields.string("answer")};
    if (fields.find("tolerance")) task.tolerance = fields.number("tolerance");
    if (task.tolerance.value_or(0) < 0) fields.fail("tolerance", Phrase::tr("should not be negative"));
    const auto readChoice = [&](FieldReader& choice, const QString&) {
        return Choice{choice.string("text"),
                      choice.string("when"),
                      {},
                      choice.hasSince(2, "why", reading) ? choice.string("why") : std::string()};
    };
    task.choices =
        readObjects(fields, "choices", limits::itemsOfTask, place, Phrase::tr("choice %1"), reading, readChoice);
    task.hints = fields.strings("hints");
    if (const Json* code = fields.find("code")) task.code = readCode(*code, place, reading);
    readTeaching(task, fields, place, reading);
    readMarkScheme(task, fields, reading);
    return task;
}

/// One is written as "task", and several as "tasks".
void readTasks(Page& page, FieldReader& fields, const QString& place, Reading& reading) {
    if (fields.hasSince(2, "tasks", reading)) {
        if (fields.find("task")) fields.fail("tasks", Phrase::tr("cannot stand beside “task”"));
        page.tasks =
            readObjects(fields, "tasks", limits::tasksOnPage, place, Phrase::tr("task %1"), reading,
                        [&](FieldReader& task, const QString& where) { return readTask(task, where, reading); });
    } else if (const Json* object = fields.find("task")) {
        QString where = Phrase::tr("%1, its task").arg(place);
        FieldReader task(*object, [&] { return where; });
        page.tasks = {readTask(task, where, reading)};
        page.tasks.front().unknown = task.rest(reading);
    }
    if (page.tasks.size() > 1 && std::ranges::count(page.tasks, Task::Kind::Code, &Task::kind) > 0)
        fields.fail("tasks", Phrase::tr("a task for code needs a page of its own"));
}

Page readPage(FieldReader& fields, const QString& place, const Exercise& exercise, Reading& reading) {
    Page page{fields.string("title"), fields.string("text"), readScene(fields, place, reading)};
    if (const Json* view = fields.find("view"))
        page.view = readView(*view, page.scene ? page.scene->shapes : exercise.shapes, place, reading);
    page.definitions = readDefinitions(fields, place, reading);
    page.impact = fields.count("impact");
    page.step = fields.string("step");
    if (const Json* rows = fields.find("rows")) {
        FieldReader tables(*rows, [&] { return place; });
        for (const auto& [table, row] : rows->items())
            page.rows[table] = std::max<std::size_t>(tables.count(table), 1) - 1;
    }
    page.regions = fields.flag("regions");
    page.locked = fields.strings("locked");
    if (fields.find("tools")) page.tools = fields.strings("tools");
    page.ranges =
        readObjects(fields, "ranges", limits::itemsOfTask, place, Phrase::tr("range %1"), reading, readRange);
    page.require = fields.string("require");
    readTasks(page, fields, place, reading);
    return page;
}

} // namespace

Lesson readLesson(const Json& object, const Exercise& exercise, Reading& reading) {
    FieldReader fields(object, [] { return Phrase::tr("the lesson"); });
    std::set<std::string> ids;
    const auto read = [&](FieldReader& pageFields, const QString& place) {
        Page page = readPage(pageFields, place, exercise, reading);
        for (Task& task : page.tasks) {
            if (task.id.empty()) task.id = "task" + std::to_string(ids.size() + 1);
            if (!ids.insert(task.id).second)
                pageFields.fail("task", Phrase::tr("repeated id “%1”").arg(qt(task.id)));
        }
        return page;
    };
    Lesson lesson{fields.string("summary"),
                  readObjects(fields, "pages", limits::pages, {}, Phrase::tr("page %1"), reading, read)};
    if (fields.hasSince(2, "mode", reading))
        lesson.mode = static_cast<Lesson::Mode>(fields.oneOf("mode", Lesson::modeKeys));
    if (fields.hasSince(2, "chapter", reading)) lesson.chapter = fields.string("chapter");
    lesson.unknown = fields.rest(reading);
    if (lesson.pages.empty()) fields.fail("pages", Phrase::tr("should hold at least one page"));
    return lesson;
}

Work readWork(const Json& object, Reading& reading) {
    QString place = Phrase::tr("the work");
    FieldReader fields(object, [&] { return place; });
    const auto readAttempt = [&](FieldReader& attempt, const QString& where) {
        attempt.require("scene");
        const auto has = [&](std::string_view name) { return attempt.hasSince(2, name, reading); };
        return Attempt{.answer = attempt.lines("answer"),
                       .scene = *readScene(attempt, where, reading),
                       .passed = attempt.flag("passed"),
                       .round = has("round") ? attempt.count("round") : 0,
                       .gaveUp = has("gaveUp") && attempt.flag("gaveUp"),
                       .typed = has("typed") && attempt.flag("typed"),
                       .unchecked = has("unchecked") && attempt.flag("unchecked")};
    };
    const auto readDone = [&](FieldReader& task, const QString& where) {
        return TaskWork{
            task.string("task"),
            task.count("hints"),
            readObjects(task, "attempts", mostAttempts, where, Phrase::tr("attempt %1"), reading, readAttempt),
            {},
            task.lines("draft"),
            task.hasSince(2, "doneBefore", reading) && task.flag("doneBefore"),
            task.hasSince(2, "mark", reading) ? std::optional(task.marks("mark")) : std::nullopt,
            task.hasSince(2, "comment", reading) ? task.string("comment") : std::string()};
    };
    const bool returned = fields.hasSince(2, "returned", reading) && fields.flag("returned");
    return {fields.string("student"),
            std::max<std::size_t>(fields.count("page"), 1) - 1,
            readScene(fields, place, reading),
            readObjects(fields, "tasks", mostAttempts, place, Phrase::tr("task %1"), reading, readDone),
            fields.rest(reading),
            returned};
}

} // namespace carom

#include "widgets/lesson/library.h"

#include "core/files/exercise_file.h"
#include "core/lesson/code_helpers.h"
#include "core/lesson/marking.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSettings>
#include <ranges>

namespace carom {
namespace {

QStringList pathsIn(const QString& folder) {
    QStringList paths = QDir(folder).entryList({"*.carom"}, QDir::Files, QDir::Name);
    for (QString& path : paths) path.prepend(folder + '/');
    std::ranges::stable_sort(
        paths, {}, [](const QString& path) { return QFileInfo(path).fileName().section('-', 0, 0).toInt(); });
    return paths;
}

/// Without the lesson's number, so that progress outlives a reordering of the course.
QString nameOfLesson(const QString& path) {
    return QFileInfo(path).completeBaseName().section('-', 1);
}

QString progressPath(const QString& lesson) {
    return userFolder("progress") + '/' + nameOfLesson(lesson) + ".carom";
}

/// Work on the first edition of the course stays as it is, and what it solved counts for this one. In the file of
/// that edition's tasks, each id is "lesson/task", and its page's text is the id of the task that took its place.
void carryOver(const QString& name, const Lesson& lesson, Work& work) {
    static const Exercise edition = loadExercise(":/course/editions/1.carom").exercise;
    std::vector<std::string> heirs;
    bool allSolved = true;
    for (const Page& page : edition.lesson->pages) {
        const Task& task = page.tasks.front();
        if (qt(task.id).section('/', 0, 0) != name) continue;
        const auto solves = [&](const Attempt& attempt) {
            try {
                return attempt.passed ||
                       (task.kind != Task::Kind::Code &&
                        markAnswer(task, Quantities(arranged({}, attempt.scene), page), attempt.answer).right);
            } catch (const FormulaError&) {
                return false;
            }
        };
        const TaskWork* done = work.find(task.id.substr(task.id.find('/') + 1));
        const bool solved = done && std::ranges::any_of(done->attempts, solves);
        if (solved) heirs.push_back(page.text);
        allSolved = allSolved && solved;
    }
    for (const Task& task : lesson.pages | std::views::transform(&Page::tasks) | std::views::join) {
        if (heirs.empty() || (!allSolved && std::ranges::count(heirs, task.id) == 0)) continue;
        work.on(task.id).doneBefore = true;
    }
}

/// A place or a scene that was kept for another edition of the lesson means nothing in this one.
void dropStalePlace(const Exercise& exercise, Work& work) {
    const std::vector<Page>& pages = exercise.lesson->pages;
    const auto isAttempted = [](const TaskWork& done) { return !done.attempts.empty(); };
    const auto isBegun = [&](const Page& page) {
        return std::ranges::any_of(page.tasks, [&](const Task& task) {
            const TaskWork* done = work.find(task.id);
            return done && isAttempted(*done);
        });
    };
    if (work.page >= pages.size() ||
        (std::ranges::any_of(work.tasks, isAttempted) && std::ranges::none_of(pages, isBegun)))
        work.page = 0;
    const Exercise scene = sceneOfPage(exercise, pages[work.page]);
    if (work.scene && !(std::ranges::equal(work.scene->definitions, scene.definitions, {}, &Definition::name,
                                           &Definition::name) &&
                        std::ranges::equal(work.scene->shapes, scene.shapes, {}, &NamedShape::id, &NamedShape::id)))
        work.scene.reset();
}

/// scripts/translations gathers the same fields.
void translate(Exercise& exercise) {
    const auto replace = [](std::string& text) {
        if (!text.empty()) text = QCoreApplication::translate("lessons", text.c_str()).toStdString();
    };
    replace(exercise.settings.title);
    if (!exercise.lesson) return;
    replace(exercise.lesson->summary);
    replace(exercise.lesson->chapter);
    for (Page& page : exercise.lesson->pages) {
        replace(page.title);
        forEachText(page, replace);
        std::ranges::for_each(page.definitions, replace, &Definition::note);
    }
}

} // namespace

QString userFolder(const QString& name) {
    const QSettings beside(QSettings::IniFormat, QSettings::UserScope, QSettings().organizationName());
    return QFileInfo(beside.fileName()).path() + "/Carom/" + name;
}

QStringList lessonPaths() {
    return pathsIn(":/lessons");
}

QStringList galleryPaths() {
    return pathsIn(":/gallery");
}

QStringList readyExercisePaths() {
    return pathsIn(":/exercises");
}

const Exercise& glossary() {
    static const Exercise terms = [] {
        Exercise exercise = loadExercise(":/course/glossary.carom").exercise;
        translate(exercise);
        return exercise;
    }();
    return terms;
}

Exercise loadWithProgress(const QString& path) {
    Exercise exercise = loadExercise(path).exercise;
    translate(exercise);
    const QString progress = progressPath(path);
    try {
        if (exercise.lesson && !exercise.lesson->isHomework() && QFileInfo::exists(progress))
            exercise.work = loadExercise(progress).exercise.work;
    } catch (const FileError&) {
        // Set aside and not overwritten, so that the lesson still opens and nothing is lost.
        QFile::rename(progress,
                      progress + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmsszzz") + ".unreadable");
    }
    if (exercise.lesson && exercise.work) {
        carryOver(nameOfLesson(path), *exercise.lesson, *exercise.work);
        dropStalePlace(exercise, *exercise.work);
    }
    return exercise;
}

void rememberProgress(const QString& path, const Work& work) {
    QDir().mkpath(QFileInfo(progressPath(path)).path());
    saveExercise({.work = work}, progressPath(path));
}

Course::Course() {
    for (const QString& path : lessonPaths()) {
        Exercise exercise = loadWithProgress(path);
        const Progress progress = progressOf(exercise, exercise.work.value_or(Work{}));
        m_units.push_back({path, std::move(exercise), progress});
    }
}

const Course::Unit* Course::next() const {
    auto furthest = m_units.begin();
    for (auto unit = m_units.begin(); unit != m_units.end(); ++unit)
        if (unit->progress.solved > 0) furthest = unit;
    for (const auto from : {furthest, m_units.begin()})
        if (const auto found = std::ranges::find_if_not(from, m_units.end(), &Progress::isDone, &Unit::progress);
            found != m_units.end())
            return &*found;
    return nullptr;
}

std::vector<Course::Place> Course::toPractise() const {
    std::vector<Place> places;
    for (const auto& [path, exercise, progress] : m_units)
        for (std::size_t page = 0; exercise.work && page < exercise.lesson->pages.size(); ++page)
            if (needsPractice(*exercise.lesson, exercise.lesson->pages[page], *exercise.work))
                places.push_back({path, page});
    return places;
}

std::optional<std::string> ownFunctionInCourse(const std::string& name) {
    // Which lesson asks for which function is the same for every user.
    static const std::map<std::string, QString> homes = [] {
        std::map<std::string, QString> found;
        for (const QString& path : lessonPaths())
            for (const Exercise exercise = loadExercise(path).exercise; const Page& page : exercise.lesson->pages)
                if (asksForCode(page)) found.emplace(page.tasks.front().code.function, path);
        return found;
    }();
    const auto home = homes.find(name);
    if (home == homes.end()) return std::nullopt;
    const Exercise lesson = loadWithProgress(home->second);
    return lesson.work ? ownFunctionIn(*lesson.lesson, *lesson.work, name) : std::nullopt;
}

} // namespace carom

#include "widgets/lesson/library.h"

#include "core/files/exercise_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace carom {
namespace {

QStringList pathsIn(const QString& folder) {
    QStringList paths = QDir(folder).entryList({"*.carom"}, QDir::Files, QDir::Name);
    for (QString& path : paths) path.prepend(folder + '/');
    std::ranges::stable_sort(
        paths, {}, [](const QString& path) { return QFileInfo(path).fileName().section('-', 0, 0).toInt(); });
    return paths;
}

/// Named without the lesson's number, so that it outlives a reordering of the course.
QString progressPath(const QString& lesson) {
    return userFolder("progress") + '/' + QFileInfo(lesson).fileName().section('-', 1);
}

/// scripts/translations gathers the same fields.
void translate(Exercise& exercise) {
    const auto replace = [](std::string& text) {
        text = QCoreApplication::translate("lessons", text.c_str()).toStdString();
    };
    replace(exercise.settings.title);
    if (!exercise.lesson) return;
    replace(exercise.lesson->summary);
    for (Page& page : exercise.lesson->pages) {
        replace(page.title);
        replace(page.text);
        if (!page.task) continue;
        replace(page.task->prompt);
        std::ranges::for_each(page.task->hints, replace);
        for (Choice& choice : page.task->choices) replace(choice.text);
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

Exercise loadWithProgress(const QString& path) {
    Exercise exercise = loadExercise(path).exercise;
    translate(exercise);
    const QString progress = progressPath(path);
    try {
        if (exercise.lesson && QFileInfo::exists(progress)) exercise.work = loadExercise(progress).exercise.work;
    } catch (const FileError&) {
        // Set aside and not overwritten, so that the lesson still opens and nothing is lost.
        QFile::rename(progress, progress + ".unreadable");
    }
    return exercise;
}

void rememberProgress(const QString& path, const Work& work) {
    QDir().mkpath(QFileInfo(progressPath(path)).path());
    saveExercise({.work = work}, progressPath(path));
}

} // namespace carom

#include "core/files/bytes.h"
#include "core/files/exercise_file.h"
#include "core/lesson/grading.h"
#include "core/marks/marks_report.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "widgets/lesson/library.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <set>

namespace carom::test {
namespace {

/// Every file here was written by that release.
const QString release = CAROM_SOURCE "/tests/released/535df9c/";

class ReleasedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsFilesOpenWhole() {
        for (const char* name : {"exercise.carom", "answers.carom", "progress.carom"}) {
            const auto [exercise, warnings] = loadExercise(release + name);
            QCOMPARE(warnings, QStringList());
            QCOMPARE(serialise(exercise), readBytes(release + name));
        }
    }

    /// A changed variant would show as an altered file, and a renamed step as a mark lost.
    void aStudentKeepsTheirVariantAndMarks() {
        const Markbook book(loadExercise(release + "exercise.carom").exercise, {release + "answers.carom"});
        QCOMPARE(book.notesOn(0), QStringList());
        QCOMPARE(marksCsv(book).replace(release.toUtf8(), ""), readBytes(release + "marks.csv"));
    }

    void progressIsTakenUpWhereItWasLeft() {
        const QString copy = userFolder("progress") + "/line-circle.carom";
        QVERIFY(QDir().mkpath(userFolder("progress")) && QFile::copy(release + "progress.carom", copy));
        const Exercise lesson =
            loadWithProgress(lessonPaths().filter(QRegularExpression(R"(\d-line-circle)")).at(0));
        QVERIFY(QFile::remove(copy));
        // Both of its tasks were solved, the second at the second attempt.
        const Progress progress = progressOf(lesson, lesson.work.value());
        QVERIFY(progress.tasks > 2 && progress.isDone());
        QCOMPARE(lesson.work->page, 0U);
        QVERIFY(lesson.work->tasks[1] == loadExercise(release + "progress.carom").exercise.work->tasks[1]);
    }

    void aLessonThatWasHalfDoneIsHalfDone() {
        Exercise stored = loadExercise(release + "progress.carom").exercise;
        stored.work->tasks[1].attempts.pop_back();
        stored.work->scene = stored.work->tasks[1].attempts[0].scene;
        const QString path = lessonPaths().filter(QRegularExpression(R"(\d-line-circle)")).at(0);
        rememberProgress(path, *stored.work);
        const Exercise lesson = loadWithProgress(path);
        QVERIFY(QFile::remove(userFolder("progress") + "/line-circle.carom"));
        QCOMPARE(progressOf(lesson, lesson.work.value()).solved, 1U);
        QVERIFY(lesson.work->find("wall-gap")->doneBefore && !lesson.work->scene);
    }

    void everyTaskOfTheFirstEditionHasALessonAndItsHeir() {
        for (const Exercise edition = loadExercise(":/course/editions/1.carom").exercise;
             const Page& old : edition.lesson->pages) {
            const QStringList id = qt(old.tasks[0].id).split('/');
            const QString path = lessonPaths().filter(QRegularExpression("/\\d+-" + id[0] + "\\.")).value(0);
            QVERIFY2(!path.isEmpty(), qPrintable(id[0]));
            std::set<std::string> ids{""};
            for (const Exercise lesson = loadExercise(path).exercise; const Page& page : lesson.lesson->pages)
                for (const Task& task : page.tasks) ids.insert(task.id);
            QVERIFY2(ids.contains(old.text), old.text.c_str());
            // An old attempt must not be taken for one at a new task, unless that asks for the same function.
            QVERIFY2(asksForCode(old) || !ids.contains(id[1].toStdString()), old.tasks[0].id.c_str());
        }
    }

    /// A later release may put further steps between them.
    void stepsKeepTheirNames() {
        const QStringList lines =
            QString::fromUtf8(readBytes(release + "steps.txt")).split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() > 50);
        for (const QString& line : lines) {
            QProcess carom;
            carom.start(CAROM_PROGRAM, QStringList{"explain", release + "scene.carom", "--json"} +
                                           line.section(": ", 0, 0).split(' '));
            QVERIFY(carom.waitForFinished());
            QStringList missing = line.section(": ", 1).split(' ');
            for (const auto& step : QJsonDocument::fromJson(carom.readAllStandardOutput())["steps"].toArray())
                if (missing.value(0) == step.toObject().value("name").toString()) missing.removeFirst();
            QVERIFY2(missing.isEmpty(), qPrintable(line));
        }
    }
};

const bool releasedRegistered = registerSuite<ReleasedTest>();

} // namespace
} // namespace carom::test

#include "released_test.moc"

// Opens the marking view on a Moodle zip of 300 students, beside what Qt takes only to parse their files.

#include "core/files/exercise_file.h"
#include "core/lesson/marking.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/driver.h"
#include "tests/support/homework.h"
#include "widgets/marking/handing_back.h"
#include "widgets/marking/marking_view.h"

#include <QApplication>
#include <QDir>
#include <QJsonDocument>

#include <cstdio>
#include <random>

namespace carom::test {
namespace {

constexpr int students = 300;

/// Seven answers in ten are right, and the rest a named mistake or any number. Returns the files' contents.
QByteArrayList writeClass(const Exercise& homework, const QString& folder) {
    std::mt19937 random(1);
    const auto answer = [&](const Task& task, const Quantities& variant) {
        const auto luck = random() % 10;
        const auto mistakes = mistakenAnswers(task, variant);
        if (luck < 7 || !task.isTyped()) return modelAnswer(task, variant);
        if (luck < 9 && !mistakes.empty()) return answerText(mistakes.front().second);
        return std::to_string(random() % 40) + (task.kind == Task::Kind::Number ? "" : "; 1");
    };
    QByteArrayList files;
    for (int i = 1; i <= students; ++i) {
        const QString own = QString("%1/Student %2_%2_assignsubmission_file_").arg(folder).arg(i);
        QDir().mkpath(own);
        files << serialise(answered(homework, "Student " + std::to_string(i), answer));
        saveBytes(files.back(), own + "/week.carom");
    }
    return files;
}

} // namespace

void markingBenchmark(int argc, char** argv) {
    const QTemporaryDir home;
    isolateFromDesktop(home);
    const QApplication application(argc, argv);
    applyTheme(Theme::light());
    std::printf("| Homework | Parts | MB | Qt parses the JSON, s | The view is open, s | Handed back, s "
                "|\n|---|---|---|---|---|---|\n");
    for (const Exercise& homework : {readyHomework({3, 5, 7}), readyHomework()}) {
        const QTemporaryDir folder;
        const QByteArrayList files = writeClass(homework, folder.filePath("class"));
        zipFolder(folder.filePath("class"), folder.filePath("class.zip"));
        saveExercise(homework, folder.filePath("week.carom"));
        const double parsing = bestSecondsFor(3, [&] {
            for (const QByteArray& file : files) QJsonDocument::fromJson(file);
        });
        Driver user;
        user.window.files().open(folder.filePath("week.carom"));
        MarkingView* view = nullptr;
        const double opening = bestSecondsFor(3, [&] {
            view = MarkingView::open(user.window.file(), user.window.files(), folder.filePath("class.zip"), false,
                                     user.window);
            view->grab();
        });
        const double returning = secondsFor([&] { handBack(view->book(), folder.filePath("back")); });
        std::printf("| %zu questions | %zu | %.0f | %.2f | %.2f | %.0f |\n", homework.lesson->pages.size(),
                    view->book().columns().size(), static_cast<double>(files.join().size()) / 1e6, parsing, opening,
                    returning);
        std::fflush(stdout);
    }
}

} // namespace carom::test

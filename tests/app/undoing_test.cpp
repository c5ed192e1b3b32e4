#include "core/files/exercise_file.h"
#include "tests/app/monkey.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

Exercise drivenTable() {
    Exercise exercise = withRows({"travel = slide(c, u)"}, monkeysTable());
    exercise.settings.friction = 0.3;
    exercise.shapes[1].drive.breaksAfter = 2;
    exercise.shapes[2].drive.spin = 1;
    exercise.shapes[3].drive = {.velocity = {0, 40}, .reverseEvery = 1, .oneWay = Vec2{0, 1}};
    return exercise;
}

class UndoingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingEverythingRestoresTheFirstFile_data() { addSeeds(5); }

    void undoingEverythingRestoresTheFirstFile() {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        const QString path = folder.filePath("table.carom");
        const Exercise first = seed % 2 == 0 ? drivenTable() : monkeysTable();
        saveExercise(first, path);
        Driver user;
        user.window.files().open(path);
        // With nothing to answer with, any dialog fails the test.
        user.answer({});
        {
            Monkey monkey(user, static_cast<std::uint64_t>(seed), Monkey::authoring);
            for (int step = 0; step < fewer(1000); ++step) {
                monkey.act();
                QVERIFY2(monkey.canvasIsFresh(), QByteArray::number(step));
            }
        }
        user.menu("save");
        QVERIFY(loadExercise(path).exercise.shapes == user.document.shapes());
        QVERIFY(user.document.undoStack().index() > fewer(20));

        user.document.undoStack().setIndex(0);
        user.menu("save");
        // Where the scene is being looked at from is saved, and is no edit.
        Exercise last = loadExercise(path).exercise;
        last.view = first.view;
        QCOMPARE(serialise(last), serialise(first));
    }
};

const bool undoingRegistered = registerSuite<UndoingTest>();

} // namespace
} // namespace carom::test

#include "undoing_test.moc"

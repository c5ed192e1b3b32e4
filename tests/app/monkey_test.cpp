#include "core/files/exercise_file.h"
#include "tests/app/monkey.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "widgets/lesson/library.h"

#include <QApplication>
#include <QDialog>

namespace carom::test {
namespace {

const QStringList authoring{"editLesson", "stepToTask"};

Exercise table() {
    Exercise exercise = exerciseWith({Rect{{0, 0}, {600, 400}}, Circle{{200, 200}, 40},
                                      Polygon{{{350, 100}, {500, 120}, {420, 250}}}, Segment{{50, 80}, {250, 40}},
                                      Ball{{100, 300}, 12, {180, 40}}, Ball{{400, 330}, 15, {-90, 0}}},
                                     {0, -200}, 0.8);
    exercise.code = {"const f = (a, b, c, d, x, y, r) => dist(a, b, x, y) <= r;", "f"};
    return withRows({"P = (300, 300)", "u = (80, 120)", "Q = closest(d, P)"}, exercise);
}

Exercise drivenTable() {
    Exercise exercise = withRows({"travel = slide(c, u)"}, table());
    exercise.settings.friction = 0.3;
    exercise.shapes[1].drive.breaksAfter = 2;
    exercise.shapes[2].drive.spin = 1;
    exercise.shapes[3].drive = {.velocity = {0, 40}, .reverseEvery = 1, .oneWay = Vec2{0, 1}};
    return exercise;
}

void addSeeds(int usual) {
    QTest::addColumn<int>("seed");
    for (const int seed : seeds(usual)) QTest::addRow("seed %d", seed) << seed;
}

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingEverythingRestoresTheFirstFile_data() { addSeeds(5); }

    void undoingEverythingRestoresTheFirstFile() {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        const QString path = folder.filePath("table.carom");
        const Exercise first = seed % 2 == 0 ? drivenTable() : table();
        saveExercise(first, path);
        Driver user;
        user.window.files().open(path);
        // With nothing to answer with, any dialog fails the test.
        user.answer({});
        {
            Monkey monkey(user, static_cast<std::uint64_t>(seed), authoring);
            for (int step = 0; step < 1000; ++step) {
                monkey.act();
                QVERIFY2(monkey.canvasIsFresh(), QByteArray::number(step));
            }
        }
        user.menu("save");
        QVERIFY(loadExercise(path).exercise.shapes == user.document.shapes());
        QVERIFY(user.document.undoStack().index() > 20);

        user.document.undoStack().setIndex(0);
        user.menu("save");
        // Where the scene is being looked at from is saved, and is no edit.
        Exercise last = loadExercise(path).exercise;
        last.view = first.view;
        QCOMPARE(serialise(last), serialise(first));
    }

    void aLessonThatIsTakenAndRewrittenSavesWhole_data() { addSeeds(4); }

    void aLessonThatIsTakenAndRewrittenSavesWhole() {
        QFETCH(int, seed);
        Driver user;
        user.window.files().open(lessonPaths().at(seed * qsizetype{5} % lessonPaths().size()));
        QTimer dismissing;
        connect(&dismissing, &QTimer::timeout, [] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog && !dialog->inherits("QProgressDialog")) dialog->reject();
        });
        dismissing.start(5);
        for (const QStringList& leftAlone : {authoring, QStringList()}) {
            Monkey monkey(user, static_cast<std::uint64_t>(seed), leftAlone + QStringList{"save"});
            for (int step = 0; step < 250; ++step) {
                monkey.act();
                QVERIFY2(monkey.canvasIsFresh(), QByteArray::number(step));
            }
            const QByteArray saved = serialise(user.window.file().toSave(user.canvas.camera().visible()));
            QCOMPARE(serialise(parseExercise(saved).exercise), saved);
        }
    }

    void aGameOutlivesAnything_data() { addSeeds(2); }

    void aGameOutlivesAnything() {
        QFETCH(int, seed);
        Exercise exercise = exerciseWith({Segment{{300, 0}, {300, 400}}, Ball{{100, 200}, 5}});
        exercise.code = {.source = "let x = 0, v = 7;\nfunction draw() { x += v; if (x > 120 || x < 0) v *= -1; "
                                   "rect(50, 0, 1, 99); circle(x, 50, 4); }",
                         .kind = Code::Kind::Sketch};
        if (seed % 2 == 0)
            exercise.code = {.source = "200 9\n240 9\n280 9\n320 9\n360 9\n400 9\n440 9", .kind = Code::Kind::Log};
        Driver user(exercise);
        user.answer({});
        Monkey monkey(user, static_cast<std::uint64_t>(seed), authoring + QStringList{"save", "showCode"});
        for (int step = 0; step < 250; ++step) {
            if (!user.workbench.game().started()) user.menu("runCode");
            monkey.act();
            QVERIFY2(monkey.canvasIsFresh(), QByteArray::number(step));
        }
        user.document.replace({});
        QVERIFY(!user.workbench.game().started());
    }

    /// Or else a failure could not be repeated.
    void aSeedDoesTheSameOnASlowMachine() {
        const auto statesWithPauses = [](int milliseconds) {
            Driver user(table());
            Monkey monkey(user, 1, authoring + QStringList{"save"});
            QByteArrayList states;
            for (int step = 0; step < 200; ++step) {
                monkey.act();
                QTest::qWait(milliseconds);
                states << serialise(user.document.withView(user.canvas.camera().visible())) +
                              QByteArray::number(user.playback.time(), 'g', 17);
            }
            return states;
        };
        QCOMPARE(statesWithPauses(20), statesWithPauses(0));
    }
};

const bool monkeyRegistered = registerSuite<MonkeyTest>();

} // namespace

} // namespace carom::test

#include "monkey_test.moc"

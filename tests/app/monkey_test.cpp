#include "core/files/exercise_file.h"
#include "tests/app/monkey.h"
#include "tests/support/suite.h"
#include "widgets/lesson/library.h"

#include <QApplication>
#include <QDialog>

namespace carom::test {
namespace {

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
        for (const QStringList& leftAlone : {Monkey::authoring, QStringList()}) {
            Monkey monkey(user, static_cast<std::uint64_t>(seed), leftAlone + QStringList{"save"});
            for (int step = 0; step < 250; ++step) {
                monkey.act();
                QVERIFY2(monkey.canvasIsFresh(), QByteArray::number(step));
                QCOMPARE(monkey.staleControls().join(' '), QString());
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
        Monkey monkey(user, static_cast<std::uint64_t>(seed), Monkey::authoring + QStringList{"save", "showCode"});
        for (int step = 0; step < 250; ++step) {
            if (!user.workbench.game().started()) user.menu("runCode");
            monkey.act();
            QVERIFY2(monkey.canvasIsFresh(), QByteArray::number(step));
            QCOMPARE(monkey.staleControls().join(' '), QString());
        }
        user.document.replace({});
        QVERIFY(!user.workbench.game().started());
    }

    /// Or else a failure could not be repeated.
    void aSeedDoesTheSameOnASlowMachine() {
        const auto statesWithPauses = [](int milliseconds) {
            Driver user(monkeysTable());
            Monkey monkey(user, 1, Monkey::authoring + QStringList{"save"});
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

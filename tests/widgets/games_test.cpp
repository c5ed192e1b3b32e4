#include "core/files/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/code/code_editor.h"
#include "widgets/debugger/timeline.h"

#include <QListWidget>
#include <QMenu>
#include <QTextBrowser>

namespace carom::test {
namespace {

/// It meets the slope in frame 40, and bounces as off a floor.
constexpr auto slopeSketch = "let x = 150, y = 40, vx = 0.5, vy = 3;\n"
                             "function setup() { createCanvas(400, 300); }\n"
                             "function draw() {\n"
                             "  x += vx;\n"
                             "  y += vy;\n"
                             "  const k = 0.6 * vx - 0.8 * vy;\n"
                             "  if (k < 0 && 0.6 * (x - 50) - 0.8 * (y - 80) < 10) vy = -vy;\n"
                             "  line(50, 80, 290, 260);\n"
                             "  circle(x, y, 20);\n}\n";

QString gameSummary(Driver& user) {
    user.settle();
    return user.find<QLabel>("gameSummary").text();
}

void runCode(Driver& user, const QString& source) {
    user.menu("showCode");
    user.writeCode(source);
    user.key(Qt::Key_F5);
    user.settle();
}

class GamesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aFaultIsShownExplainedSavedAndMended() {
        Driver user(corridor());
        runCode(user, slopeSketch);
        GamePlayer& game = user.workbench.game();
        QCOMPARE(gameSummary(user), "1 fault in 600 frames and 1 bounce.");
        QCOMPARE(user.find<QListWidget>("faults").currentItem()->text(), "Frame 41: Wrong normal");
        VERIFY_CONTAINS(user.find<QTextBrowser>("faultDetail").toPlainText(),
                        "position was changed at line 4, line 5, and its velocity at line 7.");
        // v − 2 (v · n) n, with n = (0.6, −0.8).
        VERIFY_CONTAINS(user.verdict(), "(3.02, -0.36)");
        QVERIFY(user.canvas.camera().visible().contains({170, 160}) &&
                user.canvas.camera().visible().size().y < 150);

        user.answer({m_folder.filePath("fault.carom")});
        user.press("saveFault");
        QCOMPARE(loadExercise(m_folder.filePath("fault.carom")).exercise.shapes.at(0).shape,
                 Shape(Ball{{169.5, 157}, 10, {30, 180}}));

        user.press("stepCode");
        user.key(Qt::Key_F10, {}, 3);
        QCOMPARE(user.find<CodeEditor>().annotationOf(6), "k = −2.1 ✓ Carom’s k");
        user.key(Qt::Key_F10, Qt::ControlModifier, 2);
        QCOMPARE(user.find<CodeEditor>().annotationOf(6), "");

        user.writeCode(QString(slopeSketch).replace("vy = -vy;", "{ vx -= 1.2 * k; vy += 1.6 * k; }"));
        QCOMPARE(gameSummary(user), "Nothing wrong in 600 frames and 1 bounce.");
        QCOMPARE(game.frame(), 41U);
        user.key(Qt::Key_F5);
        QVERIFY(user.document.shapes() == corridor().shapes && user.workbench.mayRun());
    }

    void theTimelineStepsAndRewindsThroughTheFrames() {
        Driver user(corridor());
        runCode(user, slopeSketch);
        GamePlayer& game = user.workbench.game();
        user.press("restart");
        user.press("next");
        QVERIFY(game.frame() == 2 && !game.chosen());
        QCOMPARE(user.find<QLabel>("clock").text(), "frame 2");
        auto& timeline = user.find<Timeline>();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, QPoint(qRound(timeline.xOf(41)), 10));
        QCOMPARE(game.chosen()->frame, 41U);
        game.seekFrame(600);
        user.press("next");
        user.settle();
        QVERIFY(game.frame() == 601 && game.game().frames == 601);
    }

    void theUserSaysWhatIsMeant() {
        Driver user(corridor());
        runCode(user, slopeSketch);
        user.press("meanFault");
        VERIFY_CONTAINS(gameSummary(user), "Nothing wrong");
        user.find<QListWidget>("faults").setCurrentRow(0);
        user.press("meanFault");
        VERIFY_CONTAINS(gameSummary(user), "1 fault");

        user.press("restart");
        QContextMenuEvent click(QContextMenuEvent::Mouse, user.pixelOf({250, 230}), {});
        QApplication::sendEvent(&user.window.view(), &click);
        auto& menu = user.find<QMenu>();
        menu.actions().at(3)->trigger();
        menu.close();
        QCOMPARE(user.find<QListWidget>("faults").item(0)->text(), "Frame 41: Ghost bounce");
        const Exercise saved = parseExercise(serialise(user.document.exercise())).exercise;
        QVERIFY(saved.code == user.document.exercise().code &&
                saved.code.rules.scenery == std::vector<std::string>{"line1"});
    }

    void whatThePlayerDidIsReplayedAfterAnEdit() {
        const QString source = "let x = 100;\nfunction setup() { createCanvas(400, 300); }\nfunction draw() { if "
                               "(keyIsDown(32)) x += 2; circle(x, mouseY, 20); }";
        Driver user(corridor());
        runCode(user, source);
        GamePlayer& game = user.workbench.game();
        user.press("playMyself");
        user.settle();
        QVERIFY(user.canvas.camera().visible().contains({400, 300}));
        user.hover({50, 70});
        QTest::keyPress(&user.window.view(), Qt::Key_Space);
        QTRY_VERIFY(game.frame() > 10);
        user.key(Qt::Key_Escape);
        user.settle();
        QVERIFY(!game.isSteered() && game.direction() == Direction::Paused);
        const auto held = static_cast<double>(
            std::ranges::count_if(game.inputs(), [](const SketchInput& input) { return !input.keys.empty(); }));
        const auto lastPlace = [&] { return game.game().actors.back().discAt(game.inputs().size())->center; };
        VERIFY_NEAR(lastPlace(), {100 + 2 * held, 70}, 1.5);
        user.writeCode(QString(source).replace("x += 2", "x += 3"));
        user.settle();
        VERIFY_NEAR(lastPlace(), {100 + 3 * held, 70}, 1.5);
    }

    void anExceptionKeepsTheFramesBeforeIt() {
        Driver user(corridor());
        runCode(user, QString(slopeSketch).replace("vy = -vy", "vy = -speed"));
        QCOMPARE(gameSummary(user), "1 fault in 39 frames and 0 bounces.");
        QCOMPARE(user.find<CodeEditor>().errorLine(), 7);
        VERIFY_CONTAINS(user.find<QTextBrowser>("faultDetail").toPlainText(), "speed is not defined");
    }

    void aLogIsJudgedOverTheSceneAsThatIsEdited() {
        QString log;
        for (int x = 200; x < 600; x += 50) log += QString("(%1.0, 200.0)\n").arg(x);
        Driver user(corridor());
        runCode(user, log);
        QCOMPARE(user.find<QListWidget>("faults").item(0)->text(), "Frame 6: Tunnelled");
        user.document.remove({1});
        VERIFY_CONTAINS(gameSummary(user), "Nothing wrong in 8 frames");
        user.document.remove({1});
        VERIFY_CONTAINS(gameSummary(user), "add a ball");
    }

    void aSketchOfSeveralFilesOpensAndWaits() {
        saveBytes("class Ball { x = 0; draw() { circle(this.x += 2, 9, 4); } }", m_folder.filePath("ball.js"));
        saveBytes("const ball = new Ball();\nfunction setup() {}\nfunction draw() { ball.draw(); }",
                  m_folder.filePath("sketch.js"));
        Driver user(corridor());
        user.window.findChild<CodePanel*>()->open({m_folder.filePath("ball.js"), m_folder.filePath("sketch.js")});
        QVERIFY(user.document.exercise().code.kind == Code::Kind::Sketch && !user.workbench.game().started());
        user.key(Qt::Key_F5);
        VERIFY_CONTAINS(gameSummary(user), "Nothing wrong in 600 frames");
    }
};

const bool gamesRegistered = registerSuite<GamesTest>();

} // namespace

} // namespace carom::test

#include "games_test.moc"

#include "core/files/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/canvas/row_layer.h"
#include "widgets/code/code_editor.h"
#include "widgets/debugger/timeline.h"
#include "widgets/tools/tool_bar.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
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

    void aPresentationShowsAFaultsWholeRow() {
        Driver user(corridor());
        runCode(user, slopeSketch);
        user.key(Qt::Key_F11);
        user.settle();
        const auto& list = user.find<QListWidget>("faults");
        QVERIFY(list.viewport()->height() >= list.fontMetrics().height());
        QCOMPARE(list.viewport()->height(), list.sizeHintForRow(0));
        user.key(Qt::Key_F11);
    }

    void stoppingAtAFaultGivesTheToolsBack() {
        Driver user(corridor());
        const auto& tools = *user.window.findChild<ToolBar*>();
        const auto& tabs = *user.find<QTabWidget>("panels").tabBar();
        runCode(user, slopeSketch);
        QVERIFY(user.workbench.game().chosen() && !tools.isVisible() && !tabs.isVisible());
        user.key(Qt::Key_F5);
        QVERIFY(tools.isVisible() && tabs.isVisible());
    }

    void theSceneIsNotChangedUnseenBehindASketch() {
        Driver user(corridor());
        user.document.remove({0});
        const std::vector<NamedShape> before = user.document.shapes();
        runCode(user, slopeSketch);
        user.window.view().setFocus();
        user.key(Qt::Key_A, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_J, Qt::Key_Delete, Qt::Key_G}) user.key(key);
        QVERIFY(user.workbench.game().showsSketch() && user.document.shapes() == before);
        QVERIFY(!user.window.findChild<QAction*>("yDown")->isEnabled());

        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.workbench.game().started() && user.document.shapes() == corridor().shapes);
        QCOMPARE(user.window.findChild<ToolBar*>()->currentName(), "Select");
    }

    void aGamesNumbersAreNotMarkedAsInexact() {
        Driver user(corridor());
        user.menu("exact");
        runCode(user, slopeSketch);
        QVERIFY(!user.explanation.numberStyle().exact);
        user.key(Qt::Key_F5);
        QVERIFY(user.explanation.numberStyle().exact);
    }

    void theKindOfCodeFollowsWhatIsTyped() {
        Driver user(corridor());
        runCode(user, slopeSketch);
        const Code& code = user.document.exercise().code;
        auto& editor = user.find<CodeEditor>("codeEditor");
        editor.selectAll();
        QTest::keyClicks(&editor, "function pointCircle(x, y, a, b, r) { return true; }");
        QCOMPARE(code.kind, Code::Kind::Function);
        QCOMPARE(code.function, "pointCircle");
        QTest::keyClicks(&editor, " function setup() {} function draw() {}");
        QCOMPARE(code.kind, Code::Kind::Sketch);

        // The user's choice stands through later typing.
        Q_EMIT user.find<QComboBox>("codeKind").activated(0);
        QTest::keyClicks(&editor, " // a note");
        QCOMPARE(code.kind, Code::Kind::Function);
    }

    void theFaultsAreThePaneAfterTheEditor() {
        Driver user(corridor());
        runCode(user, slopeSketch);
        user.find<CodeEditor>("codeEditor").setFocus();
        user.key(Qt::Key_F6);
        QVERIFY(user.find<QListWidget>("faults").hasFocus());
        user.key(Qt::Key_F6);
        QVERIFY(!user.find<QWidget>("codePanel").isAncestorOf(QApplication::focusWidget()));
        user.key(Qt::Key_F6, Qt::ShiftModifier);
        QVERIFY(user.find<QListWidget>("faults").hasFocus());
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

    void aLongStepIsBlamedOnlyWhereItClearsTheBall() {
        for (const int step : {12, 50}) {
            QString log;
            for (int x = 125; x < 500; x += step) log += QString("%1 200\n").arg(x);
            Driver user(exerciseWith({Segment{{300, 0}, {300, 400}}, Ball{{100, 200}, 10}}));
            runCode(user, log);
            VERIFY_CONTAINS(user.find<QTextBrowser>("faultDetail").toPlainText(),
                            step < 20 ? "overlapped on the way" : "the step is longer");
            // The view of the fault is not the file's.
            QVERIFY(!user.window.file().toSave(user.canvas.camera().visible()).view.area);
        }
    }

    void onlyTheLogsOwnBallIsNamed() {
        Exercise exercise = exerciseWith({Ball{{100, 300}, 20}, Ball{{110, 300}, 20}});
        exercise.view.names = true;
        exercise.code = {
            .source = "300 100\n310 100\n320 100\n", .kind = Code::Kind::Log, .rules = {.balls = {"b"}}};
        Driver user(exercise);
        user.menu("runCode");
        user.workbench.game().seekFrame(3);
        const std::vector<Mark> names =
            shapeNames(user.workbench, user.canvas.camera().fitted({{0, 0}, {600, 400}}, 0));
        QCOMPARE(names.size(), 1U);
        VERIFY_NEAR(std::get<mark::Dot>(names[0].figure).at, Vec2{320, 100}, 20.001);
    }

    void aLogsBallIsClickedWhereItIsDrawn() {
        Driver user(exerciseWith({Rect{{0, 0}, {600, 400}}, Ball{{100, 300}, 20}}));
        runCode(user, "300 100\n310 100\n320 100\n330 100\n");
        user.workbench.game().seekFrame(4);
        user.drag({100, 300}, {100, 300});
        QVERIFY(user.document.selection().empty());
        user.drag({335, 100}, {400, 200});
        QCOMPARE(user.document.selection(), ShapeIndices{1});
        QCOMPARE(user.document.shapes()[1].shape, Shape(Ball{{100, 300}, 20}));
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

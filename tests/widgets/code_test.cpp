#include "core/files/exercise_file.h"
#include "core/marks/marks_report.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/code/code_editor.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTextDocumentFragment>

namespace carom::test {
namespace {

/// It forgets to clamp.
constexpr auto sketch = "function setup() { createCanvas(600, 400); }\n"
                        "function lineCircle(x1, y1, x2, y2, cx, cy, r) {\n"
                        "  const t = ((cx - x1) * (x2 - x1) + (cy - y1) * (y2 - y1)) / sq(dist(x1, y1, x2, y2));\n"
                        "  print('t is', round(t, 2));\n"
                        "  return dist(lerp(x1, x2, t), lerp(y1, y2, t), cx, cy) <= r;\n}\n";
constexpr auto circles = "const circleCircle = (a, b, r, c, d, s) => dist(a, b, c, d) <= r + s;";

/// The circle comes first, so that the pair is in the other order than the function's.
Exercise scene() {
    return exerciseWith({Circle{{200, 300}, 30}, Segment{{100, 200}, {300, 200}}});
}

QString verdictOf(Driver& user) {
    user.settle();
    return QTextDocumentFragment::fromHtml(user.find<QLabel>("codeVerdict").text()).toPlainText();
}

class CodeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theVerdictFollowsADragAndTheMapShadesTheFault() {
        Driver user(scene());
        user.key(Qt::Key_K, Qt::ControlModifier);
        user.writeCode(sketch);
        QCOMPARE(user.document.exercise().code.function, "lineCircle");
        user.key(Qt::Key_F5);
        QCOMPARE(verdictOf(user), "They agree. Yours: miss. Carom: miss.");
        user.pull({200, 300}, {500, 200});
        QCOMPARE(verdictOf(user), "They differ. Yours: hit. Carom: miss.");
        QCOMPARE(user.find<QPlainTextEdit>("printed").toPlainText(), "t is 2");
        user.letGo({500, 200});

        user.menu("regions");
        const auto isRed = [&](Vec2 point) {
            user.settle();
            return user.colorAt(point).red() > user.colorAt(point).green() + 25;
        };
        QTRY_VERIFY(isRed({13, 185}));
        QVERIFY(!isRed({13, 250}) && !isRed({150, 175}));
    }

    void aCounterexampleOpensWithItsDerivation() {
        Driver user(scene());
        user.menu("showCode");
        user.writeCode(sketch);
        user.press("findCounterexample");
        VERIFY_CONTAINS(user.find<QListWidget>("findings").item(0)->text(), "false hit past the end");
        QCOMPARE(verdictOf(user), "They differ. Yours: hit. Carom: miss.");
        QCOMPARE(user.find<QLabel>("title").text(), "Segment against circle");
        QVERIFY(user.canvas.camera().visible().contains(anchorOf(user.shape("case_b"))) &&
                user.canvas.camera().scale > 10);
        user.find<QListWidget>("findings").setCurrentRow(1);
        QCOMPARE(verdictOf(user), "They differ. Yours: miss. Carom: hit.");
        QCOMPARE(user.document.shapes().size(), 4U);
        user.document.undoStack().setIndex(0);
        QVERIFY(user.document.shapes() == scene().shapes);
        QVERIFY(user.canvas.camera().visible().contains(anchorOf(user.shape("b"))));
    }

    void aFunctionOfVectorsHasThemDrawnFromTheOrigin() {
        Exercise exercise = exerciseWith({Point{{30, 20}}, Point{{2, 0}}});
        exercise.code = {.source = "function times(v, k) {\n  return v;\n}",
                         .function = "times",
                         .signature = {Argument::Point, Argument::Point}};
        std::tie(exercise.code.call, exercise.code.equals) = std::pair("times(a, b.x)", "b.x a");
        exercise.code.returns = Returns::Closest;
        Driver user(exercise);
        user.menu("stepCode");
        QCOMPARE(user.workbench.stepper().origin(), Vec2{});
        QCOMPARE(user.find<CodeEditor>().annotationOf(1), "v = (30, 20)");
    }

    void anErrorIsMarkedOnItsLineUntilItIsMended() {
        Driver user(scene());
        user.menu("showCode");
        user.writeCode(QString(sketch).replace("round(t, 2)", "tt"));
        user.menu("runCode");
        VERIFY_CONTAINS(verdictOf(user), "Line 4: It throws ReferenceError: tt is not defined");
        QCOMPARE(user.find<CodeEditor>().errorLine(), 4);
        user.writeCode(sketch);
        VERIFY_CONTAINS(verdictOf(user), "They agree");
        QCOMPARE(user.find<CodeEditor>().errorLine(), 0);
    }

    void theFirstLineThatDepartsStandsOut() {
        Driver user(exerciseWith({Segment{{100, 200}, {300, 200}}, Circle{{500, 210}, 30}}));
        user.menu("showCode");
        user.writeCode(
            "function lineCircle(x1, y1, x2, y2, cx, cy, r) {\n  const dx = x2 - x1, dy = y2 - y1;\n"
            "  const t = ((cx - x1) * dx + (cy - y1) * dy) / (dx * dx + dy * dy);\n"
            "  const near = {x: x1 + t * dx, y: y1 + t * dy};\n  return dist(near.x, near.y, cx, cy) <= r;\n}");
        user.key(Qt::Key_F8);
        user.key(Qt::Key_F10, {}, 20);
        const auto& editor = user.find<CodeEditor>();
        QCOMPARE(editor.annotationOf(2), "dx = 200, dy = 0 ✓ Carom’s d");
        QCOMPARE(editor.annotationOf(3), "t = 2 ✓ Carom’s t");
        QCOMPARE(editor.annotationOf(4), "near = (500, 200) ✗ departs from Carom");
    }

    void aConventionIsOfferedInPlaceOfTheFailures() {
        Driver user(scene());
        user.menu("showCode");
        user.writeCode(
            "const Hit = {\n  circleCircle(a, b) { return dist(a.x, a.y, b.x, b.y) <= (a.r + b.r) / 2; },\n};");
        QCOMPARE(user.document.exercise().code.function, "Hit.circleCircle");
        user.press("findCounterexample");
        VERIFY_CONTAINS(user.find<QLabel>("auditSummary").text(),
                        "right in every case if a circle is given by its diameter");
        user.press("takeOffer");
        VERIFY_CONTAINS(user.find<QLabel>("auditSummary").text(), "No wrong answer");
        VERIFY_CONTAINS(user.find<QLineEdit>("call").text(), "2 * a.r");
    }

    void aMoveIsShownAsACast() {
        Driver user(exerciseWith({}));
        user.menu("showCode");
        user.writeCode("function circleCircle(a, b, dx, dy) { return null; }");
        user.choose("returns", "Time of impact");
        user.press("findCounterexample");
        VERIFY_CONTAINS(verdictOf(user), "They differ. Yours: null. Carom: 0.");
        QCOMPARE(user.document.rows().at(user.workbench.sheet().openRow().value()).formula,
                 "cast(case_b, case_move)");
    }

    void pythonRunsOnlyAfterAWarning() {
        NEEDS_PROGRAM("python");
        Driver user(scene());
        user.menu("showCode");
        user.writeCode("def line_circle(wall, ball):\n    return False\n");
        user.answer({"Cancel"});
        user.menu("runCode");
        QVERIFY(!user.workbench.trial().started());
        user.answer({"Run It"});
        user.menu("runCode");
        VERIFY_CONTAINS(verdictOf(user), "They agree");
        user.document.replace(user.document.exercise());
        QVERIFY(!user.workbench.trial().codeToRun().python);
    }

    void codeInAFileWaitsToBeAskedAndALoopLeavesTheWindowAlive() {
        Exercise exercise = scene();
        exercise.code = {"function f() { for (;;); }", "f"};
        saveExercise(exercise, m_folder.filePath("loop.carom"));
        Driver user(scene());
        user.menu("runCode");
        user.window.files().open(m_folder.filePath("loop.carom"));
        user.menu("regions");
        QVERIFY(!user.workbench.trial().started() && !user.window.isWindowModified());
        QCOMPARE(user.find<CodeEditor>().toPlainText(), "function f() { for (;;); }");

        user.workbench.trial().start();
        QTRY_VERIFY(user.workbench.trial().running());
        user.drag({200, 300}, {250, 300});
        QVERIFY(user.workbench.trial().busy());
        QCOMPARE(user.shape("a"), Shape(Circle{{250, 300}, 30}));
        VERIFY_CONTAINS(verdictOf(user), "no answer in 5 seconds");
    }

    void aFunctionIsWrittenHandedInAndGraded() {
        const Exercise teachers = loadExercise(CAROM_SOURCE "/tests/data/lessons/code-circles.carom").exercise;
        Exercise started = teachers;
        started.work = Work{"Ada", 2};
        Driver user(started);
        user.press("check");
        VERIFY_CONTAINS(user.find("feedback").accessibleName(), "Not yet");
        user.writeCode(circles);
        user.press("check");
        VERIFY_CONTAINS(user.find("feedback").accessibleName(), "Right");
        user.window.file().goTo(0);
        user.window.file().goTo(2);
        QCOMPARE(user.document.exercise().code.source, circles);

        Exercise handedIn = user.window.file().toSave({});
        saveExercise(handedIn, m_folder.filePath("a.carom"));
        handedIn.work->tasks[0].attempts.back().answer = "const circleCircle = () => true;";
        saveExercise(handedIn, m_folder.filePath("b.carom"));
        const QStringList files{m_folder.filePath("a.carom"), m_folder.filePath("b.carom")};
        QCOMPARE(marksCsv(Markbook(teachers, files)).count(R"("ok",0,,"not run",0)"), 2);
        const QByteArray marks = marksCsv(Markbook(teachers, files, {}, true));
        QVERIFY2(marks.contains(R"(a.carom","ok",1,,1,1)") && marks.contains(R"(b.carom","ok",0,,0,0)"),
                 marks.constData());
    }
};

const bool codeRegistered = registerSuite<CodeTest>();

} // namespace

} // namespace carom::test

#include "code_test.moc"

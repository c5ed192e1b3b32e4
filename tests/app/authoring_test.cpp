#include "core/files/exercise_file.h"
#include "core/lesson/problems.h"
#include "tests/support/driver.h"
#include "tests/support/homework.h"
#include "tests/support/suite.h"
#include "widgets/lesson/lesson_text.h"
#include "widgets/model/row_edits.h"

#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace carom::test {
namespace {

void startWithGivens(Driver& user, const QStringList& rows) {
    user.menu("new");
    user.key(Qt::Key_F4);
    for (const QString& row : rows) user.type("formula", row);
}

void ask(Driver& user, int part, const QString& working) {
    user.press("addPart");
    QCOMPARE(user.window.focusWidget()->objectName(), QString("prompt%1").arg(part));
    user.write(QString("working%1").arg(part), working);
}

QString resultOf(Driver& user, int part) {
    return user.find(QString("result%1").arg(part)).accessibleName();
}

QStringList titlesIn(const OpenFile& file) {
    QStringList titles;
    for (const Page& page : file.lesson().pages) titles << qt(page.title);
    return titles;
}

class AuthoringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theKeyboardStaysInTheFormOfHomeworkThatAskedForAName() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("homework.carom");
        saveExercise(loadExercise(CAROM_SOURCE "/resources/exercises/3-foot.carom").exercise, path);
        Driver user;
        user.window.files().open(path);
        user.menu("editLesson");
        user.press("addPage");
        user.type("formula", "u = 2");
        user.write("pageText", "At {u} m/s.");
        user.press("addPart");
        user.settle();
        QCOMPARE(user.window.focusWidget()->objectName(), "prompt1");
        user.write("prompt1", "How far?");
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.window.isWindowModified());
        QCOMPARE(user.window.focusWidget()->objectName(), "prompt1");
        QTRY_VERIFY(user.window.findChild<QLabel*>("problems")->text().contains("“How far?” has no answer"));
    }

    /// 2 kg at 10 m/s and 60°, with e = 1/2: the speed after is √43.75, and 56.25 J are lost.
    void aQuestionInPartsIsWrittenFromAnEmptyWindow() {
        Driver user;
        startWithGivens(user, {"m = 2", "u = 10", "alpha = 60"});
        user.write("pageText", R"(At {u} m/s, with $e = \frac{1}{2}$.)");
        QCOMPARE(user.find<LessonText>().accessibleName(), "At 10 m/s, with e = 1 / 2.");
        ask(user, 1, "across = u sin(alpha)/2\nv = sqrt(across^2 + (u cos(alpha))^2)");
        user.choose("precision1", "3 sig. fig.");
        user.write("unit1", "m/s");
        user.write("marks1", "3");
        QCOMPARE(resultOf(user, 1), "Answer: 6.61 m/s");
        ask(user, 2, "m (u^2 - v^2)/2");
        user.choose("precision2", "Exact");
        QCOMPARE(resultOf(user, 2), "Answer: 225 / 4, or what follows from their (a)");
        ask(user, 3, "slow = v < 7");
        QCOMPARE(resultOf(user, 3), "Answer: Yes, or what follows from their (a)");
        user.type("formula", "g = 9.8");

        user.openTab("Variants");
        user.tick("vary u");
        QTRY_COMPARE(user.find<QTableWidget>("samples").rowCount(), 6);
        const OpenFile& file = user.window.file();
        QVERIFY(file.lesson().isHomework() && file.page().view.bare &&
                problemsOf(file.source(), file.page()).empty());
        QCOMPARE(file.page().locked, (std::vector<std::string>{"m", "u", "alpha", "g"}));
        QVERIFY(file.page().ranges == std::vector<Range>({{"u", 7, 13, 1}}));
        QCOMPARE(user.document.rows().size(), 7U);
    }

    void workingNeverWritesOverAGivenAndFollowsANewName() {
        Driver user;
        startWithGivens(user, {"u = 10"});
        ask(user, 1, "u = 3");
        VERIFY_CONTAINS(resultOf(user, 1), "“u” is taken");
        user.press("addPage");
        user.window.file().goTo(0);
        user.settle();
        QCOMPARE(user.find<QPlainTextEdit>("working1").toPlainText(), "u = 3");
        QCOMPARE(user.window.file().page().tasks[0].answer, "");
        user.write("working1", "u_2 = 2 u");
        ask(user, 2, "w = u_2 + 1");
        user.find("working1").setFocus();
        user.find<QPlainTextEdit>("working1").moveCursor(QTextCursor::Start);
        QTest::keyClicks(&user.find("working1"), "m");
        QTRY_COMPARE(user.find<QPlainTextEdit>("working2").toPlainText(), "w = mu_2 + 1");
        QCOMPARE(user.document.rows()[0].formula, "10");
        QCOMPARE(user.window.file().page().tasks[0].solution, "{==mu_2}");
    }

    void workingIsColouredAsRowsAreAndMayBeChangedAmongThem() {
        Driver user;
        startWithGivens(user, {"a = (4, 1)", "b = (2, 3)"});
        ask(user, 1, "k = a + b");
        QCOMPARE(user.document.rows()[2].style.color, ShapeStyle::Color::Green);
        QCOMPARE(user.window.file().page().tasks[0].kind, Task::Kind::Vector);
        QVERIFY(RowEdits(user.workbench.sheet()).retype(2, "k = a · b"));
        QCOMPARE(user.window.file().page().tasks[0].kind, Task::Kind::Number);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.window.file().page().tasks[0].kind, Task::Kind::Vector);
    }

    void pastingAnEmptyClipboardChangesNothing() {
        Driver user;
        startWithGivens(user, {"u = 10"});
        ask(user, 1, "v = 2 u");
        user.menu("showCode");
        QApplication::clipboard()->setMimeData(new QMimeData);
        for (QPlainTextEdit* edit : user.window.findChildren<QPlainTextEdit*>()) {
            const QString before = edit->toPlainText();
            edit->paste();
            QCOMPARE(edit->toPlainText(), before);
        }
    }

    void everyEditIsUndoneAcrossPages() {
        Driver user(corridor());
        user.key(Qt::Key_F4);
        const OpenFile& file = user.window.file();
        std::vector<Exercise> states{file.source()};
        const auto after = [&](const std::function<void()>& edit) {
            edit();
            states.push_back(file.source());
        };
        after([&] { user.write("pageTitle", "One"); });
        after([&] { user.drag({300, 200}, {320, 260}); });
        after([&] { user.press("addPart"); });
        after([&] { user.write("working1", "k = 2 c.radius"); });
        after([&] { user.press("copyPage"); });
        after([&] { user.write("pageTitle", "Two"); });
        after([&] { user.drag({320, 260}, {300, 100}); });
        after([&] { user.press("addPage"); });
        after([&] { user.find<QListWidget>("pages").model()->moveRow({}, 0, {}, 3), user.settle(); });
        QCOMPARE(titlesIn(file), (QStringList{"Two", "", "One"}));
        QCOMPARE(file.lesson().pages[0].tasks[0].id, "task2");
        after([&] { user.press("removePage"); });
        user.find("pageTitle").setFocus();
        for (std::size_t i = states.size() - 1; i-- > 0;) {
            user.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(serialise(file.source()), serialise(states[i]));
            QVERIFY(user.document.shapes() == sceneOfPage(file.source(), file.page()).shapes);
        }
        user.key(Qt::Key_Y, Qt::ControlModifier, static_cast<int>(states.size()));
        QCOMPARE(serialise(file.source()), serialise(states.back()));
    }

    void aShapesNewNameReachesTextAndFormulas() {
        Exercise exercise = exerciseWith({Segment{{100, 300}, {500, 100}}, Circle{{300, 250}, 30}});
        exercise.shapes[1].id = "r";
        exercise.view.pair = {"a", "r"};
        exercise.lesson =
            Lesson{.pages = {{.text = "[[r]] has {r.radius}, or {r}.",
                              .view = exercise.view,
                              .tasks = {{.id = "t", .answer = "r.center.x + r", .mistakes = {{"r.center.y"}}}}}}};
        exercise.lesson->pages[0].definitions = {{.name = "top", .formula = "r.center.y + r"}};
        Driver user(exercise);
        user.key(Qt::Key_F4);
        user.document.select({1});
        user.settle();
        user.type("name", "disc");
        const Page& page = user.window.file().page();
        // The derivation has an r of its own.
        QCOMPARE(page.text, "[[disc]] has {disc.radius}, or {r}.");
        QVERIFY(page.tasks[0].answer == "disc.center.x + r" && page.tasks[0].mistakes[0].answer == "disc.center.y");
        QCOMPARE(page.definitions.at(0).formula, "disc.center.y + r");
        QVERIFY(page.locked.empty());
    }

    void aStepBecomesAPartOfThePageBeingWritten() {
        Driver user;
        user.key(Qt::Key_F4);
        user.write("pageText", "Mine");
        for (const int steps : {3, 5}) {
            user.window.view().setFocus();
            user.key(Qt::Key_PageDown, {}, steps);
            user.key(Qt::Key_T, Qt::ControlModifier);
        }
        const OpenFile& file = user.window.file();
        QVERIFY(file.lesson().pages.size() == 1 && file.page().text == "Mine" && file.page().tasks.size() == 2);
        QCOMPARE(resultOf(user, 1), "Answer: 0.47");
        QCOMPARE(file.page().locked, (std::vector<std::string>{"line", "circle", "polygon", "ball", "frame"}));
    }

    void aPreviewIsMarkedAndLeavesNoWork() {
        Driver user(readyHomework({5}));
        user.key(Qt::Key_F4);
        user.openTab("Setup");
        user.tick("showValues");
        user.press("preview");
        const RowSheet& sheet = user.workbench.sheet();
        QVERIFY(sheet.isListed(*sheet.workings().find("u")) && !sheet.isListed(*sheet.workings().find("v_t")));
        user.write("answer", "6.61");
        user.press("nextPage");
        QCOMPARE(user.find<QLabel>("tally").text(), "3 of 9 marks in all");
        user.press("backToEditing");
        QVERIFY(!user.window.file().toSave({}).work);
    }

    void readyExercisesBecomePagesOfOneHomework() {
        Driver user;
        for (const int row : {4, 4}) {
            user.menu("browseExercises");
            auto& cards = user.find<QListWidget>("exercises");
            QCOMPARE(cards.count(), 8);
            Q_EMIT cards.activated(cards.model()->index(row, 0));
            user.settle();
        }
        const Exercise saved = parseExercise(serialise(user.window.file().toSave({}))).exercise;
        QVERIFY(saved.lesson->pages.size() == 2 && saved.lesson->pages[1].tasks[0].id == "speed2" && !saved.work);
    }
};

const bool authoringRegistered = registerSuite<AuthoringTest>();

} // namespace
} // namespace carom::test

#include "authoring_test.moc"

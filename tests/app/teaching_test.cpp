#include "core/definitions/rewriting.h"
#include "core/files/exercise_file.h"
#include "core/marks/marks_report.h"
#include "tests/support/driver.h"
#include "tests/support/homework.h"
#include "tests/support/suite.h"
#include "widgets/marking/marking_view.h"

#include <QListWidget>
#include <QProcess>
#include <QTableView>

namespace carom::test {
namespace {

Exercise firstAttempts() {
    Exercise exercise = exerciseWith({Segment{{100, 300}, {500, 100}}, Circle{{260, 150}, 30}});
    exercise.view.pair = {"a", "b"};
    exercise.lesson = Lesson{.pages = {{.view = exercise.view,
                                        .ranges = {{"b.center.x", 210, 310, 10}},
                                        .tasks = {{.id = "=fraction", .answer = "t"}}}}};
    return exercise;
}

class TeachingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    void handOut(Driver& user, const Exercise& exercise) const {
        saveExercise(exercise, path("set.carom"));
        user.window.files().open(path("set.carom"));
        user.settle();
    }

    void handIn(Driver& user, const QString& name) const {
        user.answer({path("class/" + name)});
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!loadExercise(path("set.carom")).exercise.work);
    }

    Markbook book() const { return {loadExercise(path("set.carom")).exercise, {path("class")}}; }

private Q_SLOTS:
    void init() { QVERIFY(QDir(m_folder.emplace().path()).mkdir("class")); }

    void noNumberShowsBeforeTheNameAndANameWithoutEnterIsKept() {
        Driver user;
        handOut(user, readyHomework({5}));
        QTRY_COMPARE(user.window.focusWidget()->objectName(), "student");
        user.write("student", "Ada  King ");
        QVERIFY(user.document.rows().empty() && !user.window.findChild<QWidget*>("answer"));
        handIn(user, "ada.carom");
        QCOMPARE(loadExercise(path("class/ada.carom")).exercise.work->student, "Ada King");
        user.press("nextPage");
        user.write("answer", "1");
        QVERIFY(user.find<QLineEdit>("student").isReadOnly());
    }

    void anAnswerThatIsNeverCheckedIsKeptAndMarked() {
        for (const auto& [name, divisor] : {std::pair("Ada", "200000"), std::pair("=Ben", "sqrt(200000)")}) {
            Driver user;
            handOut(user, firstAttempts());
            user.type("student", name);
            const Circle given = std::get<Circle>(user.shape("b"));
            user.drag(given.center, {100, 100});
            QCOMPARE(user.shape("b"), Shape(given));
            const Vec2 w = given.center - Vec2{100, 300};
            const QString answer = QString("%1/%2").arg(400 * w.x - 200 * w.y).arg(divisor);
            user.write("answer", answer);
            user.window.file().goTo(0);
            user.settle();
            QCOMPARE(user.find<QLineEdit>("answer").text(), answer);
            handIn(user, QString(name).right(3) + ".carom");
        }
        saveBytes("{", path("class/Ed.carom"));
        QVERIFY(QFile::copy(path("set.carom"), path("class/Flo.carom")));
        const QByteArray csv = marksCsv(book());
        const QStringList rows = QString::fromUtf8(csv).remove(path("class/")).remove('"').split("\r\n");
        QCOMPARE(rows[0].section("total", 1), ",'=fraction,solved in the end,hints,slips");
        QCOMPARE(rows[1], "Ada,Ada.carom,ok,1,1,1,0,");
        QCOMPARE(rows[2], "'=Ben,Ben.carom,ok,0,0,0,0,'=fraction: divided by the length, not its square");
        QVERIFY(rows[3].startsWith(",Ed.carom,unreadable: ") && rows[4].startsWith(",Flo.carom,no answers"));
        QCOMPARE(QProcess::execute(CAROM_PROGRAM, {"grade", path("set.carom"), path("class"), "-o", path("a.csv")}),
                 0);
        QCOMPARE(readBytes(path("a.csv")), csv);
    }

    void homeworkGivesNothingAwayUntilItIsHandedBack() {
        Driver user;
        handOut(user, readyHomework({6}));
        user.type("student", "Ada");
        const double e = numberIn(user.document.exercise(), "bounce").value();
        user.type("answer", QString("1/%1").arg(e));
        VERIFY_CONTAINS(user.find("feedback").accessibleName(), "Read as 1 / ");
        user.type("answer", "0..5");
        QTRY_VERIFY(user.find("feedback").accessibleName().startsWith("It cannot be read."));
        user.type("answer", QString::number(1 / e));
        RowSheet& sheet = user.workbench.sheet();
        sheet.open(sheet.workings().find("B"));
        QVERIFY(!sheet.openRow() && !user.workbench.showsGrid() &&
                sheet.isSecret(sheet.result(*sheet.workings().find("e"))));
        for (const char* item : {"editLesson", "worksheet"})
            QVERIFY(!user.window.findChild<QAction*>(item)->isEnabled());
        QCOMPARE(user.find<QLabel>("tally").text(), "1 of 2 answered");
        handIn(user, "ada.carom");

        Markbook marks = book();
        marks.adjust(0, 0, 1, "*Nearly* {e} <b>");
        user.window.file().open(parseExercise(serialise(marks.handedBack(0))).exercise);
        user.settle();
        VERIFY_CONTAINS(user.find("feedback").accessibleName(), "1 of 3 marks.");
        VERIFY_CONTAINS(user.find("why").accessibleName(), "upside down");
        VERIFY_CONTAINS(user.find("comment").accessibleName(), "*Nearly* {e} <b>");
        QVERIFY(user.find<QLineEdit>("answer").isReadOnly());
    }

    void aStudentDrawsWithThePagesToolsAndKeepsTheirMarks() {
        Exercise exercise = exerciseWith({Circle{{200, 200}, 30}});
        exercise.lesson = Lesson{.pages = {{.view = exercise.view,
                                            .tools = {{"segment"}},
                                            .tasks = {{.id = "r", .answer = "a.radius"}}}},
                                 .mode = Lesson::Mode::Homework};
        Driver user;
        handOut(user, exercise);
        user.type("student", "Ada");
        user.write("answer", "30");
        QVERIFY(user.document.add({{"", Segment{{0, 0}, {9, 9}}}}, {}));
        QVERIFY(user.document.isLocked(0) && !user.document.isLocked(1));
        handIn(user, "ada.carom");
        QCOMPARE(book().totalOf(0), 1.0);
    }

    void aGoalIsMarkedAsItIsLeft() {
        Exercise exercise = exerciseWith({Circle{{200, 200}, 30}});
        exercise.lesson =
            Lesson{.pages = {{.view = exercise.view,
                              .tasks = {{.id = "move", .kind = Task::Kind::Goal, .answer = "a.center.x > 300"}}},
                             {}},
                   .mode = Lesson::Mode::Homework};
        Driver user;
        handOut(user, exercise);
        user.type("student", "Ada");
        user.drag({200, 200}, {400, 200});
        user.press("nextPage");
        handIn(user, "ada.carom");
        QCOMPARE(book().totalOf(0), 1.0);
    }

    void aClassIsMarkedAdjustedAndHandedBack() {
        NEEDS_PROGRAM("python");
        NEEDS_PROGRAM("pdftotext");
        const Exercise homework = readyHomework({3, 5});
        for (const char* name : {"Ada", "Ben", "Cy"}) {
            const QString own =
                path(QString("class/%1 Example_%2_assignsubmission_file_").arg(name).arg(static_cast<int>(*name)));
            QVERIFY(QDir().mkpath(own));
            saveExercise(answered(homework, name,
                                  [&](const Task& task, const Quantities& variant) {
                                      return task.id == "foot" && *name != 'A' ? answerText(variant.evaluate("t d"))
                                                                               : modelAnswer(task, variant);
                                  }),
                         own + "/a.carom");
        }
        zipFolder(path("class"), path("class.zip"));
        Driver user;
        handOut(user, homework);
        user.answer({path("class.zip")});
        user.menu("gradeZip");
        auto& table = user.find<QTableView>("marks");
        const auto cell = [&](int row, int column) { return table.model()->index(row, column).data().toString(); };
        QCOMPARE((QStringList{cell(0, 0), cell(0, 1), cell(1, 1), cell(1, 2)}),
                 (QStringList{"Ada Example (as Ada)", "14", "11", "0"}));
        auto& mistakes = user.find<QListWidget>("mistakes");
        VERIFY_CONTAINS(mistakes.item(0)->text(), "2 × That is the way from A to F.");
        Q_EMIT mistakes.activated(mistakes.model()->index(0, 0));
        QCOMPARE(table.currentIndex().row(), 1);
        user.settle();
        VERIFY_CONTAINS(user.find("feedback").accessibleName(), "Yours is drawn in red.");

        user.write("ownMark", "2");
        user.write("ownComment", "Right but for the last step");
        user.press("markAgain");
        QCOMPARE((QStringList{cell(1, 1), cell(1, 2)}), (QStringList{"13", "2*"}));
        QCOMPARE(
            QProcess::execute(CAROM_PROGRAM, {"grade", path("set.carom"), path("class.zip"), "-o", path("a.csv")}),
            0);
        user.answer({path("b.csv"), path("class")});
        user.press("saveMarks");
        QVERIFY(readBytes(path("a.csv")).contains(R"("ok",13,2,)") &&
                readBytes(path("a.csv")) == readBytes(path("b.csv")));

        user.press("handBack");
        const QString feedback = textOfPdf(path("class/Ben Example_66_assignsubmission_file_/Ben-feedback.pdf"));
        for (const char* part : {"Ben: 13 of 14 marks", "2 of 3 marks.", "Right but for the last step", "Page 1"})
            VERIFY_CONTAINS(feedback, part);
        QCOMPARE(book().scripts().size(), 3U);
    }
};

const bool teachingRegistered = registerSuite<TeachingTest>();

} // namespace
} // namespace carom::test

#include "teaching_test.moc"

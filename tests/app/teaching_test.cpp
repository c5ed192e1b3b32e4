#include "core/files/exercise_file.h"
#include "core/reports/grade_table.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "widgets/export/worksheet.h"
#include "widgets/lesson/lesson_text.h"
#include "widgets/lesson/library.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QProcess>
#include <QXmlStreamReader>

namespace carom::test {
namespace {

class TeachingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    /// The tests after this one go on from the file that it writes.
    void aStepBecomesATaskWithRangesAndIsPreviewed() {
        Driver user;
        user.key(Qt::Key_PageDown, {}, 3);
        user.key(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(user.find<QLabel>("rightAnswer").text(), "As the scene stands: 0.47");
        QTest::keyClicks(&user.find<QPlainTextEdit>("pageText"), "The radius is {r}, and t is {t}.");
        user.type("taskId", "=fraction");
        for (QAction* action : user.find("page").findChild<QMenu*>("rangeMenu")->actions())
            if (action->text() == "circle.center.x") action->trigger();
        user.press("addPage");
        user.choose("taskKind", "Type a number");
        user.type("answerFormula", "nonsense");
        QCOMPARE(user.find<QLabel>("rightAnswer").text(), "There is no “nonsense” here.");
        user.type("answerFormula", "gap");
        user.press("pageEarlier");
        user.press("pageLater");

        user.choose("pages", "1. Step 3");
        user.press("preview");
        QCOMPARE(user.find<LessonText>("pageText").accessibleName(), "The radius is 30, and t is ?.");
        user.type("answer", "0.47");
        QCOMPARE(user.find<LessonText>("pageText").accessibleName(), "The radius is 30, and t is 0.47.");
        user.press("backToEditing");
        user.answer({path("set.carom")});
        user.key(Qt::Key_S, Qt::ControlModifier);
        const Exercise saved = loadExercise(path("set.carom")).exercise;
        QVERIFY(!saved.work && saved.lesson->pages.size() == 2 && saved.lesson->pages[0].ranges.size() == 1);
    }

    void studentsAnswerTheirOwnVariantsAndAreGraded() {
        QVERIFY(QDir(m_folder.path()).mkdir("class"));
        for (const auto& [name, divisor] : {std::pair("Ada", "200000"), std::pair("=Ben", "sqrt(200000)")}) {
            Driver user;
            user.window.files().open(path("set.carom"));
            user.settle();
            QTRY_COMPARE(user.window.focusWidget()->objectName(), "student");
            user.type("answer", "1");
            QVERIFY(user.window.taker().work().tasks.empty());
            user.type("student", name);
            const Vec2 w = std::get<Circle>(user.shape("circle")).center - Vec2{100, 300};
            user.type("answer", QString("%1/%2").arg(400 * w.x - 200 * w.y).arg(divisor));
            QVERIFY(user.window.isWindowModified());
            user.answer({path(QString("class/%1.carom").arg(QString(name).right(3)))});
            user.key(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(!loadExercise(path("set.carom")).exercise.work);
        }
        Exercise moved = loadExercise(path("class/Ada.carom")).exercise;
        std::get<Circle>(moved.work->tasks[0].attempts[0].scene.shapes[1].shape).radius = 31;
        saveExercise(moved, path("class/Cy.carom"));
        Exercise rewritten = loadExercise(path("class/Ben.carom")).exercise;
        rewritten.lesson->pages[0].tasks[0].tolerance = 1e9;
        saveExercise(rewritten, path("class/Di.carom"));
        saveBytes("{", path("class/Ed.carom"));
        QVERIFY(QFile::copy(path("set.carom"), path("class/Flo.carom")));

        const QString csv =
            QString::fromUtf8(gradeFiles(loadExercise(path("set.carom")).exercise, {path("class")}).csv);
        const QStringList rows = QString(csv).remove(path("class/")).remove('"').split("\r\n");
        QCOMPARE(rows[0].section("total", 1), ",'=fraction,task1,solved in the end,hints,slips");
        QCOMPARE(rows[1], "Ada,Ada.carom,ok,1,1,,1,0,");
        QCOMPARE(rows[2], "'=Ben,Ben.carom,ok,0,0,,0,0,'=fraction: divided by the length, not its square");
        QVERIFY(rows[3].startsWith("Ada,Cy.carom,altered: not the student’s own variant in =fraction,0,0"));
        QVERIFY(rows[4].startsWith("'=Ben,Di.carom,altered: the exercise in this file differs from yours,0,0"));
        QVERIFY(rows[5].startsWith(",Ed.carom,unreadable: ") && rows[6].startsWith(",Flo.carom,no answers"));

        QCOMPARE(QProcess::execute(CAROM_PROGRAM, {"grade", path("set.carom"), path("class"), "-o", path("a.csv")}),
                 0);
        Driver user;
        user.window.files().open(path("set.carom"));
        user.answer({path("class"), path("b.csv")});
        user.menu("grade");
        QVERIFY(user.banner().startsWith("Files graded: 4. Needing a look: 4."));
        QVERIFY(read("a.csv") == read("b.csv") && QString::fromUtf8(read("a.csv")) == csv);
    }

    void worksheetsComeFromTheCommandLineAndTheWindow() {
        const auto pagesOf = [&](const QString& name) { return read(name).count("/Type /Page\n"); };
        QCOMPARE(QProcess::execute(CAROM_PROGRAM,
                                   {"worksheet", path("set.carom"), "-o", path("a.pdf"), "--variants", "3"}),
                 0);
        QCOMPARE(pagesOf("a.pdf"), 3);
        Driver user;
        user.window.files().open(path("set.carom"));
        user.answer({"OK", path("b.pdf")});
        user.menu("worksheet");
        QVERIFY(pagesOf("b.pdf") >= 2);
    }

    void everyLessonExportsAsMoodleQuestions() {
        for (const QString& lesson : lessonPaths()) {
            const Exercise exercise = loadExercise(lesson).exercise;
            const auto isForPaper = [](const Page& page) {
                return !page.tasks.empty() && !page.tasks[0].isOpenEnded();
            };
            if (std::ranges::none_of(exercise.lesson->pages, isForPaper)) continue;
            QXmlStreamReader xml(moodleXml(exercise, 1));
            QVERIFY(xml.readNextStartElement() && xml.name() == u"quiz");
            while (xml.readNextStartElement()) {
                const QString type = xml.attributes().value("type").toString();
                QStringList parts;
                while (xml.readNextStartElement()) {
                    parts << xml.name().toString() + xml.attributes().value("fraction").toString();
                    const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                    if (parts.back() == "questiontext")
                        QVERIFY(text.contains("@@PLUGINFILE@@/question.png") && text.contains("iVBORw0KGgo") &&
                                text.count("{1:NUMERICAL:=") == (type == "cloze" ? 2 : 0));
                }
                if (type == "category") continue;
                QVERIFY(parts.contains("name") && parts.contains("questiontext") &&
                        parts.contains("generalfeedback"));
                QCOMPARE(parts.count("answer100"), type == "cloze" ? 0 : 1);
            }
            QVERIFY(!xml.hasError());
        }
    }

    void aMoodleNumberHasItsToleranceAndItsSlips() {
        Exercise exercise = loadExercise(path("set.carom")).exercise;
        exercise.lesson->pages[0].ranges.clear();
        const QString xml = QString::fromUtf8(moodleXml(exercise, 1)).simplified();
        QVERIFY(xml.contains(R"(<answer fraction="100"> <text>0.47</text>)") &&
                xml.contains("<tolerance>0.0051</tolerance>"));
        QVERIFY(xml.contains(R"(<answer fraction="0"> <text>210.190389885</text>)"));
    }
};

const bool teachingRegistered = registerSuite<TeachingTest>();

} // namespace
} // namespace carom::test

#include "teaching_test.moc"

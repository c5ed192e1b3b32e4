#include "core/files/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/homework.h"
#include "tests/support/suite.h"
#include "widgets/export/worksheet.h"
#include "widgets/lesson/library.h"

#include <QProcess>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

namespace carom::test {
namespace {

struct ClozeBox {
    QString kind;
    int weight = 0;
    QStringList right;
    QStringList wrong;
    QStringList feedback;
};

struct ImportedQuestion {
    QString type;
    QString text;
    QStringList elements;
    std::vector<ClozeBox> boxes;
};

/// By the rules of Moodle's importer: a box is {weight:KIND:answers}, the answers are parted by ~ and from their
/// feedback by a # that follows no &, and a numerical one is a number and its tolerance.
std::vector<ClozeBox> boxesIn(const QString& text) {
    static const QRegularExpression box(R"(\{(\d*):(NUMERICAL|MULTICHOICE_V):(.+?)(?<![\\&])\})");
    static const QRegularExpression answer(R"(^(=|%0%)(.+?)(?:(?<![\\&])#(.*))?$)");
    static const QRegularExpression numerical(R"(^-?[\d.]+(e[-+]?\d+)?:[\d.]+(e[-+]?\d+)?$)");
    std::vector<ClozeBox> boxes;
    for (auto found = box.globalMatch(text); found.hasNext();) {
        const QRegularExpressionMatch whole = found.next();
        ClozeBox& own = boxes.emplace_back(ClozeBox{whole.captured(2), whole.captured(1).toInt()});
        for (const QString& each : whole.captured(3).split('~')) {
            const QRegularExpressionMatch parts = answer.match(each);
            if (!parts.hasMatch() || (own.kind == "NUMERICAL" && !numerical.match(parts.captured(2)).hasMatch()))
                throw std::runtime_error("Moodle would refuse " + each.toStdString());
            (parts.captured(1) == "=" ? own.right : own.wrong) << parts.captured(2);
            own.feedback << parts.captured(3);
        }
    }
    return boxes;
}

std::vector<ImportedQuestion> imported(const QByteArray& bytes) {
    std::vector<ImportedQuestion> questions;
    QXmlStreamReader xml(bytes);
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        ImportedQuestion question{xml.attributes().value("type").toString()};
        while (xml.readNextStartElement()) {
            question.elements << xml.name().toString() + xml.attributes().value("fraction").toString();
            const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            if (question.elements.back() == "questiontext") question.text = text.section("iVBORw0KGgo", 0, 0);
        }
        question.boxes = boxesIn(question.text);
        if (question.type != "category") questions.push_back(question);
    }
    if (xml.hasError()) throw std::runtime_error("The XML is not well formed");
    return questions;
}

const QRegularExpression screenWords(R"(\b(click|type)\b)", QRegularExpression::CaseInsensitiveOption);

class WorksheetTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString printed(const Exercise& exercise, const QStringList& options) const {
        saveExercise(exercise, m_folder.filePath("set.carom"));
        QProcess::execute(
            CAROM_PROGRAM,
            QStringList{"worksheet", m_folder.filePath("set.carom"), "-o", m_folder.filePath("a.pdf")} + options);
        return textOfPdf(m_folder.filePath("a.pdf"));
    }

private Q_SLOTS:
    void questionsSharePagesAndTheKeyIsShortUnlessAsked() {
        NEEDS_PROGRAM("pdftotext");
        Exercise homework = readyHomework();
        homework.lesson->pages[4].ranges.clear();
        const QString sheet = printed(homework, {});
        QVERIFY(sheet.count('\f') <= 4);
        for (const char* part :
             {"Page 3", "Variant 1", "48 marks", "(d)", "[3]", "To 3 significant figures", "Exact"})
            VERIFY_CONTAINS(sheet, part);
        QVERIFY(!sheet.contains("6.61") && !sheet.contains(screenWords));
        const QString keyed = printed(homework, {"--key"});
        QCOMPARE(keyed.count('\f'), sheet.count('\f') + 1);
        for (const char* answer : {"6.61", "40.9°", "26.0", "56.3"}) VERIFY_CONTAINS(keyed, answer);
        QVERIFY(printed(homework, {"--worked"}).count('\f') > keyed.count('\f'));
    }

    void theWindowExportsToo() {
        NEEDS_PROGRAM("pdftotext");
        Driver user(readyHomework({5}));
        user.answer({"OK", m_folder.filePath("b.pdf")});
        user.menu("worksheet");
        VERIFY_CONTAINS(textOfPdf(m_folder.filePath("b.pdf")), "Week 3: key");
    }

    void aReleasedLessonIsPrintedWithoutTheScreensWords() {
        NEEDS_PROGRAM("pdftotext");
        for (const char* name : {"closest-point", "length", "projection", "impact-point"}) {
            const QString text = printed(
                loadExercise(QString(CAROM_SOURCE "/tests/data/lessons/%1.carom").arg(name)).exercise, {"--key"});
            QVERIFY2(text.contains("Page 1") && !text.contains(screenWords), qPrintable(text));
        }
    }

    void partsBecomeOneEmbeddedAnswersQuestion() {
        Exercise homework = readyHomework({5, 3, 8, 2});
        for (Page& page : homework.lesson->pages) page.ranges.clear();
        homework.lesson->pages[0].tasks[0].mistakes[0].why = R"(Not ~ #1, \{u} or $\frac{u}{2}$ & so on)";
        const std::vector<ImportedQuestion> questions = imported(moodleXml(homework, 5));
        QCOMPARE(questions.size(), 4U);
        const std::vector<ClozeBox>& wall = questions[0].boxes;
        QCOMPARE(wall.size(), 4U);
        QCOMPARE(wall[0].right + wall[0].wrong + wall[1].right,
                 (QStringList{"6.61:0.005", "5:0.005", "40.9:0.05"}));
        QVERIFY(wall[0].weight == 3 && wall[1].weight == 2 &&
                questions[0].text.contains("To 3 significant figures"));
        // The importer decodes it once, and the browser again.
        const auto decoded = [](const QString& html) {
            return QTextDocumentFragment::fromHtml(html).toPlainText();
        };
        QCOMPARE(decoded(decoded(wall[0].feedback[1])), R"(Not ~ #1, {u} or \(\frac{u}{2}\) & so on)");
        // The foot of the perpendicular is (3.4, 2.2). Its 3 marks are shared by two boxes, so all weights are
        // doubled.
        const std::vector<ClozeBox>& foot = questions[1].boxes;
        QVERIFY(foot[0].right[0].startsWith("3.4:") && foot[1].right[0].startsWith("2.2:") && foot[0].weight == 3 &&
                foot[2].weight == 4);
        QVERIFY(questions[2].boxes[1].right == QStringList{"No"} &&
                questions[2].boxes[1].wrong == QStringList{"Yes"});
        // What is marked by a condition is left out.
        QVERIFY(questions[3].type == "numerical" && !questions[3].text.contains("whole components"));
    }

    void variantsDifferFromOneAnother() {
        Exercise homework = readyHomework({5});
        homework.lesson->pages[0].ranges = {{"u", 8, 11, 1}};
        QStringList speeds;
        for (const ImportedQuestion& question : imported(moodleXml(homework, 10)))
            speeds << question.boxes[0].right;
        QCOMPARE(speeds.size(), 4);
        QCOMPARE(speeds.removeDuplicates(), 0);
    }

    void everyLessonExportsAsMoodleQuestions() {
        for (const QString& lesson : lessonPaths()) {
            const Exercise exercise = loadExercise(lesson).exercise;
            const auto isForPaper = [](const Page& page) {
                return !page.tasks.empty() && !page.tasks[0].isOpenEnded();
            };
            if (std::ranges::none_of(exercise.lesson->pages, isForPaper)) continue;
            for (const ImportedQuestion& question : imported(moodleXml(exercise, 1))) {
                QVERIFY(question.elements.contains("name") && question.elements.contains("generalfeedback"));
                QVERIFY2(!question.text.contains(screenWords) && !question.text.contains("<span></span>("),
                         qPrintable(question.text));
                QCOMPARE(question.elements.count("answer100"), question.type == "cloze" ? 0 : 1);
                QCOMPARE(question.boxes.empty(), question.type != "cloze");
                for (const ClozeBox& box : question.boxes)
                    QVERIFY(box.weight > 0 && box.right.size() == 1 &&
                            (box.kind == "NUMERICAL" || !box.wrong.isEmpty()));
            }
        }
    }

    void aMoodleNumberHasItsToleranceAndItsSlips() {
        Exercise exercise = exerciseWith({Segment{{100, 300}, {500, 100}}, Circle{{260, 150}, 30}});
        exercise.lesson =
            Lesson{.pages = {{.view = {.pair = {{"a", "b"}}}, .tasks = {{.id = "t", .answer = "t"}}}}};
        const QString xml = QString::fromUtf8(moodleXml(exercise, 1)).simplified();
        QVERIFY(xml.contains(R"(<answer fraction="100"> <text>0.47</text>)") &&
                xml.contains("<tolerance>0.0051</tolerance>"));
        QVERIFY(xml.contains(R"(<answer fraction="0"> <text>210.190389885</text>)"));
    }
};

const bool worksheetRegistered = registerSuite<WorksheetTest>();

} // namespace
} // namespace carom::test

#include "worksheet_test.moc"

#include "core/definitions/rewriting.h"
#include "core/files/exercise_file.h"
#include "core/marks/marks_report.h"
#include "tests/support/homework.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace carom::test {
namespace {

class MarkbookTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const Exercise m_wall = readyHomework({5});

    QString path(const QString& name) const { return m_folder->filePath(name); }

    void putFile(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path("class/" + name)).path());
        saveBytes(bytes, path("class/" + name));
    }
    void handIn(const QString& name, const std::string& student, const Answerer& answerer = modelAnswer) const {
        putFile(name, serialise(answered(m_wall, student, answerer)));
    }

    static Answerer withSpeed(const std::string& formula) {
        return [=](const Task& task, const Quantities& variant) {
            return task.id == "speed" ? answerText(variant.evaluate(formula)) : modelAnswer(task, variant);
        };
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void onlyAChangeToTheGivensIsAnAlteration() {
        for (int i = 0; i < 12; ++i) handIn(QString("%1.carom").arg(i), "Student " + std::to_string(i));
        const auto troublesAfter = [&](const std::function<void(Page&)>& change, std::optional<double> total = {}) {
            Exercise changed = m_wall;
            change(changed.lesson->pages[0]);
            const Markbook book(changed, {path("class")});
            QStringList troubles;
            for (std::size_t row = 0; row < book.scripts().size(); ++row) {
                troubles << book.notesOn(row);
                if (total && book.totalOf(row) != total) troubles << QString::number(book.totalOf(row));
            }
            troubles.removeDuplicates();
            return troubles.join('|');
        };
        const auto row = [](Page& page, const char* name) {
            return std::ranges::find(page.definitions, name, &Definition::name);
        };
        QCOMPARE(troublesAfter([](Page& page) { page.title = page.text = page.tasks[0].prompt = "Reworded"; }, 9),
                 "");
        QCOMPARE(troublesAfter([](Page& page) { page.tasks[0].marks = 0.5; }, 6.5), "");
        // These two change which draws are sound.
        QCOMPARE(troublesAfter(
                     [](Page& page) {
                         std::tie(page.tasks[0].precision, page.tasks[0].tolerance) = std::pair(Precision(), 1.2);
                     },
                     9),
                 "");
        QCOMPARE(troublesAfter([](Page& page) { page.tasks[2].mistakes.push_back({"I m/2", "New"}); }, 9), "");
        QCOMPARE(troublesAfter([](Page& page) { std::swap(page.tasks[0], page.tasks[2]); }, 9), "");
        QCOMPARE(troublesAfter([](Page& page) { renameInPage(page, "u", "pace"); }, 9), "");
        QCOMPARE(troublesAfter([](Page& page) { page.definitions.push_back({"P", "(1, 1)"}); }, 9), "");
        // Corrected working marks them afresh.
        QCOMPARE(troublesAfter([&](Page& page) { row(page, "I")->formula = "m (2 + e) u sin(alpha)"; }, 7), "");

        const QString altered = "altered: the givens of speed, direction, impulse, energy differ from yours";
        QCOMPARE(troublesAfter([&](Page& page) { row(page, "e")->formula = "1/3"; }, 0), altered);
        QCOMPARE(troublesAfter([](Page& page) { page.ranges[0].to += 5; }), altered);
        QCOMPARE(troublesAfter([](Page& page) { page.tasks[3].id = "lost"; }, 7),
                 "it answers tasks that your exercise does not have: energy");
    }

    void anotherStudentsNumbersEarnNothingThoughNothingIsLocked() {
        Exercise unlocked = m_wall;
        unlocked.lesson->pages[0].locked.clear();
        Exercise copied = answered(unlocked, "Ada", modelAnswer);
        copied.work->student = "Ben";
        putFile("ben.carom", serialise(copied));
        const Markbook book(unlocked, {path("class")});
        QVERIFY(book.scripts()[0].trouble.startsWith("altered: not the student’s own variant"));
        QCOMPARE(book.totalOf(0), 0.0);
    }

    void moodlesZipIsReadAsItsFolderIs() {
        NEEDS_PROGRAM("python");
        handIn("Zoë Éclair_101_assignsubmission_file_/week 3.carom", "zoe");
        handIn("Ben Ode_102_assignsubmission_file/Week3.CAROM", "Ben Ode", withSpeed("e u"));
        putFile("Cy Vance_103_assignsubmission_file_scan.pdf", QByteArray("%PDF"));
        handIn("Di Wu_104_assignsubmission_file_/a.carom.json", "Di Wu");
        putFile("Ed Orr_105_assignsubmission_file_/a.carom", serialise(m_wall));
        putFile("__MACOSX/._a.carom", QByteArray("litter"));
        putFile("notes.txt", QByteArray("mine"));
        zipFolder(path("class"), path("class.zip"));
        const Markbook book(m_wall, {path("class.zip")});
        QStringList rows;
        for (std::size_t row = 0; const Script& script : book.scripts())
            rows << QString("%1|%2|%3|%4")
                        .arg(script.student, script.sender.number, script.trouble)
                        .arg(book.totalOf(row++));
        QCOMPARE(rows, (QStringList{"Ben Ode|102||6", "Cy Vance|103|unreadable: it is no .carom file|0",
                                    "Di Wu|104||9", "Ed Orr|105|no answers|0", "zoe|101||9"}));
        QVERIFY(marksCsv(book).contains(R"(,"Zoë Éclair","")"));
        QCOMPARE(marksCsv(book).replace("class.zip", "class"), marksCsv(Markbook(m_wall, {path("class")})));
    }

    void namesInAnOldCodePageLoseNobody() {
        NEEDS_PROGRAM("python");
        handIn("@@.carom", "Ada");
        handIn("%%.carom", "Ben");
        zipFolder(path("class"), path("class.zip"));
        QByteArray zip = readBytes(path("class.zip"));
        saveBytes(zip.replace("@@.carom", "\xd5\xd5.carom").replace("%%.carom", "\xc0\xee.carom"),
                  path("class.zip"));
        const Markbook book(m_wall, {path("class.zip"), path("class.zip")});
        QCOMPARE(book.scripts().size(), 2U);
        QVERIFY(book.totalOf(0) == 9 && book.totalOf(1) == 9);
    }

    void aDamagedZipIsNamedAndNeverMisread() {
        NEEDS_PROGRAM("python");
        handIn("a.carom", "Ada");
        zipFolder(path("class"), path("class.zip"));
        const QByteArray whole = readBytes(path("class.zip"));
        for (qsizetype at = 0; at < whole.size(); at += at < 60 || at > whole.size() - 90 ? 1 : 97) {
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(~flipped[at]);
            for (const QByteArray& bytes : {flipped, whole.first(at)}) try {
                    QFile file(path("bad.zip"));
                    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());
                    const Markbook book(m_wall, {file.fileName()});
                    QVERIFY(book.totalOf(0) == 9 || book.scripts()[0].trouble.startsWith("unreadable"));
                } catch (const FileError& error) {
                    QVERIFY(error.message().contains("bad.zip"));
                }
        }
    }

    void tooManyFilesAreRefused() {
        QDir().mkpath(path("class"));
        for (std::size_t i = 0; i <= limits::submissions; ++i)
            QVERIFY(QFile(path(QString("class/%1.carom").arg(i))).open(QIODevice::WriteOnly));
        QVERIFY_THROWS_EXCEPTION(FileError, Markbook(m_wall, {path("class")}));
    }

    void aTeachersMarksAndCommentsOutlastMarkingAgain() {
        NEEDS_PROGRAM("python");
        handIn("Sam Lee_1_assignsubmission_file_/a.carom", "Sam Lee", withSpeed("99"));
        handIn("Sam Lee_2_assignsubmission_file_/a.carom", "Sam Lee", withSpeed("98"));
        Markbook book(m_wall, {path("class")}, {{.student = "LA\u0301TE", .task = "speed", .mark = 1}});
        QVERIFY(book.noteOnUnplaced().contains("for no file or task here: 1."));
        book.adjust(1, 0, 1.5, "=Right method");
        const QString kept = adjustmentsPathFor(path("week.3.carom"));
        QCOMPARE(kept, path("week.3.marks.json"));
        saveAdjustments(book.adjustments(), kept);

        handIn("Abe_3_assignsubmission_file_/a.carom", "l\u00e1te", withSpeed("97"));
        zipFolder(path("class"), path("again.zip"));
        const Markbook again(m_wall, {path("again.zip")}, loadAdjustments(kept));
        QCOMPARE((std::array{again.totalOf(0), again.totalOf(1), again.totalOf(2)}), (std::array{7.0, 6.0, 7.5}));
        QVERIFY(marksCsv(again).contains(R"("ok",7.5,1.5,2,2,2,3,0,)") && !again.isStale(2, 0));
        const Exercise returned = parseExercise(serialise(again.handedBack(2))).exercise;
        QVERIFY(returned.work->returned && returned.work->tasks[0].mark == 1.5 &&
                returned.work->tasks[0].comment == "=Right method");

        handIn("Sam Lee_2_assignsubmission_file_/a.carom", "Sam Lee");
        QVERIFY(Markbook(m_wall, {path("class")}, loadAdjustments(kept)).isStale(2, 0));
        saveBytes(readBytes(kept).replace("\"mark\"", "\"marc\""), kept);
        QVERIFY_THROWS_EXCEPTION(FileError, loadAdjustments(kept));
    }

    void anAnswerThatCannotBeReadOrAMarkPastTheMostNeedsALook() {
        handIn("ada.carom", "Ada", [](const Task& task, const Quantities& variant) {
            return task.id == "speed" ? "about six" : modelAnswer(task, variant);
        });
        QCOMPARE(Markbook(m_wall, {path("class")}).notesOn(0),
                 QStringList{"Carom cannot read or mark the answers to 1a"});
        const Markbook book(m_wall, {path("class")},
                            {{.student = "Ada", .task = "speed", .answer = "about six", .mark = 5}});
        QVERIFY(book.markOf(0, 0) == 3 && book.isStale(0, 0) && book.notesOn(0).isEmpty());
    }

    void marksInAStudentsOwnFileCountForNothing() {
        Exercise forged = answered(m_wall, "Ada", withSpeed("99"));
        forged.work->tasks[0].mark = 3;
        forged.work->tasks[0].attempts[0].passed = true;
        forged.lesson->pages[0].tasks[0].answer = "99";
        putFile("ada.carom", serialise(forged));
        QCOMPARE(Markbook(m_wall, {path("class")}).totalOf(0), 6.0);
    }

    void mistakesAreTalliedAcrossVariants() {
        for (int i = 0; const char* speed : {"e u", "2 v", "e u", "v", "2 v", "e u", "999"}) {
            handIn(QString("%1.carom").arg(i), "Student " + std::to_string(i), withSpeed(speed));
            ++i;
        }
        const std::vector<MistakeTally> tallies = commonMistakes(Markbook(m_wall, {path("class")}), 0);
        QCOMPARE(tallies.size(), 3U);
        QVERIFY(tallies[0].text.startsWith("Only the part") &&
                tallies[0].rows == std::vector<std::size_t>({0, 2, 5}));
        QVERIFY(tallies[1].text == "About 2 times the right answer" && tallies[1].rows.size() == 2);
        QCOMPARE(tallies[2].rows, std::vector<std::size_t>{6});
    }
};

const bool markbookRegistered = registerSuite<MarkbookTest>();

} // namespace
} // namespace carom::test

#include "markbook_test.moc"

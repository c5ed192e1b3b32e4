#include "core/definitions/tokens.h"
#include "core/files/bytes.h"
#include "core/files/exercise_file.h"
#include "core/lesson/code_helpers.h"
#include "core/lesson/grading.h"
#include "core/lesson/variants.h"
#include "core/lesson/wrong_marks.h"
#include "core/reports/wording.h"
#include "core/sandbox/code_audit.h"
#include "core/sandbox/code_marking.h"
#include "tests/support/suite.h"

#include <QDir>
#include <set>

namespace carom::test {
namespace {

const auto roundsTried = static_cast<std::size_t>(fewer(40));

QFileInfoList courseFiles() {
    return QDir(CAROM_SOURCE "/resources/lessons").entryInfoList({"*.carom"});
}

/// By "lesson task".
std::map<QString, std::string> workedAnswers() {
    std::map<QString, std::string> answers;
    for (const QString& line :
         QString::fromUtf8(readBytes(CAROM_SOURCE "/tests/data/course_answers.tsv")).split('\n'))
        if (const QStringList cells = line.split('\t'); cells.size() == 3)
            answers[cells[0] + ' ' + cells[1]] = cells[2].toStdString();
    return answers;
}

/// To three digits, as the window asks.
std::string roundedAsTyped(const Value& value) {
    const auto* vector = std::get_if<Vec2>(&value);
    return vector ? formatNumber(vector->x, {3}) + "; " + formatNumber(vector->y, {3})
                  : formatNumber(asNumber(value), {3});
}

/// Calls `visit(part, quantities)` for each task of a variant, on the scene that the goals before it leave.
void forEachTaskOf(const Exercise& exercise, const Page& page, std::size_t round, const auto& visit) {
    Quantities quantities(variantOf(exercise, page, "", round), page);
    for (std::size_t part = 0; part < page.tasks.size() && !asksForCode(page); ++part) {
        visit(part, quantities);
        if (page.tasks[part].kind == Task::Kind::Goal)
            quantities = Quantities(withModel(page.tasks[part], quantities), page);
    }
}

class CourseTest : public QObject {
    Q_OBJECT

    static void addLessons() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : courseFiles()) QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    static void checkQuestion(const Page& page, std::size_t part, const Quantities& quantities) {
        const Task& task = page.tasks[part];
        const Value right = rightAnswer(task, quantities);
        QVERIFY2(markAnswer(task, quantities, roundedAsTyped(right), true).right, task.id.c_str());
        const auto mistaken = mistakenAnswers(task, quantities);
        QVERIFY2(!mistaken.empty(), task.id.c_str());
        for (const auto& [mistake, value] : mistaken) {
            for (const bool typed : {true, false}) {
                const Marking marking = markAnswer(task, quantities, roundedAsTyped(value), typed);
                QVERIFY2(!marking.right && marking.mistake == mistake, task.mistakes[mistake].answer.c_str());
                QVERIFY2(!wrongMarks(page, part, quantities, marking).empty(), task.id.c_str());
            }
        }
    }

private Q_SLOTS:
    void everyTaskTeaches_data() { addLessons(); }
    void everyTaskTeaches() {
        QFETCH(QString, path);
        const auto [exercise, warnings] = loadExercise(path);
        QCOMPARE(warnings + Wording::lessonProblems(exercise), QStringList());
        QCOMPARE(serialise(exercise), readBytes(path));
        QVERIFY(exercise.lesson->isPractice() && !exercise.lesson->chapter.empty());
        for (const Page& page : exercise.lesson->pages) {
            for (const Task& task : page.tasks) {
                QVERIFY2(std::ranges::none_of(task.choices, &std::string::empty, &Choice::why), task.id.c_str());
                QVERIFY2(task.kind == Task::Kind::Choice || !task.hints.empty(), task.id.c_str());
                QVERIFY2(task.kind == Task::Kind::Choice || task.kind == Task::Kind::Code || !task.why.empty(),
                         task.id.c_str());
                QVERIFY2(!task.isOpenEnded() || !task.model.empty(), task.id.c_str());
            }
        }
    }

    void answersAreThoseWorkedOutIndependently_data() { addLessons(); }
    void answersAreThoseWorkedOutIndependently() {
        QFETCH(QString, path);
        const Exercise exercise = loadExercise(path).exercise;
        static const auto worked = workedAnswers();
        for (const Page& page : exercise.lesson->pages) {
            forEachTaskOf(exercise, page, 0, [&](std::size_t part, const Quantities& quantities) {
                const Task& task = page.tasks[part];
                if (task.kind == Task::Kind::Goal) {
                    QVERIFY2(!markAnswer(task, quantities, "").right, task.id.c_str());
                    QVERIFY2(markAnswer(task, Quantities(withModel(task, quantities), page), "").right,
                             task.id.c_str());
                    return;
                }
                const auto answer = worked.find(QFileInfo(path).baseName().section('-', 1) + ' ' + qt(task.id));
                QVERIFY2(answer != worked.end() && markAnswer(task, quantities, answer->second, true).right,
                         (task.id + ": " + answerText(rightAnswer(task, quantities))).c_str());
            });
        }
    }

    void mistakesAreToldFromTheAnswerAndDrawnInEveryVariant_data() { addLessons(); }
    void mistakesAreToldFromTheAnswerAndDrawnInEveryVariant() {
        QFETCH(QString, path);
        const Exercise exercise = loadExercise(path).exercise;
        for (const Page& page : exercise.lesson->pages) {
            std::set<std::vector<std::string>> seen;
            for (std::size_t round = 0; round < (page.ranges.empty() ? 1 : 5 * roundsTried); ++round) {
                std::vector<std::string> rows;
                for (const Definition& row : variantOf(exercise, page, "", round).definitions)
                    rows.push_back(row.formula);
                if (!seen.insert(rows).second) continue;
                forEachTaskOf(exercise, page, round, [&](std::size_t part, const Quantities& quantities) {
                    if (page.tasks[part].kind != Task::Kind::Choice && !page.tasks[part].isOpenEnded())
                        checkQuestion(page, part, quantities);
                });
                if (QTest::currentTestFailed()) return;
            }
            QVERIFY2(page.ranges.empty() || seen.size() >= 5, page.title.c_str());
        }
    }

    void tryAnotherHasAnotherAnswer_data() { addLessons(); }
    void tryAnotherHasAnotherAnswer() {
        QFETCH(QString, path);
        const Exercise exercise = loadExercise(path).exercise;
        for (const Page& page : exercise.lesson->pages) {
            for (std::size_t round = 0; !page.ranges.empty() && round < roundsTried;) {
                const Task& task = page.tasks.back();
                const Value before = rightAnswer(task, Quantities(variantOf(exercise, page, "", round), page));
                round = roundAfter(exercise, page, {}, round);
                QVERIFY2(
                    !markAnswer(task, Quantities(variantOf(exercise, page, "", round), page), answerText(before))
                         .right,
                    task.id.c_str());
            }
        }
    }

    /// Each model runs on the models before it, which are also what stands in for a function that was skipped.
    void codeFailsAsItIsGivenAndItsModelPasses() {
        std::map<std::string, std::string> models;
        for (const QFileInfo& file : courseFiles()) {
            for (const Exercise exercise = loadExercise(file.filePath()).exercise;
                 const Page& page : exercise.lesson->pages) {
                if (!asksForCode(page)) continue;
                const Task& task = page.tasks.front();
                for (const Helper& helper : task.helpers)
                    QVERIFY2(helper.function == "add" || helper.function == "clamp" ||
                                 models[helper.function] == helper.source,
                             helper.function.c_str());
                Code start = task.code;
                start.source = withHelpers(start.source, task);
                QVERIFY2(start.kind == Code::Kind::Sketch ? !markCode(task, start.source).right
                                                          : !passes(auditCode(start, {.count = 300})),
                         task.id.c_str());
                QVERIFY2(markCode(task, withHelpers(task.model, task)).right, task.id.c_str());
                models[task.code.function] = task.model;
            }
        }
    }

    void aMistakeInCodeIsCaughtAndNamed_data() { addLessons(); }
    void aMistakeInCodeIsCaughtAndNamed() {
        QFETCH(QString, path);
        for (const Exercise exercise = loadExercise(path).exercise; const Page& page : exercise.lesson->pages) {
            if (!asksForCode(page)) continue;
            const Task& task = page.tasks.front();
            QVERIFY2(!task.mistakes.empty(), task.id.c_str());
            for (std::size_t i = 0; i < task.mistakes.size(); ++i) {
                const auto source = modelWith(task.mistakes[i], task);
                if (!source) continue;
                const Marking marking =
                    (task.code.kind == Code::Kind::Sketch ? markCode : diagnoseFunction)(task, *source, {});
                QVERIFY2(!marking.right && marking.mistake == i, task.mistakes[i].answer.c_str());
            }
        }
    }

    void aGameIsNotMendedByStoppingOrLosingItsBall() {
        const Exercise exercise = loadExercise(courseFiles().rbegin()[1].filePath()).exercise;
        const Task& task = exercise.lesson->pages.back().tasks.front();
        const QString broken = qt(withHelpers(task.code.source, task));
        for (const auto& [from, to] : {std::pair("v.x *= 1.003", "v.x *= 1"), {"  circle(C.x, C.y, 2 * r);", ""}}) {
            QVERIFY(broken.contains(from));
            const Marking marking = markCode(task, QString(broken).replace(from, to).toStdString());
            QVERIFY2(!marking.right && marking.mistake, from);
        }
    }

    void everyTermIsInTheGlossaryAndIsLinkedTo() {
        const QString path = CAROM_SOURCE "/resources/course/glossary.carom";
        const auto [glossary, warnings] = loadExercise(path);
        QCOMPARE(warnings + Wording::lessonProblems(glossary), QStringList());
        std::set<QString> entries;
        for (const Page& page : glossary.lesson->pages) entries.insert(qt(page.title).toLower());
        std::set<QString> linked;
        for (const QFileInfo& file : courseFiles() + QFileInfoList{QFileInfo(path)})
            for (const Exercise exercise = loadExercise(file.filePath()).exercise;
                 const Page& page : exercise.lesson->pages)
                forEachText(page, [&](const std::string& text) {
                    for (const TextToken& token : tokensIn(text))
                        if (token.kind == TextToken::Kind::Term) linked.insert(qt(token.source).toLower());
                });
        QCOMPARE(QStringList(linked.begin(), linked.end()), QStringList(entries.begin(), entries.end()));
    }
};

const bool courseRegistered = registerSuite<CourseTest>();

} // namespace
} // namespace carom::test

#include "course_test.moc"

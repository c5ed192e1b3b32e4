#include "core/files/exercise_file.h"
#include "core/lesson/grading.h"
#include "core/lesson/marking.h"
#include "core/lesson/problems.h"
#include "core/lesson/variants.h"
#include "core/lesson/wrong_marks.h"
#include "core/simulation/overlaps.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <numbers>

namespace carom::test {
namespace {

/// The wall from (0, 0) to (8, 4), and the point (2, 6): t = 40/80, and Q = (4, 2).
Exercise projection(Task task, Lesson::Mode mode = Lesson::Mode::Practice) {
    task.id = "asked";
    Exercise exercise{.definitions = {{"A", "(0, 0)"},
                                      {"d", "(8, 4)"},
                                      {"P", "(2, 6)"},
                                      {.name = "t", .formula = "(P - A) · d / (d · d)", .style = {.hidden = true}},
                                      {"Q", "A + t d"}}};
    const Page page{.view = {.area = Box{{-1, -1}, {11, 8}}},
                    .locked = {"A", "d", "P"},
                    .ranges = {{"P.x", 1, 3}},
                    .tasks = {std::move(task)}};
    exercise.lesson = Lesson{.pages = {page}, .mode = mode};
    return exercise;
}

Quantities quantitiesOf(const Exercise& exercise, std::size_t round = 0) {
    const Page& page = exercise.lesson->pages.front();
    return {variantOf(exercise, page, "", round), page};
}

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWrongAnswerIsExplained_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("mistake");
        QTest::addColumn<QString>("remark");
        QTest::newRow("divided by the length") << "4.47" << 0 << "";
        QTest::newRow("a condition") << "7" << 1 << "";
        QTest::newRow("the sign") << "-0.5" << -1 << "sign";
        QTest::newRow("rounded") << "0.52" << -1 << "close";
        QTest::newRow("anything else") << "0.8" << -1 << "";
    }
    void aWrongAnswerIsExplained() {
        QFETCH(QString, answer);
        QFETCH(int, mistake);
        QFETCH(QString, remark);
        const Exercise exercise = projection({.answer = "t", .mistakes = {{"P · d / |d|"}, {"Q.x > 8"}}});
        const Page& page = exercise.lesson->pages.front();
        const Quantities quantities = quantitiesOf(exercise);
        const Marking marking = markAnswer(page.tasks[0], quantities, answer.toStdString());
        QVERIFY(!marking.right);
        QCOMPARE(marking.mistake ? static_cast<int>(*marking.mistake) : -1, mistake);
        QCOMPARE(marking.remark.has_value(), !remark.isEmpty());
        QVERIFY(remark.isEmpty() || QString(marking.remark->source()).contains(remark));
        const std::vector<Mark> marks = wrongMarks(page, 0, quantities, marking);
        QCOMPARE(marks.size(), 1U);
        QCOMPARE(marks[0].meaning.role, Role::WrongAnswer);
        VERIFY_NEAR(std::get<mark::Dot>(marks[0].figure).at, answer.toDouble() * (Vec2{8, 4}), 1e-12);
    }

    void aTypedPointIsHeldToItsDigitsAndAClickIsNot() {
        const Exercise exercise = projection({.kind = Task::Kind::Point, .answer = "Q"});
        const Task& task = exercise.lesson->pages[0].tasks[0];
        QVERIFY(markAnswer(task, quantitiesOf(exercise), "4.2; 2.2").right);
        QVERIFY(!markAnswer(task, quantitiesOf(exercise), "4.2; 2.2", true).right);
        QVERIFY(markAnswer(task, quantitiesOf(exercise), "4.01; 2", true).right);
    }

    /// The line from (1, 1) to (9, 5), and the point (4, 8): w · d = 52, and d · d = 80.
    void aSlipInTheDerivationIsNamedAndDrawn_data() {
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("slip");
        QTest::newRow("length") << "t" << "5.814" << static_cast<int>(Slip::DividedByLength);
        QTest::newRow("reversed") << "t" << "-0.65" << static_cast<int>(Slip::Reversed);
        QTest::newRow("root") << "D" << "24.2" << static_cast<int>(Slip::NoSquareRoot);
        QTest::newRow("radius") << "gap" << "4.919" << static_cast<int>(Slip::IgnoredRadius);
    }
    void aSlipInTheDerivationIsNamedAndDrawn() {
        QFETCH(QString, asked);
        QFETCH(QString, answer);
        QFETCH(int, slip);
        const Exercise exercise{.shapes = {{"line", Segment{{1, 1}, {9, 5}}}, {"disc", Circle{{4, 8}, 1}}}};
        const Page page{.view = {.pair = {{"line", "disc"}}}, .tasks = {{.answer = asked.toStdString()}}};
        const Quantities quantities(sceneOfPage(exercise, page), page);
        const Marking marking = markAnswer(page.tasks[0], quantities, answer.toStdString());
        QCOMPARE(marking.slip ? static_cast<int>(*marking.slip) : -1, slip);
        QVERIFY(!wrongMarks(page, 0, quantities, marking).empty());
    }

    void inPracticeAnyAttemptBeforeTheSolutionCounts() {
        for (const auto mode : {Lesson::Mode::Practice, Lesson::Mode::FirstAttempt}) {
            Exercise exercise = projection({.answer = "t"}, mode);
            exercise.lesson->pages[0].ranges.clear();
            const Page& page = exercise.lesson->pages[0];
            const Arrangement scene = arrangementOf(sceneOfPage(exercise, page));
            const auto gradeOf = [&](const std::vector<Attempt>& attempts) {
                return gradePage(exercise, page, {.tasks = {{"asked", 0, attempts}}})[0];
            };
            const TaskGrade retried = gradeOf({{"2", scene}, {"0.5", scene}});
            QVERIFY(retried.solved && !retried.altered);
            QCOMPARE(retried.earned, mode == Lesson::Mode::Practice);
            QVERIFY(!gradeOf({{.scene = scene, .gaveUp = true}, {"0.5", scene}}).earned);
        }
    }

    void aMistakeThatGivesTheRightAnswerIsReportedAndNeverDrawn() {
        // At P = (2, 6), t is 1/2, and so is 1 − t.
        const Exercise exercise = projection({.answer = "t", .mistakes = {{"1 - t"}}});
        QCOMPARE(problemsOf(exercise, exercise.lesson->pages[0]).size(), 1U);
        for (std::size_t round = 1; round < 40; ++round)
            QVERIFY(quantitiesOf(exercise, round).evaluate("P.x") != Value(2.0));
    }

    void aFigureComesToItsLengthOrArea() {
        const Quantities quantities = quantitiesOf(projection({.answer = "t"}));
        QCOMPARE(asNumber(quantities.evaluate("segment((1, 1), (4, 5))")), 5.0);
        QCOMPARE(asNumber(quantities.evaluate("circle(P, 2)")), 4 * std::numbers::pi);
        QCOMPARE(asNumber(quantities.evaluate("polygon(A, (0, 3), (4, 3), (4, 1), (2, 0))")), 11.0);
        for (const char* formula : {"circle(P, -1)", "polygon(A, P)", "segment(1, 2)"})
            QVERIFY_THROWS_EXCEPTION(FormulaError, quantities.evaluate(formula));
    }

    void whatTeachesNeedsVersionTwoAndSurvivesASave() {
        Exercise exercise{.shapes = {{"p", Point{}}}};
        exercise.lesson =
            Lesson{.pages = {{.tasks = {{.id = "x", .answer = "p.at.x", .choices = {{"Yes", "true"}}}}}}};
        exercise.work = Work{.tasks = {{"x", 0, {{"1"}}}}};
        QVERIFY(serialise(exercise).contains("\"version\": 1"));
        using Change = void (*)(Lesson&, Task&, TaskWork&);
        for (const Change change : std::initializer_list<Change>{
                 [](Lesson& lesson, Task&, TaskWork&) { lesson.mode = Lesson::Mode::Practice; },
                 [](Lesson& lesson, Task&, TaskWork&) { lesson.chapter = "One"; },
                 [](Lesson& lesson, Task&, TaskWork&) { lesson.pages[0].view.bare = true; },
                 [](Lesson& lesson, Task&, TaskWork&) { lesson.pages[0].tasks.push_back({.id = "y"}); },
                 [](Lesson&, Task& task, TaskWork&) { task.choices[0].why = "So"; },
                 [](Lesson&, Task& task, TaskWork&) { task.mistakes = {{"2", "No"}}; },
                 [](Lesson&, Task& task, TaskWork&) { task.why = "No"; },
                 [](Lesson&, Task& task, TaskWork&) { task.solution = "One\n\nTwo"; },
                 [](Lesson&, Task& task, TaskWork&) { task.model = "a = 1\nb = 2"; },
                 [](Lesson&, Task& task, TaskWork&) { task.reveals = {"a"}; },
                 [](Lesson&, Task& task, TaskWork&) { task.explore = true; },
                 [](Lesson&, Task& task, TaskWork&) { task.helpers = {{"f", "function f() {\n}"}}; },
                 [](Lesson& lesson, Task&, TaskWork&) { lesson.mode = Lesson::Mode::Homework; },
                 [](Lesson& lesson, Task&, TaskWork&) { lesson.pages[0].view.grid = false; },
                 [](Lesson& lesson, Task&, TaskWork&) { lesson.pages[0].view.figure = false; },
                 [](Lesson&, Task& task, TaskWork&) { task.marks = 2.5; },
                 [](Lesson&, Task& task, TaskWork&) { task.precision = {Precision::Kind::Exact}; },
                 [](Lesson&, Task& task, TaskWork&) { task.precision = {Precision::Kind::Figures, 3}; },
                 [](Lesson&, Task& task, TaskWork&) { task.precision = {Precision::Kind::Decimals, 0}; },
                 [](Lesson&, Task& task, TaskWork&) { task.unit = "m/s"; },
                 [](Lesson&, Task& task, TaskWork&) { task.accepts = "answer > 0"; },
                 [](Lesson&, Task& task, TaskWork&) { task.followsThrough = false; },
                 [](Lesson&, Task&, TaskWork& done) { done.mark = 0; },
                 [](Lesson&, Task&, TaskWork& done) { done.comment = "Good"; },
                 [](Lesson&, Task&, TaskWork& done) { done.attempts[0].unchecked = true; },
                 [](Lesson&, Task&, TaskWork& done) { done.doneBefore = true; },
                 [](Lesson&, Task&, TaskWork& done) { done.attempts[0].round = 3; },
                 [](Lesson&, Task&, TaskWork& done) { done.attempts[0].gaveUp = true; },
                 [](Lesson&, Task&, TaskWork& done) { done.attempts[0].typed = true; }}) {
            Exercise changed = exercise;
            change(*changed.lesson, changed.lesson->pages[0].tasks[0], changed.work->tasks[0]);
            QByteArray bytes = serialise(changed);
            QVERIFY(parseExercise(bytes).exercise == changed);
            // In a file of version 1, the same field is unknown, and without effect.
            const LoadedExercise older = parseExercise(bytes.replace("\"version\": 2", "\"version\": 1"));
            QVERIFY2(older.warnings.join(' ').contains("version 2"), bytes);
            QVERIFY(serialise(older.exercise).contains("\"version\": 1"));
        }
    }

    void aMistypedNameInTheTextIsReported_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("problems");
        for (const char* text : {"{disc.raduis}", "{2 disc.raduis + 1}", "[[wal]]", "[[wal|the wall]]", "{dpeth}",
                                 "`a` {z} `b`", "{=z}", "- item\n\n    {z}", "``` a ``` {z}"})
            QTest::newRow(text) << text << 1;
        for (const char* text :
             {"{disc.radius} [[disc|it]] {t} {depth} {Q.x} {=t} [[?normal]]", "`if (a) {z}`", "``a ` {z}``",
              "\\{z}", "```\n{z}\n\n[[z]]\n```", "Code:\n\n    {z}", "{1, 2, 3; …}", "| [[disc\\|it]] |"})
            QTest::newRow(text) << text << 0;
    }

    void aMistypedNameInTheTextIsReported() {
        QFETCH(QString, text);
        QFETCH(int, problems);
        const Exercise exercise{.shapes = {{"line", Segment{{0, 0}, {2, 0}}}, {"disc", Circle{{1, 3}, 1}}}};
        QCOMPARE(
            std::ssize(problemsOf(exercise, {.text = text.toStdString(), .view = {.pair = {{"line", "disc"}}}})),
            problems);
    }

    void noVariantIsDegenerate() {
        Exercise exercise{.shapes = {{"line", Segment{{0, 0}, {2, 0}}}, {"disc", Circle{{1, 3}, 1}}}};
        Page page{.view = {.pair = {{"line", "disc"}}},
                  .ranges = {{"line.to.x", -1, 2}, {"disc.radius", -1, 1}},
                  .tasks = {{.answer = "t"}}};
        for (int seed = 1; seed < 100; ++seed) {
            const Exercise variant = variantOf(exercise, page, std::to_string(seed));
            QVERIFY(std::get<Segment>(variant.shapes[0].shape).to.x != 0 &&
                    std::get<Circle>(variant.shapes[1].shape).radius == 1);
        }
        page.require = "t > 5";
        QCOMPARE(problemsOf(exercise, page).size(), 1U);
    }

    /// Pinned from this code. Students' saved work is checked against their variant, so the draw must never change.
    void aNamesVariantIsPinned() {
        const Exercise exercise{.shapes = {{"p", Point{}}}};
        const Page page{.title = "Page", .ranges = {{"p.at.x", 0, 1000}, {"p.at.y", 0, 1, 0.001}}};
        const Vec2 at = std::get<Point>(variantOf(exercise, page, seedOf({"Ada Lovelace"})).shapes[0].shape).at;
        VERIFY_NEAR(at, {397, 0.538}, 0);
        QVERIFY(variantOf(exercise, page, seedOf({"ada lovelace"}), 0) == variantOf(exercise, page, "adalovelace"));
    }

    /// Pinned from this code. Only rounding decides the condition, so a system that rounded otherwise would fail.
    void aVariantThatHangsOnTheLastBitIsPinned() {
        const Exercise exercise{.shapes = {{"p", Point{{1, 1}}}}};
        const Page page{.title = "Page",
                        .ranges = {{"p.at.x", 1, 89, 0.01}, {"p.at.y", 0.1, 3, 0.01}},
                        .require = "asin(sin(p.at.x)) < acos(cos(p.at.x)) and atan(tan(p.at.x)) <= p.at.x and "
                                   "(p.at.x^p.at.y)^(1/p.at.y) >= p.at.x"};
        double sum = 0;
        for (int student = 0; student < 300; ++student)
            sum += std::get<Point>(variantOf(exercise, page, std::to_string(student)).shapes[0].shape).at.x;
        VERIFY_NEAR(sum, 11326.03, 1e-6);
    }

    void theGalleryOpensClean() {
        const QFileInfoList files = QDir(CAROM_SOURCE "/resources/gallery").entryInfoList({"*.carom"});
        QCOMPARE(files.size(), 11);
        for (const QFileInfo& file : files) {
            const auto [exercise, warnings] = loadExercise(file.filePath());
            QVERIFY2(warnings.isEmpty() && std::ranges::count(startsOverlapping(sceneOf(exercise)), true) == 0,
                     qPrintable(file.fileName()));
        }
    }
};

const bool lessonsRegistered = registerSuite<LessonsTest>();

} // namespace
} // namespace carom::test

#include "lessons_test.moc"

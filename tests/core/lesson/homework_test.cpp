#include "core/definitions/rewriting.h"
#include "core/files/exercise_file.h"
#include "core/lesson/givens.h"
#include "core/lesson/grading.h"
#include "core/lesson/problems.h"
#include "core/lesson/solution.h"
#include "core/lesson/variants.h"
#include "tests/support/homework.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"

#include <numbers>
#include <set>

namespace carom::test {
namespace {

using GivenNumbers = std::function<double(const char* path)>;

/// From the textbook's formulas, and in other forms than the files have where there is one.
std::map<std::string, Value> textbookAnswers(int exercise, const GivenNumbers& x) {
    constexpr double degree = std::numbers::pi / 180;
    const auto pair = [&](const std::string& name) {
        return Vec2{x((name + ".x").c_str()), x((name + ".y").c_str())};
    };
    switch (exercise) {
    case 1: {
        const Vec2 a = pair("a");
        const Vec2 b = pair("b");
        const double angle = std::abs(std::remainder(std::atan2(a.y, a.x) - std::atan2(b.y, b.x), 360 * degree));
        const double shadow = std::hypot(a.x, a.y) * std::cos(angle);
        return {{"dot", shadow * std::hypot(b.x, b.y)},
                {"cosine", std::cos(angle)},
                {"angle", angle / degree},
                {"scalar", shadow},
                {"vector", shadow / std::hypot(b.x, b.y) * b}};
    }
    case 2:
        return {{"component", 2 / std::tan(std::atan2(x("b.y"), x("b.x")) + 90 * degree)},
                {"normal", Vec2{-x("b.y"), x("b.x")}}};
    case 3: {
        // The line as p x + q y + r = 0.
        const Vec2 normal{x("A.y") - x("B.y"), x("B.x") - x("A.x")};
        const double excess = normal.x * x("P.x") + normal.y * x("P.y") + x("A.x") * x("B.y") - x("B.x") * x("A.y");
        const double size = std::hypot(normal.x, normal.y);
        return {{"foot", pair("P") - excess / size / size * normal}, {"distance", std::abs(excess) / size}};
    }
    case 4: {
        const double turn = std::atan2(x("B.y") - x("A.y"), x("B.x") - x("A.x"));
        const Vec2 along{std::cos(turn), std::sin(turn)};
        const Vec2 touch =
            pair("A") + std::clamp(dot(pair("C") - pair("A"), along), 0.0, length(pair("B") - pair("A"))) * along;
        return {{"where", touch}, {"radius", length(pair("C") - touch)}};
    }
    case 5: {
        const double across = x("u") * std::sin(x("tilt") * degree);
        return {{"speed", std::sqrt(x("u") * x("u") - 0.75 * across * across)},
                {"direction", std::atan(std::tan(x("tilt") * degree) / 2) / degree},
                {"impulse", 1.5 * x("m") * across},
                {"energy", 0.375 * x("m") * across * across}};
    }
    case 6:
        return {{"restitution", x("bounce")},
                {"kept", 1 - (1 - x("bounce") * x("bounce")) * std::pow(std::sin(x("tilt") * degree), 2)}};
    case 7: {
        const double impulse = (1 + x("e")) * (x("u_1.x") - x("u_2.x")) / (1 / x("m_1") + 1 / x("m_2"));
        return {{"first", pair("u_1") - Vec2{impulse / x("m_1"), 0}},
                {"second", pair("u_2") + Vec2{impulse / x("m_2"), 0}}};
    }
    default: {
        const double slope = x("tilt") * degree;
        const bool slips = 7 * x("mu") < 2 * std::tan(slope);
        return {
            {"friction", 2 * std::tan(slope) / 7},
            {"slips", slips ? 1.0 : 2.0},
            {"acceleration", 9.8 * std::max(5 * std::sin(slope) / 7, std::sin(slope) - x("mu") * std::cos(slope))}};
    }
    }
}

/// On the author's own numbers. Each is "1" where it earns its marks, "f" where by following through, or "0".
QString marksFor(const Exercise& exercise, const std::vector<std::string>& answers) {
    auto next = answers.begin();
    const Exercise handedIn = answered(exercise, "", [&](const Task&, const Quantities&) { return *next++; });
    QString marks;
    for (const TaskGrade& grade : gradePage(exercise, exercise.lesson->pages[0], *handedIn.work))
        marks += !grade.earned ? '0' : grade.marking->followed ? 'f' : '1';
    return marks;
}

class HomeworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachReadyExerciseAgreesWithTheTextbookInThirtyVariants() {
        const Exercise homework = readyHomework();
        for (int number = 1; const Page& page : homework.lesson->pages) {
            QVERIFY2(problemsOf(homework, page).empty(), page.title.c_str());
            const std::vector<Exercise> variants = distinctVariants(homework, page, 30);
            QVERIFY2(variants.size() == 30, page.title.c_str());
            std::set<std::string> seen;
            for (const Exercise& variant : variants) {
                const Quantities quantities(variant, page);
                const auto wanted =
                    textbookAnswers(number, [&](const char* path) { return numberIn(variant, path).value(); });
                std::string all;
                for (const Task& task : page.tasks) {
                    QVERIFY2(distanceBetween(rightAnswer(task, quantities), wanted.at(task.id)) < 1e-9,
                             task.id.c_str());
                    QVERIFY2(markAnswer(task, quantities, modelAnswer(task, quantities), true).right,
                             task.id.c_str());
                    all += modelAnswer(task, quantities) + ' ';
                }
                QVERIFY(seen.insert(all).second);
            }
            ++number;
        }
    }

    void anAnswerIsHeldToItsForm_data() {
        using enum Precision::Kind;
        QTest::addColumn<QString>("answer");
        QTest::addColumn<Precision>("precision");
        QTest::addColumn<QStringList>("right");
        QTest::addColumn<QStringList>("wrong");
        QTest::newRow("a surd") << "3/sqrt(5)" << Precision{Exact}
                                << QStringList{"3sqrt(5)/5", "3/√5", "√(9/5) m", "0,6 √5"}
                                << QStringList{"1.342", "1.341640786", "1.3416407864998738", "55/41"};
        QTest::newRow("a fraction that ends")
            << "2/5" << Precision{Exact} << QStringList{"0.4", "4/10"} << QStringList{"0.41"};
        QTest::newRow("one that does not")
            << "1/3" << Precision{Exact} << QStringList{"2/6"} << QStringList{"0.333", "0.3333333333333333"};
        QTest::newRow("an angle") << "angle((3, 4), (1, 0))" << Precision{Exact}
                                  << QStringList{"acos(3/5)", "atan(4/3)°"} << QStringList{"53.13"};
        QTest::newRow("an exact zero") << "0.1 + 0.2 - 0.3" << Precision{Exact} << QStringList{"0"}
                                       << QStringList{"0.001"};
        QTest::newRow("three figures") << "sqrt(43.75)" << Precision{Figures, 3}
                                       << QStringList{"6.61", "6,61 m", "6.614", "5sqrt(7)/2"}
                                       << QStringList{"6.6", "6.62", "6.616"};
        QTest::newRow("a carry") << "9.996" << Precision{Figures, 3} << QStringList{"10.0", "10", "9.996"}
                                 << QStringList{"9.99", "10.1"};
        QTest::newRow("large") << "-12345" << Precision{Figures, 2} << QStringList{"-12000", "−1.2e4"}
                               << QStringList{"-13000", "12000"};
        QTest::newRow("small") << "0.0012345" << Precision{Figures, 2} << QStringList{"0.0012"}
                               << QStringList{"0", "0.001"};
        QTest::newRow("a tie") << "2.675" << Precision{Decimals, 2} << QStringList{"2.67", "2.68", "2.675"}
                               << QStringList{"2.7"};
        QTest::newRow("whole") << "0.3" << Precision{Decimals, 0} << QStringList{"0", "0.3"} << QStringList{"1"};
        QTest::newRow("each component")
            << "(123.456, 0.123456)" << Precision{Figures, 3} << QStringList{"123; 0.123", "123 m; 0,123 m"}
            << QStringList{"123; 0.1", "123; 0"};
    }

    void anAnswerIsHeldToItsForm() {
        QFETCH(QString, answer);
        QFETCH(Precision, precision);
        QFETCH(QStringList, right);
        QFETCH(QStringList, wrong);
        const Task task{.kind = answer.startsWith('(') ? Task::Kind::Vector : Task::Kind::Number,
                        .answer = answer.toStdString(),
                        .precision = precision,
                        .unit = "m"};
        for (const QString& given : right + wrong)
            QVERIFY2(markAnswer(task, Quantities({}, {}), given.toStdString()).right == right.contains(given),
                     qPrintable(given));
        QVERIFY_THROWS_EXCEPTION(FormulaError, markAnswer(task, Quantities({}, {}), "|(3, 4)|"));
    }

    void anAnswerIsReadAsOnPaper() {
        const auto read = [](const char* unit, const char* typed) {
            const bool isVector = std::string_view(typed).find(';') != std::string_view::npos;
            const Task task{.kind = isVector ? Task::Kind::Vector : Task::Kind::Number, .unit = unit};
            return isReadable(task, typed) ? qt(answerText(readAnswer(task, typed))) : "unread";
        };
        for (const auto& [unit, typed, value] :
             std::initializer_list<std::array<const char*, 3>>{{"m/s²", "5,17 m/s^2", "5.17"},
                                                               {"m/s²", "5.17ms^-2", "5.17"},
                                                               {"$\\mathrm{m\\,s^{-1}}$", "3 m/s", "3"},
                                                               {"N s", "8.04 Ns", "8.04"},
                                                               {"°", "30.8 degrees", "30.8"},
                                                               {"J", "1e3 J", "1000"},
                                                               {"%", "85%", "85"},
                                                               {"", "85%", "0.85"},
                                                               {"", "k=3/4", "0.75"},
                                                               {"", "-1/sqrt16", "-0.25"},
                                                               {"", "3 root 4", "6"},
                                                               {"", "-2 1/4", "-2.25"},
                                                               {"", "(-3/4, 5); ", "-0.75; 5"},
                                                               {"m", "v = (3,4) m; ", "3; 4"},
                                                               {"", "(1,5; 2); ", "1.5; 2"},
                                                               {"", "x = 1; y = 2 1/2", "1; 2.5"},
                                                               {"m/s²", "5.17 m/s", "unread"},
                                                               {"m", "517 cm", "unread"},
                                                               {"", "3; ", "unread"},
                                                               {"", "1 000", "unread"},
                                                               {"", "2 1/4 + 1", "unread"}})
            QCOMPARE(read(unit, typed) + " from " + typed, value + QString(" from ") + typed);
    }

    void aRowThatShowsAnAnswerIsReported() {
        Exercise vectors = readyHomework({1});
        vectors.lesson->pages[0].definitions.push_back({"check", "a · b"});
        QCOMPARE(problemsOf(vectors, vectors.lesson->pages[0]).at(0).subject, "check");
    }

    /// A 2 kg ball at 10 m/s and 60°: 6.61 m/s, 40.9°, 26.0 N s and 56.25 J.
    void aPartThatFollowsFromAWrongOneEarnsItsMarks() {
        Exercise wall = readyHomework({5});
        QCOMPARE(marksFor(wall, {"6.61", "40.9", "26.0", "56.3"}), "1111");
        QCOMPARE(marksFor(wall, {"5", "40.9", "26.0", "75"}), "011f");
        QCOMPARE(marksFor(wall, {"5", "40.9", "26.0", "56.3"}), "0111");
        QCOMPARE(marksFor(wall, {"5", "40.9", "26.0", "74"}), "0110");
        QCOMPARE(marksFor(wall, {"0", "40.9", "26.0", "100"}), "0110");
        QCOMPARE(marksFor(wall, {"6.61)", "40.9", "26.0", "56.2"}), "0111");
        wall.lesson->pages[0].tasks[3].followsThrough = false;
        QCOMPARE(marksFor(wall, {"5", "40.9", "26.0", "75"}), "0110");
        // 100 − 6.61² is 56.31.
        wall.lesson->pages[0].tasks[3].precision.digits = 4;
        QCOMPARE(marksFor(wall, {"6.61", "40.9", "26.0", "56.31"}), "1111");

        // (4, 1) and (2, 4), with 10 for the dot product of 12; and then with a second slip in the cosine.
        const Exercise vectors = readyHomework({1});
        QCOMPARE(marksFor(vectors, {"10", "10/sqrt(340)", "57.2", "sqrt(5)", "1; 2"}), "0ffff");
        QCOMPARE(marksFor(vectors, {"10", "1/2", "60", "sqrt(5)", "6/5; 12/5"}), "00ff1");

        // At 30° and μ = 0.2 it rolls, at 3.5 m/s². Slipping, it would go at 3.20.
        const Exercise slope = readyHomework({8});
        QCOMPARE(marksFor(slope, {"0.165", "2", "3.5"}), "111");
        QCOMPARE(marksFor(slope, {"0.577", "1", "3.20"}), "0ff");
        QCOMPARE(marksFor(slope, {"0.165", "1", "3.20"}), "10f");
        QCOMPARE(marksFor(slope, {"0.165", "2", "3.20"}), "110");
    }

    void anyAnswerThatMeetsTheConditionIsRight() {
        const Exercise perpendicular = readyHomework({2});
        for (const char* normal : {"-4; 3", "8; -6"}) QCOMPARE(marksFor(perpendicular, {"-8/3", normal}), "11");
        for (const char* other : {"4; 3", "0; 0", "-2; 1.5"})
            QCOMPARE(marksFor(perpendicular, {"-8/3", other}), "10");
    }

    void theWorkingIsTheSolutionAndStopsAtEarlierParts() {
        const Exercise wall = readyHomework({5});
        const Page& page = wall.lesson->pages[0];
        const auto namesFor = [&](const char* answer) {
            QStringList names;
            for (const Step& step : workingTowards(answer, page, Quantities(sceneOfPage(wall, page), page)))
                names << qt(step.name);
            return names.join(' ');
        };
        QCOMPARE(namesFor("v"), "v_t v_n v");
        QCOMPARE(namesFor("beta"), "β");
        QCOMPARE(namesFor("E"), "E");
    }

    void rangesAreOfferedInTidyNumbers() {
        const Exercise scene =
            withRows({"m = 2", "u = 10", "aim = 80", "e = 0.5", "far = 287.3", "a = (1, -40)", "b = 2 a"});
        QStringList offered;
        for (const Range& range : offeredRanges(scene, {}, 60))
            offered << QString("%1 %2 %3 %4").arg(qt(range.value)).arg(range.from).arg(range.to).arg(range.step);
        QCOMPARE(offered, (QStringList{"m 1 5 1", "u 7 13 1", "aim 65 85 5", "e 0.2 0.8 0.1", "far 150 450 50",
                                       "a.x -2 4 1", "a.y -55 -25 5"}));
    }

    void aMarkSchemeThatContradictsItselfIsRefused() {
        for (const char* fields :
             {R"("marks": -1)", R"("figures": 0)", R"("decimals": 13)", R"("exact": true, "figures": 3)",
              R"("tolerance": 1, "decimals": 2)", R"("marks": "two")"})
            QVERIFY_THROWS_EXCEPTION(
                FileError,
                parseExercise(R"({"version": 2, "shapes": [], "lesson": {"pages": [{"task": {"kind": "number", )" +
                              QByteArray(fields) + "}}]}}"));
    }
};

const bool homeworkRegistered = registerSuite<HomeworkTest>();

} // namespace
} // namespace carom::test

#include "homework_test.moc"

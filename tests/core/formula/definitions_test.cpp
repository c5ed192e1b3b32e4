#include "core/definitions/claims.h"
#include "core/files/exercise_file.h"
#include "core/lesson/grading.h"
#include "core/lesson/variants.h"
#include "core/reports/row_report.h"
#include "tests/support/files.h"
#include "tests/support/rows.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

Exercise wallAndBall() {
    return {
        .shapes = {{"wall", Segment{{0, 0}, {10, 0}}}, {"ball", Ball{{2, 5}, 1}}, {"disc", Circle{{0, 10}, 5}}}};
}

class DefinitionsTest : public QObject {
    Q_OBJECT

    const Exercise m_scene = withRows({"p = project(a, b)", "a = (3, 4)", "b = (2, 0)", "l = line((0, 1), (1, 2))",
                                       "m = ray((4, 0), (0, 1))", "P = (12, 3)"},
                                      wallAndBall());

private Q_SLOTS:
    void values_data() {
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("y");
        QTest::newRow("p") << 3.0 << 0.0;
        QTest::newRow("reflect(a, (0, 7))") << 3.0 << -4.0;
        QTest::newRow("polar(2, 150)") << -std::numbers::sqrt3 << 1.0;
        QTest::newRow("closest(wall, P)") << 10.0 << 0.0;
        QTest::newRow("closest(l, P)") << 7.0 << 8.0;
        QTest::newRow("closest(m, (1, -2))") << 4.0 << 0.0;
        QTest::newRow("closest(disc, (6, 18))") << 3.0 << 14.0;
        QTest::newRow("intersect(l, m)") << 4.0 << 5.0;
        QTest::newRow("(distance(P, l), distance(ball, wall))") << 5 * std::numbers::sqrt2 << 4.0;
        QTest::newRow("(angle(l, m), angle((1, 0), (0, 0), (0, 5)))") << 45.0 << 90.0;
        QTest::newRow("(a * b, 7cos(60))") << 6.0 << 3.5;
    }

    void values() {
        QFETCH(double, x);
        QFETCH(double, y);
        const RowResult result = Workings(m_scene).workOut({{}, QTest::currentDataTag()});
        QVERIFY(result.value && !result.working.steps.empty());
        VERIFY_NEAR(asVector(result.value->value()), Vec2{x, y}, 1e-12);
    }

    void problems_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("undefined");
        QTest::newRow("2 projet(a, b)") << "projet" << "Did you mean project?" << false;
        QTest::newRow("closest(wal, P)") << "wal" << "Did you mean wall?" << false;
        QTest::newRow("ab + 1") << "ab" << "Did you mean a b?" << false;
        QTest::newRow("2 (a + b") << "(" << "is missing" << false;
        QTest::newRow("a + project(a)") << "project(a)" << "project(a, b)" << false;
        QTest::newRow("1 + 1/(a.x - 3)") << "1/(a.x - 3)" << "divides by zero" << true;
        QTest::newRow("intersect(l, line((0, 0), (0.1, 0.1)))")
            << "intersect(l, line((0, 0), (0.1, 0.1)))" << "parallel" << true;
        QTest::newRow("project(a, b - b)") << "project(a, b - b)" << "zero vector" << true;
    }

    void problems() {
        QFETCH(QString, place);
        QFETCH(QString, message);
        QFETCH(bool, undefined);
        const std::string formula = QTest::currentDataTag();
        const RowProblem problem = Workings(m_scene).workOut({{}, formula}).problem.value();
        QCOMPARE(qt(formula.substr(problem.place.start, problem.place.size)), place);
        VERIFY_CONTAINS(RowReport::problem(problem), message);
        QCOMPARE(problem.undefined, undefined);
    }

    void aWrongRowTakesDownOnlyThoseThatUseIt() {
        const Exercise scene = withRows({"x = y + 1", "y = x", "z = 2 x", "k = 3", "q = k^2", "k = 4"});
        const Workings workings(scene);
        VERIFY_CONTAINS(RowReport::problem(*workings[0].problem), "x, y");
        QVERIFY(workings[1].problem && workings[2].problem->undefined && workings[5].problem);
        QCOMPARE(asNumber(workings[4].value->value()), 9);
        QVERIFY(parseExercise(serialise(scene)).exercise == scene);
    }

    void theLongestChainWorksInEitherOrder() {
        std::vector<std::string> rows{"x0 = 0"};
        while (rows.size() < limits::definitions)
            rows.push_back("x" + std::to_string(rows.size()) + " = x" + std::to_string(rows.size() - 1) + " + 0.5");
        std::ranges::reverse(rows);
        Exercise scene = withRows(rows);
        QCOMPARE(asNumber(Workings(scene, {.exact = true})[0].value->value()), 249.5);
        scene.definitions.push_back({"one", "1"});
        VERIFY_CONTAINS(errorOf([&] { parseExercise(serialise(scene)); }), "500");
    }

    void aRowSetsAValueOfTheScene() {
        const Exercise scene =
            withRows({"ball.velocity = polar(2, aim)", "aim = -90", "ball.radius = -1", "T = timeTo(ball, wall)"},
                     wallAndBall());
        QVERIFY(scene.shapes[1].shape == Shape(Ball{{2, 5}, 1, {0, -2}}));
        VERIFY_CONTAINS(RowReport::problem(*Workings(scene)[2].problem), "out of range");
        QCOMPARE(asNumber(Workings(scene)[3].value->value()), 2);
    }

    void claims_data() {
        QTest::addColumn<bool>("always");
        QTest::newRow("a · b = |a| |b| cos(angle(a, b))") << true;
        QTest::newRow("(a - project(a, b)) · b = 0") << true;
        QTest::newRow("|reflect(a, b)| = |a|") << true;
        QTest::newRow("|a + b| <= |a| + |b|") << true;
        QTest::newRow("project(a, b) == (a · b) b / 4") << false;
        QTest::newRow("|project(a, b)| = a · b / |b|") << false;
    }

    void claims() {
        QFETCH(bool, always);
        Exercise scene = withRows({QTest::currentDataTag(), "a = (3, 4)", "b = (2, 0)"});
        QVERIFY(asTruth(Workings(scene)[0].value->value()));
        const ClaimTrial trial = tryClaim(scene, 0);
        QCOMPARE(!trial.counterexample, always);
        if (always) QVERIFY(trial.held > 250);
        scene.definitions = trial.counterexample.value_or(scene.definitions);
        QCOMPARE(asTruth(Workings(scene)[0].value->value()), always);
    }

    void aNewNameIsFollowedEverywhere() {
        Definitions rows = withRows({"e = (1e5, 2)", "b = 2e + e.x e + polar(e_y, 1)"}).definitions;
        std::tie(rows[1].tail, rows[1].note) = std::pair("e", "e is {|e|}");
        renameInRows(rows, "e", "v");
        QCOMPARE(textOf(rows[0]), "v = (1e5, 2)");
        QCOMPARE(rows[1].formula, "2v + v.x v + polar(v_y, 1)");
        QCOMPARE(rows[1].tail + ": " + rows[1].note, "v: e is {|v|}");
    }

    void rowsNeedVersionTwo() {
        const QByteArray rest = R"(, "shapes": [{"id": "c", "type": "circle", "center": [0, 0], "radius": 1}],
            "definitions": [{"name": "c.radius", "formula": "1/4"}]})";
        const LoadedExercise old = parseExercise("{\"version\": 1" + rest);
        VERIFY_CONTAINS(old.warnings.join(' '), "version 2");
        for (const Exercise& same : {old.exercise, parseExercise(serialise(old.exercise)).exercise})
            QVERIFY(same.definitions.empty() && same.unknown.size() == 1 &&
                    discOf(same.shapes[0].shape)->radius == 1);
        // The old field must not come to life when something else makes the file version 2.
        const Exercise grown = parseExercise(serialise(withRows({"k = 1"}, old.exercise))).exercise;
        QVERIFY(grown.definitions.size() == 1 && grown.unknown.size() == 1);

        Exercise now = parseExercise("{\"version\": 2" + rest).exercise;
        QCOMPARE(discOf(now.shapes[0].shape)->radius, 0.25);
        now.definitions.push_back({"v",
                                   "(1, 2)",
                                   {ShapeStyle::Color::Green, true},
                                   "(3, 4)",
                                   "a \"note\"",
                                   Slider{-1, 1, 0.5},
                                   true,
                                   true});
        QVERIFY(parseExercise(serialise(now)).exercise == now);
        now.definitions.clear();
        QVERIFY(serialise(now).contains("\"version\": 1"));
    }

    void aPagesRowsVaryAndAreGraded() {
        Page page{.locked = {"a"}, .ranges = {{"a.x", 2, 40}}, .tasks = {{.id = "dot", .answer = "s"}}};
        page.definitions = withRows({"a = (1, 4)", "s = a · (10, 1)"}).definitions;
        const Exercise exercise{.lesson = Lesson{.pages = {page}}};
        Exercise variant = variantOf(exercise, page, "kim");
        const double x = numberIn(variant, "a.x").value();
        QVERIFY(x >= 2);
        const auto gradeOf = [&](double answer) {
            return gradePage(
                exercise, page,
                {.student = "Kim", .tasks = {{"dot", 0, {{std::to_string(answer), arrangementOf(variant)}}}}})[0];
        };
        QVERIFY(gradeOf(10 * x + 4).earned && !gradeOf(14).earned);
        setNumber(variant, "a.x", 0);
        QVERIFY(gradeOf(4).altered && !gradeOf(4).earned);
    }
};

const bool definitionsRegistered = registerSuite<DefinitionsTest>();

} // namespace
} // namespace carom::test

#include "definitions_test.moc"

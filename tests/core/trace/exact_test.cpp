#include "core/queries/query.h"
#include "core/simulation/simulation.h"
#include "core/trace/exact/exact.h"
#include "tests/core/trace/calculator.h"
#include "tests/support/random_cases.h"
#include "tests/support/rows.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

QString textsOf(const ExactPtr& exact) {
    QStringList parts;
    for (const std::string& text : exactTexts(exact)) parts << QString::fromStdString(text);
    return parts.join(", ");
}

/// By the tests' own calculator.
double calculated(const std::string& text) {
    static const QRegularExpression sign(R"((?<=[\d)]) ?([-+/]) ?)");
    return Calculator::read(
               QString::fromStdString(text).replace(sign, " \\1 ").replace("sqrt", "√").replace('*', ' '))
        .value()
        .at(0);
}

class ExactTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void forms_data() {
        QTest::addColumn<QString>("exact");
        QTest::newRow("0.1 + 0.2") << "3/10";
        QTest::newRow("3/sqrt(5)") << "3*sqrt(5)/5";
        QTest::newRow("sqrt(8) sqrt(18)") << "12";
        QTest::newRow("(sqrt(3) + sqrt(2)) (sqrt(3) - sqrt(2))") << "1";
        QTest::newRow("1/(sqrt(2) - 1) - 1") << "sqrt(2)";
        QTest::newRow("4 cos(15) sin(15)") << "1";
        QTest::newRow("unit((1, -2))") << "sqrt(5)/5, -2*sqrt(5)/5";
        QTest::newRow("10^20 + 1 - 10^20") << "1";
        QTest::newRow("cos(40)") << "";
        QTest::newRow("pi/pi") << "";
        QTest::newRow("sqrt(sqrt(2))") << "";
        QTest::newRow("7^300") << "";
        QTest::newRow("1.0001^1000000") << "";
    }

    void forms() {
        QFETCH(QString, exact);
        const Exercise nothing;
        QCOMPARE(textsOf(Workings(nothing, {.exact = true})
                             .workOut({{}, QTest::currentDataTag()})
                             .value.value()
                             .term->exact),
                 exact);
    }

    void squaringAgainAndAgainGivesUp() {
        std::vector<std::string> rows{"x0 = 1 - (sqrt(2) + sqrt(3) + sqrt(5) + sqrt(7))/10^9"};
        while (rows.size() < 60)
            rows.push_back("x" + std::to_string(rows.size()) + " = x" + std::to_string(rows.size() - 1) + "^2");
        const Exercise scene = withRows(rows);
        QVERIFY(!Workings(scene, {.exact = true})[59].value.value().term->exact);
    }

    void aBounceOffASlopeIsExact() {
        const Exercise scene{{{{}, 0.5}},
                             {{"wall", Segment{{0, 0}, {20, 10}}}, {"ball", Ball{{4, 9}, 1, {1, -3}}}}};
        std::optional<Impact> impact;
        Simulation(sceneOf(scene)).advance(9, {.onImpact = [&](const Impact& own) { impact = own; }});
        const std::array<std::size_t, 2> shapes{0, 1};
        // v − (1 + e)(v · n) n, with n = (−1, 2)/√5 and v · n = −7/√5.
        QCOMPARE(textsOf(stepNamed(withExactForms(explain(*impact), scene, shapes), "v'").formula->exact),
                 "-11/10, 6/5");
    }

    void everyExactFormIsItsStepsValue() {
        std::size_t exact = 0;
        for (const int seed : seeds(400)) {
            Random random(static_cast<std::uint64_t>(seed));
            const Exercise scene = randomPair(random, 1);
            const Derivation derivation =
                withExactForms(explain(scene.shapes[0].shape, scene.shapes[1].shape, scene.view.method).derivation,
                               scene, std::array<std::size_t, 2>{0, 1});
            for (const Step& step : stepsOf(derivation.section, true)) {
                const std::vector<std::string> texts = exactTexts(step.formula ? step.formula->exact : nullptr);
                if (texts.empty()) continue;
                ++exact;
                if (texts.size() == 1)
                    VERIFY_NEAR(calculated(texts[0]), asNumber(step.value), 1e-7);
                else
                    VERIFY_NEAR(Vec2{calculated(texts[0]), calculated(texts[1])}, asVector(step.value), 1e-7);
            }
        }
        QVERIFY(exact > 5 * seeds(400).size());
    }
};

const bool exactRegistered = registerSuite<ExactTest>();

} // namespace
} // namespace carom::test

#include "exact_test.moc"

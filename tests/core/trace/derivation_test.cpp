#include "core/queries/query.h"
#include "core/simulation/energy.h"
#include "core/simulation/simulation.h"
#include "core/trace/markup.h"
#include "core/trace/recorder.h"
#include "tests/support/scenes.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <map>

namespace carom::test {
namespace {

QString lineOf(const Step& step, NumberStyle style = {}) {
    return QString::fromStdString(toPlainText(writeStep(step, style)));
}

/// Reads a derivation as a student would, and notes whatever could not be followed.
class Proofreader {
public:
    QStringList problems;

    void read(const Section& section, std::map<std::string, Value>& names) {
        for (const ExpressionPtr& given : section.givens) define(names, given->name, given->value);
        readMarks(section.marks);
        for (const Step& step : section.steps) {
            if (step.text.empty()) problems << "no sentence for " + lineOf(step);
            if (std::holds_alternative<bool>(step.value) == step.outcome.empty())
                problems << "no outcome for " + lineOf(step);
            readFormula(*step.formula, names, step);
            const auto before = problems.size();
            if (!std::holds_alternative<bool>(step.value)) define(names, step.name, step.value);
            if (problems.size() > before) problems << step.text.source();
            readMarks(step.marks);
            if (step.table) readTable(*step.table, names);
        }
    }

private:
    void define(std::map<std::string, Value>& names, const std::string& name, const Value& value) {
        if (names.emplace(name, value).first->second != value)
            problems << "two meanings for " + QString::fromStdString(name);
    }

    void readFormula(const Expression& formula, const std::map<std::string, Value>& names, const Step& step) {
        if (formula.operation == Operation::Named &&
            (!names.contains(formula.name) || names.at(formula.name) != formula.value))
            problems << QString::fromStdString(formula.name) + " comes from nowhere in " + lineOf(step);
        for (const ExpressionPtr& operand : formula.operands) readFormula(*operand, names, step);
    }

    void readMarks(const std::vector<Mark>& marks) {
        if (std::ranges::any_of(marks, [](const Mark& mark) { return mark.name.empty(); }))
            problems << "a mark has no label";
    }

    void readTable(const Table& table, std::map<std::string, Value>& names) {
        for (std::size_t i = 0; i < table.size; ++i) {
            if (table.heading(i).label.empty() || table.heading(i).outcome.empty())
                problems << "a row has no heading";
            auto own = names;
            if (i != table.deciding) read(table.open(i), own);
        }
        if (table.deciding) read(table.open(*table.deciding), names);
    }
};

QString problemsIn(const Derivation& derivation) {
    Proofreader reader;
    std::map<std::string, Value> names;
    reader.read(derivation.section, names);
    if (derivation.verdict.empty()) reader.problems << "no verdict";
    return reader.problems.join('\n');
}

class DerivationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesTheStandardExample() {
        const Derivation derivation = explain(Segment{{100, 300}, {500, 100}}, Circle{{260, 150}, 30}).derivation;
        QCOMPARE(lineOf(stepNamed(derivation, "d")), "d = B - A = (500, 100) - (100, 300) = (400, -200)");
        QCOMPARE(lineOf(stepNamed(derivation, "t")),
                 "t = (w · d) / (d · d) = (160 × 400 + (-150) (-200)) / (400² + (-200)²) = 94000 / 200000 = 0.47");
        QCOMPARE(lineOf(stepNamed(derivation, "D")), "dist = |C - Q| = √((260 - 288)² + (150 - 206)²) = 62.61");
        QCOMPARE(lineOf(stepNamed(derivation, "hit")), "dist ≤ r ?  62.61 > 30");
        QCOMPARE(lineOf(stepNamed(derivation, "gap"), {6, ','}), "gap = dist - r = 62,6099 - 30 = 32,6099");
        QCOMPARE(toLatex(writeSymbols(*stepNamed(derivation, "t").formula)),
                 R"(\frac{\boldsymbol{w} \cdot  \boldsymbol{d}}{\boldsymbol{d} \cdot  \boldsymbol{d}})");
    }

    void aLetterIsOnlyHowAQuantityIsWritten() {
        Recorder trace;
        const auto w = trace.given({"w", Role::Offset, "e"}, Vec2{3, 4});
        const auto t = trace.let({"t", Role::Fraction, "τ"}, Text::tr("A share"), xOf(w) - 2.5);
        trace.draw(t, mark::Dot{});
        trace.let("s", Text::tr("The rest"), 1.0 - t);
        const std::vector<Step> steps = trace.take().steps;
        QCOMPARE(lineOf(steps[0]), "τ = e_x - 2.5 = 3 - 2.5 = 0.5");
        QCOMPARE(lineOf(steps[1]), "s = 1 - τ = 1 - 0.5 = 0.5");
        QVERIFY(steps[0].name == "t" && steps[0].marks[0].name == "t");
        const Notation symbol = writeSymbols(*steps[1].formula).parts.back();
        QVERIFY(symbol.quantity == "t" && symbol.role == Role::Fraction &&
                steps[0].marks[0].meaning.role == Role::Fraction);
    }

    void energyExplainsItself() {
        Recorder trace;
        const Energy energy = energyOf(trace, Ball{{7, 5}, 1, {3, -4}, 2}, {0, -10});
        QVERIFY(energy.kinetic == 25 && energy.potential == 100 && energy.total == 125);
        const Derivation derivation{trace.take(), {}, Text::tr("Energy")};
        QCOMPARE(problemsIn(derivation), "");
        QCOMPARE(toPlainText(writeSymbols(*stepNamed(derivation, "E").formula)), "m ((v · v) / 2 - g · C)");
    }

    void bracketsKeepTheMeaning() {
        const ScalarTerm a = Recorder().known("a", 2.0);
        const ScalarTerm b = Recorder().known("b", -3.0);
        const VectorTerm v = Recorder().known("v", Vec2{1, -1});
        const auto both = [](const auto& term) {
            return QString::fromStdString(toPlainText(writeSymbols(*term.expression())) + " | " +
                                          toPlainText(writeNumbers(*term.expression(), {})));
        };
        QCOMPARE(both(a - (a + b)), "a - (a + b) | 2 - (2 + (-3))");
        QCOMPARE(both(-b * square(a + b)), "(-b) (a + b)² | (-(-3)) (2 + (-3))²");
        QCOMPARE(both(a - dot(v, v)), "a - v · v | 2 - (1² + (-1)²)");
        QCOMPARE(both(dot(v, v) * v), "(v · v) v | (1² + (-1)²) (1, -1)");
        QCOMPARE(both(a * (a / b)), "a (a / b) | 2 × (2 / (-3))");
        QCOMPARE(both(square(a / b)), "(a / b)² | (2 / (-3))²");
    }

    void aCloseComparisonShowsEnoughDigits() {
        QCOMPARE(toPlainText(writeNumbers(*(ScalarTerm(30.00001) <= 30.0).expression(), {})), "30.00001 > 30");
    }

    void roundsNumbersForPeople() {
        QCOMPARE(formatNumber(1234567.8), "1234568");
        QCOMPARE(QString::fromStdString(formatNumber(9999.7)), "10000");
        QCOMPARE(formatNumber(0.000123456), "0.0001235");
        QCOMPARE(formatNumber(-1.5e-9), "-1.5e-9");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(formatExactly(0.1 + 0.2), "0.30000000000000004");
    }

    void everyPairAndMethodCanBeFollowed() {
        const std::vector<Shape> shapes{
            Point{{1, 1}},
            Segment{{-2, 0}, {3, 2}},
            Segment{{1, 1}, {1, 1}},
            Polyline{{{-2, 2}, {0, -1}, {2, 2}}},
            Circle{{0, 1}, 1.5},
            Rect{{-1, -1}, {3, 2}},
            Rect{{0, -2}, {3, 2}, 30},
            Ball{{1, 0}, 0.5},
            Polygon{{{-2, -2}, {3, -1}, {0, 3}}},
            Polygon{{{-4, -4}, {4, -4}, {0, 0}, {4, 4}, {-4, 4}}},
            Polygon{{{-9, -9}, {9, -9}, {9, 9}, {-9, 9}}, {{{-1, -1}, {1, -1}, {0, 2}}}}};
        for (const Shape& a : shapes)
            for (const Shape& b : shapes)
                for (const Vec2 offset : {Vec2{}, Vec2{0.7, 0.4}, Vec2{-5.5, 1}, Vec2{30, 7}})
                    for (const Method method : allMethods)
                        if (!whyNot(method, a, b))
                            QCOMPARE(problemsIn(explain(a, translated(b, offset), method).derivation), "");
        QCOMPARE(problemsIn(explainDotProduct({{0, 0}, {3, 1}}, {{1, 1}, {2, 5}})), "");
    }

    void everyImpactCanBeFollowedAndHoldsItsVeryNormal() {
        for (const Vec2 gravity : {Vec2{}, Vec2{1, -9}}) {
            Simulation simulation(
                sceneWith({Circle{{}, 8}, Circle{{3, 3}, 1}, Segment{{-4, -2}, {-1, -3}}, Rect{{1, -4}, {2, 1}, 20},
                           Segment{{-3, 3}, {-3, 3}}, Ball{{0, 1}, 0.5, {14, 3}}, Ball{{-2, 5}, 1, {-5, 9}, 3},
                           Ball{{0, -7.5}, 0.5}},
                          gravity, 0.95));
            std::vector<Impact> impacts;
            simulation.advance(infinity, {.lastImpact = 150,
                                          .onImpact = [&](const Impact& impact) { impacts.push_back(impact); }});
            QCOMPARE(impacts.size(), 150U);
            for (const Impact& impact : impacts) {
                const Derivation derivation = explain(impact);
                QCOMPARE(problemsIn(derivation), "");
                QVERIFY(vectorIn(derivation, "N") == impact.normal && vectorIn(derivation, "P") == impact.point);
                VERIFY_NEAR(numberIn(derivation, "T"), impact.time, 1e-12);
            }
        }
    }
};

const bool derivationRegistered = registerSuite<DerivationTest>();

} // namespace
} // namespace carom::test

#include "derivation_test.moc"

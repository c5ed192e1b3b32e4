#include "core/casts/cast.h"
#include "core/lesson/quantities.h"
#include "core/reports/derivation_report.h"
#include "core/simulation/debugging/lasting_contact.h"
#include "core/simulation/debugging/lookahead.h"
#include "core/trace/markup.h"
#include "core/trace/stages.h"
#include "tests/core/trace/calculator.h"
#include "tests/support/random_cases.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

void addRun(std::vector<Derivation>& derivations, const Scene& scene) {
    Simulation run(scene);
    run.advance(
        6, {.lastImpact = 12, .onImpact = [&](const Impact& impact) { derivations.push_back(explain(impact)); }});
    derivations.push_back(explainLookahead(scene, run, 0, LookaheadScope::Nearby));
    if (auto contact = explainLastingContact(scene, run, 0)) derivations.push_back(std::move(contact->derivation));
}

/// Of every kind, in metres and in pixels.
const std::vector<Derivation>& randomDerivations() {
    static const std::vector<Derivation> all = [] {
        std::vector<Derivation> derivations;
        for (const int seed : seeds(16)) {
            Random random(static_cast<std::uint64_t>(seed));
            const double unit = seed % 2 == 0 ? 1 : 60;
            for (int i = 0; i < 40; ++i) {
                const Exercise pair = randomPair(random, unit);
                derivations.push_back(*explainView(pair.view, pair.shapes[0].shape, pair.shapes[1].shape));
            }
            addRun(derivations, randomTable(random, unit));
            addRun(derivations, randomRoughTable(random, unit));
            for (int i = 0; i < 24; ++i) {
                const CastCase given = randomCast(random, unit, i % 2 == 0);
                derivations.push_back(
                    (i % 3 == 0 ? explainSlide : explainCast)(given.shape, given.move, Obstacles(given.obstacles))
                        .derivation);
            }
        }
        return derivations;
    }();
    return all;
}

QString printed(const Derivation& derivation, int digits = 4) {
    return QString::fromStdString(report(derivation, {}, {.digits = digits}));
}

/// What one in a printed number's last digit is worth.
double lastDigitIn(const QString& number) {
    const QString decimals = number.section('e', 0, 0).section('.', 1);
    return std::pow(10, number.section('e', 1).toInt() - static_cast<int>(decimals.size()));
}

/// Each form in "a = b = c" that is all numbers must give the last, and the halves of a fraction those of the next.
bool addsUp(const QStringList& forms) {
    static const QRegularExpression number(R"(-?[\d.]+(e-?\d+)?)");
    const auto result = Calculator::read(forms.back());
    QStringList shown;
    for (const auto& match : number.globalMatch(forms.back())) shown << match.captured();
    if (!result) return forms.size() == 1;
    return std::ranges::all_of(forms, [&](const QString& form) {
        const auto value = Calculator::read(form);
        for (std::size_t i = 0; value && i < value->size(); ++i)
            if (!(std::abs((*value)[i] - result->at(i)) <= 1.99 * lastDigitIn(shown.at(static_cast<qsizetype>(i)))))
                return false;
        return true;
    });
}

bool isTrue(const QString& finding) {
    static const QRegularExpression relation(" ([<>≤≥≠≈]) ");
    const QStringList sides = finding.split(relation);
    qsizetype i = 0;
    for (const auto& match : relation.globalMatch(finding)) {
        const auto left = Calculator::read(sides[i].section(" = ", -1)).value();
        const auto right = Calculator::read(sides[++i].section(" = ", -1)).value();
        const QMap<QString, bool> truths{{"<", left < right},  {">", left > right},  {"≤", left <= right},
                                         {"≥", left >= right}, {"≠", left != right}, {"≈", left == right}};
        if (!truths[match.captured(1)]) return false;
    }
    return std::ranges::all_of(sides, [](const QString& side) { return addsUp(side.split(" = ")); });
}

/// "equation ⇒ polynomial = 0 ⇒ t = root".
bool hasRoot(const QStringList& parts) {
    const QString root = parts[2].section(" = ", 1);
    const auto valueAt = [&](double shift) {
        return Calculator::read(parts[1].section(" = ", 0, 0).replace("t_1", "t"),
                                root.toDouble() + shift * lastDigitIn(root))
            .value()[0];
    };
    for (int shift = -2000; shift < 2000; shift += 25)
        if (valueAt(shift / 1000.0) * valueAt((shift + 25) / 1000.0) <= 0) return true;
    return root == "0";
}

bool checksOut(const QString& line) {
    if (line.contains(" ⇒  ")) return hasRoot(line.split(" ⇒  "));
    if (line.contains(" ?  ")) return isTrue(line.section(" ?  ", 1));
    // Past the name and the symbols, all must be numbers.
    const QStringList forms = line.split(" = ");
    return addsUp(forms) && std::ranges::all_of(forms.mid(2), [](const QString& form) {
               return Calculator::read(form).has_value();
           });
}

class LegibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCalculatorCatchesWhatDoesNotAddUp() {
        QVERIFY(checksOut("θ = |β - α| = |153.43 - 71.565| = 81.87"));
        QVERIFY(checksOut("Q = A + t d = (1, 2) + 0.5 (4, -2) = (3, 1)"));
        QVERIFY(checksOut("x ⇒  t⁴ - 3 t² - 4 = 0 ⇒  t = 2.001"));
        for (const char* wrong : {"θ = |β - α| = |153.4 - 71.57| = 81.87", "gap = D - r = 1 - 1 = 0.0002",
                                  "Q = A + t d = (1, 2) + 0.5 (4, -2) = (3, 1.03)", "D ≤ r ?  30 > 30",
                                  "x ⇒  t⁴ - 3 t² - 4 = 0 ⇒  t = 2.003"})
            QVERIFY2(!checksOut(wrong), wrong);
    }

    void theNumbersShownGiveTheResultShown() {
        QStringList wrong;
        for (const Derivation& derivation : randomDerivations())
            for (const Step& step : stepsOf(derivation.section))
                for (const int digits : {2, 4, 6})
                    if (const auto line = QString::fromStdString(toPlainText(writeStep(step, {digits})));
                        !step.inWords && !checksOut(line))
                        wrong << line;
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.mid(0, 12).join('\n')));
    }

    void onlyTheLineThatNeedsThemHasMoreDigits() {
        const QString text = printed(explain(Circle{{0, 0}, 0.4}, Circle{{0.6, 0.80025}, 0.6}).derivation);
        QVERIFY2(text.contains("gap = dist - reach = 1.0002 - 1 = 0.0002"), qPrintable(text));
        QVERIFY2(text.contains("(0.5999, 0.8001)"), qPrintable(text));
    }

    void noNoiseOrToleranceIsShown() {
        // The contact solver leaves real gaps of a billionth, so a run is held to less.
        static const QRegularExpression tiny(R"(\de-(9|\d\d))");
        static const QRegularExpression tinier(R"(\de-(1[2-9]|[2-9]\d))");
        QStringList noisy;
        for (const Derivation& derivation : randomDerivations()) {
            const QString text = printed(derivation);
            for (const QString& line : text.split('\n').filter(text.contains("== The bounce") ? tinier : tiny))
                // In the textbook's tests, that rounding decides is the lesson.
                if (!line.contains("by rounding alone") || line.contains("≈")) noisy << line;
        }
        QVERIFY2(noisy.isEmpty(), qPrintable(noisy.mid(0, 12).join('\n')));
    }

    void aGuardIsSaidInWordsAndATextbookFaultInAllItsDigits() {
        const Circle first{{0.1, 0}, 0.1};
        const Circle second{{0.4, 0}, 0.2};
        const Derivation touching = explain(Point{{0.9, 0.1}}, Segment{{1, 0}, {0, 1}}).derivation;
        QVERIFY2(printed(touching).contains("only rounding?\n      yes: they count as touching"),
                 qPrintable(printed(touching)));
        QVERIFY(stepNamed(touching, "hit").routine);
        QVERIFY(!printed(explain(first, second).derivation).contains("0000000"));
        const QString text = printed(explain(Point{{0.1, 0}}, Circle{{0.4, 0}, 0.3}, Method::Textbook).derivation);
        QVERIFY2(text.contains("0.30000000000000004 > 0.3   no: a miss (by rounding alone)"), qPrintable(text));
    }

    void aSceneThatIsReallySmallKeepsItsNumbers() {
        const QString text =
            printed(explain(Segment{{0, 0}, {4e-15, 0}}, Circle{{1e-15, 3e-15}, 1e-15}).derivation);
        QVERIFY2(text.contains("gap = dist - r = 3e-15 - 1e-15 = 2e-15"), qPrintable(text));
        QVERIFY(printed(explain(Segment{{0, 0}, {4, 0}}, Circle{{1, 1 + 0x1p-33}, 1}).derivation)
                    .contains("gap = 1.164e-10"));
    }

    /// From 5 above a peg under a gravity of 10, the centres are (5 − 5 t²) apart, and touch at 3.75.
    void aQuarticShowsItsPolynomial() {
        Simulation run(sceneWith({Circle{{}, 3}, Ball{{0, 5}, 0.75}}, {0, -10}));
        QString text;
        run.advance(1,
                    {.lastImpact = 1, .onImpact = [&](const Impact& impact) { text = printed(explain(impact)); }});
        QVERIFY2(text.contains("25 t⁴ - 50 t² + 10.94 = 0 ⇒  t = 0.5"), qPrintable(text));
        QVERIFY(text.contains("== When   t = 0.5") && text.contains("== Where   P = (0, 3)") &&
                text.contains("== The bounce   v' = (0, 5)") && text.contains("and leaves at (0, 5)."));
    }

    void everyDerivationHasThreeToFiveStagesWithResults() {
        for (const Derivation& derivation : randomDerivations()) {
            const std::vector<StageSummary> stages = summariseStages(derivation.section);
            QVERIFY2(stages.size() >= 3 && stages.size() <= 5, qPrintable(printed(derivation)));
            for (const StageSummary& stage : stages) QVERIFY(stage.results.empty() != stage.finding.empty());
            QVERIFY2(stages.front().finding.source() != std::string("not needed"), qPrintable(printed(derivation)));
        }
    }

    void aShortFormLeavesOutWhatDecidedNothing() {
        const Derivation derivation = explain(Point{{1, 9}}, Rect{{0, 0}, {2, 2}}, Method::Textbook).derivation;
        QVERIFY(QString::fromStdString(report(derivation, {}, {.shortForm = true})).contains("Is x between"));
        Simulation run(sceneWith({Segment{{0, 0}, {10, 0}}, Ball{{2, 5}, 1, {6, -8}}}));
        run.advance(1, {.onImpact = [&](const Impact& impact) {
                        const auto text = QString::fromStdString(report(explain(impact), {}, {.shortForm = true}));
                        QVERIFY(printed(explain(impact)).contains("closing in?") && !text.contains("closing in?"));
                        QVERIFY(text.contains("within the edge?") && text.contains("leaves at (6, 8)"));
                    }});
        QCOMPARE(run.impactCount(), 1U);
    }

    void aSymbolHasOneMeaningAndNoTwinInAnotherCase() {
        for (const Derivation& derivation : randomDerivations()) {
            QMap<QString, std::pair<QString, Value>> symbols;
            std::vector<std::tuple<std::string, Meaning, Value>> named;
            for (const Entry& entry : walk(derivation.section, [](const Table& table, const std::string&) {
                     return Listing::only(table, table.deciding);
                 })) {
                if (entry.kind == Entry::Kind::Step && entry.step->outcome.empty())
                    named.emplace_back(entry.step->name, entry.step->meaning, entry.step->value);
                if (entry.kind == Entry::Kind::Givens)
                    for (const ExpressionPtr& given : entry.section->givens)
                        named.emplace_back(given->name, given->meaning, given->value);
            }
            for (const auto& [name, meaning, value] : named) {
                const std::pair use(QString::fromStdString(meaning.letterOr(name)), value);
                // Greek capitals look nothing like their small letters.
                const QString folded = use.first[0].unicode() < 128 ? use.first.toLower() : use.first;
                QVERIFY2(symbols.value(folded, use) == use, qPrintable(use.first + '\n' + printed(derivation)));
                symbols[folded] = use;
            }
        }
    }

    void aVertexKeepsTheLetterThatItWasFirstGiven() {
        const Derivation derivation =
            explain(Polygon{{{0, 0}, {4, 0}, {0, 4}}}, Circle{{3, 3}, 1}, Method::Sat).derivation;
        const QString text = printed(derivation);
        QVERIFY2(text.contains(QRegularExpression("a_m(in|ax) = [GH] · u")), qPrintable(text));
        QVERIFY(
            QString::fromStdString(report(derivation, {}, {ReportStyle::Format::Json})).contains("\"A_1 · u\""));
    }
};

const bool legibilityRegistered = registerSuite<LegibilityTest>();

} // namespace
} // namespace carom::test

#include "legibility_test.moc"

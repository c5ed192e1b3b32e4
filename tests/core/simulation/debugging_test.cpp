#include "core/judge/comparison.h"
#include "core/simulation/debugging/lookahead.h"
#include "tests/core/simulation/runs.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

Parting firstParting(const Scene& scene, NaiveRules rules) {
    return compareWithNaive(scene, rules, 20).partings.at(0);
}

class DebuggingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The plain loop has no grid and no sieves, so it is also a check on the engine's.
    void thePlainLoopPicksTheImpactThatComes() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            std::vector<Shape> shapes{randomStar(random, 30, 6, 10), Ball{{}, 0.2, 20 * random.direction()}};
            for (int i = 0; i < 8; ++i) shapes.emplace_back(Circle{3 * heading(45 * i), random.between(0, 0.8)});
            const Scene scene = sceneWith(shapes, seed % 2 == 0 ? earth : Vec2{});
            Simulation run(scene);
            for (std::size_t number = 1; number <= 40; ++number) {
                const double from = run.time();
                const Derivation ahead = explainLookahead(
                    scene, run, 0, number % 2 == 0 ? LookaheadScope::Nearby : LookaheadScope::EveryWall);
                const Table& table = *ahead.section.steps.front().table;
                Impact impact;
                run.advance(infinity,
                            {.lastImpact = number, .onImpact = [&](const Impact& next) { impact = next; }});
                VERIFY_NEAR(from + numberIn(ahead, "t"), impact.time, 1e-9);
                QCOMPARE(table.heading(*table.deciding).body, impact.other);
                for (std::size_t row = 0; row < table.size; ++row) QVERIFY(!table.heading(row).outcome.empty());
            }
        }
    }

    void aFastBallTunnels() {
        const Parting parting = firstParting(sceneWith({Segment{{1, -1}, {1, 1}}, Ball{{}, 0.1, {42, 0}}}), {});
        QCOMPARE(parting.kind, FaultKind::Tunnelled);
        QCOMPARE(parting.time, 2 / 60.0);
        VERIFY_NEAR(parting.at, {1.4, 0}, 1e-12);
    }

    void aFastBallTunnelsThroughAnother() {
        const Parting parting = firstParting(sceneWith({Ball{{1, 0}, 0.1}, Ball{{}, 0.1, {42, 0}}}), {});
        QVERIFY(parting.kind == FaultKind::Tunnelled && parting.other == 1);
    }

    void withNoCheckForApproachALossyBallSticks() {
        const Scene scene = sceneWith({ground, Ball{{0, 1.05}, 0.5, {0, -6}}}, {}, 0.2);
        QVERIFY(compareWithNaive(scene, {}, 5).partings.empty());
        const Parting parting = firstParting(scene, {.checksApproach = false});
        QCOMPARE(parting.kind, FaultKind::Stuck);
        // It overlaps after 6 steps, still does after 7, and goes back in.
        QCOMPARE(parting.time, 8 / 60.0);
    }

    void theFacesNormalIsWrongAtACorner() {
        const Scene scene = sceneWith({Segment{{0, 0}, {10, 0}}, Ball{{10.6, 5}, 1, {0, -1.3}}});
        QVERIFY(compareWithNaive(scene, {}, 8).partings.empty());
        const Parting parting = firstParting(scene, {.faceNormalAtCorners = true});
        QCOMPARE(parting.kind, FaultKind::WrongNormal);
        VERIFY_NEAR(parting.amount, 36.8699, 1e-4);
    }

    void aBallThatSinksOutOfABowlHasTunnelled() {
        QCOMPARE(compareWithNaive(sceneWith({Circle{{}, 5}, Ball{{-4.5, 0}, 0.5}}, earth, 0), {}, 20)
                     .partings.back()
                     .kind,
                 FaultKind::Tunnelled);
    }

    void whatSupportsABallIsNotItsNextImpact() {
        const Scene scene = sceneWith({Circle{{}, 5}, Ball{{-4.5, 0}, 0.5}}, earth, 0);
        Simulation run(scene);
        run.advance(8.14);
        const Derivation ahead = explainLookahead(scene, run, 0, LookaheadScope::Nearby);
        QVERIFY(!ahead.section.steps.front().table->deciding);
    }

    /// Moving by the old velocity gains a little in each step, and that is in no one bounce.
    void aFallingBallOnlyDrifts() {
        QVERIFY(!firstParting(sceneWith({ground, Ball{{0, 3}, 0.5}}, earth), {}).kind);
    }

    void aRightRunOfBreakoutHasNoFault() {
        for (int degrees = 20; degrees < 160; degrees += 10) {
            Scene scene = sceneWith({Rect{{0, 0}, {16, 12}}, Ball{{8, 2}, 0.25, 6 * heading(degrees)}});
            for (int column = 0; column < 7; ++column)
                for (const double y : {8.0, 9.0})
                    scene.bodies.push_back(
                        {.shape = Rect{{1.0 + 2 * column, y}, {1.9, 0.9}}, .drive = {.breaksAfter = 1}});
            for (const Parting& parting : compareWithNaive(scene, {}, 20).partings)
                QVERIFY2(!parting.kind, qPrintable(QString::number(degrees)));
        }
    }

    void aCrowdIsTooLargeToCompare() { QCOMPARE(compareWithNaive(gas(10'000), {}, 60).duration, 0); }
};

const bool debuggingRegistered = registerSuite<DebuggingTest>();

} // namespace
} // namespace carom::test

#include "debugging_test.moc"

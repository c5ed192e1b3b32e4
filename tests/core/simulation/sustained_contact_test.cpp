#include "core/simulation/debugging/lasting_contact.h"
#include "core/trace/plain.h"
#include "tests/core/simulation/runs.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

/// Each case runs in metres, in pixels and in kilometres.
class SustainedContactTest : public QObject {
    Q_OBJECT

    static double unit() {
        QFETCH_GLOBAL(double, perMetre);
        return perMetre;
    }
    static Run run(const std::vector<Shape>& shapes, double restitution, double until, Vec2 gravity = earth) {
        return {scaled(sceneWith(shapes, gravity, restitution), unit()), until};
    }
    static Vec2 center(const Run& done, std::size_t ball = 0) { return done.ball(ball).center / unit(); }
    static Vec2 velocity(const Run& done, std::size_t ball = 0) { return done.ball(ball).velocity / unit(); }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<double>("perMetre");
        QTest::newRow("metres") << 1.0;
        QTest::newRow("pixels") << 100.0;
        QTest::newRow("kilometres") << 0.001;
    }

    void aBallPlacedOnAFloorStaysAndSleeps() {
        for (const double restitution : {0.0, 0.5, 1.0}) {
            Run done = run({ground, Ball{{0.3, 0.1}, 0.1}}, restitution, 0.1);
            done.advance(infinity);
            QCOMPARE(done.halt, Halt::Quiet);
            QCOMPARE(done.ball().mode, BallMode::Asleep);
            QVERIFY(done.impacts.empty());
            VERIFY_NEAR(center(done), {0.3, 0.1}, 1e-9);
        }
    }

    void aDroppedBallRestsWhenTheSeriesEnds() {
        const double rest = std::sqrt(2 * 2 / 9.81) * (1 + 0.5) / (1 - 0.5);
        Run done = run({ground, Ball{{0, 2.1}, 0.1}}, 0.5, rest - 0.02);
        QCOMPARE(done.ball().mode, BallMode::Flying);
        done.advance(rest + 0.02);
        QCOMPARE(done.ball().mode, BallMode::Asleep);
        VERIFY_NEAR(center(done), {0, 0.1}, 1e-6);
        VERIFY_NEAR(velocity(done), {}, 1e-4);
    }

    void aSlowSliderNeverSleeps() {
        VERIFY_NEAR(center(run({ground, Ball{{0, 0.1}, 0.1, {1e-4, 0}}}, 0.5, 100)), {0.01, 0.1}, 1e-9);
    }

    void slidesDownASlope() {
        const Vec2 along = heading(-30);
        const Vec2 start = 0.1 * perp(along);
        const Run done = run({Segment{-1 * along, 50 * along}, Ball{start, 0.1}}, 0.5, 3);
        QVERIFY(done.impacts.empty());
        VERIFY_NEAR(center(done), start + 9.81 / 2 * 9 / 2 * along, 1e-9);
        VERIFY_NEAR(velocity(done), 9.81 / 2 * 3 * along, 1e-9);
    }

    void slidesOverSeamsAtAnySpeed() {
        for (const double speed : {0.05, 1.0, 30.0, 1000.0}) {
            std::vector<Shape> shapes{Ball{{0.05, 0.1}, 0.1, {speed, 0}}};
            for (int i = 0; i < 40; ++i) shapes.emplace_back(Segment{{0.1 * i, 0}, {0.1 * (i + 1), 0}});
            const Run done = run(shapes, 0.5, 3.9 / speed);
            QVERIFY(done.impacts.empty());
            VERIFY_NEAR(center(done), {3.95, 0.1}, 1e-9);
        }
    }

    /// It leaves a smooth dome where cos θ = 2/3, at the speed that the drop gives it.
    void leavesADome() {
        Run done = run({Circle{{}, 0.9}, Ball{{0, 1}, 0.1, {0.01, 0}}}, 0, 5);
        VERIFY_NEAR(velocity(done).x, std::sqrt(2 * 9.81 / 3) * 2 / 3, 0.01);
        QCOMPARE(done.ball().mode, BallMode::Flying);
    }

    void leavesATablesCorner() {
        const Run done = run({Segment{{-5, 0}, {0, 0}}, Ball{{-1, 0.1}, 0.1, {2, 0}}}, 0.5, 1.5);
        VERIFY_NEAR(center(done), {2, 0.1 - 9.81 / 2}, 1e-9);
    }

    /// In the widest, each crossing of the bottom keeps cos 20° of the speed, so it swings for most of a minute.
    void sitsInAWedge() {
        for (const double degrees : {5.0, 30.0, 80.0}) {
            const Vec2 side = heading(90 - degrees);
            const Run done =
                run({Segment{{}, 9 * side}, Segment{{}, 9 * Vec2{-side.x, side.y}}, Ball{{0, 3}, 0.1}}, 0.3, 90);
            QCOMPARE(done.ball().mode, BallMode::Asleep);
            VERIFY_NEAR(center(done), {0, 0.1 / side.x}, 1e-5);
        }
    }

    void swingsInABowlAndKeepsItsEnergy() {
        Run done = run({Circle{{}, 1.1}, Ball{heading(-30), 0.1}}, 0, 0);
        const double energy = done.simulation.energy();
        done.advance(20);
        VERIFY_NEAR(done.simulation.energy() / energy, 1, 0.03);
        VERIFY_NEAR(length(center(done)), 1, 1e-3);
    }

    void loopsInsideACircleAtAnySpeed() {
        for (const double speed : {0.1, 10.0, 1000.0}) {
            const Run done = run({Circle{{}, 1.1}, Ball{{1, 0}, 0.1, {0, speed}}}, 0, 1, {});
            QCOMPARE(done.halt, Halt::Reached);
            VERIFY_NEAR(length(center(done)), 1, 1e-4);
            VERIFY_NEAR(length(velocity(done)), speed, 1e-3 * speed);
        }
    }

    void slidingInsideACircleMakesNoImpacts() {
        QVERIFY(run({Circle{{}, 5}, Ball{{-4.5, 0}, 0.5}}, 0, 100).impacts.empty());
        for (const double speed : {0.1, 3.0, 5.4, 100.0}) {
            const Run orbit = run({Circle{{}, 5}, Ball{{-4.5, 0}, 0.5, {0, speed}}}, 1, 10, {});
            QCOMPARE(orbit.impacts.size(), 0U);
            QCOMPARE(orbit.ball().mode, BallMode::Supported);
            VERIFY_NEAR(length(velocity(orbit)), speed, 1e-4 * speed);
        }
    }

    void aHeavyBallRestsOnALightOne() {
        const Run done = run({ground, Ball{{0, 0.1}, 0.1}, Ball{{0, 0.8}, 0.2, {}, 1000}}, 0.3, 10);
        QCOMPARE(done.ball(1).mode, BallMode::Asleep);
        VERIFY_NEAR(center(done, 1), {0, 0.4}, 1e-3);
    }

    void aSleeperFallsWhenItsSupportIsShotAway() {
        Run done =
            run({ground, Ball{{0, 0.1}, 0.1}, Ball{{0, 0.3}, 0.1}, Ball{{-50.2, 0.1}, 0.1, {50, 0}}}, 1, 0.9);
        QCOMPARE(done.ball(1).mode, BallMode::Asleep);
        done.advance(1.1);
        VERIFY_NEAR(velocity(done, 0), {50, 0}, 0.1);
        QVERIFY(center(done, 1).y < 0.27);
    }

    void aBallThatCutsTheFloorIsEasedOut() {
        const Run done = run({ground, Ball{{0, 0.03}, 0.1}}, 1, 3);
        VERIFY_NEAR(center(done), {0, 0.1}, 1e-6);
        QVERIFY(done.impacts.empty());
    }

    void aPileSettlesStill() {
        const Scene scene = scaled(pile(100), unit());
        Simulation simulation(scene);
        simulation.advance(20);
        for (std::size_t i = 0; i < simulation.ballCount(); ++i) {
            QCOMPARE(simulation.ball(i).mode, BallMode::Asleep);
            QVERIFY((Box{{0.099, 0.099}, {5.901, 1}}.contains(simulation.ball(i).center / unit())));
        }
        QVERIFY(worstOverlap(discsOf(scene, simulation)) < 0.05);
    }

    void aSlowElasticSliderComesBackFromAWall() {
        for (const double speed : {0.001, 0.09, 3.0}) {
            const Run done = run({Rect{{}, {8, 6}}, Ball{{7, 0.5}, 0.5, {speed, 0}}}, 1, 1 / speed);
            VERIFY_NEAR(center(done), {7, 0.5}, 1e-9);
            VERIFY_NEAR(velocity(done), {-speed, 0}, 1e-9);
            QCOMPARE(done.impacts.size(), 1U);
        }
    }

    /// From 1 apart, the gap closes as the upper ball's head start of 2 m/s has it, since both accelerate alike.
    void slidersMeetExactly() {
        const Vec2 along{0.8, -0.6};
        const Run done = run({Segment{{}, 90 * along}, Ball{along + 0.1 * perp(along), 0.1, 2 * along},
                              Ball{2.2 * along + 0.1 * perp(along), 0.1}},
                             1, 2, {0, -10});
        VERIFY_NEAR(done.impacts.at(0).time, 0.5, 1e-9);
        VERIFY_NEAR(velocity(done, 0), 12 * along, 1e-6);
        VERIFY_NEAR(velocity(done, 1), 14 * along, 1e-6);
    }

    /// Each joint keeps cos θ of the speed, and each edge adds what its drop gives.
    void aDividedBowlLosesWhatItsJointsTake() {
        for (const int edges : {16, 64, 1024, 8192}) {
            Polyline bowl;
            for (int i = 0; i <= edges; ++i) bowl.points.push_back(5 * heading(180 + 180.0 * i / edges));
            const double turn = 180.0 / edges;
            const double inner = 5 * heading(turn / 2).x - 0.25;
            const auto joint = [&](int i) { return inner / heading(turn / 2).x * heading(180 + turn * i); };
            const int first = edges / 8;
            const Vec2 start = midpoint(joint(first), joint(first + 1));
            double squared = 2 * 9.81 * (start.y - joint(first + 1).y);
            for (int i = first + 1; i < edges / 2; ++i)
                squared = squared * square(heading(turn).x) + 2 * 9.81 * (joint(i).y - joint(i + 1).y);

            Simulation simulation(scaled(sceneWith({bowl, Ball{start, 0.25}}, earth, 0), unit()));
            simulation.advance(infinity, {.lastImpact = static_cast<std::size_t>(edges / 2 - first)});
            VERIFY_NEAR(simulation.ball(0).center / unit(), joint(edges / 2), 1e-6);
            VERIFY_NEAR(length(simulation.ball(0).velocity) / unit(), std::sqrt(squared) * heading(turn).x, 1e-6);
        }
    }

    void anElasticBallKeepsItsEnergyInADividedBowl() {
        Polyline bowl;
        for (int i = 0; i <= 1024; ++i) bowl.points.push_back(5 * heading(180 + 180.0 * i / 1024));
        const Vec2 start = 4.7499 * heading(200);
        const Run done = run({bowl, Ball{start, 0.25}}, 1, 5);
        VERIFY_NEAR(dot(velocity(done), velocity(done)) / 2, 9.81 * (start.y - center(done).y), 0.01);
    }

    void noBallPassesASlitNarrowerThanItself() {
        for (const double share : {0.9, 0.995, 0.9999})
            for (const double restitution : {0.0, 0.3, 0.7})
                for (const double height : {0.03, 0.06, 2.0}) {
                    const double half = 0.02 * share;
                    // The sides slope, to bring back a ball that bounces away.
                    const Run done =
                        run({Segment{{-9, 3}, {-half, 0}}, Segment{{half, 0}, {9, 3}}, Ball{{0, height}, 0.02}},
                            restitution, 60);
                    VERIFY_NEAR(center(done), {0, std::sqrt(0.02 * 0.02 - half * half)}, 1e-5);
                }
    }

    void aHeavyBallCollapsesOntoALightOne() {
        for (const double mass : {13'000.0, 1e5, 1e9})
            for (const double restitution : {0.0, 0.5}) {
                const Run done = run({ground, Ball{{0, 0.5}, 0.5}, Ball{{0, 2}, 0.5, {}, mass}}, restitution, 4);
                QCOMPARE(done.halt, Halt::Reached);
                VERIFY_NEAR(center(done, 0), {0, 0.5}, 1e-3);
                VERIFY_NEAR(center(done, 1), {0, 1.5}, 1e-3);
            }
    }

    void aBallDrawnInAWedgeIsLiftedUntilItFits() {
        for (const double half : {0.3, 1.0, 3.0}) {
            const Run done =
                run({Polygon{{{4, 0}, {4 + 2 * half, 16}, {4 - 2 * half, 16}}}, Ball{{4, 0.3}, 0.4}}, 0, 6);
            VERIFY_NEAR(center(done), {4, 0.4 * std::hypot(half, 8) / half}, 1e-3);
        }
    }

    void aBallCentredOnAFloorGoesAgainstGravity() {
        for (const Segment floor : {ground, Segment{ground.to, ground.from}})
            for (const double up : {1.0, -1.0})
                VERIFY_NEAR(center(run({floor, Ball{{1, 0}, 0.1}}, 0.5, 3, up * earth)), {1, 0.1 * up}, 1e-6);
    }

    void aSlidersWeightIsProjectedOntoItsSlope() {
        const Scene scene = sceneWith({Segment{{0, 6}, {24, -12}}, Ball{{1.1, 5.8}, 0.5, {}, 2}}, {0, -10}, 0.5);
        const Run done(scene, 1);
        const auto [support, derivation] = explainLastingContact(scene, done.simulation, 0).value();
        QCOMPARE(support, 0U);
        VERIFY_NEAR(vectorIn(derivation, "f_N"), {-9.6, -12.8}, 1e-12);
        VERIFY_NEAR(vectorIn(derivation, "f_T"), {9.6, -7.2}, 1e-12);
        QCOMPARE(vectorIn(derivation, "a"), done.simulation.movingBall(0).flight.acceleration);
        QVERIFY(!explainLastingContact(scene, Run(scene, 9).simulation, 0));
    }

    void aChannelOneBallWide() {
        const std::vector<Shape> shapes{Segment{{0, -99}, {0, 9}}, Segment{{0.2, -99}, {0.2, 9}},
                                        Ball{{0.1, 0}, 0.1, {1, 1}}, Ball{{5, 5}, 0.1}};
        const Run lossy = run(shapes, 0.9, 1);
        QCOMPARE(lossy.halt, Halt::Reached);
        VERIFY_NEAR(center(lossy), {0.1, 1 - 9.81 / 2}, 1e-3);
        const Run elastic = run(shapes, 1, 1);
        QCOMPARE(elastic.halt, Halt::Stalled);
        QCOMPARE(elastic.simulation.stalledBalls(), std::vector<std::size_t>{2});
    }
};

const bool sustainedContactRegistered = registerSuite<SustainedContactTest>();

} // namespace
} // namespace carom::test

#include "sustained_contact_test.moc"

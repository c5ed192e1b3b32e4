// Friction, spin and driven walls.

#include "core/files/exercise_file.h"
#include "core/simulation/history/history.h"
#include "core/simulation/overlaps.h"
#include "tests/core/queries/geos_oracle.h"
#include "tests/core/simulation/runs.h"
#include "tests/support/random_cases.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <numbers>

namespace carom::test {
namespace {

Scene roughScene(const std::vector<Shape>& shapes, double friction, Vec2 gravity = {}, double restitution = 1) {
    Scene scene = sceneWith(shapes, gravity, restitution);
    scene.friction = friction;
    return scene;
}

/// Spinning balls of mixed sizes, masses and inertias, within 2.5 of the origin.
void addSpinningBalls(Scene& scene, Random& random, std::size_t count, double speed) {
    for (const std::size_t wanted = scene.bodies.size() + count; scene.bodies.size() < wanted;) {
        scene.bodies.push_back({Ball{random.between(0, 2.2) * random.direction(), random.between(0.1, 0.3),
                                     random.between(0, speed) * random.direction(), random.between(0.5, 4),
                                     random.between(-20, 20), random.between(0.2, 1)}});
        if (startsOverlapping(scene).back()) scene.bodies.pop_back();
    }
}

/// Linear, and angular about the origin.
std::pair<Vec2, double> momentaOf(const Simulation& run) {
    std::pair<Vec2, double> sum;
    for (std::size_t i = 0; i < run.ballCount(); ++i) {
        const MovingBall ball = run.movingBall(i);
        sum.first += ball.mass * ball.flight.velocity;
        sum.second += ball.mass * (cross(ball.flight.position, ball.flight.velocity) +
                                   ball.inertia * ball.radius * ball.radius * ball.spin);
    }
    return sum;
}

class MotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The push is 8, the slip 3, and a disc needs a third of that.
    void aRoughBounceGripsWithinTheConeAndSkidsBeyondIt() {
        for (const auto& [friction, drag] : {std::pair(1.0, 1.0), std::pair(0.05, 0.4)}) {
            const Run run(roughScene({ground, Ball{{0, 4.5}, 0.5, {3, -4}}}, friction), 1.5);
            VERIFY_NEAR(run.ball().velocity, Vec2{3 - drag, 4}, 1e-14);
            VERIFY_NEAR(run.ball().spin, -drag / 0.25, 1e-14);
            VERIFY_NEAR(run.ball().angle, -drag / 0.25 * 0.5, 1e-14);
            VERIFY_NEAR(numberIn(explain(run.impacts.at(0)), "f_max"), 8 * friction, 1e-14);
        }
    }

    void aBallSetSlidingEndsUpRolling() {
        for (const double k : {0.4, 0.5, 1.0}) {
            const Run run(roughScene({ground, Ball{{0, 0.5}, 0.5, {6, 0}, 1, 0, k}}, 0.3, earth), 4);
            const double rolling = 6 / (1 + k);
            const double slipTime = (6 - rolling) / (0.3 * 9.81);
            VERIFY_NEAR(run.ball().velocity.x, rolling, 1e-12);
            VERIFY_NEAR(run.ball().spin, -rolling / 0.5, 1e-12);
            VERIFY_NEAR(run.ball().center.x, (6 + rolling) / 2 * slipTime + rolling * (4 - slipTime), 1e-11);
        }
    }

    /// On a slope of 3 in 4, a disc rolls where μ ≥ 0.25.
    void onASlopeItRollsOrSlips() {
        for (const double friction : {0.1, 0.24, 0.26, 2.0}) {
            const Run run(roughScene({Segment{{-8, 6}, {80, -60}}, Ball{{0.6, 0.8}, 1}}, friction, {0, -10}), 2);
            VERIFY_NEAR(length(run.ball().velocity) / 2, friction > 0.25 ? 6 / 1.5 : 6 - 8 * friction, 1e-12);
        }
    }

    void frictionNeverAddsEnergy() {
        // These three jam a pile in a triangle's corner.
        std::vector<int> tried = seeds(16);
        tried.insert(tried.end(), {20, 30, 180});
        for (const int seed : tried) {
            Random random(static_cast<std::uint64_t>(seed));
            const bool falls = seed % 2 == 0;
            Scene scene = roughScene({regularPolygon({}, {6, 0}, 3 + seed % 5)}, random.between(0.05, 2),
                                     falls ? earth : Vec2{}, random.between(0.3, 1));

            addSpinningBalls(scene, random, 20, 8);
            Simulation run(scene);
            // A supported ball's velocity is good to |g| τ, and its height to a hundredth of its radius.
            const auto doubtIn = [g = length(scene.gravity)](const Simulation& state) {
                double doubt = 0;
                for (std::size_t i = 0; i < state.ballCount(); ++i)
                    if (const MovingBall ball = state.movingBall(i); state.ball(i).mode != BallMode::Flying)
                        doubt += ball.mass * g * (length(ball.flight.velocity) / 240 + ball.radius / 100);
                return doubt;
            };
            double least = run.energy();
            for (int frame = 1; frame <= 300; ++frame) {
                QCOMPARE(run.advance(frame / 30.0), Halt::Reached);
                QVERIFY2(run.energy() - doubtIn(run) <= least + 1e-9, QByteArray::number(seed));
                least = std::min(least, run.energy() + doubtIn(run));
            }
        }
    }

    void momentumAndAngularMomentumHoldBetweenBalls() {
        std::size_t impacts = 0;
        for (const int seed : seeds(20)) {
            Random random(static_cast<std::uint64_t>(seed));
            Scene scene = roughScene({}, random.between(0.05, 2), {}, random.between(0.5, 1));
            addSpinningBalls(scene, random, 25, 5);
            const Run run(scene, 5);
            const auto [linear, angular] = momentaOf(Simulation(scene));
            VERIFY_NEAR(momentaOf(run.simulation).first, linear, 1e-9);
            VERIFY_NEAR(momentaOf(run.simulation).second, angular, 1e-8);
            impacts += run.impacts.size();
        }
        QVERIFY(impacts > 10 * seeds(20).size());
    }

    void aDrumKeepsItsConstant() {
        std::size_t impacts = 0;
        for (const int seed : seeds(12)) {
            Random random(static_cast<std::uint64_t>(seed));
            Scene scene = sceneWith({regularPolygon({}, {6, 0}, 3 + seed % 6)});
            const double spin = random.between(-3, 3);
            scene.bodies[0].drive = {.spin = spin, .pivot = Vec2{}};
            addSpinningBalls(scene, random, 1 + random.below(4), 30);
            Simulation run(scene);
            const auto constant = [&] { return run.energy() - spin * momentaOf(run).second; };
            const double start = constant();
            run.advance(20, {.lastImpact = 60});
            impacts += run.impactCount();
            VERIFY_NEAR(constant(), start, 1e-9 * run.energy());
        }
        QVERIFY(impacts > 30 * seeds(12).size());
    }

    void noBallLeavesAMovingArena() {
        for (const int seed : seeds(16)) {
            Random random(static_cast<std::uint64_t>(seed));
            const double pace = std::pow(10, seed % 4);
            Scene scene =
                roughScene({seed % 5 == 0 ? Shape(Circle{{}, 4}) : regularPolygon({}, {6, 0}, 3 + seed % 6)},
                           seed % 3 * 0.3, seed % 2 == 0 ? earth : Vec2{}, random.between(0.2, 0.95));
            scene.bodies[0].drive = {pace * random.point(-1, 1), pace * random.between(-1, 1), random.point(-1, 1),
                                     random.between(0.5, 3) / pace};
            addSpinningBalls(scene, random, 12, 10 * pace);
            Simulation run(scene);
            for (int frame = 1; frame <= 100; ++frame) {
                QVERIFY2(run.advance(frame * 0.1 / pace) == Halt::Reached, QByteArray::number(seed));
                for (const Circle& disc : discsOf(scene, run))
                    QVERIFY2(geosDistance(posedAt(scene.bodies[0], run.time()), Point{disc.center}) <= 0,
                             QByteArray::number(seed));
            }
        }
    }

    /// A bar about the origin meets a ball at (0, 2) when its angle is 90° less asin(r / 2), whatever its speed.
    void aSpinningBarHitsExactlyAtAnySpeed() {
        for (const double spin : {0.01, 1.0, 1e3, 1e6}) {
            Scene scene = sceneWith({Segment{{}, {3, 0}}, Ball{{0, 2}, 1}});
            scene.bodies[0].drive = {.spin = spin, .pivot = Vec2{}};
            const Run run(scene, 1.1 / spin);
            VERIFY_NEAR(run.impacts.at(0).time * spin, std::numbers::pi / 3, 1e-11);
            VERIFY_NEAR(run.ball().velocity / spin, 2 * std::sqrt(3.0) * heading(150), 1e-10);
        }
    }

    void aBallRidesALiftAndIsRolledByABelt() {
        Scene scene = roughScene({ground, Ball{{0, 0.5}, 0.5, {0, 1}}}, 0.5, earth, 0);
        scene.bodies[0].drive.velocity = {3, 1};
        const Run run(scene, 5);
        VERIFY_NEAR(run.ball().center.y, 5.5, 1e-12);
        VERIFY_NEAR(run.ball().velocity, Vec2{1, 1}, 1e-12);
        QVERIFY(run.impacts.empty());
    }

    void aOneWayWallPassesABallUpAndCatchesItComingDown() {
        Scene scene = sceneWith({ground, Ball{{0, -1}, 0.5, {0, 10}}}, {0, -10}, 0);
        scene.bodies[0].drive.oneWay = Vec2{0, 1};
        const Run run(scene, 5);
        VERIFY_NEAR(run.impacts.at(0).time, 1 + std::sqrt(0.7), 1e-12);
        VERIFY_NEAR(run.ball().center.y, 0.5, 1e-9);
    }

    void aBrickIsGoneAfterItsImpacts() {
        Scene scene = sceneWith({Segment{{2, -1}, {2, 1}}, Segment{{-2, -1}, {-2, 1}}, Ball{{}, 1, {1, 0}}});
        scene.bodies[0].drive.breaksAfter = 2;
        const Run run(scene, 20);
        QCOMPARE(run.instants(), (std::vector<double>{1, 3, 5, 7}));
        QVERIFY(run.simulation.isBroken(0) && !run.simulation.isBroken(1));
        VERIFY_NEAR(run.ball().center.x, 12, 1e-12);
    }

    void aCrushedBallStopsTheRunWithBothNames() {
        for (const double restitution : {0.0, 0.5, 1.0}) {
            Scene scene = sceneWith({ground, Segment{{-5, 3}, {5, 3}}, Ball{{0, 0.5}, 0.5}}, earth, restitution);
            scene.bodies[1].drive.velocity = {0, -1};
            Simulation run(scene);
            QCOMPARE(run.advance(5), Halt::Stalled);
            QCOMPARE(run.stalledBalls(), std::vector<std::size_t>{2});
            QCOMPARE(run.crushingBody(), 1U);
            VERIFY_NEAR(run.time(), 2, 0.15);
        }
    }

    void anySeekGivesTheBitsOfAStraightRun() {
        for (const int seed : seeds(8)) {
            Random random(static_cast<std::uint64_t>(seed));
            const Scene scene = randomRoughTable(random, 1);
            History history(scene);
            for (int seek = 0; seek < 8; ++seek) {
                const double time = random.between(0, 6);
                while (history.seek(Moment::at(time), 37) == Halt::OutOfEvents) {
                }
                const Run straight(scene, time);
                for (std::size_t i = 0; i < straight.simulation.ballCount(); ++i) {
                    const BallState a = history.now().ball(i);
                    const BallState b = straight.ball(i);
                    QVERIFY(std::tie(a.center, a.velocity, a.spin, a.angle) ==
                            std::tie(b.center, b.velocity, b.spin, b.angle));
                }
            }
        }
    }

    void eachImpactsDerivationEndsInTheVelocityThatTheRunTook() {
        for (const int seed : seeds(12)) {
            Random random(static_cast<std::uint64_t>(seed));
            Simulation run(randomRoughTable(random, 1));
            std::optional<Impact> latest;
            for (std::size_t number = 1; number <= 25; ++number) {
                if (run.advance(10, {.lastImpact = number,
                                     .onImpact = [&](const Impact& impact) { latest = impact; }}) != Halt::AtImpact)
                    break;
                const Derivation derivation = explain(*latest);
                for (std::size_t i = 0; i < run.ballCount(); ++i)
                    if (run.ball(i).body == latest->ball && run.ball(i).mode == BallMode::Flying) {
                        VERIFY_NEAR(vectorIn(derivation, "v'"), run.ball(i).velocity, 1e-9);
                        VERIFY_NEAR(numberIn(derivation, "ω'"), run.ball(i).spin, 1e-9);
                    }
            }
        }
    }

    void valuesWithNoMeaningAreRefusedByName() {
        for (const auto& [field, value] : {std::pair("friction", "-0.1"),
                                           {"inertia", "0"},
                                           {"reverseEvery", "0"},
                                           {"breaksAfter", "1.5"},
                                           {"oneWay", "[0, 0]"}}) {
            const QString text =
                QString(R"({"version": 2, "shapes": [{"type": "%1", "center": [0, 0], "radius": 1, "%2": %3}]})")
                    .arg(field == std::string("inertia") ? "ball" : "circle", field, value);
            try {
                parseExercise(text.toUtf8());
                QFAIL(field);
            } catch (const std::exception& error) {
                QVERIFY2(QString(error.what()).contains(field), error.what());
            }
        }
    }
};

const bool motionRegistered = registerSuite<MotionTest>();

} // namespace
} // namespace carom::test

#include "motion_test.moc"

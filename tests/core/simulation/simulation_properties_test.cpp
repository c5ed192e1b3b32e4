#include "core/exercise/crowd.h"
#include "core/simulation/overlaps.h"
#include "tests/core/queries/geos_oracle.h"
#include "tests/core/simulation/runs.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

/// Body 0 is the arena: concave or round, with obstacles and balls of mixed sizes and masses inside it.
Scene randomArena(Random& random, double topSpeed, double restitution) {
    Scene scene{{}, random.below(3) == 0 ? Vec2{} : 10 * random.direction(), restitution};
    scene.bodies.push_back(
        {random.below(4) == 0 ? Shape(Circle{{}, 6}) : randomStar(random, 5 + random.below(12), 3, 8)});
    scene.bodies.push_back({Segment{random.point(-3, 3), random.point(-3, 3)}});
    scene.bodies.push_back({Circle{random.point(-3, 3), random.between(0, 0.7)}});
    for (std::size_t wanted = 4 + random.below(30); scene.bodies.size() < wanted;) {
        const double speed = topSpeed * random.between(0, 1);
        const Ball ball{random.point(-5, 5), std::pow(10, random.between(-2, -0.2)), speed * random.direction(),
                        std::pow(10, random.between(-1, 1))};
        scene.bodies.push_back({ball});
        if (geosDistance(scene.bodies[0].shape, Point{ball.center}) > 0 || startsOverlapping(scene).back())
            scene.bodies.pop_back();
    }
    return scene;
}

bool allInside(const Scene& scene, const Simulation& simulation) {
    return std::ranges::all_of(discsOf(scene, simulation), [&](const Circle& disc) {
        return geosDistance(scene.bodies[0].shape, Point{disc.center}) <= 0;
    });
}

/// FNV-1a over the bits of every ball's state.
std::uint64_t hashOf(const Simulation& simulation) {
    std::uint64_t hash = 14695981039346656037U ^ simulation.impactCount();
    for (std::size_t i = 0; i < simulation.ballCount(); ++i) {
        const BallState ball = simulation.ball(i);
        for (const double x : {ball.center.x, ball.center.y, ball.velocity.x, ball.velocity.y})
            hash = (hash ^ std::bit_cast<std::uint64_t>(x)) * 1099511628211U;
    }
    return hash;
}

class SimulationPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Energy is exact only until some ball is supported, so each run is checked that far, and the checks counted.
    void elasticArenasKeepTheirBallsAndEnergy() {
        std::size_t runsCheckedThroughout = 0;
        for (const int seed : seeds(40)) {
            Random random(seed);
            const Scene scene = randomArena(random, std::pow(10, seed % 5), 1);
            Simulation simulation(scene);
            const double energy = simulation.energy();
            double peakKinetic = 0;
            bool everSupported = false;
            for (int leg = 0; leg < 400; ++leg) {
                QVERIFY2(simulation.advance(infinity, {.events = 200}) != Halt::Stalled, QByteArray::number(seed));
                double kinetic = 0;
                for (std::size_t i = 0; i < simulation.ballCount(); ++i) {
                    const BallState ball = simulation.ball(i);
                    kinetic +=
                        std::get<Ball>(scene.bodies[ball.body].shape).mass * dot(ball.velocity, ball.velocity) / 2;
                    everSupported = everSupported || ball.mode != BallMode::Flying;
                }
                peakKinetic = std::max(peakKinetic, kinetic);
                if (!everSupported && leg % 20 == 19) {
                    VERIFY_NEAR(simulation.energy(), energy, 1e-12 * peakKinetic);
                    QVERIFY2(worstOverlap(discsOf(scene, simulation)) < 1e-6, QByteArray::number(seed));
                }
            }
            QVERIFY2(allInside(scene, simulation), QByteArray::number(seed));
            runsCheckedThroughout += everSupported ? 0 : 1;
        }
        const std::size_t runs = seeds(40).size();
        qInfo("Energy was checked to the end of %zu of %zu runs", runsCheckedThroughout, runs);
        if (runs >= 10) QVERIFY(2 * runsCheckedThroughout >= runs);
    }

    void lossyArenasKeepTheirBallsAndGainNoEnergy() {
        for (const int seed : seeds(60)) {
            Random random(seed);
            const Scene scene =
                randomArena(random, std::pow(10, seed % 5), std::array{0.0, 0.3, 0.6, 0.9}.at(seed % 4));
            Simulation simulation(scene);
            const double energy = simulation.energy();
            QVERIFY2(simulation.advance(10, {.events = 20'000'000}) == Halt::Reached, QByteArray::number(seed));
            QVERIFY2(allInside(scene, simulation), QByteArray::number(seed));
            QVERIFY2(simulation.energy() <= energy + 1e-12 * std::abs(energy), QByteArray::number(seed));
            QVERIFY2(worstOverlap(discsOf(scene, simulation)) < 0.25, QByteArray::number(seed));
        }
    }

    /// These arenas are round, and their balls slide many radii between two ticks. So a gap closes again before the
    /// solver next sees it.
    void ballsThatRaceRoundARimDoNotSinkIntoEachOther() {
        for (const int seed : {224, 324}) {
            Random random(seed);
            const Scene scene = randomArena(random, 1e4, 0);
            QVERIFY(std::holds_alternative<Circle>(scene.bodies[0].shape));
            Simulation simulation(scene);
            for (int second = 1; second <= 10; ++second) {
                simulation.advance(second);
                QVERIFY2(worstOverlap(discsOf(scene, simulation)) < 0.25, QByteArray::number(seed));
            }
        }
    }

    /// Easing a ball out of a wall may lift it, but gives it no speed: with no gravity it gains no energy.
    void ballsThatStartOverlappingStayInTheirArena() {
        for (const int seed : seeds(240)) {
            Random random(seed);
            const Polygon star = randomStar(random, 5 + random.below(10), 0.5, 8);
            const Vec2 tip = star.points[random.below(star.points.size())];
            const Ball ball{random.between(0.7, 0.99) * tip, random.between(0.1, 0.6),
                            random.between(0, 3) * random.direction()};
            const Scene scene = sceneWith({star, ball}, seed % 3 == 0 ? Vec2{} : 10 * random.direction(),
                                          std::array{0.0, 0.5, 0.9, 0.3}.at(seed % 4));
            Simulation simulation(scene);
            const double energy = simulation.energy();
            for (int frame = 1; frame <= 300; ++frame) {
                QVERIFY2(simulation.advance(frame / 60.0, {.events = 1'000'000}) == Halt::Reached,
                         QByteArray::number(seed));
                QVERIFY2(allInside(scene, simulation), QByteArray::number(seed));
            }
            if (scene.gravity == Vec2{})
                QVERIFY2(simulation.energy() <= energy * (1 + 1e-12), QByteArray::number(seed));
        }
    }

    /// The same few walls, hit again and again, are where an error of one sign would add up.
    void energyDoesNotCreepOverManyBounces() {
        Simulation simulation(sceneWith({Polygon{{{0, 0}, {10, 1}, {3, 7}}}, Ball{{4, 3}, 0.3, {9000, 4000}, 0.7},
                                         Ball{{6, 2}, 0.2, {}, 0.1}}));
        const double energy = simulation.energy();
        simulation.advance(infinity, {.lastImpact = 500'000});
        VERIFY_NEAR(simulation.energy() / energy, 1, 1e-12);
    }

    void pausingAndCopyingChangeNoBit() {
        for (const Scene& scene : {gas(200), pile(60)}) {
            Simulation straight(scene);
            straight.advance(4);
            Random random(2);
            Simulation paused(scene);
            while (paused.time() < 4) {
                const double until = std::min(4.0, paused.time() + random.between(0, 0.05));
                paused.advance(until, {.events = 1 + random.below(500),
                                       .lastImpact = paused.impactCount() + 1 + random.below(100)});
                paused = Simulation(paused);
            }
            paused.advance(4);
            QCOMPARE(hashOf(paused), hashOf(straight));
        }
    }

    /// Pinned from this code, to guard determinism alone. A deliberate change to the arithmetic changes it.
    void aRunsHashIsPinned() {
        Simulation simulation(pile(60));
        simulation.advance(3);
        QCOMPARE(hashOf(simulation), std::uint64_t{13282573367575765902U});
    }

    /// The grid's shape follows from all the bodies, so bodies that nothing can reach make a different one.
    void theGridChangesNoResult() {
        Scene scene = gas(300);
        Simulation plain(scene);
        for (int i = 0; i < 400; ++i) scene.bodies.push_back({Circle{{-50.0 - i, 3.0 * i}, 0.2}});
        scene.bodies.push_back({Segment{{1e9, -1e9}, {1e9, 1e9}}});
        Simulation coarse(scene);
        plain.advance(3);
        coarse.advance(3);
        QCOMPARE(hashOf(coarse), hashOf(plain));
    }

    void aHugeBallAmongSmallOnesTouchesNone() {
        Scene scene = sceneWith({Rect{{}, {20, 20}}, Ball{{10, 10}, 5, {1, 0.5}, 50}});
        for (const Ball& ball : fillWithBalls(scene, {{{}, {20, 20}}, 1000, 0.05, 3}))
            scene.bodies.push_back({ball});
        QCOMPARE(scene.bodies.size(), 1002U);
        QVERIFY(std::ranges::none_of(startsOverlapping(scene), std::identity{}));
        Simulation simulation(scene);
        simulation.advance(5);
        QVERIFY(allInside(scene, simulation) && worstOverlap(discsOf(scene, simulation)) < 1e-9);
    }

    void ballsThatFlyAwayStopCostingEvents() {
        Scene scene = gas(100);
        scene.bodies.erase(scene.bodies.begin(), scene.bodies.begin() + 4);
        scene.gravity = earth;
        QCOMPARE(Simulation(scene).advance(1e6, {.events = 100'000}), Halt::Reached);
    }

    void marksBallsThatStartCutting() {
        const Scene scene = sceneWith({Rect{{}, {9, 9}}, Ball{{0.5, 5}, 1}, Ball{{3, 1}, 1}, Ball{{5, 1}, 1},
                                       Ball{{5, 5}, 1}, Ball{{6, 6}, 1}});
        QCOMPARE(startsOverlapping(scene), (std::vector{false, true, false, false, true, true}));
    }

    void aFullRegionTakesFewerBalls() {
        QCOMPARE(fillWithBalls({}, {{{}, {1, 1}}, 1000, 0.125, 1}).size(), 16U);
        QVERIFY(fillWithBalls({}, {{{}, {1, 0.1}}, 10, 0.125, 1}).empty());
    }
};

const bool simulationPropertiesRegistered = registerSuite<SimulationPropertiesTest>();

} // namespace
} // namespace carom::test

#include "simulation_properties_test.moc"

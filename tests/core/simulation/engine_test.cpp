#include "core/simulation/engine/event_queue.h"
#include "core/simulation/engine/grid.h"
#include "core/sweeps/quartic.h"
#include "tests/core/simulation/runs.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

namespace carom::test {
namespace {

/// Balls of sizes from a hundredth to one, in a box with a few walls. None overlaps anything.
Scene unequalCrowd(Random& random, double side, Vec2 gravity) {
    Scene scene = sceneWith({Rect{{}, {side, side}}}, gravity);
    std::vector<Circle> placed;
    const auto place = [&](double radius) {
        const Circle disc{random.point(radius, side - radius), radius};
        const bool free = std::ranges::all_of(placed, [&](const Circle& other) {
            return length(other.center - disc.center) > other.radius + radius;
        });
        if (free) placed.push_back(disc);
        return free;
    };
    for (int i = 0; i < 10; ++i)
        if (place(random.between(0.05, 0.3))) scene.bodies.push_back({placed.back()});
    for (int i = 0; i < 300; ++i)
        if (const double radius = 0.02 + 2 * std::pow(random.between(0, 1), 30); place(radius))
            scene.bodies.push_back({Ball{placed.back().center, radius, 5 * random.direction(), radius}});
    return scene;
}

/// The deepest overlap of a ball with another, a fixed circle or the first body's sides, by trying every pair.
double deepestOverlap(const Scene& scene, const Simulation& simulation) {
    const Vec2 corner = boundsOf(scene.bodies.front().shape).high;
    std::vector<Circle> discs = discsOf(scene, simulation);
    for (const Body& body : scene.bodies)
        if (const auto* circle = std::get_if<Circle>(&body.shape)) discs.push_back(*circle);
    double deepest = 0;
    for (std::size_t i = 0; i < simulation.ballCount(); ++i) {
        const auto [center, radius] = discs[i];
        deepest =
            std::max(deepest, radius - std::min({center.x, center.y, corner.x - center.x, corner.y - center.y}));
        for (const Circle& other : std::span(discs).subspan(i + 1))
            deepest = std::max(deepest, radius + other.radius - length(other.center - center));
    }
    return deepest;
}

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Against an ordered set. The spacing of the events changes by many powers of ten, and some tie or never come.
    void theQueueGivesEventsInOrder() {
        for (const int seed : seeds(12)) {
            Random random(seed);
            const auto count = std::array<BallIndex, 4>{1, 9, 300, 2500}.at(seed % 4);
            EventQueue queue(count);
            std::vector<double> times(count, infinity);
            std::set<std::pair<double, BallIndex>> expected;
            double now = 0;
            double spacing = 1;
            const auto schedule = [&](BallIndex ball) {
                const std::size_t kind = random.below(20);
                expected.erase({times[ball], ball});
                times[ball] = kind == 0   ? infinity
                              : kind == 1 ? now
                              : kind == 2 ? spacing * std::ceil(now / spacing + 1)
                                          : now + spacing * random.between(0, 1);
                expected.insert({times[ball], ball});
                queue.schedule(ball, times[ball]);
            };
            for (BallIndex ball = 0; ball < count; ++ball) schedule(ball);
            for (int event = 0; event < 30'000; ++event) {
                queue.settle();
                const auto [time, ball] = *expected.begin();
                QVERIFY2(queue.firstTime() == time, QByteArray::number(seed));
                if (time < infinity) {
                    QCOMPARE(queue.firstBall(), ball);
                    now = time;
                }
                if (event % 3000 == 0) spacing = std::pow(10, random.between(-7, 3));
                schedule(ball);
                if (random.below(2) == 0) schedule(static_cast<BallIndex>(random.below(count)));
            }
        }
    }

    /// Band i runs from i − 1 to i, and overhangs by a hundredth.
    void aBandIsFoundFromAnyGuess() {
        std::vector<double> borders(19);
        std::iota(borders.begin(), borders.end(), 1);
        const Bands bands(borders);
        for (int guess = 1; guess <= 20; ++guess) {
            for (int border = -2; border <= 22; ++border) {
                QCOMPARE(bands.firstAt(border, guess), std::clamp(border, 1, 20));
                QCOMPARE(bands.lastAt(border, guess), std::clamp(border + 1, 1, 20));
                QCOMPARE(bands.firstAt(border + 0.5, guess), std::clamp(border + 1, 1, 20));
                QCOMPARE(bands.lastAt(border + 0.5, guess), std::clamp(border + 1, 1, 20));
            }
        }
    }

    /// A missed impact lets two bodies pass into each other for longer than the time between looks.
    void ballsOfAllSizesMissNoImpact() {
        for (const int seed : seeds(6)) {
            Random random(seed);
            const Scene scene = unequalCrowd(random, seed % 3 == 0 ? 40 : 12, seed % 2 == 0 ? earth : Vec2{});
            Simulation simulation(scene);
            for (int look = 1; look <= 200; ++look) {
                simulation.advance(look / 200.0);
                QVERIFY2(deepestOverlap(scene, simulation) < 1e-4, QByteArray::number(seed));
            }
            QVERIFY(simulation.impactCount() > 50);
        }
    }

    /// The crowd starts in one corner and gathers far from there, so the first grid soon suits it badly.
    void aCrowdThatLeavesItsGridMissesNoImpact() {
        Scene scene = gas(400);
        scene.bodies.erase(scene.bodies.begin() + 1, scene.bodies.begin() + 4);
        scene.bodies.front() = {Rect{{}, {600, 600}}};
        for (Body& body : scene.bodies)
            if (auto* ball = std::get_if<Ball>(&body.shape)) ball->velocity = 0.2 * ball->velocity + Vec2{100, 70};
        Simulation simulation(scene);
        for (int look = 1; look <= 400; ++look) {
            simulation.advance(look / 40.0);
            QVERIFY(deepestOverlap(scene, simulation) < 1e-6);
        }
    }

    void ballsThatCanMeetNothingMoreHaveNoEvents() {
        Simulation simulation(sceneWith({Ball{{}, 0.1, {-1, 0}}, Ball{{1, 0}, 0.1, {1, 0}}}, earth));
        QCOMPARE(simulation.advance(infinity, {.events = 100}), Halt::Quiet);
        Scene scene = gas(500);
        scene.bodies.erase(scene.bodies.begin(), scene.bodies.begin() + 4);
        QCOMPARE(Simulation(scene).advance(infinity, {.events = 200'000}), Halt::Quiet);
    }

    /// Each parabola is made to enter the circle at a known time, and is kept where sampling finds it outside till
    /// then.
    void aParabolaMeetsACircleWhereItWasMadeTo() {
        Random random(1);
        int tried = 0;
        for (int round = 0; round < 5000; ++round) {
            const Vec2 normal = random.direction();
            const Vec2 velocity = std::pow(10, random.between(-1, 2)) * random.direction();
            if (dot(unitOr(velocity), normal) > -0.05) continue;
            const double time = std::pow(10, random.between(-3, 0.3));
            const Flight flight = Flight{0.2 * normal, velocity, earth}.from(-time);
            bool outside = true;
            for (int i = 0; i < 500; ++i) outside = outside && length(flight.positionAt(time * i / 500)) > 0.2;
            if (!outside) continue;
            ++tried;
            VERIFY_NEAR(firstCrossing(flight, 0.2, RimSide::Outside, 1e-12).value_or(infinity), time, 1e-11);
        }
        QVERIFY(tried > 2000);
    }

    void aDeepPileOfMixedSizesKeepsItsShape() {
        const Scene scene = mixedPile(400);
        Simulation simulation(scene);
        simulation.advance(8);
        QVERIFY(worstOverlap(discsOf(scene, simulation)) < 0.05);
        for (std::size_t i = 0; i < simulation.ballCount(); ++i) QVERIFY(length(simulation.ball(i).velocity) < 0.1);
    }
};

const bool engineRegistered = registerSuite<EngineTest>();

} // namespace
} // namespace carom::test

#include "engine_test.moc"

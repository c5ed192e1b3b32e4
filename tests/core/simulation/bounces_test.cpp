#include "tests/core/simulation/runs.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <numbers>

namespace carom::test {
namespace {

constexpr Vec2 down{0, -10};
const Segment floor10{{0, 0}, {10, 0}};

struct Bounced {
    double until = 0;
    std::optional<std::size_t> instants;
    std::vector<double> firstTimes;
    std::vector<std::pair<Vec2, Vec2>> balls;
    double tolerance = 1e-9;
};

class BouncesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void faceHitIsDerived() {
        const Run run(sceneWith({floor10, Ball{{2, 5}, 1, {6, -8}}}), 1);
        QCOMPARE(run.impacts.size(), 1U);
        const Derivation derivation = explain(run.impacts[0]);
        QCOMPARE(numberIn(derivation, "s"), 5.0);
        QCOMPARE(vectorIn(derivation, "S"), (Vec2{2, 4}));
        QCOMPARE(numberIn(derivation, "t"), 0.5);
        QCOMPARE(vectorIn(derivation, "P"), (Vec2{5, 0}));
        QCOMPARE(vectorIn(derivation, "N"), (Vec2{0, 1}));
        QCOMPARE(vectorIn(derivation, "v_N"), (Vec2{0, -8}));
        QCOMPARE(vectorIn(derivation, "v_T"), (Vec2{6, 0}));
        QCOMPARE(vectorIn(derivation, "v'"), (Vec2{6, 8}));
        QCOMPARE(run.ball().velocity, (Vec2{6, 8}));
    }

    void cornerHitIsDerived() {
        const Run run(sceneWith({floor10, Ball{{10.6, 5}, 1, {0, -8}}}), 1);
        const Derivation derivation = explain(run.impacts.at(0));
        VERIFY_NEAR(numberIn(derivation, "t"), 0.525, 1e-15);
        VERIFY_NEAR(vectorIn(derivation, "N"), {0.6, 0.8}, 1e-14);
        VERIFY_NEAR(vectorIn(derivation, "S"), {10, 4.2}, 1e-14);
        VERIFY_NEAR(vectorIn(derivation, "P"), {10, 0}, 1e-14);
        QVERIFY(vectorIn(derivation, "v'") == run.ball().velocity);
        QVERIFY(QByteArray(derivation.verdict.source()).contains("corner"));
    }

    void ballsThatCutTheEndlessLine() {
        VERIFY_NEAR(Run(sceneWith({floor10, Ball{{-3, 0.5}, 1, {4, 0}}}), 1).impacts.at(0).time, 0.5334936, 1e-7);
        QVERIFY(Run(sceneWith({floor10, Ball{{5, 1}, 1, {1, 1}}}), 100).impacts.empty());
        QVERIFY(Run(sceneWith({floor10, Ball{{11.5, 0.5}, 1, {4, -1}}}), 100).impacts.empty());
        QCOMPARE(Run(sceneWith({floor10, Ball{{5, 0.5}, 1, {0, -1}}}), 1).instants(), std::vector{0.0});
    }

    void knownOutcomes_data() {
        QTest::addColumn<Scene>("scene");
        QTest::addColumn<Bounced>("outcome");
        const auto row = [](const char* name, const Scene& scene, const Bounced& outcome) {
            QTest::newRow(name) << scene << outcome;
        };
        row("tunnelling", sceneWith({Segment{{10, -5}, {10, 5}}, Ball{{}, 0.5, {10000, 0}}}),
            {0.002, 1, {0.00095}, {{{-1, 0}, {-10000, 0}}}});
        row("energy gain", sceneWith({Segment{{-5, 0}, {5, 0}}, Ball{{0, 6}, 1}}, down),
            {200, 100, {1, 3, 5, 7}, {{{0, 6}, {}}}});
        row("slow ball sticks", sceneWith({Segment{{-1, 0}, {30, 0}}, Ball{{0, 1.01}, 1, {1, -0.001}}}),
            {20, 1, {10}, {{{20, 1.01}, {1, 0.001}}}});
        row("seam slide",
            sceneWith(
                {Rect{{0, -2}, {2, 2}}, Rect{{2, -2}, {2, 2}}, Rect{{4, -2}, {2, 2}}, Ball{{1, 0.5}, 0.5, {1, 0}}},
                down, 0.5),
            {4, 0, {}, {{{5, 0.5}, {1, 0}}}, 1e-5});
        row("segment's end", sceneWith({floor10, Ball{{-14, 3}, 5, {5, 0}}}),
            {3, 1, {2}, {{{-5.4, 7.8}, {-1.4, 4.8}}}});
        row("separating pair", sceneWith({Ball{{}, 2, {-1, 0}}, Ball{{3, 4}, 3, {0, 1}}}),
            {2, 0, {}, {{{-2, 0}, {-1, 0}}, {{3, 6}, {0, 1}}}});
        row("two walls at once", sceneWith({Rect{{}, {4.5, 4.5}}, Ball{{1, 1}, 0.1, {1, 1}}}),
            {5, 1, {3.4}, {{{2.8, 2.8}, {-1, -1}}}});
        row("rotated wall", sceneWith({Segment{{1, -1}, {1, 1}}, Ball{{}, 0.5, {1, 0}}}),
            {1, 1, {0.5}, {{{}, {-1, 0}}}});
        row("resting sinks", sceneWith({Circle{{}, 2}, Ball{{0, 9}, 2}}, down, 0.5),
            {10, {}, {1, 2}, {{{0, 4}, {}}}, 1e-6});
        const Vec2 third{1.0 / 3, 0};
        row("inelastic collapse", sceneWith({Ball{{}, 1, {1, 0}}, Ball{{3, 0}, 1}, Ball{{6, 0}, 1}}, {}, 0.05),
            {30, {}, {1, 61.0 / 21}, {{{11, 0}, third}, {{13, 0}, third}, {{15, 0}, third}}, 0.005});
        row("Newton's cradle",
            sceneWith({Ball{{-3, 0}, 1, {1, 0}}, Ball{{}, 1}, Ball{{2, 0}, 1}, Ball{{4, 0}, 1}, Ball{{6, 0}, 1}}),
            {4, 1, {1}, {{{-2, 0}, {}}, {{}, {}}, {{2, 0}, {}}, {{4, 0}, {}}, {{9, 0}, {1, 0}}}});
        row("inside a circle", sceneWith({Circle{{}, 6}, Ball{{0, 3}, 1, {1, 0}}}),
            {5, 1, {4}, {{{3.72, 2.04}, {-0.28, -0.96}}}});
        row("concave mouth",
            sceneWith({Polygon{{{0, 0}, {10, 0}, {10, 10}, {7, 10}, {7, 3}, {3, 3}, {3, 10}, {0, 10}}},
                       Ball{{5, 12}, 1, {0, -1}}}),
            {10, 1, {8}, {{{5, 6}, {0, 1}}}});
        row("unequal masses", sceneWith({Ball{{}, 1, {4, 0}, 3}, Ball{{7, 0}, 2, {}, 1}}, {}, 0.5),
            {2, 1, {1}, {{{6.5, 0}, {2.5, 0}}, {{11.5, 0}, {4.5, 0}}}});
        row("falling onto a corner", sceneWith({floor10, Ball{{10.6, 5.8}, 1}}, down),
            {1.1, 1, {1}, {{{11.56, 1.03}, {9.6, 1.8}}}});
        row("falling inside a circle", sceneWith({Circle{{}, 6}, Ball{{3, 1}, 1}}, down),
            {1.1, 1, {1}, {{{2.04, -3.77}, {-9.6, 1.8}}}});
        row("round an end to the far face", sceneWith({floor10, Ball{{-12, -4}, 1, {8, 12.5}}}, down),
            {2.1, 1, {2}, {{{4.8, 1.7}, {8, 6.5}}}});
        row("sideways gravity", sceneWith({Segment{{6, -5}, {6, 5}}, Ball{{}, 1}}, {10, 0}),
            {2, 1, {1}, {{{}, {}}}});
        row("through a point", sceneWith({Point{{1, 0}}, Ball{{}, 0.5, {1, 0}}}), {2, 0, {}, {{{2, 0}, {1, 0}}}});
        row("ball of no size", sceneWith({Rect{{-1, -1}, {2, 2}}, Ball{{}, 0, {1, 1}}}),
            {100, 50, {1, 3}, {{{}, {1, 1}}}, 1e-8});
        row("grazing a row of seams",
            sceneWith({Polyline{{{0, 0.2}, {0.7, 0.2}, {1.9, 0.2}, {9, 0.2}}}, Ball{{0.1, 0.3}, 0.1, {1, 0}}}),
            {5, 0, {}, {{{5.1, 0.3}, {1, 0}}}});
    }

    void knownOutcomes() {
        QFETCH(Scene, scene);
        QFETCH(Bounced, outcome);
        const Run run(scene, outcome.until);
        QCOMPARE(run.halt, Halt::Reached);
        const std::vector<double> instants = run.instants();
        if (outcome.instants) QCOMPARE(instants.size(), *outcome.instants);
        for (std::size_t i = 0; i < outcome.firstTimes.size(); ++i)
            VERIFY_NEAR(instants.at(i), outcome.firstTimes[i], 1e-9);
        QCOMPARE(run.simulation.ballCount(), outcome.balls.size());
        for (std::size_t i = 0; i < outcome.balls.size(); ++i) {
            VERIFY_NEAR(run.ball(i).center, outcome.balls[i].first, outcome.tolerance);
            VERIFY_NEAR(run.ball(i).velocity, outcome.balls[i].second, outcome.tolerance);
        }
    }

    void aShapesOwnRestitutionOverridesAndTheLowerCounts() {
        Scene scene = sceneWith({floor10, Ball{{5, 2}, 1, {0, -1}}}, {}, 0.1);
        scene.bodies[0].restitution = 0.8;
        QCOMPARE(Run(scene, 2).ball().velocity.y, 0.8);
        scene.bodies[1].restitution = 0.5;
        QCOMPARE(Run(scene, 2).ball().velocity.y, 0.5);
    }

    void noShotTunnelsAtAnySpeed() {
        for (int i = 0; i < 1000; ++i) {
            const double speed = std::pow(10, 4.0 * i / 999);
            const Ball shot{{-0.2 - speed / 40, 0}, 0.1, {speed, 0}};
            QCOMPARE(Run(sceneWith({shot, Ball{{}, 0.1}}), 1).ball(1).velocity.x, speed);
            QCOMPARE(Run(sceneWith({shot, Segment{{0, -5}, {0, 5}}}), 1).ball().velocity.x, -speed);
        }
    }

    void galperinCountsPi() {
        const std::array<std::size_t, 5> digits{31, 314, 3141, 31415, 314159};
        for (int k = 1; k <= 5; ++k) {
            Simulation simulation(galperin(k));
            const double energy = simulation.energy();
            QCOMPARE(simulation.advance(infinity), Halt::Quiet);
            QCOMPARE(simulation.impactCount(), digits.at(k - 1));
            VERIFY_NEAR(simulation.energy() / energy, 1, 1e-12);
        }
    }

    void landingsOnASlopeAreEvenlyMoreApart() {
        const Vec2 along = heading(-20);
        const double height = 0.5;
        const Run run(
            sceneWith({Segment{-10 * along, 1000 * along}, Ball{0.1 * perp(along) + Vec2{0, height}, 0.1}}, earth),
            10);
        QVERIFY(run.impacts.size() > 10);
        for (std::size_t n = 1; n < run.impacts.size(); ++n)
            VERIFY_NEAR(length(run.impacts[n].point - run.impacts[n - 1].point),
                        8 * height * static_cast<double>(n) * -along.y, 1e-9);
    }

    void meanFreePathOfAChaoticBilliard() {
        using std::numbers::pi;
        // The centre moves in a square of side 9.8, around a disc of radius 3.1.
        Simulation simulation(sceneWith({Rect{{-5, -5}, {10, 10}}, Circle{{}, 3}, Ball{{4, 4}, 0.1, heading(37)}}));
        simulation.advance(infinity, {.lastImpact = 200'000});
        const double expected = pi * (9.8 * 9.8 - pi * 3.1 * 3.1) / (4 * 9.8 + 2 * pi * 3.1);
        VERIFY_NEAR(simulation.time() / 200'000, expected, 0.01 * expected);
    }

    void aGasTendsToRayleighSpeeds() {
        Simulation simulation(gas(2000));
        simulation.advance(5);
        std::vector<double> speeds(simulation.ballCount());
        for (std::size_t i = 0; i < simulation.ballCount(); ++i) speeds[i] = length(simulation.ball(i).velocity);
        std::ranges::sort(speeds);
        const double meanSquare = 2 * simulation.energy() / 2000;
        // Kolmogorov and Smirnov's bound, at 0.1%.
        for (std::size_t i = 0; i < speeds.size(); ++i)
            VERIFY_NEAR(1 - std::exp(-speeds[i] * speeds[i] / meanSquare), static_cast<double>(i) / 2000,
                        1.95 / std::sqrt(2000));
    }
};

const bool bouncesRegistered = registerSuite<BouncesTest>();

} // namespace
} // namespace carom::test

#include "bounces_test.moc"

#include "core/simulation/history/history.h"
#include "core/simulation/history/impact_search.h"
#include "core/simulation/history/tracker.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

bool sameState(const Simulation& a, const Simulation& b) {
    for (std::size_t i = 0; i < a.ballCount(); ++i)
        if (a.ball(i).center != b.ball(i).center || a.ball(i).velocity != b.ball(i).velocity ||
            a.ball(i).mode != b.ball(i).mode)
            return false;
    return a.time() == b.time() && a.impactCount() == b.impactCount();
}

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The limits are small, so that checkpoints are thinned and notes dropped many times over.
    void anyWayToAMomentGivesTheBitsOfAStraightRun() {
        Scene lossy = gas(80);
        lossy.restitution = 0.3;
        for (const Scene& scene : {gas(80), lossy, pile(50), galperin(2)}) {
            History history(scene, {.checkpointBytes = 400'000, .notes = 100});
            Random random(1);
            for (int round = 0; round < 60; ++round) {
                const std::size_t count = history.now().impactCount();
                const std::array moments{Moment::at(random.between(0, 20)),
                                         Moment::at(std::max(history.now().time() - 1 / 60.0, 0.0)),
                                         Moment::after(1 + random.below(count + 1))};
                const Moment moment = count > 0 ? moments.at(random.below(3)) : moments[0];
                if (moment.impact == count + 1) continue;
                // Some seeks are given up half way, as when the user drags on.
                if (random.below(4) == 0) history.seek(Moment::at(random.between(0, 20)), 50);
                while (history.seek(moment, 1 + random.below(5000)) == Halt::OutOfEvents) {
                }

                Simulation straight(scene);
                std::optional<Impact> latest;
                straight.advance(moment.time, {.lastImpact = moment.impact,
                                               .onImpact = [&](const Impact& impact) { latest = impact; }});
                QVERIFY(sameState(history.now(), straight));
                QCOMPARE(history.latestImpact().has_value(), latest.has_value());
                QVERIFY(!latest || (history.latestImpact()->normal == latest->normal &&
                                    history.latestImpact()->number == latest->number));
            }
        }
    }

    void memoryStaysWithinItsLimits() {
        History history(gas(200), {.checkpointBytes = 2'000'000, .notes = 1000});
        for (int second = 1; second <= 300; ++second) {
            history.seek(Moment::at(second));
            history.seek(Moment::at(second * 0.7));
            QVERIFY(history.bytes() < 2'600'000);
        }
        QVERIFY(history.totals().samples().size() < Series<Totals>::mostSamples);
        QVERIFY(history.totals().nextTime() > 300);
    }

    void impactsNoLongerNotedAreReplayed() {
        History history(galperin(2), {.notes = 10});
        QCOMPARE(history.seek(Moment::after(315)), Halt::Quiet);
        std::size_t expected = 7;
        history.forEachImpact(7, 314,
                              [&](const ImpactNote& note) { expected += note.number == expected ? 1 : 1000; });
        QCOMPARE(expected, 315U);
    }

    void aSearchGivesUpOnBallsThatSlideTogetherForEver() {
        ImpactSearch search(
            Simulation(
                sceneWith({Segment{{-1e9, 0}, {1e9, 0}}, Ball{{0, 1}, 1, {1, 0}}, Ball{{0, 3}, 1, {1, 0}}}, earth)),
            1);
        while (search.searching()) search.proceed(100'000);
        QVERIFY(!search.found() && !search.run().quiet());
    }

    void aTrackerFollowsTheParabolaAndItsBounce() {
        Tracker tracker(Simulation(sceneWith({Segment{{-9, 0}, {9, 0}}, Ball{{0, 2}, 1, {1, 0}}}, {0, -2})), {0});
        QVERIFY(tracker.follow(1.5, 1'000'000));
        for (const Knot& knot : tracker.tracks()[0].knots)
            VERIFY_NEAR(knot.center, {knot.time, 2 - std::pow(1 - std::abs(1 - knot.time), 2)}, 1e-12);
        QCOMPARE(std::ranges::count(tracker.tracks()[0].knots, 1U, &Knot::impact), 1);
    }
};

const bool historyRegistered = registerSuite<HistoryTest>();

} // namespace
} // namespace carom::test

#include "history_test.moc"

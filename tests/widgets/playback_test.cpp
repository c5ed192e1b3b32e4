#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"
#include "widgets/debugger/timeline.h"

namespace carom::test {
namespace {

class PlaybackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playMovesTheBallAndNeverTheDocument() {
        Driver user;
        const Exercise before = user.document.exercise();
        user.press("play");
        QTRY_VERIFY(user.playback.time() > 0);
        user.playFrames(600);
        user.key(Qt::Key_Space);
        QVERIFY(user.playback.impactCount() >= 3);
        QVERIFY(user.document.exercise() == before && !user.window.isWindowModified());
        user.press("restart");
        QCOMPARE(user.find<QLabel>("clock").text(), "t = 0.000 s");
        QCOMPARE(user.verdict(), "No collision. The gap is 32.61.");
    }

    void theFiguresOfTheMethod_data() {
        QTest::addColumn<Vec2>("center");
        QTest::addColumn<Vec2>("velocity");
        QTest::addColumn<double>("time");
        QTest::addColumn<Vec2>("normal");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("face") << Vec2{2, 5} << Vec2{6, -8} << 0.5 << Vec2{0, 1}
                              << "It hits the face, and leaves at (6, 8).";
        QTest::newRow("end, from above") << Vec2{10.6, 5} << Vec2{0, -8} << 0.525 << Vec2{0.6, 0.8}
                                         << "It hits the corner, and leaves at (7.68, 2.24).";
        QTest::newRow("end, from the side")
            << Vec2{-3, 0.5} << Vec2{4, 0} << 0.5334936 << Vec2{-std::sqrt(0.75), 0.5}
            << "It hits the corner, and leaves at (-2, 3.464).";
    }
    void theFiguresOfTheMethod() {
        QFETCH(Vec2, center);
        QFETCH(Vec2, velocity);
        QFETCH(Vec2, normal);
        QFETCH(double, time);
        QFETCH(QString, verdict);
        Driver user(exerciseWith({Segment{{0, 0}, {10, 0}}, Ball{center, 1, velocity}}));
        user.press("next-impact");
        QVERIFY(user.verdict().startsWith(verdict));
        const Derivation& shown = user.derivation();
        VERIFY_NEAR(numberIn(shown, "t"), time, 1e-7);
        VERIFY_NEAR(vectorIn(shown, "N"), normal, 1e-12);
        VERIFY_NEAR(vectorIn(shown, "S"), center - normal, 1e-12);
        VERIFY_NEAR(vectorIn(shown, "v_N") + vectorIn(shown, "v_T"), velocity, 1e-12);
        VERIFY_NEAR(vectorIn(shown, "v'"), velocity - 2 * dot(velocity, normal) * normal, 1e-12);

        user.press("next-impact");
        QCOMPARE(user.playback.notice(), "There are no more impacts.");
        VERIFY_NEAR(user.playback.time(), time, 1e-7);
    }

    void stepsByFrameAndByImpactBothWays() {
        Driver user(corridor());
        user.key(Qt::Key_Period, {}, 3);
        user.key(Qt::Key_Comma);
        QCOMPARE(user.playback.time(), 2 / 60.0);
        user.key(Qt::Key_BracketRight, {}, 3);
        QCOMPARE(user.playback.time(), 5);
        user.key(Qt::Key_BracketLeft);
        QCOMPARE(user.find<QLabel>("title").text(), "Impact 2");
        user.key(Qt::Key_Period);
        user.key(Qt::Key_BracketLeft);
        QCOMPARE(user.playback.time(), 3);
        user.key(Qt::Key_BracketLeft, {}, 2);
        QVERIFY(!user.playback.state());
    }

    void impactsAtOneInstantAreSteppedOneByOne() {
        Driver user(exerciseWith(
            {Ball{{100, 200}, 10, {80, 0}}, Ball{{200, 200}, 10}, Ball{{220, 200}, 10}, Ball{{240, 200}, 10}}));
        user.key(Qt::Key_BracketRight, {}, 3);
        user.key(Qt::Key_BracketLeft);
        QCOMPARE(user.playback.time(), 1);
        QVERIFY(user.playback.state()->ball(2).velocity == (Vec2{80, 0}) &&
                user.playback.state()->ball(3).velocity == Vec2{});
    }

    void playsAtAnySpeedAndInReverse() {
        Driver user(corridor());
        user.choose("speed", "10×");
        user.playback.play(Direction::Forward);
        for (int i = 0; i < 60; ++i) user.playback.elapse(1 / 60.0);
        VERIFY_NEAR(user.playback.time(), 10, 1e-9);
        user.playback.play(Direction::Paused);
        user.choose("speed", "0.01×");
        user.press("reverse");
        const double from = user.playback.time();
        user.playback.elapse(1);
        VERIFY_NEAR(from - user.playback.time(), 0.01, 1e-12);
        user.playback.elapse(2000);
        QVERIFY(!user.playback.state() && user.playback.direction() == Direction::Paused);
    }

    void theTimelineScrubsAndItsTicksOpenImpacts() {
        Driver user(corridor());
        auto& timeline = user.find<Timeline>();
        const auto at = [&](double time) { return QPoint(qRound(timeline.xOf(time)), 10); };
        QTest::mousePress(&timeline, Qt::LeftButton, {}, at(2));
        QTest::mouseMove(&timeline, at(8));
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, at(8));
        VERIFY_NEAR(user.playback.time(), 8, 0.02);
        user.openTab("Plots");
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, at(3) + QPoint(2, 0));
        QCOMPARE(user.playback.time(), 3);
        QCOMPARE(user.find<QLabel>("title").text(), "Impact 2");
    }

    void aTrailPassesThroughTheContactAndAClickOpensIt() {
        Driver user(exerciseWith({Segment{{0, 100}, {600, 100}}, Ball{{100, 300}, 10, {101, -101}}}));
        user.playback.seek(Moment::at(3.5));
        const auto& knots = user.playback.tracker()->tracks().at(0).knots;
        const auto bounce = std::ranges::find(knots, 1U, &Knot::impact);
        VERIFY_NEAR(bounce->center, {290, 110}, 1e-9);
        user.click({290, 100});
        QVERIFY(user.playback.atImpact());
        // The ball is ghosted where it set out and where it touches.
        const auto isBall = [](const Figure::Ghost& ghost) { return discOf(ghost.shape).has_value(); };
        QCOMPARE(std::ranges::count_if(user.canvas.figure().ghosts, isBall), 2);
    }

    void anEditReturnsToTheStart() {
        Driver user;
        user.key(Qt::Key_BracketRight);
        user.drag({500, 280}, {500, 260});
        QVERIFY(!user.playback.state() && !user.playback.history());
    }

    void restingIsShown() {
        Driver user(exerciseWith({Segment{{0, 100}, {600, 100}}, Ball{{100, 110}, 10}, Ball{{200, 110}, 10, {5, 0}},
                                  Ball{{400, 200}, 10, {0, 900}}},
                                 {0, -500}, 0.5));
        user.playback.seek(Moment::at(2));
        user.settle();
        QStringList legend;
        for (const LegendEntry& entry : user.canvas.balls().legend()) legend << entry.text;
        QCOMPARE(legend, QStringList({"Flying: 1", "Supported: 1", "Asleep: 1"}));
    }

    void aSceneWithNoAnswerStopsAndNamesItsBall() {
        Driver user(exerciseWith(
            {Segment{{90, 0}, {90, 400}}, Segment{{110, 0}, {110, 400}}, Ball{{100, 200}, 10, {50, 0}}}));
        user.press("play");
        QTRY_COMPARE_WITH_TIMEOUT(user.playback.direction(), Direction::Paused, 60'000);
        QVERIFY(user.banner().contains("the impacts of c never end"));
    }

    /// Ten million impacts fall in each frame here, which no machine does in a frame's time.
    void aHeavySceneSlowsTheClockAndSaysSo() {
        Driver user(exerciseWith({Rect{{0, 0}, {21, 400}}, Ball{{10.5, 200}, 10, {6e8, 0}}}));
        user.playback.play(Direction::Forward);
        for (int i = 0; i < 5; ++i) user.playback.elapse(1 / 60.0);
        QVERIFY(user.playback.time() < 1 / 60.0 && user.playback.notice().startsWith("Slowed"));
    }

    void anyWayToATimeGivesTheBitsOfAStraightRun() {
        const Scene scene = pile(60);
        Driver user(exerciseOf(scene));
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Comma, Qt::Key_BracketLeft, Qt::Key_BracketRight})
                user.key(key, {}, static_cast<int>(random.below(3)));
            user.playback.play(round % 3 == 2 ? Direction::Reverse : Direction::Forward);
            user.playFrames(static_cast<int>(random.below(40)));
            user.playback.play(Direction::Paused);
            user.key(Qt::Key_Period);
            Simulation straight(scene);
            straight.advance(user.playback.time());
            for (std::size_t i = 0; i < straight.ballCount(); ++i) {
                const BallState ball = user.playback.state()->ball(i);
                QVERIFY(ball.center == straight.ball(i).center && ball.velocity == straight.ball(i).velocity);
            }
        }
    }
};

const bool playbackRegistered = registerSuite<PlaybackTest>();

} // namespace
} // namespace carom::test

#include "playback_test.moc"

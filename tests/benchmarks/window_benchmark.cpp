// Times the tracer, drags, playing and seeking, and prints Markdown tables. Arguments choose among "tracer",
// "drag", "play" and "history". Painting is to memory, unless CAROM_TEST_ON_SCREEN is set.

#include "core/queries/closest_point.h"
#include "core/trace/recorder.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"

#include <QApplication>

#include <cstdio>

namespace carom::test {
namespace {

struct Case {
    Vec2 a;
    Vec2 b;
    Vec2 c;
};

[[gnu::noinline]] double byHand(const Case& x) {
    const Vec2 d = x.b - x.a;
    if (dot(d, d) == 0) return length(x.c - x.a);
    double t = dot(x.c - x.a, d) / dot(d, d);
    if (t < 0 || t > 1) t = std::clamp(t, 0.0, 1.0);
    return length(x.c - (x.a + t * d));
}

[[gnu::noinline]] double silently(const Case& x) {
    return approach({x.a, x.b}, x.c).distance;
}

[[gnu::noinline]] double recorded(const Case& x) {
    Recorder trace;
    return valueOf(
        approachSegment(trace, trace.given("A", x.a), trace.given("B", x.b), trace.given("C", x.c)).distance);
}

void tracer() {
    Random random(1);
    std::vector<Case> cases(100'000);
    for (Case& x : cases) x = {random.point(0, 600), random.point(0, 600), random.point(0, 600)};
    const auto ways = std::to_array<std::pair<const char*, double (*)(const Case&)>>(
        {{"Written by hand", byHand}, {"Silent", silently}, {"Recorded", recorded}});
    std::array<double, 3> best{infinity, infinity, infinity};
    std::array<double, 3> sums{};
    // In turns, so that a change in the machine's speed falls on all alike.
    for (int round = 0; round < 200; ++round) {
        for (std::size_t way = 0; way < (round < 3 ? 3 : 2); ++way) {
            sums.at(way) = 0;
            best.at(way) = std::min(best.at(way), secondsFor([&] {
                                        for (const Case& x : cases) sums.at(way) += ways.at(way).second(x);
                                    }));
        }
    }
    if (sums[0] != sums[1] || sums[0] != sums[2]) throw std::runtime_error("The three ways disagree");
    std::printf("\n| Distance from a point to a segment | ns | Against by hand |\n|---|---|---|\n");
    for (std::size_t way = 0; way < 3; ++way)
        std::printf("| %s | %.2f | %.3f |\n", ways.at(way).first, best.at(way) * 1e4, best.at(way) / best[0]);
}

void printFrames(const char* name, const std::vector<double>& seconds) {
    std::printf("| %s | %.2f | %.2f |\n", name, 1e3 * quantile(seconds, 0.5), 1e3 * quantile(seconds, 0.95));
}

/// Each sample is one move of the mouse, with all the work and painting that follows from it.
void drag(const char* name, const Shape& fixed, const Shape& moving, double orbit) {
    const Vec2 middle{300, 200};
    const Vec2 start = middle + Vec2{orbit, 0};
    Driver user(exerciseWith({translated(fixed, middle), translated(moving, start)}));
    user.key(Qt::Key_S);
    user.pull(start, start + Vec2{0, 10});
    std::vector<double> seconds(360);
    for (std::size_t degrees = 0; degrees < seconds.size(); ++degrees)
        seconds[degrees] = secondsFor([&] {
            user.hover(middle + orbit * heading(static_cast<double>(degrees)));
            user.settle();
        });
    printFrames(name, seconds);
}

void drags() {
    Random random(1);
    const Polygon gon = regularPolygon({}, {100, 0}, 1000);
    std::printf("\n| Drag | Median ms | 95th percentile |\n|---|---|---|\n");
    drag("Circle around a 20-gon, overlapping", regularPolygon({}, {120, 0}, 20), Circle{{}, 30}, 140);
    drag("Two convex 1,000-gons, apart", gon, regularPolygon({}, {60, 0}, 1000), 170);
    drag("Two convex 1,000-gons, overlapping", gon, gon, 150);
    drag("Two jagged 1,000-gons, overlapping", randomStar(random, 1000, 95, 100), randomStar(random, 1000, 95, 100),
         150);
}

void play() {
    std::printf("\n| Playing for 10 s | Median ms a frame | 95th percentile |\n|---|---|---|\n");
    for (const auto& [name, scene] : {std::pair("gas-10000", gas(10'000)), std::pair("galton", galton()),
                                      std::pair("maze", maze()), std::pair("pile", pile())}) {
        Driver user(exerciseOf(scene));
        std::vector<double> seconds(600);
        for (double& frame : seconds)
            frame = secondsFor([&] {
                // Paused between frames, so that the window's own timer adds none.
                user.playback.play(Direction::Forward);
                user.playback.elapse(1 / Playback::framesPerSecond);
                user.playback.play(Direction::Paused);
                user.settle();
                user.settle();
            });
        printFrames(qPrintable(QString("%1, reaching %2 s").arg(name).arg(user.playback.time(), 0, 'f', 1)),
                    seconds);
    }
}

void history() {
    std::printf("\n| 1,000 balls for | Straight run, s | Worst of 300 seeks, ms | Share of the run | Most memory, "
                "MB |\n|---|---|---|---|---|\n");
    const Scene scene = gas(1000);
    for (const int minutes : {10, 60}) {
        const double end = 60.0 * minutes;
        const double straight = secondsFor([&] { Simulation(scene).advance(end); });
        History run(scene);
        std::size_t bytes = 0;
        while (run.seek(Moment::at(end), 10'000) == Halt::OutOfEvents) bytes = std::max(bytes, run.bytes());
        Random random(1);
        double worst = 0;
        for (int i = 0; i < 300; ++i) {
            worst = std::max(worst, secondsFor([&] { run.seek(Moment::at(random.between(0, end))); }));
            bytes = std::max(bytes, run.bytes());
        }
        std::printf("| %d minutes | %.2f | %.1f | %.2f%% | %.0f |\n", minutes, straight, 1e3 * worst,
                    100 * worst / straight, static_cast<double>(bytes) / 1e6);
    }
}

} // namespace
} // namespace carom::test

int main(int argc, char** argv) try {
    using namespace carom::test;
    const QTemporaryDir home;
    isolateFromDesktop(home);
    const QApplication application(argc, argv);
    const auto wanted = [](const char* name) {
        return QApplication::arguments().size() == 1 || QApplication::arguments().contains(name);
    };
    if (wanted("tracer")) tracer();
    if (wanted("drag")) drags();
    if (wanted("play")) play();
    if (wanted("history")) history();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

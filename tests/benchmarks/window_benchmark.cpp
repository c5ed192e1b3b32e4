// Times the tracer, drags, playing and seeking, and prints Markdown tables. Arguments choose among "tracer",
// "drag", "play", "history" and "large". Painting is to memory, unless CAROM_TEST_ON_SCREEN is set.

#include "core/files/exercise_file.h"
#include "core/import/import.h"
#include "core/queries/closest_point.h"
#include "core/trace/recorder.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/driver.h"
#include "tests/support/rows.h"
#include "tests/support/scenes.h"

#include <QApplication>
#include <QJsonDocument>
#include <QSvgRenderer>

#include <cstdio>

namespace carom::test {
namespace {

struct PointAndLine {
    Vec2 a;
    Vec2 b;
    Vec2 c;
};

[[gnu::noinline]] double byHand(const PointAndLine& x) {
    const Vec2 d = x.b - x.a;
    if (dot(d, d) == 0) return length(x.c - x.a);
    double t = dot(x.c - x.a, d) / dot(d, d);
    if (t < 0 || t > 1) t = std::clamp(t, 0.0, 1.0);
    return length(x.c - (x.a + t * d));
}

[[gnu::noinline]] double silently(const PointAndLine& x) {
    return approach({x.a, x.b}, x.c).distance;
}

[[gnu::noinline]] double recorded(const PointAndLine& x) {
    Recorder trace;
    return valueOf(
        approachSegment(trace, trace.given("A", x.a), trace.given("B", x.b), trace.given("C", x.c)).distance);
}

void tracer() {
    Random random(1);
    std::vector<PointAndLine> cases(100'000);
    for (PointAndLine& x : cases) x = {random.point(0, 600), random.point(0, 600), random.point(0, 600)};
    const auto ways = std::to_array<std::pair<const char*, double (*)(const PointAndLine&)>>(
        {{"Written by hand", byHand}, {"Silent", silently}, {"Recorded", recorded}});
    std::array<double, 3> best{infinity, infinity, infinity};
    std::array<double, 3> sums{};
    // In turns, so that a change in the machine's speed falls on all alike.
    for (int round = 0; round < 200; ++round) {
        for (std::size_t way = 0; way < (round < 3 ? 3 : 2); ++way) {
            sums.at(way) = 0;
            best.at(way) = std::min(best.at(way), secondsFor([&] {
                                        for (const PointAndLine& x : cases) sums.at(way) += ways.at(way).second(x);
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

/// Feet of perpendiculars, distances, projections and sums, all of which follow P.
void dragRows(const char* name, bool exact) {
    std::vector<std::string> rows{"P = (400, 200)"};
    for (int i = 1; i <= 50; ++i)
        for (const char* row : {"Q%1 = closest(line((0, %1), (600, 7*%1)), P)", "s%1 = distance(P, Q%1)",
                                "p%1 = project(P - Q%1, (%1, 9))", "R%1 = Q%1 + 2 p%1"})
            rows.push_back(QString(row).arg(i).toStdString());
    Driver user(withRows(rows, exerciseWith({})));
    user.workbench.setOption(&Options::exact, exact);
    user.workbench.sheet().open(1);
    user.pull({400, 200}, {400, 210});
    std::vector<double> seconds(360);
    for (std::size_t i = 0; i < seconds.size(); ++i)
        seconds[i] = secondsFor([&] {
            user.hover(Vec2{300, 200} + 150 * heading(7 * static_cast<double>(i)));
            user.settle();
        });
    printFrames(name, seconds);
}

void drags() {
    Random random(1);
    const Polygon gon = regularPolygon({}, {100, 0}, 1000);
    std::printf("\n| Drag | Median ms | 95th percentile |\n|---|---|---|\n");
    dragRows("A point on which 200 rows depend", false);
    dragRows("The same, with exact values", true);
    drag("Circle around a 20-gon, overlapping", regularPolygon({}, {120, 0}, 20), Circle{{}, 30}, 140);
    drag("Two convex 1,000-gons, apart", gon, regularPolygon({}, {60, 0}, 1000), 170);
    drag("Two convex 1,000-gons, overlapping", gon, gon, 150);
    drag("Two jagged 1,000-gons, overlapping", randomStar(random, 1000, 95, 100), randomStar(random, 1000, 95, 100),
         150);
}

void play() {
    std::printf("\n| Playing for 10 s | Median ms a frame | 95th percentile |\n|---|---|---|\n");
    for (const auto& [name, scene] :
         {std::pair("gas-10000", gas(10'000)), std::pair("galton", galton()), std::pair("maze", maze()),
          std::pair("pile", pile()), std::pair("drum", drum())}) {
        if (QApplication::arguments().contains("drum") && name != std::string("drum")) continue;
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
        if (!scene.bodies[0].drive.moves()) continue;
        const auto isLost = [&](std::size_t ball) {
            return !query(user.playback.shapeNow(0), Point{discOf(user.playback.shapeNow(ball))->center}).hit;
        };
        std::printf("\nBalls lost from the drum: %td\n", std::ranges::count_if(user.playback.balls(), isLost));
    }
}

/// Rectangles, circles, triangles and segments in a square grid, and one ball.
Exercise largeScene(std::size_t count) {
    const auto side = static_cast<std::size_t>(std::sqrt(count));
    Random random(1);
    std::vector<Shape> shapes{Ball{{-1, -1}, 0.2, {3, 2}}};
    for (std::size_t row = 0; shapes.size() < count; ++row) {
        for (std::size_t column = 0; column < side && shapes.size() < count; ++column) {
            const Vec2 at = Vec2{static_cast<double>(column), static_cast<double>(row)} + random.point(0, 0.2);
            const std::array<Shape, 4> kinds{Rect{at, {0.5, 0.4}}, Circle{at, 0.3},
                                             regularPolygon(at, at + Vec2{0.3, 0}, 3),
                                             Segment{at, at + Vec2{0.5, 0.5}}};
            shapes.push_back(kinds.at(shapes.size() % 4));
        }
    }
    return exerciseOf(sceneWith(shapes));
}

void large() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.carom");
    std::vector<std::pair<const char*, QString>> rows;
    for (const std::size_t count : {10'000, 100'000}) {
        std::size_t row = 0;
        const auto add = [&](const char* name, double seconds) {
            if (row == rows.size()) rows.emplace_back(name, QString());
            rows[row++].second += QString(" %1 |").arg(1e3 * seconds, 0, 'f', 1);
        };
        const Exercise exercise = largeScene(count);
        add("Saving, with its check", bestSecondsFor(3, [&] { saveExercise(exercise, path); }));
        add("Loading", bestSecondsFor(3, [&] { loadExercise(path); }));
        add("Peer: QJsonDocument parsing the same file",
            bestSecondsFor(3, [&] { QJsonDocument::fromJson(readBytes(path)); }));
        QByteArray svg = "<svg xmlns='http://www.w3.org/2000/svg'>";
        for (std::size_t i = 0; i < count; ++i)
            svg += QString("<path d='M%1 %2h.5l-.2.5z'/>").arg(i % 300).arg(i / 300).toUtf8();
        svg += "</svg>";
        add("Importing as many SVG paths", bestSecondsFor(3, [&] { importSvg(svg); }));
        add("Peer: QSvgRenderer loading the same drawing", bestSecondsFor(3, [&] { QSvgRenderer().load(svg); }));

        Driver user;
        add("Opening in the window, until all is drawn", secondsFor([&] {
                user.window.files().open(path);
                user.settle();
                user.settle();
            }));
        const auto median = [&](const auto& step) {
            std::vector<double> seconds(41);
            for (std::size_t i = 0; i < seconds.size(); ++i)
                seconds[i] = secondsFor([&] {
                    step(static_cast<double>(i));
                    QApplication::processEvents();
                });
            user.settle();
            return quantile(seconds, 0.5);
        };
        add("A step of zoom", median([&](double) { user.window.view().zoom(1.04); }));
        const Vec2 middle =
            anchorOf(exercise.shapes[count / 2 + static_cast<std::size_t>(std::sqrt(count)) / 2].shape);
        add("A move of the pointer", median([&](double i) { user.hover(middle + Vec2{i / 9, 0}); }));
        user.pull(middle, middle + Vec2{1, 1});
        user.settle();
        add("A step of dragging a shape", median([&](double i) { user.hover(middle + Vec2{i, 1}); }));
        add("Letting it go", secondsFor([&] { user.letGo(middle); }));
        add("Deleting it", secondsFor([&] { user.key(Qt::Key_Delete); }));
        add("A frame of a run", median([&](double) { user.playback.stepFrame(Direction::Forward); }));
    }
    std::printf("\n| ms | 10,000 shapes | 100,000 shapes |\n|---|---|---|\n");
    for (const auto& [name, cells] : rows) std::printf("| %s |%s\n", name, qPrintable(cells));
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

void windowBenchmark(int argc, char** argv) {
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
    if (wanted("large")) large();
}

} // namespace carom::test

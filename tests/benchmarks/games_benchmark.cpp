// Judges a long log among the maze's 10,000 walls, and plays a sketch of 50 balls in the window.

#include "core/files/exercise_file.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"

#include <QApplication>

#include <cstdio>
#include <sys/resource.h>

namespace carom::test {
namespace {

constexpr auto fiftyBalls = R"(
class Marble {
  pos = createVector(random(20, 780), random(20, 580));
  vel = p5.Vector.random2D().mult(3);
  meet(other) {
    if (dist(this.pos.x, this.pos.y, other.pos.x, other.pos.y) > 24) return;
    const n = p5.Vector.sub(this.pos, other.pos).normalize();
    n.mult(min(0, p5.Vector.sub(this.vel, other.vel).dot(n)));
    this.vel.sub(n);
    other.vel.add(n);
  }
  draw() {
    this.pos.add(this.vel);
    if (abs(this.pos.x - 400) > 388) this.vel.x = abs(this.vel.x) * Math.sign(400 - this.pos.x);
    if (abs(this.pos.y - 300) > 288) this.vel.y = abs(this.vel.y) * Math.sign(300 - this.pos.y);
    circle(this.pos.x, this.pos.y, 24);
  }
}
const balls = Array.from({length: 50}, () => new Marble());
function setup() { createCanvas(800, 600); }
function draw() {
  for (let i = 0; i < 50; ++i) for (let j = 0; j < i; ++j) balls[i].meet(balls[j]);
  for (const ball of balls) ball.draw();
}
)";

void longLog(const QTemporaryDir& folder) {
    Scene scene = maze();
    std::erase_if(scene.bodies, [](const Body& body) { return moves(body.shape); });
    scene.bodies.push_back({Ball{{50, 50}, 0.1, 6 * heading(37)}});
    QByteArray log;
    Simulation run(scene);
    const double simulating = secondsFor([&] {
        for (int frame = 1; frame <= 100'000; ++frame) {
            run.advance(frame / 60.0);
            log +=
                QString::asprintf("<Vector2(%.6f, %.6f)>\n", run.ball(0).center.x, run.ball(0).center.y).toUtf8();
        }
    });
    saveBytes(log, folder.filePath("log.txt"));
    saveExercise(exerciseOf(scene), folder.filePath("maze.carom"));
    QProcess judging;
    const double seconds = bestSecondsFor(3, [&] {
        judging.start(QApplication::applicationDirPath() + "/carom",
                      {"judge", folder.filePath("log.txt"), "--scene", folder.filePath("maze.carom")});
        judging.waitForFinished(-1);
    });
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    std::printf("Simulating and printing the log: %.2f s\nJudging it: %.2f s and %ld MB\n%s\n", simulating, seconds,
                usage.ru_maxrss >> 10, judging.readAllStandardOutput().left(400).constData());
}

void fiftyInTheWindow() {
    Exercise exercise;
    exercise.code = {.source = fiftyBalls, .kind = Code::Kind::Sketch};
    Driver user(exercise);
    GamePlayer& game = user.workbench.game();
    game.takeOver();
    user.settle();
    int shown = 0;
    const QObject listener;
    QObject::connect(&game, &Player::moved, &listener, [&] { ++shown; });
    QEventLoop playing;
    QTimer::singleShot(10'000, Qt::PreciseTimer, &playing, &QEventLoop::quit);
    playing.exec();
    const Frame played = game.frame();
    game.play(Direction::Paused);
    user.settle();

    SketchRun alone(fiftyBalls);
    alone.wait();
    const double recording = secondsFor([&] { alone.runTo(600); });
    std::printf("50 balls in the window: %zu frames in 10 s, of which %d were shown\nWith no window: %.2f ms a "
                "frame to record, and %.3f to judge\n",
                played, shown, recording / 0.6, secondsFor([&] { alone.verdict({}); }) / 0.6);
}

} // namespace

void gamesBenchmark(int argc, char** argv) {
    const QTemporaryDir home;
    isolateFromDesktop(home);
    const QApplication application(argc, argv);
    longLog(home);
    fiftyInTheWindow();
}

} // namespace carom::test

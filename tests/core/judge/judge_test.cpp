#include "core/judge/replay.h"
#include "core/reports/game_report.h"
#include "core/sandbox/sketch_run.h"
#include "core/simulation/simulation.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

/// A row for each game in the file whose heading has so many words.
void addGames(qsizetype words) {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QStringList>("heading");
    const QStringList parts = QString::fromUtf8(readBytes(CAROM_SOURCE "/tests/data/games.js")).split("\n//// ");
    for (const QString& part : parts.mid(1))
        if (const QStringList heading = part.section('\n', 0, 0).split(' '); heading.size() == words)
            QTest::newRow(qPrintable(heading[0])) << parts[0] + "\n// " + part << heading;
}

std::unique_ptr<SketchRun> ran(const std::string& drawing, Frame frames, const std::string& start = {}) {
    auto run = std::make_unique<SketchRun>(
        start + "\nfunction setup() { createCanvas(400, 300); }\nfunction draw() {\n" + drawing + "}");
    run->runTo(frames);
    return run;
}

Shape firstDrawn(const std::string& drawing) {
    constexpr std::size_t edges = 4;
    return ran(drawing, 1)->game().actors.at(edges).showings.at(0).shape;
}

/// It meets the paddle at x = 296 in frame 39, and leaves it at an angle.
constexpr auto english =
    "x += vx; y += vy;\nif (vx > 0 && x > 295) { vx = -5; vy = 3; }\nrect(305, 100, 10, 100); circle(x, y, 20);";
constexpr auto englishStart = "let x = 101, y = 150, vx = 5, vy = 0;";

class JudgeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRightGameIsNeverFaulted_data() { addGames(1); }
    void aRightGameIsNeverFaulted() {
        QFETCH(QString, source);
        for (const int seed : seeds(5)) {
            SketchRun run(source.toStdString(), static_cast<std::uint32_t>(seed));
            run.runTo(600);
            const GameVerdict verdict = run.verdict({});
            const GameReport report(run.game(), verdict, run.trouble());
            QVERIFY2(verdict.faults.empty() && verdict.balls > 0,
                     (QByteArray::number(seed) + report.json()).constData());
        }
    }

    void aWrongGameIsFaultedAtItsFrame_data() { addGames(3); }
    void aWrongGameIsFaultedAtItsFrame() {
        QFETCH(QString, source);
        QFETCH(QStringList, heading);
        SketchRun run(source.toStdString());
        run.runTo(200);
        const GameFault fault = run.verdict({}).faults.at(0);
        QCOMPARE(qt(keyOf(fault.kind)), heading[1]);
        QCOMPARE(fault.frame, heading[2].toULong());
    }

    void drawingBecomesGeometry() {
        QCOMPARE(firstDrawn("translate(10, 20); scale(2); ellipseMode(CORNER); ellipse(1, 2, 6);"),
                 Shape(Circle{{18, 30}, 6}));
        QCOMPARE(boundsOf(firstDrawn("rectMode(CENTER); push(); translate(9, 9); pop(); rect(50, 60, 20, 10);")),
                 Box::around({40, 55}, {60, 65}));
        VERIFY_NEAR(std::get<Segment>(firstDrawn("angleMode(DEGREES); rotate(90); line(0, 0, 5, 0);")).to, {0, 5},
                    1e-12);
        QCOMPARE(firstDrawn("beginShape(); vertex(0, 0); vertex(4, 0); vertex(0, 3); endShape(CLOSE);"),
                 Shape(Polygon{{{0, 0}, {4, 0}, {0, 3}}}));
    }

    void aTrailAndAnEyeAreNoBalls() {
        const auto run = ran("x += 3; past = [...past.slice(-9), x];\nfor (const p of past) circle(p, 50, "
                             "4);\ncircle(x, 50, 20);\ncircle(x + 3, 48, 5);",
                             60, "let x = 0, past = [];");
        QCOMPARE(run->verdict({}).balls, 1U);
    }

    void aBallThatStartsStuckIsNoted() {
        const GameVerdict verdict =
            ran("x += vx; y += 1; if (x < 10) vx *= -1; circle(x, y, 20);", 100, "let x = 3, y = 50, vx = 2;")
                ->verdict({});
        QVERIFY(verdict.faults.empty() && verdict.notes.at(0).excuse == Excuse::StartedIn);
    }

    void gravityIsTakenFromTheFlightOfABallThatThenCreeps() {
        const auto run = ran(
            "vy += 0.5; y += vy; if (y > 180 && vy > 0) vy *= -0.5; line(0, 200, 400, 200); circle(200, y, 40);",
            600, "let y = 20, vy = 0;");
        const GameFault fault = run->verdict({}).faults.at(0);
        QVERIFY(fault.kind == FaultKind::Sunk && std::abs(fault.gravity.y - 0.5) < 1e-9);
    }

    void wholePixelsDoNotHideAGain() {
        const auto run =
            ran("x += vx; y += 0.7; if (x > 390 && vx > 0) vx *= -1.2; circle(round(x), round(y), 20);", 60,
                "let x = 20, y = 50, vx = 8.6;");
        QCOMPARE(run->verdict({}).faults.at(0).kind, FaultKind::GainedEnergy);
    }

    void theUserHasTheLastWord() {
        const auto run = ran(english, 60, englishStart);
        const GameVerdict usual = run->verdict({});
        QVERIFY(usual.faults.empty() && usual.notes.at(0).excuse == Excuse::English);
        QCOMPARE(usual.bounces, std::vector<Frame>{39});
        QCOMPARE(run->verdict({.walls = {"rect1"}}).faults.at(0).kind, FaultKind::WrongNormal);
        QCOMPARE(run->verdict({.scenery = {"rect1"}}).faults.at(0).kind, FaultKind::Ghost);
        QVERIFY(run->verdict({.scenery = {"rect1"}, .meant = {"ghost"}}).faults.empty());
        const auto square = ran("x += 30; rect(x, 50, 8, 8); line(200, 0, 200, 100);", 12, "let x = 0;");
        QCOMPARE(square->verdict({}).balls, 0U);
        QCOMPARE(square->verdict({.balls = {"rect1"}}).faults.at(0).kind, FaultKind::Tunnelled);
    }

    void aFaultBecomesAnExerciseWithTheBounceThatWasDue() {
        const auto run = ran("x += 30; line(200, 0, 200, 100); circle(x, 50, 8);", 12, "let x = 0;");
        const GameVerdict verdict = run->verdict({});
        const Exercise exercise = GameReport(run->game(), verdict).exercise(verdict.faults.at(0), YAxis::Down);
        Simulation exact(sceneOf(exercise));
        exact.advance(1, {.lastImpact = 1});
        VERIFY_NEAR(exact.time(), (196.0 - 180) / 30 / 60, 1e-12);
        VERIFY_NEAR(exact.ball(0).velocity, {-1800, 0}, 1e-9);
    }

    void inputIsPassedOnAndATurnThatItCausesIsExcused() {
        SketchRun run("let y = 100, vy = 2;\nfunction keyPressed() { if (keyCode === UP_ARROW) vy = -2; "
                      "}\nfunction setup() { createCanvas(400, 300); }\n"
                      "function draw() { y += vy; circle(100 + frameCount, y, 10); rect(mouseX, 0, 1, 1); }");
        run.wait();
        std::vector<SketchInput> inputs(40, {Vec2{7, 8}});
        inputs[20].keys = {{38, "ArrowUp"}};
        run.advance(inputs);
        run.wait();
        QCOMPARE(run.game().actors.at(4).discAt(40)->center, Vec2(140, 100));
        QCOMPARE(boundsOf(*run.game().actors.at(5).at(40)).low.x, 7);
        QCOMPARE(run.verdict({}).notes.at(0).excuse, Excuse::Steered);
    }

    void theLinesThatMovedTheBallAreFound() {
        const std::string source =
            "const b = {pos: createVector(0, 0), vel: createVector(3, 1)};\nlet score = 0;\nfunction draw() {\n"
            "b.pos.add(b.vel);\nscore += 10;\nif (b.pos.x > 8) b.vel.x *= -1;\ncircle(b.pos.x, b.pos.y, 2);\n}";
        std::map<int, CodeStep::Changes> changes;
        for (const CodeStep& step : stepsOfSketch(source, std::vector<SketchInput>(3), 3, Vec2{9, 3}))
            if (step.changes != CodeStep::Changes::Nothing) changes[step.line] = step.changes;
        QVERIFY((changes == std::map<int, CodeStep::Changes>{{4, CodeStep::Changes::Position},
                                                             {6, CodeStep::Changes::Velocity}}));
    }

    /// The engine is right, so any fault is a false alarm.
    void theExactEnginesFramesAreNeverFaulted() {
        for (const int seed : seeds(60)) {
            Random random(static_cast<std::uint64_t>(seed));
            Exercise scene{
                .settings = {{seed % 2 == 0 ? earth : Vec2{}, random.between(0.6, 1)}},
                .shapes = {
                    {"ball", Ball{{}, random.between(0.05, 0.4), random.between(2, 25) * random.direction()}},
                    {"arena", randomStar(random, 12, 6, 10)}}};
            for (int i = 0; i < 6; ++i) {
                const Vec2 at = 3 * heading(60 * i);
                const std::vector<Shape> kinds{Circle{at, 0.6}, Rect{at, {1, 0.1}, 20.0 * i},
                                               Segment{at, at + random.direction()}};
                scene.shapes.emplace_back("in" + std::to_string(i), kinds[static_cast<std::size_t>(i % 3)]);
            }
            Simulation run(sceneOf(scene));
            Points positions(1200);
            for (Vec2& position : positions) {
                run.advance(run.time() + 1.0 / 60);
                position = run.ball(0).center;
            }
            const Game game = *gameOfLog(positions, scene, 0);
            const GameVerdict verdict = judge(game);
            QVERIFY2(verdict.faults.empty() && !verdict.bounces.empty(),
                     (QByteArray::number(seed) + GameReport(game, verdict).json()).constData());
        }
    }
};

const bool judgeRegistered = registerSuite<JudgeTest>();

} // namespace

} // namespace carom::test

#include "judge_test.moc"

// Runs Carom beside Chipmunk and Box2D, and prints Markdown tables. Arguments choose scenes, "scaling", "piles" or
// "polygons". "--quick" leaves out Box2D, which takes minutes. "--count" runs each scene once, alone, for a
// profiler.

#include "core/queries/query.h"
#include "core/simulation/simulation.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/peers.h"
#include "tests/support/scenes.h"

#include <malloc.h>

#include <cstdio>
#include <ctime>
#include <set>
#include <string>

namespace carom::test {
namespace {

/// Processor time, which a busy machine moves less than it does the clock.
double processorSecondsFor(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The least time of each job in so many rounds. They take turns, so that a slow spell of the machine falls on all
/// alike. One that takes over ten seconds is run only once.
std::vector<double> bestInTurns(std::size_t jobs, int rounds, const auto& run) {
    std::vector<double> best(jobs, infinity);
    for (int round = 0; round < rounds; ++round)
        for (std::size_t job = 0; job < jobs; ++job)
            if (round == 0 || best[job] < 10)
                best[job] = std::min(best[job], processorSecondsFor([&] { run(job); }));
    return best;
}

std::vector<Ball> ballsOf(const Scene& scene) {
    std::vector<Ball> balls;
    for (const Body& body : scene.bodies)
        if (const auto* ball = std::get_if<Ball>(&body.shape)) balls.push_back(*ball);
    return balls;
}

std::vector<Ball> runCarom(const PeerJob& job) {
    Simulation simulation(job.scene);
    simulation.advance(job.seconds);
    std::vector<Ball> balls = ballsOf(job.scene);
    for (std::size_t i = 0; i < balls.size(); ++i) {
        balls[i].center = simulation.ball(i).center;
        balls[i].velocity = simulation.ball(i).velocity;
    }
    return balls;
}

double energyOf(const std::vector<Ball>& balls, Vec2 gravity) {
    long double sum = 0;
    for (const Ball& ball : balls)
        sum += ball.mass * (dot(ball.velocity, ball.velocity) / 2 - dot(gravity, ball.center));
    return static_cast<double>(sum);
}

void compare(const char* name, const PeerJob& job, std::size_t engineCount) {
    using Engine = std::pair<const char*, std::vector<Ball> (*)(const PeerJob&)>;
    const std::array engines{Engine{"Carom", runCarom}, Engine{"Chipmunk", runChipmunk}, Engine{"Box2D", runBox2d}};
    const Box box = Box::around({}, std::get<Segment>(job.scene.bodies[1].shape).to);
    std::vector<std::vector<Ball>> ends(engineCount);
    const std::vector<double> seconds =
        bestInTurns(engineCount, 5, [&](std::size_t i) { ends[i] = engines.at(i).second(job); });
    for (std::size_t i = 0; i < engineCount; ++i) {
        std::vector<Circle> discs;
        double fastest = 0;
        for (const Ball& ball : ends[i]) {
            discs.push_back({ball.center, ball.radius});
            fastest = std::max(fastest, length(ball.velocity));
        }
        std::printf("| %s, %d s | %s | %.3f | %.2f | %.2g | %td | %.1f%% | %.3g |\n", name, job.seconds,
                    engines.at(i).first, seconds[i], seconds[i] / seconds[0],
                    energyOf(ends[i], job.scene.gravity) / energyOf(ballsOf(job.scene), job.scene.gravity) - 1,
                    std::ranges::count_if(ends[i], [&](const Ball& ball) { return !box.contains(ball.center); }),
                    100 * worstOverlap(discs), fastest);
        std::fflush(stdout);
    }
}

void countImpacts(const char* name, const PeerJob& job) {
    Simulation simulation(job.scene);
    simulation.advance(job.seconds);
    std::printf("%s: %zu impacts\n", name, simulation.impactCount());
}

struct SizedJob {
    const char* name;
    Scene scene;
    double seconds = 0;
};

/// Carom alone, against the first job.
void scale(const std::vector<SizedJob>& jobs) {
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    std::vector<double> impacts(jobs.size());
    std::vector<double> bytes(jobs.size());
    const std::vector<double> seconds = bestInTurns(jobs.size(), 3, [&](std::size_t i) {
        const double before = heap();
        Simulation simulation(jobs[i].scene);
        simulation.advance(jobs[i].seconds);
        impacts[i] = static_cast<double>(simulation.impactCount());
        bytes[i] = (heap() - before) / static_cast<double>(simulation.ballCount());
    });
    std::printf("\n| Scene | Seconds | Impacts | µs an impact | Against the first | Bytes a ball |\n"
                "|---|---|---|---|---|---|\n");
    for (std::size_t i = 0; i < jobs.size(); ++i)
        std::printf("| %s, %g s | %.2f | %.0f | %.2f | %.2f | %.0f |\n", jobs[i].name, jobs[i].seconds, seconds[i],
                    impacts[i], 1e6 * seconds[i] / impacts[i], seconds[i] / impacts[i] * impacts[0] / seconds[0],
                    bytes[i]);
    std::fflush(stdout);
}

void separatePolygons() {
    std::printf("\n| Two overlapping regular polygons | Separating axes, ms | GJK, ms |\n|---|---|---|\n");
    for (const int sides : {1000, 10'000, 100'000}) {
        const Shape a = regularPolygon({}, {1, 0}, sides);
        const Shape b = regularPolygon({1.5, 0.2}, {2.3, 0.8}, sides);
        const std::vector<double> seconds =
            bestInTurns(2, 3, [&](std::size_t i) { query(a, b, i == 0 ? Method::Sat : Method::Gjk); });
        std::printf("| %d sides | %.1f | %.1f |\n", sides, 1e3 * seconds[0], 1e3 * seconds[1]);
    }
}

Scene withFriction(Scene scene, double friction) {
    scene.friction = friction;
    return scene;
}

} // namespace

void simulationBenchmark(int argc, char** argv) {
    std::set<std::string> chosen(argv + 1, argv + argc);
    const bool counts = chosen.erase("--count") > 0;
    const std::size_t engines = chosen.erase("--quick") > 0 ? 2 : 3;
    const auto wanted = [&](const char* name) { return chosen.empty() || chosen.contains(name); };
    if (!counts)
        std::printf(
            "| Scene | Engine | Seconds | Against Carom | Energy change | Escapes | Worst overlap | Fastest "
            "ball |\n|---|---|---|---|---|---|---|---|\n");
    const auto run = [&](const char* name, const PeerJob& job) {
        counts ? countImpacts(name, job) : compare(name, job, engines);
    };
    if (wanted("gas-10000")) run("gas-10000", {gas(10'000), 10});
    if (wanted("galton")) run("galton", {galton(), 10});
    if (wanted("maze")) run("maze", {maze(), 40});
    if (wanted("pile")) run("pile", {pile(), 20, true});
    if (wanted("rough-pile")) run("rough-pile", {withFriction(pile(), 0.4), 20, true});
    if (counts) return;
    if (wanted("scaling"))
        scale({{"gas-10000", gas(10'000), 10},
               {"gas-100000", gas(100'000), 5},
               {"gas-1000000", gas(1'000'000), 1},
               {"giant-100000", giant(100'000), 5},
               {"spill-10000", spill(10'000), 30}});
    if (wanted("piles")) scale({{"mixed-200", mixedPile(200), 20}, {"mixed-2000", mixedPile(2000), 20}});
    if (wanted("polygons")) separatePolygons();
}

} // namespace carom::test

// Runs Carom beside Chipmunk and Box2D, and prints Markdown tables. Arguments choose scenes, or "scaling";
// "--alone" leaves the peers out, for profiling, and "--quick" leaves out Box2D, which takes minutes.

#include "core/simulation/simulation.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/peers.h"
#include "tests/support/scenes.h"

#include <malloc.h>

#include <cstdio>
#include <set>
#include <string>

namespace carom::test {
namespace {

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

void compare(const char* name, const PeerJob& job, std::size_t engines) {
    using Engine = std::pair<const char*, std::vector<Ball> (*)(const PeerJob&)>;
    const Box box = Box::around({}, std::get<Segment>(job.scene.bodies[1].shape).to);
    double caromSeconds = 0;
    for (const auto& [engine, run] :
         {Engine{"Carom", runCarom}, Engine{"Chipmunk", runChipmunk}, Engine{"Box2D", runBox2d}}) {
        std::vector<Ball> balls;
        const double seconds = bestSecondsFor(3, [&] { balls = run(job); });
        if (run == runCarom) caromSeconds = seconds;
        std::vector<Circle> discs;
        double fastest = 0;
        for (const Ball& ball : balls) {
            discs.push_back({ball.center, ball.radius});
            fastest = std::max(fastest, length(ball.velocity));
        }
        std::printf("| %s, %d s | %s | %.3f | %.2f | %.2g | %td | %.1f%% | %.3g |\n", name, job.seconds, engine,
                    seconds, seconds / caromSeconds,
                    energyOf(balls, job.scene.gravity) / energyOf(ballsOf(job.scene), job.scene.gravity) - 1,
                    std::ranges::count_if(balls, [&](const Ball& ball) { return !box.contains(ball.center); }),
                    100 * worstOverlap(discs), fastest);
        std::fflush(stdout);
        if (--engines == 0) return;
    }
}

void scale(const char* name, const Scene& scene) {
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = heap();
    double bytes = 0;
    double impacts = 0;
    const double seconds = bestSecondsFor(3, [&] {
        Simulation simulation(scene);
        simulation.advance(2);
        impacts = static_cast<double>(simulation.impactCount());
        bytes = (heap() - before) / static_cast<double>(simulation.ballCount());
    });
    std::printf("| %s | %.0f | %.2f | %.0f |\n", name, impacts, 1e6 * seconds / impacts, bytes);
}

void scaling() {
    std::printf("\n| Scene, 2 s | Impacts | µs an impact | Bytes a ball |\n|---|---|---|---|\n");
    for (const std::size_t count : {10'000, 100'000}) {
        const std::string name = "gas-" + std::to_string(count);
        Scene scene = gas(count);
        scale(name.c_str(), scene);
        Scene far = scene;
        far.bodies.push_back({Segment{{1e9, -1e9}, {1e9, 1e9}}});
        scale((name + " and a far-off wall").c_str(), far);
        const Vec2 middle = 0.5 * std::get<Segment>(scene.bodies[1].shape).to;
        const Ball huge{middle, middle.x / 2, {}, 1000};
        std::erase_if(scene.bodies, [&](const Body& body) {
            return discOf(body.shape) && length(discOf(body.shape)->center - middle) < huge.radius + crowdRadius;
        });
        scene.bodies.push_back({huge});
        scale((name + " and a ball half as wide as the box").c_str(), scene);
    }
}

} // namespace

void simulationBenchmark(int argc, char** argv) {
    std::set<std::string> chosen(argv + 1, argv + argc);
    const std::size_t engines = chosen.erase("--alone") > 0 ? 1 : chosen.erase("--quick") > 0 ? 2 : 3;
    const auto wanted = [&](const char* name) { return chosen.empty() || chosen.contains(name); };
    std::printf("| Scene | Engine | Seconds | Against Carom | Energy change | Escapes | Worst overlap | Fastest "
                "ball |\n|---|---|---|---|---|---|---|---|\n");
    if (wanted("gas-10000")) compare("gas-10000", {gas(10'000), 10}, engines);
    if (wanted("galton")) compare("galton", {galton(), 10}, engines);
    if (wanted("maze")) compare("maze", {maze(), 10}, engines);
    if (wanted("pile")) compare("pile", {pile(), 20, true}, engines);
    if (wanted("scaling")) scaling();
}

} // namespace carom::test

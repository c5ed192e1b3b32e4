// Casts rays and circles through the maze's 10,000 segments, beside Chipmunk and Box2D.

#include "core/casts/cast.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/peers.h"
#include "tests/support/scenes.h"

#include <cstdio>

namespace carom::test {

void castsBenchmark(int /*argc*/, char** /*argv*/) {
    std::vector<Segment> walls;
    Box bounds;
    for (const Body& body : maze().bodies)
        if (const auto* wall = std::get_if<Segment>(&body.shape))
            bounds.include(boundsOf(walls.emplace_back(*wall)));
    const Obstacles obstacles(std::vector<Shape>(walls.begin(), walls.end()));
    const Caster own = [&](const Circle& start, Vec2 move) {
        const Cast found = cast(start, move, obstacles);
        return found.hit ? found.hit->t : 1;
    };
    const std::array engines{std::pair("Carom", own), std::pair("Chipmunk", chipmunkCaster(walls)),
                             std::pair("Box2D", box2dCaster(walls))};

    std::printf("| Cast | Engine | µs a cast | Against Carom | Over 5 cm from Carom's |\n|---|---|---|---|---|\n");
    for (const auto& [radius, reach] : {std::pair(0.0, 2.0), {0.0, 20.0}, {0.1, 2.0}, {0.1, 20.0}}) {
        Random random(1);
        std::vector<std::pair<Circle, Vec2>> casts;
        while (casts.size() < 20'000)
            if (const Circle start{random.point(0, bounds.high.x), radius}; !cast(start, {}, obstacles).hit)
                casts.emplace_back(start, reach * random.direction());
        std::vector<double> exact;
        double ownSeconds = 0;
        for (const auto& [engine, caster] : engines) {
            std::vector<double> found(casts.size());
            const double seconds = bestSecondsFor(5, [&] {
                std::ranges::transform(casts, found.begin(),
                                       [&](const auto& job) { return caster(job.first, job.second); });
            });
            if (exact.empty()) std::tie(exact, ownSeconds) = std::pair(found, seconds);
            double differing = 0;
            for (std::size_t i = 0; i < found.size(); ++i)
                differing += std::abs(found[i] - exact[i]) * reach > 0.05 ? 1 : 0;
            const auto count = static_cast<double>(casts.size());
            std::printf("| %s, %g m | %s | %.2f | %.2f | %.1f%% |\n", radius > 0 ? "Circle" : "Ray", reach, engine,
                        1e6 * seconds / count, seconds / ownSeconds, 100 * differing / count);
        }
    }
}

} // namespace carom::test

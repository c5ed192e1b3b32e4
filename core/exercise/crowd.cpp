#include "core/exercise/crowd.h"

#include "core/geometry/random.h"
#include "core/simulation/overlaps.h"

#include <random>

namespace carom {
namespace {

/// One ball in each cell of a lattice, less those that the scene is in the way of.
std::vector<Ball> fillLattice(Scene scene, const Crowd& crowd, double pitch, std::mt19937_64& random) {
    const Vec2 size = crowd.region.size();
    const auto columns = static_cast<std::size_t>(size.x / std::min(pitch, size.x));
    const auto rows = static_cast<std::size_t>(size.y / std::min(pitch, size.y));
    const Vec2 cell{size.x / static_cast<double>(columns), size.y / static_cast<double>(rows)};
    const auto within = [&](std::size_t index, double width) {
        return (static_cast<double>(index) + 0.5) * width +
               (unitRandom(random) - 0.5) * 0.98 * (width - 2 * crowd.radius);
    };
    const std::size_t first = scene.bodies.size();
    for (std::size_t row = 0; row < rows; ++row)
        for (std::size_t column = 0; column < columns; ++column)
            scene.bodies.push_back({Ball{crowd.region.low + Vec2{within(column, cell.x), within(row, cell.y)},
                                         crowd.radius, crowd.speed * heading(360 * unitRandom(random))}});
    const std::vector<bool> blocked = startsOverlapping(scene);
    std::vector<Ball> balls;
    for (std::size_t i = first; i < scene.bodies.size(); ++i)
        if (!blocked[i]) balls.push_back(std::get<Ball>(scene.bodies[i].shape));
    return balls;
}

} // namespace

std::vector<Ball> fillWithBalls(const Scene& scene, const Crowd& crowd) {
    const Vec2 size = crowd.region.size();
    const double tightest = 2 * crowd.radius;
    if (crowd.count == 0 || std::min(size.x, size.y) <= 0 || std::min(size.x, size.y) < tightest) return {};
    std::mt19937_64 random(crowd.seed);
    const auto count = static_cast<double>(crowd.count);
    const double loosest = std::max(std::sqrt(size.x * size.y / count), magnitude(size) / count);
    std::vector<Ball> balls;
    for (double pitch = loosest; balls.size() < crowd.count && pitch > loosest / 4;) {
        balls = fillLattice(scene, crowd, std::max(pitch, tightest), random);
        pitch = pitch > tightest ? 0.9 * pitch : 0;
    }
    // Drops the surplus at random, and keeps the rest in lattice order, in which neighbours are near in memory.
    std::vector<Ball> kept;
    for (std::size_t i = 0; i < balls.size(); ++i)
        if (unitRandom(random) * static_cast<double>(balls.size() - i) <
            static_cast<double>(crowd.count - kept.size()))
            kept.push_back(balls[i]);
    return kept;
}

} // namespace carom

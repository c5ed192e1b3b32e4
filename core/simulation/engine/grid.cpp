#include "core/simulation/engine/grid.h"

#include "core/trace/plain.h"

#include <bit>

namespace carom {
namespace {

/// With no more balls and walls than this, testing them all is quicker than crossing cells.
constexpr std::size_t smallScene = 24;

/// A cell's side over the mean distance between bodies. Larger cells mean more tests, and smaller ones more
/// crossings: this was the quickest on the benchmark's scenes.
constexpr double bestCellSpacing = 0.85;

/// The range of the middle nine tenths, scaled up to the whole: a few strays do not change it.
double typicalRange(std::vector<double> values) {
    const auto skipped = static_cast<std::ptrdiff_t>(std::max<std::size_t>(values.size() / 20, 2));
    const auto low = values.begin() + skipped;
    const auto high = values.end() - 1 - skipped;
    std::ranges::nth_element(values, low);
    const double least = *low;
    std::ranges::nth_element(values, high);
    return (*high - least) / 0.9;
}

std::int64_t cellsAcross(double range, double cellSize) {
    return static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(1.1 * range / cellSize) + 4));
}

} // namespace

Grid chooseGrid(std::span<const Circle> balls, std::span<const Wall> walls, double margin) {
    if (balls.empty() || balls.size() + walls.size() <= smallScene) return {};
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<double> radii;
    const auto sample = [&](Vec2 point) {
        xs.push_back(point.x);
        ys.push_back(point.y);
    };
    for (const Circle& ball : balls) {
        sample(ball.center);
        radii.push_back(ball.radius);
    }
    for (const Wall& wall : walls)
        if (wall.kind == Wall::Kind::Face || wall.edge.from == wall.edge.to)
            sample(midpoint(wall.edge.from, wall.edge.to));
    const auto count = static_cast<double>(xs.size());
    const Vec2 range{typicalRange(std::move(xs)), typicalRange(std::move(ys))};
    const double spacing = std::max(std::sqrt(range.x * range.y / count), magnitude(range) / count);

    // Every ball tests each ball that is left out, and the balls in nine cells: leave out what makes that least.
    std::ranges::sort(radii, std::greater{});
    Grid grid;
    double leastCost = infinity;
    for (std::size_t leftOut = 0; leftOut < radii.size() && static_cast<double>(2 * leftOut) < leastCost;
         ++leftOut) {
        const double size =
            std::max(bestCellSpacing * spacing, (2 * radii[leftOut] + margin) / (1 - 4 * Grid::overhang));
        const double neighbours = std::min(9 * square(size / spacing), count);
        if (const double cost = static_cast<double>(2 * leftOut) + neighbours; cost < leastCost) {
            leastCost = cost;
            grid = {size, cellsAcross(range.x, size), cellsAcross(range.y, size), radii[leftOut]};
        }
    }
    return grid;
}

} // namespace carom

#include "core/simulation/engine/wall_map.h"

#include "core/geometry/kinds.h"
#include "core/queries/closest_point.h"

#include <numeric>

namespace carom {
namespace {

/// Bounds the map's memory, whatever the scene.
constexpr std::size_t mostEntries = 8'000'000;

Box boundsOf(const Wall& wall) {
    return wall.kind == Wall::Kind::Face ? boundsOf(wall.edge)
                                         : Box{wall.center(), wall.center()}.grown(wall.radius);
}

/// Visits the cells from `low` to `high` that are within reach of the wall, halving the block where it is large.
void forEachCellNear(const Wall& wall, const Grid& grid, double reach, Cell low, Cell high, const auto& visit) {
    const std::int64_t width = high.x - low.x;
    const std::int64_t height = high.y - low.y;
    if (width <= 1 && height <= 1) {
        for (std::int64_t y = low.y; y <= high.y; ++y)
            for (std::int64_t x = low.x; x <= high.x; ++x) visit(Cell{x, y});
        return;
    }
    const Box block = grid.extent(low, high);
    if (distanceTo(wall, block.center()) > reach + length(block.size()) / 2) return;
    const bool wide = width >= height;
    const Cell split = wide ? Cell{low.x + width / 2, high.y} : Cell{high.x, low.y + height / 2};
    forEachCellNear(wall, grid, reach, low, split, visit);
    forEachCellNear(wall, grid, reach, wide ? Cell{split.x + 1, low.y} : Cell{low.x, split.y + 1}, high, visit);
}

} // namespace

std::vector<Wall> wallsOf(const Scene& scene) {
    std::vector<Wall> walls;
    walls.reserve(3 * static_cast<std::size_t>(std::ranges::count_if(
                          scene.bodies, [](const Body& body) { return !moves(body.shape); })));
    for (std::uint32_t body = 0; body < scene.bodies.size(); ++body) {
        const Shape& shape = scene.bodies[body].shape;
        if (const auto circle = discOf(shape); circle && !moves(shape) && !isPoint(shape))
            walls.push_back({{circle->center, circle->center}, circle->radius, body, 0, Wall::Kind::Circle});
        if (discOf(shape)) continue;
        const std::vector<Segment> edges = edgesOf(shape);
        for (std::uint32_t i = 0; i < edges.size(); ++i) {
            const Vec2 along = edges[i].to - edges[i].from;
            if (dot(along, along) > 0) walls.push_back({edges[i], 0, body, i, Wall::Kind::Face});
            walls.push_back({edges[i], 0, body, i, Wall::Kind::Start});
        }
        if (const Segment& last = edges.back(); !hasInside(shape) && last.from != last.to)
            walls.push_back({last, 0, body, static_cast<std::uint32_t>(edges.size() - 1), Wall::Kind::End});
    }
    return walls;
}

double distanceTo(const Wall& wall, Vec2 point) {
    if (wall.kind == Wall::Kind::Face) return approach(wall.edge, point).distance;
    return std::abs(length(point - wall.center()) - wall.radius);
}

WallMap::WallMap(std::vector<Wall> walls, std::size_t fixedCount, const Grid& grid, double reach)
    : m_walls(std::move(walls)), m_fixedCount(fixedCount), m_starts(grid.slots() + 2) {
    const double longest = 2 * static_cast<double>(grid.columns + grid.rows) * grid.cellSize;
    std::vector<std::pair<std::uint32_t, WallIndex>> listed;
    listed.reserve(3 * m_walls.size());
    for (WallIndex i = 0; i < fixedCount; ++i) {
        const Box box = boundsOf(m_walls[i]).grown(reach + Grid::overhang * grid.cellSize);
        if (grid.largestRadius < 0 || magnitude(box.size()) > longest || !grid.reaches(box.center()) ||
            listed.size() > mostEntries) {
            m_everywhere.push_back(i);
            continue;
        }
        forEachCellNear(m_walls[i], grid, reach, grid.cellOf(box.low), grid.cellOf(box.high),
                        [&](Cell cell) { listed.emplace_back(grid.slotOf(cell), i); });
    }
    // A counting sort by slot, which leaves each slot's start in m_starts.
    for (const auto& [slot, wall] : listed) ++m_starts[slot + 2];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(listed.size());
    for (const auto& [slot, wall] : listed) m_entries[m_starts[slot + 1]++] = wall;
}

} // namespace carom

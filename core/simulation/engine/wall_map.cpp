#include "core/simulation/engine/wall_map.h"

#include "core/geometry/kinds.h"
#include "core/geometry/tolerance.h"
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

/// Whether some point of a box, which is within the wall's bounds, may be within reach of the wall.
bool mayReach(const Box& box, const Wall& wall, double reach) {
    const Vec2 half = 0.5 * box.size();
    const Vec2 offset = box.center() - wall.center();
    if (wall.kind != Wall::Kind::Face) {
        const Vec2 furthest{std::abs(offset.x) + half.x, std::abs(offset.y) + half.y};
        return distance(box, {wall.center(), wall.center()}) <= wall.radius + reach &&
               length(furthest) >= wall.radius - reach;
    }
    const Vec2 along = unitOr(wall.edge.to - wall.edge.from);
    return std::abs(cross(along, offset)) <= reach + std::abs(along.y) * half.x + std::abs(along.x) * half.y;
}

/// Visits the block's cells that are within reach of the wall, by halving it. `bounds` holds all such places.
void forEachCellNear(const Wall& wall, const Box& bounds, const Grid& grid, double reach, CellBlock block,
                     const auto& visit) {
    const auto [low, high] = block;
    const Box extent = grid.extent(block);
    const Box part{{std::max(extent.low.x, bounds.low.x), std::max(extent.low.y, bounds.low.y)},
                   {std::min(extent.high.x, bounds.high.x), std::min(extent.high.y, bounds.high.y)}};
    if (!mayReach(part, wall, reach)) return;
    if (low.x == high.x && low.y == high.y) return visit(low);
    const bool wide = high.x - low.x >= high.y - low.y;
    const Cell split = wide ? Cell{(low.x + high.x) / 2, high.y} : Cell{high.x, (low.y + high.y) / 2};
    forEachCellNear(wall, bounds, grid, reach, {low, split}, visit);
    forEachCellNear(wall, bounds, grid, reach, {wide ? Cell{split.x + 1, low.y} : Cell{low.x, split.y + 1}, high},
                    visit);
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

WallMap::WallMap(std::span<const Wall> walls, const Grid& grid, double reach) : m_starts(grid.slots() + 2) {
    std::vector<std::pair<std::uint32_t, WallIndex>> listed;
    listed.reserve(2 * walls.size());
    for (WallIndex i = 0; i < walls.size(); ++i) {
        const auto list = [&](Cell cell) { listed.emplace_back(grid.slotOf(cell), i); };
        const double safeReach = 1.001 * reach + 100 * touchingFraction * magnitude(boundsOf(walls[i]));
        const Box bounds = boundsOf(walls[i]).grown(safeReach);
        if (listed.size() > mostEntries)
            m_everywhere.push_back(i);
        else if (reach == infinity)
            list({});
        else
            forEachCellNear(walls[i], bounds, grid, safeReach, grid.cellsMeeting(bounds), list);
    }
    // A counting sort by slot, which leaves each slot's start in m_starts.
    for (const auto& [slot, wall] : listed) ++m_starts[slot + 2];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(listed.size());
    for (const auto& [slot, wall] : listed) m_entries[m_starts[slot + 1]++] = wall;
}

} // namespace carom

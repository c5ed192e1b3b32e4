#include "core/simulation/engine/wall_map.h"

#include "core/geometry/kinds.h"
#include "core/geometry/tolerance.h"
#include "core/queries/closest_point.h"
#include "core/trace/plain.h"

#include <numeric>

namespace carom {
namespace {

/// Bounds the map's memory, whatever the scene.
constexpr std::size_t mostEntries = 8'000'000;

Box boundsOf(const Wall& wall) {
    return wall.kind == Wall::Kind::Face ? boundsOf(wall.edge)
                                         : Box{wall.center(), wall.center()}.grown(wall.radius);
}

/// The places that are within reach of a wall.
class WallReach {
public:
    WallReach(const Wall& wall, double reach)
        : m_wall(wall), m_bounds(boundsOf(wall)),
          m_reach(1.001 * reach + 100 * touchingFraction * magnitude(m_bounds)) {
        m_bounds = m_bounds.grown(m_reach);
        if (wall.kind == Wall::Kind::Face) m_along = unitOr(wall.edge.to - wall.edge.from);
    }

    const Box& bounds() const { return m_bounds; }

    /// For a box that meets the bounds.
    [[gnu::always_inline]] bool mayMeet(const Box& box) const {
        const Box part{{std::max(box.low.x, m_bounds.low.x), std::max(box.low.y, m_bounds.low.y)},
                       {std::min(box.high.x, m_bounds.high.x), std::min(box.high.y, m_bounds.high.y)}};
        const Vec2 half = 0.5 * part.size();
        const Vec2 offset = part.center() - m_wall.center();
        if (m_wall.kind == Wall::Kind::Face)
            return std::abs(cross(m_along, offset)) <=
                   m_reach + std::abs(m_along.y) * half.x + std::abs(m_along.x) * half.y;
        const Vec2 apart{std::abs(offset.x), std::abs(offset.y)};
        const Vec2 nearest{std::max(apart.x - half.x, 0.0), std::max(apart.y - half.y, 0.0)};
        return dot(nearest, nearest) <= square(m_wall.radius + m_reach) &&
               (m_wall.radius <= m_reach || length(apart + half) >= m_wall.radius - m_reach);
    }

private:
    Wall m_wall;
    Box m_bounds;
    double m_reach;
    Vec2 m_along;
};

/// Visits the block's cells that are within reach of the wall. A large block is halved.
void forEachCellNear(const WallReach& wall, const Grid& grid, CellBlock block, const auto& visit) {
    const auto [low, high] = block;
    if (high.x - low.x < 4 && high.y - low.y < 4) {
        for (Cell cell = low; cell.y <= high.y; ++cell.y)
            for (cell.x = low.x; cell.x <= high.x; ++cell.x)
                if (wall.mayMeet(grid.extent(cell))) visit(cell);
        return;
    }
    if (!wall.mayMeet(grid.extent(block))) return;
    const bool wide = high.x - low.x >= high.y - low.y;
    const Cell split = wide ? Cell{(low.x + high.x) / 2, high.y} : Cell{high.x, (low.y + high.y) / 2};
    forEachCellNear(wall, grid, {low, split}, visit);
    forEachCellNear(wall, grid, {wide ? Cell{split.x + 1, low.y} : Cell{low.x, split.y + 1}, high}, visit);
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
    listed.reserve(4 * walls.size());
    CellBlock block; // Walls in a row are mostly neighbours.
    for (WallIndex i = 0; i < walls.size(); ++i) {
        const auto list = [&](Cell cell) { listed.emplace_back(grid.slotOf(cell), i); };
        const WallReach wall(walls[i], reach);
        block = grid.cellsMeeting(wall.bounds(), block.low);
        if (listed.size() > mostEntries)
            m_everywhere.push_back(i);
        else if (reach == infinity)
            list({});
        else
            forEachCellNear(wall, grid, block, list);
    }
    // A counting sort by slot, which leaves each slot's start in m_starts.
    for (const auto& [slot, wall] : listed) ++m_starts[slot + 2];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(listed.size());
    for (const auto& [slot, wall] : listed) m_entries[m_starts[slot + 1]++] = wall;
}

} // namespace carom

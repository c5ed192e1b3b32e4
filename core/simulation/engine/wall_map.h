#pragma once

#include "core/simulation/engine/grid.h"
#include "core/simulation/scene.h"

namespace carom {

using WallIndex = std::uint32_t;
inline constexpr WallIndex noWall = std::numeric_limits<WallIndex>::max();

/// The faces, corners and circles of all shapes but balls, as the scene has them. A vertex that two edges share is
/// listed once.
std::vector<Wall> wallsOf(const Scene& scene);

/// From a point to the wall itself, from either side.
double distanceTo(const Wall& wall, Vec2 point);

/// The walls, listed under each cell from which a ball can reach them.
class WallMap {
public:
    /// `reach` is the largest distance from a ball's centre at which a wall matters. Only the first `fixedCount`
    /// are
    /// listed, as the rest travel.
    WallMap(std::vector<Wall> walls, std::size_t fixedCount, const Grid& grid, double reach);

    std::size_t fixedCount() const { return m_fixedCount; }

    const std::vector<Wall>& all() const { return m_walls; }

    std::span<const WallIndex> inSlot(std::size_t slot) const {
        return {m_entries.data() + m_starts[slot], m_entries.data() + m_starts[slot + 1]};
    }

    /// Walls too long to list by cell, which every ball must test.
    std::span<const WallIndex> everywhere() const { return m_everywhere; }

private:
    std::vector<Wall> m_walls;
    std::size_t m_fixedCount;
    std::vector<std::uint32_t> m_starts;
    std::vector<WallIndex> m_entries;
    std::vector<WallIndex> m_everywhere;
};

} // namespace carom

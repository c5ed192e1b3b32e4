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

/// The walls, listed under each cell from which a small ball can reach them.
class WallMap {
public:
    /// `reach` is the largest distance from such a ball's centre at which a wall matters.
    WallMap(std::span<const Wall> walls, const Grid& grid, double reach);

    /// A wall comes once for each of the slots that lists it.
    std::span<const WallIndex> inSlots(std::size_t first, std::size_t last) const {
        return {m_entries.data() + m_starts[first], m_entries.data() + m_starts[last + 1]};
    }
    std::span<const WallIndex> inSlot(std::size_t slot) const { return inSlots(slot, slot); }

    /// Walls that there was no room to list, which every ball must test.
    std::span<const WallIndex> everywhere() const { return m_everywhere; }

    std::size_t entryCount() const { return m_starts.size() + m_entries.size() + m_everywhere.size(); }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<WallIndex> m_entries;
    std::vector<WallIndex> m_everywhere;
};

} // namespace carom

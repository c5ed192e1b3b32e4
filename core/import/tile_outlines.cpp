#include "core/import/tile_outlines.h"

#include <numeric>
#include <unordered_map>

namespace carom {
namespace {

TileCell operator+(TileCell a, TileCell b) {
    return {a.row + b.row, a.column + b.column};
}

/// Each is a quarter turn on from the last. The side of a cell that is walked in one direction faces the one
/// before.
constexpr std::array<TileCell, 4> directions{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<TileCell, 4> sideStarts{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
constexpr std::size_t up = 3;

class WallFollower {
public:
    explicit WallFollower(std::vector<TileCell> cells) : m_cells(std::move(cells)) {
        std::ranges::sort(m_cells);
        m_cells.erase(std::ranges::unique(m_cells).begin(), m_cells.end());
        m_walked.resize(m_cells.size());
        m_group.resize(m_cells.size());
        std::iota(m_group.begin(), m_group.end(), 0U);
        for (std::uint32_t i = 0; i < m_cells.size(); ++i) {
            for (const TileCell back : {directions[2], directions[up]}) {
                const auto other = find(m_cells[i] + back);
                const auto [first, second] = std::minmax({groupOf(i), groupOf(other.value_or(i))});
                m_group[second] = first;
            }
        }
    }

    /// Every ring has a cell's top side in it, and that of a group's first cell is on its outer ring.
    std::vector<Polygon> run(std::size_t mostVertices) {
        std::vector<Polygon> polygons;
        std::unordered_map<std::uint32_t, std::size_t> polygonOfGroup;
        std::size_t vertices = 0;
        for (std::uint32_t i = 0; i < m_cells.size() && vertices <= mostVertices; ++i) {
            if (m_walked[i] || find(m_cells[i] + directions[up])) continue;
            Points ring = walkFrom(m_cells[i]);
            vertices += ring.size();
            if (const auto [entry, isNew] = polygonOfGroup.try_emplace(groupOf(i), polygons.size()); isNew)
                polygons.push_back({std::move(ring)});
            else
                polygons[entry->second].holes.push_back(std::move(ring));
        }
        return polygons;
    }

private:
    std::optional<std::uint32_t> find(TileCell cell) const {
        const auto found = std::ranges::lower_bound(m_cells, cell);
        return found != m_cells.end() && *found == cell
                   ? std::optional(static_cast<std::uint32_t>(found - m_cells.begin()))
                   : std::nullopt;
    }

    std::uint32_t groupOf(std::uint32_t cell) {
        while (m_group[cell] != cell) cell = m_group[cell] = m_group[m_group[cell]];
        return cell;
    }

    /// Follows the wall, and turns round its own cell where two only share a corner.
    Points walkFrom(TileCell start) {
        Points ring;
        TileCell cell = start;
        std::size_t side = 0;
        do {
            if (side == 0) m_walked[*find(cell)] = true;
            const std::size_t before = side;
            const TileCell ahead = cell + directions[side];
            if (!find(ahead)) {
                side = (side + 1) % 4;
            } else if (find(ahead + directions[(side + 3) % 4])) {
                side = (side + 3) % 4;
                cell = ahead + directions[side];
            } else {
                cell = ahead;
            }
            const TileCell corner = cell + sideStarts[side];
            if (side != before)
                ring.push_back({static_cast<double>(corner.column), static_cast<double>(corner.row)});
        } while (cell != start || side != 0);
        std::ranges::rotate(ring, ring.end() - 1);
        return ring;
    }

    std::vector<TileCell> m_cells;
    std::vector<bool> m_walked; ///< Whether a cell's top side has been.
    std::vector<std::uint32_t> m_group;
};

} // namespace

std::vector<Polygon> outlinesOf(std::vector<TileCell> cells, std::size_t mostVertices) {
    return WallFollower(std::move(cells)).run(mostVertices);
}

} // namespace carom

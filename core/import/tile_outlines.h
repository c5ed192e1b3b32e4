#pragma once

#include "core/geometry/shapes.h"

#include <compare>

namespace carom {

struct TileCell {
    std::int64_t row = 0;
    std::int64_t column = 0;

    friend auto operator<=>(const TileCell&, const TileCell&) = default;
};

/// A polygon for each group of cells that are joined by their sides, with a vertex only where its outline turns.
/// A cell is the unit square at (column, row). Stops early once there are more than `mostVertices`.
std::vector<Polygon> outlinesOf(std::vector<TileCell> cells, std::size_t mostVertices);

} // namespace carom

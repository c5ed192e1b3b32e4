#pragma once

#include "core/simulation/impact.h"

#include <span>

namespace carom {

struct Cell {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

/// Square cells over the whole plane, folded onto a table that wraps around at its edges. Distant cells share a
/// slot, which costs a few needless tests, and a far-off wall or ball costs no memory.
struct Grid {
    /// A ball leaves its cell only when it is this share of a cell beyond it, so that one resting on a border
    /// does not cross back and forth.
    static constexpr double overhang = 0.01;

    double cellSize = 1;
    std::int64_t columns = 4; ///< This and `rows` are powers of two.
    std::int64_t rows = 4;
    double largestRadius = -1; ///< Of the balls that fit. Larger ones stay out of the grid.

    std::size_t slots() const { return static_cast<std::size_t>(columns * rows); }
    std::size_t slotOf(Cell cell) const {
        return static_cast<std::size_t>((cell.y & (rows - 1)) * columns + (cell.x & (columns - 1)));
    }

    /// Whether cell numbers are exact this far out.
    bool reaches(Vec2 point) const { return magnitude(point) < 1e12 * cellSize; }

    Cell cellOf(Vec2 point) const {
        return {static_cast<std::int64_t>(std::floor(point.x / cellSize)),
                static_cast<std::int64_t>(std::floor(point.y / cellSize))};
    }

    /// Where the centre of a ball in these cells can be.
    Box extent(Cell low, Cell high) const {
        const auto corner = [&](Cell cell, double offset) {
            return cellSize * Vec2{static_cast<double>(cell.x) + offset, static_cast<double>(cell.y) + offset};
        };
        return {corner(low, -overhang), corner(high, 1 + overhang)};
    }
};

/// Cells that hold about one ball or wall each, and are wide enough that balls within `margin` of touching are in
/// neighbouring cells. A few outsized balls are left out, and so is every ball of a very small scene.
Grid chooseGrid(std::span<const Circle> balls, std::span<const Wall> walls, double margin);

} // namespace carom

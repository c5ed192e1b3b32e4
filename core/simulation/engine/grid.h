#pragma once

#include "core/simulation/impact.h"

#include <span>

namespace carom {

struct Cell {
    std::int32_t x = 1;
    std::int32_t y = 1;
};

/// The cells from `low` to `high`, both included.
struct CellBlock {
    Cell low;
    Cell high;
};

/// A grid's columns, or its rows, which may differ in width. They count from 1, and the outermost go on for ever.
class Bands {
public:
    /// Where the centre of a ball in a band can be. It reaches a little into the next ones, so that a ball which
    /// rests on a border does not cross back and forth.
    struct Band {
        double low = -infinity;
        double high = infinity;
    };

    /// That little, as a share of the narrower band's width.
    static constexpr double overhang = 0.01;

    explicit Bands(std::span<const double> borders = {});

    std::int32_t count() const { return static_cast<std::int32_t>(m_bands.size()); }
    const Band& operator[](std::int32_t index) const { return m_bands[static_cast<std::size_t>(index - 1)]; }

    /// Of the one or two bands that hold the coordinate. A good guess only makes it quicker.
    std::int32_t firstAt(double coordinate, std::int32_t guess = 1) const;
    std::int32_t lastAt(double coordinate, std::int32_t guess = 1) const;

private:
    std::vector<Band> m_bands;
};

/// Cells over the whole plane. Each has a slot in a table, which has a rim of empty slots so that every cell has
/// eight neighbours.
struct Grid {
    Bands columns;
    Bands rows;
    /// Balls up to this radius are small: two that are within the contact margin are in neighbouring cells.
    double smallRadius = infinity;

    std::size_t slotsInRow() const { return static_cast<std::size_t>(columns.count()) + 2; }
    std::size_t slots() const { return slotsInRow() * (static_cast<std::size_t>(rows.count()) + 2); }
    std::size_t slotOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * slotsInRow() + static_cast<std::size_t>(cell.x);
    }

    Cell cellOf(Vec2 point) const { return {columns.firstAt(point.x), rows.firstAt(point.y)}; }
    CellBlock cellsMeeting(const Box& box, Cell guess = {}) const {
        const Cell low{columns.firstAt(box.low.x, guess.x), rows.firstAt(box.low.y, guess.y)};
        return {low, {columns.lastAt(box.high.x, low.x), rows.lastAt(box.high.y, low.y)}};
    }

    /// Where the centre of a ball in these cells can be.
    Box extent(const CellBlock& block) const {
        return {{columns[block.low.x].low, rows[block.low.y].low},
                {columns[block.high.x].high, rows[block.high.y].high}};
    }
    Box extent(Cell cell) const { return extent({cell, cell}); }
};

struct GridBall {
    Vec2 center;
    Vec2 velocity;
    double radius = 0;
};

/// Cells that hold about one ball or wall each where these are now, and grow wider beyond them. A very small scene
/// gets a single cell.
Grid chooseGrid(std::span<const GridBall> balls, std::span<const Wall> walls, double margin);

} // namespace carom

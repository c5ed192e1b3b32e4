#pragma once

#include "core/simulation/engine/world.h"

#include <cstring>
#include <utility>

// Each ball's centre is in a cell of the grid, and leaving it is an event. A small ball is listed in that cell, and
// can touch only the small balls of the nine cells around it. A large ball is listed at a coarser level, in a block
// of cells that is wider than its reach, and looks for small ones in all the cells that it covers.

namespace carom {

/// Chooses a grid for where the balls are now, and lists them in it.
void layOutGrid(World& world);

/// What a copy takes. The first layout is left out, as all copies of a run share it.
std::size_t bytesOf(const BroadPhase& broadPhase);

void enterLevel(World& world, BallIndex ball);
void leaveLevel(World& world, BallIndex ball);

inline void enterSlot(World& world, CellSlot& slot, BallIndex ball) {
    if (slot.count < CellSlot::room) [[likely]]
        slot.balls[slot.count] = ball;
    else
        world.motions[ball].nextInCell = std::exchange(slot.balls.back(), ball);
    ++slot.count;
}

inline void leaveSlot(World& world, CellSlot& slot, BallIndex ball) {
    // 0, 1, or 2 for the last place and its chain, with no branch.
    const std::size_t place = static_cast<std::size_t>(slot.balls[0] != ball)
                              << static_cast<int>(slot.balls[1] != ball);
    if (--slot.count < CellSlot::room) [[likely]] {
        slot.balls[place] = slot.balls[slot.count];
        return;
    }
    BallIndex* link = &slot.balls.back();
    if (place + 1 < CellSlot::room) ball = slot.balls[place] = *link;
    while (*link != ball) link = &world.motions[*link].nextInCell;
    *link = world.motions[ball].nextInCell;
}

inline void moveToCell(World& world, BallIndex ball, Cell cell) {
    Trajectory& motion = world.motions[ball];
    Cell& home = world.agendas[ball].cell;
    if (motion.level != 0) [[unlikely]] {
        leaveLevel(world, ball);
        home = cell;
        return enterLevel(world, ball);
    }
    const Grid& grid = world.broadPhase.layout->grid;
    leaveSlot(world, world.broadPhase.slots[grid.slotOf(home)], ball);
    enterSlot(world, world.broadPhase.slots[grid.slotOf(cell)], ball);
    home = cell;
}

/// Balls that are gathered in `World::scratch`, so only one such list can be in use at a time. A branch on each
/// cell and each ball would be mispredicted so often that it took half of a run's time, so there is none.
class Candidates {
public:
    explicit Candidates(const World& world) : m_motions(world.motions.data()), m_balls(world.scratch.data()) {}

    void add(const CellSlot& slot) {
        std::memcpy(m_balls + m_listed, &slot, sizeof slot);
        const std::size_t end = m_listed + slot.count;
        if (slot.count > CellSlot::room) [[unlikely]]
            for (std::size_t i = m_listed + CellSlot::room; i < end; ++i)
                m_balls[i] = m_motions[m_balls[i - 1]].nextInCell;
        m_listed = end;
    }

    std::span<const BallIndex> all() const { return {m_balls, m_listed}; }

private:
    const Trajectory* m_motions;
    BallIndex* m_balls;
    std::size_t m_listed = 0;
};

/// With the large balls that this one could touch before either changes cell.
Candidates withLargeBalls(Candidates candidates, const World& world, BallIndex ball);
/// The same of small balls, for a large one.
Candidates withSmallBalls(Candidates candidates, const World& world, BallIndex ball);

/// Every ball that this one could touch before either changes cell, and itself.
inline Candidates neighboursOf(const World& world, BallIndex ball) {
    const BroadPhase& broadPhase = world.broadPhase;
    Candidates candidates(world);
    if (world.motions[ball].level == 0) [[likely]] {
        const Grid& grid = broadPhase.layout->grid;
        const CellSlot* home = &broadPhase.slots[grid.slotOf(world.agendas[ball].cell)];
        const auto addRow = [&](const CellSlot* middle) {
            candidates.add(middle[-1]);
            candidates.add(middle[0]);
            candidates.add(middle[1]);
        };
        addRow(home - grid.slotsInRow());
        addRow(home);
        addRow(home + grid.slotsInRow());
    } else {
        candidates = withSmallBalls(candidates, world, ball);
    }
    return broadPhase.levels.empty() ? candidates : withLargeBalls(candidates, world, ball);
}

/// Those of them that may be new, for a ball that has just taken the step on its agenda.
inline Candidates newNeighboursOf(const World& world, BallIndex ball) {
    if (world.motions[ball].level != 0) [[unlikely]]
        return neighboursOf(world, ball);
    const BroadPhase& broadPhase = world.broadPhase;
    const Agenda& agenda = world.agendas[ball];
    const Grid& grid = broadPhase.layout->grid;
    const auto row = static_cast<std::ptrdiff_t>(grid.slotsInRow());
    const CellSlot* ahead = &broadPhase.slots[grid.slotOf(agenda.cell)] + agenda.stepY * row + agenda.stepX;
    const std::ptrdiff_t aside = agenda.stepX * row + agenda.stepY;
    Candidates candidates(world);
    candidates.add(ahead[-aside]);
    candidates.add(ahead[0]);
    candidates.add(ahead[aside]);
    return broadPhase.levels.empty() ? candidates : withLargeBalls(candidates, world, ball);
}

/// `visit` must not look for neighbours itself.
void forEachNeighbour(const World& world, BallIndex ball, const auto& visit) {
    const Candidates candidates = neighboursOf(world, ball);
    for (const BallIndex other : candidates.all())
        if (other != ball) visit(other);
}

} // namespace carom

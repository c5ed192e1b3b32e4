#pragma once

#include "core/simulation/engine/world.h"

// A crowd's events fall on balls all over memory, and most of an event's time would go on waiting for them. The
// queue knows which balls are next, so their data is asked for ahead, in three stages that each read what the last
// fetched. No result depends on it. All is forced inline, as the compiler drops a call that does nothing but
// prefetch.

namespace carom {

class Prefetcher {
public:
    explicit Prefetcher(const World& world)
        : m_world(world), m_grid(world.broadPhase.layout->grid),
          m_row(static_cast<std::ptrdiff_t>(m_grid.slotsInRow())),
          m_lastBall(static_cast<BallIndex>(world.motions.size() - 1)) {}

    [[gnu::always_inline]] void fetchComingEvents() const {
        fetchBall(ballAfter(EventQueue::lookahead));
        fetchPartnerAndSlots(ballAfter(8));
        if (m_lastBall > leastForNeighbours) fetchNeighbours(ballAfter(3));
    }

private:
    /// With fewer balls, the last stage costs more than it saves.
    static constexpr BallIndex leastForNeighbours = 20'000;

    [[gnu::always_inline]] static void fetch(const auto& value) { __builtin_prefetch(&value); }

    BallIndex ballAfter(std::size_t events) const { return std::min(m_world.queue.ballAfter(events), m_lastBall); }

    /// The ball itself where it changes cell first. By a mask, as a branch could not be predicted.
    BallIndex partnerOf(BallIndex ball) const {
        const Agenda& agenda = m_world.agendas[ball];
        const BallIndex meets = -static_cast<BallIndex>(agenda.ballTime <= agenda.cellTime);
        return (std::min(agenda.partner, m_lastBall) & meets) | (ball & ~meets);
    }

    const CellSlot* slotOf(BallIndex ball) const {
        return &m_world.broadPhase.slots[m_grid.slotOf(m_world.agendas[ball].cell)];
    }

    [[gnu::always_inline]] void fetchBall(BallIndex ball) const {
        fetch(m_world.agendas[ball]);
        fetch(m_world.motions[ball]);
    }

    [[gnu::always_inline]] void fetchPartnerAndSlots(BallIndex ball) const {
        const BallIndex partner = partnerOf(ball);
        fetchBall(partner);
        fetch(m_world.queue.timeOf(partner));
        fetch(m_world.records[partner]);
        fetch(m_world.records[ball]);
        const CellSlot* home = slotOf(ball);
        const std::int32_t y = m_world.agendas[ball].cell.y;
        fetch(home[-std::min(y, 2) * m_row]);
        fetch(home[-m_row]);
        fetch(*home);
        fetch(home[m_row]);
        fetch(home[std::min(m_grid.rows.count() + 1 - y, 2) * m_row]);
    }

    [[gnu::always_inline]] void fetchNeighbours(BallIndex ball) const {
        const Agenda& agenda = m_world.agendas[ball];
        if (const BallIndex partner = partnerOf(ball); partner != ball) {
            for (const CellSlot* home : {slotOf(ball), slotOf(partner)}) {
                fetchLine(home - m_row, 1);
                fetchLine(home, 1);
                fetchLine(home + m_row, 1);
            }
        } else if (agenda.cellTime < infinity) {
            fetchLine(slotOf(ball) + 2 * (agenda.stepY * m_row + agenda.stepX),
                      agenda.stepX * m_row + agenda.stepY);
        }
    }

    /// The first two balls of three slots in a line. An empty place still names some ball.
    [[gnu::always_inline]] void fetchLine(const CellSlot* middle, std::ptrdiff_t aside) const {
        for (const CellSlot* slot : {middle - aside, middle, middle + aside}) {
            fetch(m_world.motions[slot->balls[0]]);
            fetch(m_world.motions[slot->balls[1]]);
        }
    }

    const World& m_world;
    const Grid& m_grid;
    std::ptrdiff_t m_row;
    BallIndex m_lastBall;
};

} // namespace carom

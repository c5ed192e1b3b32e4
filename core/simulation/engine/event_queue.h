#pragma once

#include "core/geometry/box.h"

#include <cstdint>
#include <vector>

namespace carom {

using BallIndex = std::uint32_t;
inline constexpr BallIndex noBall = std::numeric_limits<BallIndex>::max();

/// Each ball's next event time, in a calendar queue (Brown, 1988): events wait unsorted in a list for each "day",
/// and are sorted only when their day is close. Ties go to the lower index, which fixes the order of impacts at one
/// instant. The length of a day changes no order.
class EventQueue {
public:
    explicit EventQueue(std::size_t balls = 0);

    /// The three that follow need `settle` after the last `schedule`.
    double firstTime() const { return m_soon[m_first].time; }
    BallIndex firstBall() const { return m_soon[m_first].ball; }
    /// A guess at the ball whose event comes so many after the first, up to `lookahead`, for a crowd.
    BallIndex ballAfter(std::size_t events) const {
        return m_soon[std::min(m_first + events, m_soon.size() - 1)].ball;
    }

    static constexpr std::size_t lookahead = 12;
    /// From so many balls, they no longer all fit the processor's nearer caches.
    static constexpr std::size_t crowd = 2000;

    void schedule(BallIndex ball, double time) {
        Node& node = m_nodes[ball];
        m_nodes[node.previous].next = node.next;
        m_nodes[node.next].previous = node.previous;
        m_waiting += static_cast<std::size_t>(time < infinity) - static_cast<std::size_t>(node.time < infinity);
        node.time = time;
        const double day = dayOf(time);
        if (day < m_today) return addSoon(ball);
        addToDay(ball, day);
    }

    void settle() {
        while (m_nodes[firstBall()].time != firstTime()) ++m_first;
        if (m_soon.size() - m_first <= leastSoon()) refill();
    }

    const double& timeOf(BallIndex ball) const { return m_nodes[ball].time; }

    std::size_t bytes() const {
        return m_nodes.size() * sizeof(Node) + m_soon.size() * sizeof(Event) + m_week.size() * sizeof(BallIndex);
    }

private:
    /// A ball, or the head of a day's ring of balls. One that is in no day is a ring by itself.
    struct Node {
        double time = infinity;
        BallIndex next = 0;
        BallIndex previous = 0;
    };

    struct Event {
        double time = infinity;
        BallIndex ball = 0;

        friend bool operator<(const Event& a, const Event& b) {
            return a.time < b.time || (a.time == b.time && a.ball < b.ball);
        }
    };

    double dayOf(double time) const { return (time - m_newYear) * m_daysInSecond; }

    /// The last ring has all that is beyond this year.
    void addToDay(BallIndex ball, double day) {
        const auto head = static_cast<BallIndex>(m_balls + static_cast<std::int64_t>(std::min(day, m_days)));
        const BallIndex next = m_nodes[head].next;
        m_nodes[ball].next = next;
        m_nodes[ball].previous = head;
        m_nodes[next].previous = m_nodes[head].next = ball;
    }

    std::size_t leastSoon() const { return m_balls < crowd ? 1 : lookahead + 1; }

    void addSoon(BallIndex ball);
    /// Moves an event of `m_soon` back past the later ones, and returns how far.
    std::size_t sinkIntoOrder(std::size_t from, std::size_t lowest);
    void refill();
    void takeWeek();
    void startYear();

    BallIndex m_balls;
    double m_days;
    std::vector<Node> m_nodes;
    std::size_t m_waiting = 0; ///< The balls whose time is finite.
    double m_newYear = -1e300; ///< The first year is over before any event.
    double m_daysInSecond = 1;
    double m_today = 0; ///< The days before it have gone into `m_soon`.

    /// In order from `m_first`, and ended by an event at infinity. One whose ball now has another time is void.
    std::vector<Event> m_soon;
    std::size_t m_first = 0;
    std::size_t m_moves = 0; ///< This year's cost of keeping `m_soon` in order.

    /// Room for `takeWeek` to work in.
    std::vector<BallIndex> m_week;
    std::vector<std::uint32_t> m_places;
};

} // namespace carom

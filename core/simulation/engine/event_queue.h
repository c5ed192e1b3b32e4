#pragma once

#include "core/geometry/box.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace carom {

using BallIndex = std::uint32_t;
inline constexpr BallIndex noBall = std::numeric_limits<BallIndex>::max();

/// Each ball's next event time, in a knockout tournament whose winner is the earliest. Ties go to the lower
/// index, which fixes the order of impacts at one instant.
class EventQueue {
public:
    explicit EventQueue(std::size_t balls = 0) : m_leaves(std::bit_ceil(balls)), m_nodes(2 * m_leaves) {}

    double firstTime() const { return std::bit_cast<double>(m_nodes[1].time); }
    BallIndex firstBall() const { return m_nodes[1].ball; }

    std::size_t bytes() const { return m_nodes.size() * sizeof(Entry); }

    /// `time` must not be negative.
    void schedule(BallIndex ball, double time) {
        Entry winner{std::bit_cast<std::uint64_t>(time + 0.0), ball};
        std::size_t node = m_leaves + ball;
        for (; node > 1; node /= 2) {
            m_nodes[node] = winner;
            // A rival on the left wins a tie. Written without a branch, which would be mispredicted half the time.
            const Entry rival = m_nodes[node ^ 1];
            const std::uint64_t loses = -static_cast<std::uint64_t>(rival.time < winner.time + (node & 1));
            winner.time ^= (winner.time ^ rival.time) & loses;
            winner.ball ^= (winner.ball ^ rival.ball) & static_cast<BallIndex>(loses);
        }
        m_nodes[node] = winner;
    }

private:
    struct Entry {
        /// The bits of a double that is not negative sort as the double does.
        std::uint64_t time = std::bit_cast<std::uint64_t>(infinity);
        BallIndex ball = noBall;
    };

    std::size_t m_leaves;
    std::vector<Entry> m_nodes;
};

} // namespace carom

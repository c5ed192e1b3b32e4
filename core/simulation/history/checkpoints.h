#pragma once

#include "core/simulation/simulation.h"

#include <deque>

namespace carom {

/// A place in a run: a time, with every impact up to it taken, or the moment just after one impact.
struct Moment {
    double time = infinity;
    std::size_t impact = AdvanceOptions::unlimited;

    static constexpr Moment at(double time) { return {.time = time}; }
    /// Impacts count from 1.
    static constexpr Moment after(std::size_t impact) { return {.impact = impact}; }

    /// Whether running on from this state comes to the moment, by way of its impact if it has one.
    bool liesAheadOf(const Simulation& state) const { return state.time() <= time && state.impactCount() < impact; }
};

/// Copies of a run at even intervals of work, so that no moment is far from one. When they outgrow their memory,
/// every other one goes and the interval doubles.
class Checkpoints {
public:
    Checkpoints(const Simulation& start, std::size_t mostBytes)
        : m_mostBytes(mostBytes), m_leastInterval(1000 + start.bytes() / 64), m_interval(m_leastInterval),
          m_kept{start}, m_bytes(start.bytes()) {}

    /// Keeps a copy if one is due. The states must all be of the one run.
    void offer(const Simulation& state) {
        const std::size_t events = state.eventCount();
        if (events >= m_kept.back().eventCount() + m_interval) {
            m_bytes += m_kept.emplace_back(state).bytes();
            if (m_bytes > m_mostBytes / 8 * 7) thin();
            return;
        }
        const bool replaying = events < m_kept.back().eventCount();
        if (!replaying || events < latestBefore(Moment::at(state.time())).eventCount() + stride()) return;
        m_recentBytes += m_recent.emplace_back(state).bytes();
        while (m_recent.size() > 2 * finerBy || m_recentBytes > m_mostBytes / 8) {
            m_recentBytes -= m_recent.front().bytes();
            m_recent.pop_front();
        }
    }

    /// The events that may pass between offers without one being missed by much.
    std::size_t stride() const { return std::max(m_interval / finerBy, m_leastInterval); }

    const Simulation& start() const { return m_kept.front(); }
    const Simulation& latestBefore(Moment moment) const {
        const auto usable = [&](const Simulation& state) { return moment.liesAheadOf(state); };
        const Simulation* latest = &*std::prev(std::partition_point(m_kept.begin() + 1, m_kept.end(), usable));
        for (const Simulation& state : m_recent)
            if (usable(state) && state.eventCount() > latest->eventCount()) latest = &state;
        return *latest;
    }

    std::size_t bytes() const { return m_bytes + m_recentBytes; }

private:
    static constexpr std::size_t finerBy = 16;

    void thin() {
        std::vector<Simulation> kept;
        m_bytes = 0;
        for (std::size_t i = 0; i < m_kept.size(); i += 2)
            m_bytes += kept.emplace_back(std::move(m_kept[i])).bytes();
        m_kept = std::move(kept);
        m_interval *= 2;
    }

    std::size_t m_mostBytes;
    std::size_t m_leastInterval;
    std::size_t m_interval;
    std::vector<Simulation> m_kept;
    std::size_t m_bytes;
    /// Finer copies from the latest replays, so that playing in reverse does not repeat a whole interval each
    /// frame.
    std::deque<Simulation> m_recent;
    std::size_t m_recentBytes = 0;
};

} // namespace carom

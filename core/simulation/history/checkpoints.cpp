#include "core/simulation/history/checkpoints.h"

namespace carom {

// Copying a ball costs about a tenth of an event, so at this interval the copies add a few percent to a run.
Checkpoints::Checkpoints(const Simulation& start, std::size_t mostBytes)
    : m_mostBytes(mostBytes), m_leastInterval(1000 + start.bytes() / 64), m_interval(m_leastInterval),
      m_kept{start}, m_bytes(start.bytes()) {}

void Checkpoints::offer(const Simulation& state) {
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

const Simulation& Checkpoints::latestBefore(Moment moment) const {
    const auto usable = [&](const Simulation& state) { return moment.liesAheadOf(state); };
    const Simulation* latest = &*std::prev(std::partition_point(m_kept.begin() + 1, m_kept.end(), usable));
    for (const Simulation& state : m_recent)
        if (usable(state) && state.eventCount() > latest->eventCount()) latest = &state;
    return *latest;
}

void Checkpoints::thin() {
    std::vector<Simulation> kept;
    m_bytes = 0;
    for (std::size_t i = 0; i < m_kept.size(); i += 2) m_bytes += kept.emplace_back(std::move(m_kept[i])).bytes();
    m_kept = std::move(kept);
    m_interval *= 2;
}

} // namespace carom

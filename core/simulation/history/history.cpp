#include "core/simulation/history/history.h"

namespace carom {

History::History(const Scene& scene, HistoryLimits limits)
    : m_gravity(scene.gravity), m_mostNotes(limits.notes), m_now(scene),
      m_checkpoints(m_now, limits.checkpointBytes) {
    m_totals.add(totalsOf(m_now, m_gravity));
}

Halt History::seek(Moment moment, std::size_t events) {
    const Simulation& checkpoint = m_checkpoints.latestBefore(moment);
    if (!moment.liesAheadOf(m_now) || checkpoint.eventCount() > m_now.eventCount()) {
        m_now = checkpoint;
        m_latest.reset();
    }
    AdvanceOptions options{.lastImpact = moment.impact, .onImpact = [this](const Impact& impact) { note(impact); }};
    for (std::size_t done = 0; done < events;) {
        if (moment.time == infinity && m_now.quiet()) return Halt::Quiet;
        const std::size_t before = m_now.eventCount();
        options.events = std::min(events - done, m_checkpoints.stride());
        const Halt halt = m_now.advance(std::min(moment.time, m_totals.nextTime()), options);
        done += m_now.eventCount() - before;
        m_reach = std::max(m_reach, m_now.time());
        if (halt == Halt::Reached && m_now.time() == m_totals.nextTime()) {
            m_totals.add(totalsOf(m_now, m_gravity));
            done += 1 + m_now.ballCount() / 32;
        }
        m_checkpoints.offer(m_now);
        if (halt == Halt::AtImpact || halt == Halt::Stalled ||
            (halt == Halt::Reached && m_now.time() == moment.time))
            return halt;
    }
    return Halt::OutOfEvents;
}

const std::optional<Impact>& History::latestImpact() {
    if (const std::size_t count = m_now.impactCount(); !m_latest && count > 0)
        stateBefore(Moment::after(count))
            .advance(infinity,
                     {.lastImpact = count, .onImpact = [this](const Impact& impact) { m_latest = impact; }});
    return m_latest;
}

void History::note(const Impact& impact) {
    m_latest = impact;
    if (!m_notes.empty() && impact.number <= m_notes.back().number) return;
    m_notes.push_back(ImpactNote::of(impact));
    if (m_notes.size() > m_mostNotes) m_notes.pop_front();
}

void History::forEachImpact(std::size_t first, std::size_t last,
                            const std::function<void(const ImpactNote&)>& visit) const {
    if (first > last) return;
    const std::size_t oldest = m_notes.front().number;
    if (first < oldest) {
        const auto pass = [&](const Impact& impact) {
            if (impact.number >= first) visit(ImpactNote::of(impact));
        };
        stateBefore(Moment::after(first))
            .advance(infinity, {.lastImpact = std::min(last, oldest - 1), .onImpact = pass});
    }
    for (std::size_t number = std::max(first, oldest); number <= last; ++number) visit(m_notes.at(number - oldest));
}

std::size_t History::bytes() const {
    return m_now.bytes() + m_checkpoints.bytes() + m_notes.size() * sizeof(ImpactNote) +
           m_totals.samples().size() * sizeof(Totals);
}

} // namespace carom

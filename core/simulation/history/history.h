#pragma once

#include "core/simulation/history/checkpoints.h"
#include "core/simulation/history/series.h"
#include "core/simulation/history/totals.h"

namespace carom {

/// As much of an impact as a list or a breakpoint needs.
struct ImpactNote {
    std::size_t number = 0;
    double time = 0;
    std::uint32_t ball = 0; ///< This and `other` are indices of bodies.
    std::uint32_t other = 0;
    Vec2 point;

    static ImpactNote of(const Impact& impact) {
        return {impact.number, impact.time, static_cast<std::uint32_t>(impact.ball),
                static_cast<std::uint32_t>(impact.other), impact.point};
    }
};

struct HistoryLimits {
    std::size_t checkpointBytes = std::size_t{160} << 20;
    std::size_t notes = 1'000'000;
};

/// A run with a cursor that can go to any moment, forwards or backwards, by restoring a checkpoint and replaying.
/// The state there has the bits of a straight run to it. Memory stays within the limits however long the run.
class History {
public:
    explicit History(const Scene& scene, HistoryLimits limits = {});

    /// The state at the cursor.
    const Simulation& now() const { return m_now; }
    /// The latest impact before the cursor, if there is one. It may have to be replayed.
    const std::optional<Impact>& latestImpact();

    /// Moves the cursor, doing about `events` of work at most. After `Halt::OutOfEvents`, call again to go on.
    /// `Halt::Quiet` means that the moment's impact never comes.
    Halt seek(Moment moment, std::size_t events = AdvanceOptions::unlimited);

    /// The latest time that the cursor has reached.
    double reach() const { return m_reach; }
    const Series<Totals>& totals() const { return m_totals; }

    /// The impacts up to `reach()`, in order. Past the limit the oldest are dropped.
    const std::deque<ImpactNote>& notes() const { return m_notes; }

    /// Visits the impacts numbered `first` to `last`, which the cursor must have reached before. Those that are no
    /// longer noted are replayed.
    void forEachImpact(std::size_t first, std::size_t last,
                       const std::function<void(const ImpactNote&)>& visit) const;

    /// A copy of the run from which `moment` is not far ahead.
    Simulation stateBefore(Moment moment) const { return m_checkpoints.latestBefore(moment); }

    const Simulation& start() const { return m_checkpoints.start(); }

    std::size_t bytes() const;

private:
    void note(const Impact& impact);

    Vec2 m_gravity;
    std::size_t m_mostNotes;
    Simulation m_now;
    Checkpoints m_checkpoints;
    std::optional<Impact> m_latest;
    double m_reach = 0;
    Series<Totals> m_totals;
    std::deque<ImpactNote> m_notes;
};

} // namespace carom

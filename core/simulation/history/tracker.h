#pragma once

#include "core/simulation/history/series.h"
#include "core/simulation/simulation.h"

#include <deque>

namespace carom {

/// A point of a ball's path.
struct Knot {
    double time = 0;
    Vec2 center;
    std::size_t impact = 0; ///< Its number, where the path bends at one; otherwise 0.
    Vec2 contact;
};

struct Track {
    std::size_t ball = 0;   ///< Its index among the balls.
    std::deque<Knot> knots; ///< Each frame and each impact, of the latest stretch that was followed.
    Series<BallState> states;
};

/// Follows a few balls through a run of its own, for their trails and plots.
class Tracker {
public:
    /// `start` is the run at time 0.
    Tracker(Simulation start, const std::vector<std::size_t>& balls);

    /// Follows the balls up to `time`, doing about `events` of work at most. Returns whether that is finished.
    bool follow(double time, std::size_t events);

    /// Whether the knots before `time` have been dropped, so that a new tracker is needed to show them.
    bool hasForgotten(double time) const { return time < m_forgottenUntil; }

    const std::vector<Track>& tracks() const { return m_tracks; }
    std::size_t eventCount() const { return m_run.eventCount(); }

private:
    void addKnot(Track& track, const Knot& knot);

    Simulation m_run;
    std::vector<Track> m_tracks;
    std::size_t m_frame = 0;
    double m_forgottenUntil = 0;
};

/// The paths of some balls through their next `bounces` impacts, cut short where that takes more work than a drag
/// can wait for. `balls` are indices among the scene's balls.
std::vector<Track> forecast(const Scene& scene, const std::vector<std::size_t>& balls, std::size_t bounces);

} // namespace carom

#include "core/simulation/history/tracker.h"

namespace carom {
namespace {

/// Over all tracks: about 20 MB.
constexpr std::size_t mostKnots = 400'000;

} // namespace

Tracker::Tracker(Simulation start, const std::vector<std::size_t>& balls) : m_run(std::move(start)) {
    for (const std::size_t ball : balls) m_tracks.push_back({ball});
}

bool Tracker::follow(double time, std::size_t events) {
    AdvanceOptions options;
    options.onImpact = [this](const Impact& impact) {
        for (Track& track : m_tracks) {
            const std::size_t body = m_run.ball(track.ball).body;
            if (body == impact.ball || body == impact.other)
                addKnot(track, {impact.time, body == impact.ball ? impact.ballCenter : impact.otherCenter,
                                impact.number, impact.point});
        }
    };
    for (std::size_t done = 0; done < events; ++done) {
        const double frameTime = static_cast<double>(m_frame) / 60;
        const std::size_t before = m_run.eventCount();
        options.events = events - done;
        const Halt halt = m_run.advance(std::min(frameTime, time), options);
        if (halt != Halt::Reached) return halt == Halt::Stalled;
        if (time < frameTime) return true;
        done += m_run.eventCount() - before;
        for (Track& track : m_tracks) {
            const BallState state = m_run.ball(track.ball);
            addKnot(track, {frameTime, state.center});
            if (track.states.nextTime() == frameTime) track.states.add(state);
        }
        ++m_frame;
    }
    return false;
}

void Tracker::addKnot(Track& track, const Knot& knot) {
    track.knots.push_back(knot);
    if (track.knots.size() * m_tracks.size() <= mostKnots) return;
    m_forgottenUntil = std::max(m_forgottenUntil, track.knots.front().time);
    track.knots.pop_front();
}

} // namespace carom

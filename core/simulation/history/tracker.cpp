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

std::vector<Track> forecast(const Scene& scene, const std::vector<std::size_t>& balls, std::size_t bounces) {
    constexpr int mostSeconds = 20;
    constexpr std::size_t mostEvents = 10'000;
    const auto endOf = [&](const Track& track) {
        std::size_t seen = 0;
        return std::ranges::find_if(track.knots,
                                    [&](const Knot& knot) { return knot.impact != 0 && ++seen == bounces; });
    };
    Tracker tracker(Simulation(scene), balls);
    for (int second = 1; second <= mostSeconds && tracker.eventCount() < mostEvents; ++second) {
        tracker.follow(second, mostEvents - tracker.eventCount());
        if (std::ranges::all_of(tracker.tracks(),
                                [&](const Track& track) { return endOf(track) != track.knots.end(); }))
            break;
    }
    std::vector<Track> tracks = tracker.tracks();
    for (Track& track : tracks)
        if (const auto end = endOf(track); end != track.knots.end()) track.knots.erase(end + 1, track.knots.end());
    return tracks;
}

} // namespace carom

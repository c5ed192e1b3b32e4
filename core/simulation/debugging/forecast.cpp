#include "core/simulation/debugging/forecast.h"

namespace carom {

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

#pragma once

#include "core/queries/closest_point.h"
#include "core/simulation/impact.h"

// Cheap, cautious tests that spare most sweeps. Each may pass a pair that never meets, but never stops one that
// does.

namespace carom {

/// For a point that moves straight: whether it is closing on the origin, along a line that comes within `reach`.
/// It has no branch, as most neighbours fail it and none can be foreseen.
inline bool headsWithin(const Flight& flight, double reach) {
    const auto& [w, v, g] = flight;
    return std::max(dot(w, v), square(cross(w, v)) - dot(v, v) * square(reach)) < 0;
}

/// For a ball that moves straight: whether all of the wall lies well to one side of its track.
inline bool liesBesideTrack(const MovingBall& ball, const Wall& wall) {
    const auto& [c, v, g] = ball.flight;
    const bool face = wall.kind == Wall::Kind::Face;
    const double first = cross(v, wall.center() - c);
    const double second = cross(v, (face ? wall.edge.to : wall.center()) - c);
    const double nearest = std::max({std::min(first, second), -std::max(first, second), 0.0});
    return square(nearest) > dot(v, v) * square(1.001 * wall.radius + 1.25 * ball.radius);
}

/// For a falling point: whether it stays further than `reach` from the origin for the given time.
inline bool staysClear(const Flight& flight, double reach, double duration) {
    if (duration == infinity) return false;
    const auto& [w, v, g] = flight;
    const bool keepsLeaving = dot(w, v) + duration * std::min(dot(w, g), 0.0) > 0;
    if (keepsLeaving && dot(w, w) >= (1 - 1e-9) * square(reach)) return true;
    // The path keeps within |g|t²/8 of its chord.
    const double sag = 1.001 * length(g) * duration * duration / 8;
    return approach({w, flight.positionAt(duration)}, {}).distance > 1.001 * reach + sag;
}

} // namespace carom

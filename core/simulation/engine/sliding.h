#pragma once

#include "core/simulation/engine/world.h"

namespace carom {

// A lone ball that gravity holds on one straight edge has a constant acceleration. So it slides as exactly as a
// ball flies, from event to event, with the edge as its track and the edge's end as one more event.

/// Puts a ball whose motion has just been set on a face that it touches, if it leaves that no faster than
/// `mostLift`, and nothing else holds it. Returns whether it did. The ball must then be predicted afresh.
bool trySliding(World& world, BallIndex ball, double mostLift);

/// From `Trajectory::since`, for a ball that has a track. The end of a slip counts too.
double timeToTracksEnd(const World& world, BallIndex ball);

/// Whether a wall is on or behind the line of a ball's track, so that it cannot be met before the track ends.
bool liesUnderTrack(const World& world, BallIndex ball, const Wall& wall);

} // namespace carom

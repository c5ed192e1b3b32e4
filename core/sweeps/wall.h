#pragma once

#include "core/sweeps/bounce.h"
#include "core/sweeps/face.h"
#include "core/sweeps/round.h"

namespace carom {

/// When a ball meets a wall, if it ever does.
inline std::optional<Touch<Silent>> sweep(const MovingBall& ball, const Wall& wall) {
    if (wall.kind != Wall::Kind::Face) return sweepRound(silent, ball, wall);
    const auto near = sweepFace(silent, ball, wall.edge, FaceSide::Near);
    return near || ball.flight.straight() ? near : sweepFace(silent, ball, wall.edge, FaceSide::Far);
}

/// The bounce of a ball that is known to meet a wall.
template <class Trace>
inline Rebound reflect(Trace& trace, const BallTerms<Trace>& ball, const Touch<Trace>& touch,
                       const ScalarOf<Trace>& e) {
    trace.stage(stage::bounce);
    const auto v =
        velocityAtImpact(trace, named::incoming, Text::tr("The velocity at the impact"), ball, touch.time);
    return bounce(trace, {v, touch.center}, wallAt<Trace>(touch.point), touch.normal, e).front();
}

} // namespace carom

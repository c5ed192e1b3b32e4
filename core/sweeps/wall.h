#pragma once

#include "core/sweeps/bounce.h"
#include "core/sweeps/driven.h"
#include "core/sweeps/face.h"
#include "core/sweeps/friction.h"
#include "core/sweeps/round.h"

namespace carom {

/// When a ball meets a wall, if it ever does.
inline std::optional<Touch<Silent>> sweep(const MovingBall& ball, const Wall& wall) {
    if (wall.kind != Wall::Kind::Face) return sweepRound(silent, ball, wall);
    const auto near = sweepFace(silent, ball, wall.edge, FaceSide::Near);
    return near || ball.flight.straight() ? near : sweepFace(silent, ball, wall.edge, FaceSide::Far);
}

/// The bounce of a ball that is known to meet a wall. `motion` is the wall's at time 0.
template <class Trace>
inline Rebound reflect(Trace& trace, const MovingBall& ball, const Touch<Trace>& touch, const ScalarOf<Trace>& e,
                       double friction = 0, const WallMotion& motion = {}) {
    trace.stage(stage::bounce);
    const auto v = velocityAtImpact(trace, named::incoming, Text::tr("The velocity at the impact"),
                                    knownBall(trace, ball), touch.time);
    auto rebounds = bounce(trace, {v, touch.center}, {surfaceVelocity(trace, motion, touch), touch.point},
                           touch.normal, e, friction > 0);
    if (friction > 0) [[unlikely]]
        grip(trace, rebounds, touch, ball, nullptr, friction);
    return rebounds.front();
}

} // namespace carom

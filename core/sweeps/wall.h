#pragma once

#include "core/sweeps/face.h"
#include "core/sweeps/round.h"

namespace carom {

/// When a ball meets a wall, if it ever does.
inline std::optional<Touch<Silent>> sweep(const MovingBall& ball, const Wall& wall) {
    Silent silent;
    if (wall.kind != Wall::Kind::Face) return sweepRound(silent, ball, wall);
    const auto near = sweepFace(silent, ball, wall.edge, FaceSide::Near);
    return near || ball.flight.straight() ? near : sweepFace(silent, ball, wall.edge, FaceSide::Far);
}

template <class Trace>
inline VectorOf<Trace> velocityAtImpact(Trace& trace, const char* name, const Text& text,
                                        const BallTerms<Trace>& ball, const ScalarOf<Trace>& t) {
    return ball.falling() ? trace.let(name, text, ball.v + t * ball.g) : ball.v;
}

struct Rebound {
    double approach = 0; ///< The closing speed along the normal.
    Vec2 before;
    Vec2 after;
};

/// Splits the velocity into its projections onto the normal and the wall, and turns the first around.
template <class Trace>
inline Rebound reflect(Trace& trace, const BallTerms<Trace>& ball, const Touch<Trace>& touch,
                       const ScalarOf<Trace>& e) {
    const auto& normal = touch.normal;
    const auto v = velocityAtImpact(trace, "v_t", Text::tr("The velocity at the impact"), ball, touch.time);
    const double speed = length(valueOf(v));
    const auto k = trace.let("k", Text::tr("Project the velocity onto the normal"), dotUnit(v, normal));
    trace.pointer(normal, touch.point, 2.5);
    trace.pointer(v, touch.center, speed);
    const auto into = trace.let("v_N", Text::tr("The part along the normal"), k * normal);
    trace.pointer(into, touch.center, speed);
    const auto along =
        trace.let("v_T", Text::tr("The rest, along the surface, which the bounce leaves alone"), v - into);
    trace.pointer(along, touch.center, speed);
    const auto after = trace.let("v'", Text::tr("Reflect: turn the normal part around, scaled by the restitution"),
                                 v - (1.0 + e) * into);
    trace.pointer(after, touch.center, speed);
    return {-valueOf(k), valueOf(v), valueOf(after)};
}

} // namespace carom

#pragma once

#include "core/sweeps/wall.h"

namespace carom {

template <class Trace>
inline BallTerms<Trace> knownSecondBall(Trace& trace, const MovingBall& ball) {
    return {trace.known("C_2", ball.flight.position), trace.known("r_2", ball.radius),
            trace.known("v_2", ball.flight.velocity), trace.known("g", ball.flight.acceleration)};
}

/// When two balls meet, if they ever do: the same bits in either order. Where both fall, gravity cancels and the
/// one moves in a straight line as seen from the other.
template <class Trace>
inline MaybeTime<Trace> timeToBall(Trace& trace, const BallTerms<Trace>& a, const BallTerms<Trace>& b) {
    const auto w = trace.let("w", Text::tr("From the other ball's centre to this one's"), a.c - b.c);
    trace.arrow(w, b.c);
    const auto u = trace.let("u", Text::tr("This ball's velocity, as the other sees it"), a.v - b.v);
    const auto reach = trace.let("R", Text::tr("How far apart the centres are at a touch"), a.r + b.r);
    const auto g = a.falling() == b.falling()
                       ? VectorOf<Trace>(Vec2{})
                       : trace.let("g_u", Text::tr("One ball is supported, so only the other falls"),
                                   a.falling() ? a.g : -b.g);
    const double noise = speedNoiseFraction * (magnitude(valueOf(a.v)) + magnitude(valueOf(b.v)));
    return timeToRim(trace, Relative<Trace>{w, u, g, reach, std::max(a.tolerance(), b.tolerance()), noise},
                     RimSide::Outside);
}

struct Collision {
    double time = 0;
    Vec2 point;
    Vec2 normal;
    std::array<Vec2, 2> centers;
    std::array<Rebound, 2> rebounds;
};

/// Two balls that are known to meet. They share the impulse by inverse mass.
template <class Trace>
inline Collision collide(Trace& trace, const MovingBall& first, const MovingBall& second,
                         const ScalarOf<Trace>& e) {
    const auto a = knownBall(trace, first);
    const auto b = knownSecondBall(trace, second);
    const auto t = *timeToBall(trace, a, b);
    const auto centerA = centerAtImpact(trace, a, t);
    const auto centerB = trace.letPoint("C_2'", Text::tr("Where the other ball's centre is then"), b.carry(b.c, t));
    const auto apart = centerA - centerB;
    const auto normal =
        valueOf(apart) == Vec2{}
            ? trace.let("N", Text::tr("The centres are the same, so take +x as the normal"), Vec2{1, 0})
            : trace.let("N", Text::tr("The contact normal runs from centre to centre"), apart / length(apart));
    const auto touch = touchAlong(trace, a, t, centerA, normal);
    trace.pointer(normal, touch.point, 2.5);

    const auto va = velocityAtImpact(trace, "v_t", Text::tr("This ball's velocity at the impact"), a, t);
    const auto vb = velocityAtImpact(trace, "v_2t", Text::tr("The other ball's"), b, t);
    const double speed = std::max(magnitude(valueOf(va)), magnitude(valueOf(vb)));
    const auto k =
        trace.let("k", Text::tr("Project their relative velocity onto the normal"), dotUnit(va - vb, normal));
    trace.pointer(va, centerA, speed);
    trace.pointer(vb, centerB, speed);
    const auto ma = trace.given("m", first.mass);
    const auto mb = trace.given("m_2", second.mass);
    const auto j =
        trace.let("j", Text::tr("The impulse that turns it around"), overSum(-(1.0 + e) * k * ma * mb, ma, mb));
    const auto afterA =
        trace.let("v'", Text::tr("This ball takes the impulse along the normal"), va + j / ma * normal);
    trace.pointer(afterA, centerA, speed);
    const auto afterB = trace.let("v_2'", Text::tr("The other takes it the opposite way"), vb - j / mb * normal);
    trace.pointer(afterB, centerB, speed);
    return {
        valueOf(t),
        valueOf(touch.point),
        valueOf(normal),
        {valueOf(centerA), valueOf(centerB)},
        {Rebound{-valueOf(k), valueOf(va), valueOf(afterA)}, Rebound{-valueOf(k), valueOf(vb), valueOf(afterB)}}};
}

} // namespace carom

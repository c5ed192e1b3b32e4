#pragma once

#include "core/sweeps/wall.h"

namespace carom {

/// One letter serves both balls, unless both accelerate and one of them slides.
inline const char* secondAccelerationName(const MovingBall& first, const MovingBall& second) {
    return first.flight.straight() || first.flight.acceleration == second.flight.acceleration ? "g" : "g_2";
}

template <class Trace>
void givenSecondAcceleration(Trace& trace, const MovingBall& first, const MovingBall& second) {
    if (!second.flight.straight() && first.flight.acceleration != second.flight.acceleration)
        trace.given(secondAccelerationName(first, second), second.flight.acceleration);
}

template <class Trace>
inline BallTerms<Trace> knownSecondBall(Trace& trace, const MovingBall& ball, const MovingBall& first) {
    return {trace.known("C_2", ball.flight.position), trace.known(named::secondRadius, ball.radius),
            trace.known(named::secondVelocity, ball.flight.velocity),
            trace.known(secondAccelerationName(first, ball), ball.flight.acceleration)};
}

/// When two balls meet, if they ever do: the same bits in either order. Where both fall, gravity cancels and the
/// one moves in a straight line as seen from the other.
template <class Trace>
inline MaybeTime<Trace> timeToBall(Trace& trace, const BallTerms<Trace>& a, const BallTerms<Trace>& b) {
    const auto w = trace.let(named::offset, Text::tr("From the other ball's centre to this one's"), a.c - b.c);
    trace.arrow(w, b.c);
    const auto u =
        trace.let({"u", Role::Closing}, Text::tr("This ball's velocity, as the other sees it"), a.v - b.v);
    const auto reach = trace.let("R", Text::tr("How far apart the centres are at a touch"), a.r + b.r);
    const auto g = [&]() -> VectorOf<Trace> {
        if (magnitude(valueOf(a.g) - valueOf(b.g)) <= speedNoiseFraction * magnitude(valueOf(a.g))) return Vec2{};
        if (a.falling() && b.falling())
            return trace.let("g_u", Text::tr("One ball slides, so their accelerations differ"), a.g - b.g);
        return trace.let("g_u", Text::tr("One ball is supported, so only the other falls"),
                         a.falling() ? a.g : -b.g);
    }();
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

/// Two balls that are known to meet.
template <class Trace>
inline Collision collide(Trace& trace, const MovingBall& first, const MovingBall& second,
                         const ScalarOf<Trace>& e) {
    const auto a = knownBall(trace, first);
    const auto b = knownSecondBall(trace, second, first);
    const auto t = *timeToBall(trace, a, b);
    const auto centerA = centerAtImpact(trace, a, t);
    const auto centerB = trace.letPoint("C_2'", Text::tr("Where the other ball's centre is then"), b.carry(b.c, t));
    const auto apart = centerA - centerB;
    const auto normal =
        valueOf(apart) == Vec2{}
            ? trace.let(named::contactNormal, Text::tr("The centres are the same, so take +x as the normal"),
                        Vec2{1, 0})
            : trace.let(named::contactNormal, Text::tr("The contact normal runs from centre to centre"),
                        apart / length(apart));
    const auto touch = touchAlong(trace, a, t, centerA, normal);
    trace.pointer(normal, touch.point, 2.5);

    const auto va =
        velocityAtImpact(trace, {"v_t", Role::Velocity}, Text::tr("This ball's velocity at the impact"), a, t);
    const auto vb = velocityAtImpact(trace, {"v_2t", Role::Second}, Text::tr("The other ball's"), b, t);
    return {valueOf(t),
            valueOf(touch.point),
            valueOf(normal),
            {valueOf(centerA), valueOf(centerB)},
            bounce(trace, {va, centerA, first.mass}, {vb, centerB, second.mass}, normal, e)};
}

} // namespace carom

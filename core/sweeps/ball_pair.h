#pragma once

#include "core/sweeps/friction.h"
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
    return {trace.knownPoint("C_2", ball.flight.position), trace.known(named::secondRadius, ball.radius),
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
    const auto reach = trace.let(named::reach, Text::tr("How far apart the centres are at a touch"), a.r + b.r);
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

/// The moment at which two balls meet.
template <class Trace>
struct Meeting {
    Touch<Trace> touch;
    VectorOf<Trace> secondCenter;
};

template <class Trace>
inline Meeting<Trace> meetAfter(Trace& trace, const BallTerms<Trace>& a, const BallTerms<Trace>& b,
                                const ScalarOf<Trace>& t) {
    showFlight(trace, b, t);
    const auto centerA = centerAtImpact(trace, a, t);
    const auto centerB = trace.letPoint("C_2'", Text::tr("Where the other ball's centre is then"), b.carry(b.c, t));
    trace.draw(centerB, [&] { return mark::Ghost{Circle{valueOf(centerB), valueOf(b.r)}}; });
    const auto apart = centerA - centerB;
    const auto normal =
        valueOf(apart) == Vec2{}
            ? trace.let(named::contactNormal, Text::tr("The centres are the same, so take +x as the normal"),
                        Vec2{1, 0})
            : trace.let(named::contactNormal, Text::tr("The contact normal runs from centre to centre"),
                        apart / length(apart));
    return {touchAlong(trace, a, t, centerA, normal), centerB};
}

/// For two balls that are known to meet.
template <class Trace>
inline Meeting<Trace> meet(Trace& trace, const MovingBall& first, const MovingBall& second) {
    const auto a = knownBall(trace, first);
    const auto b = knownSecondBall(trace, second, first);
    return meetAfter(trace, a, b, *timeToBall(trace, a, b));
}

template <class Trace>
inline std::array<Rebound, 2> rebound(Trace& trace, const MovingBall& first, const MovingBall& second,
                                      const Meeting<Trace>& meeting, const ScalarOf<Trace>& e,
                                      double friction = 0) {
    const auto& [touch, secondCenter] = meeting;
    trace.stage(stage::bounce);
    const auto va = velocityAtImpact(trace, named::incoming, Text::tr("This ball's velocity at the impact"),
                                     knownBall(trace, first), touch.time);
    const auto vb =
        velocityAtImpact(trace, {"v_2t", Role::Second, "v_2in", Dimension::Speed}, Text::tr("The other ball's"),
                         knownSecondBall(trace, second, first), touch.time);
    auto rebounds = bounce(trace, {va, touch.center, first.mass}, {vb, secondCenter, second.mass}, touch.normal, e,
                           friction > 0);
    if (friction > 0) [[unlikely]]
        grip(trace, rebounds, touch, first, &second, friction);
    return rebounds;
}

} // namespace carom

#pragma once

#include "core/geometry/tolerance.h"
#include "core/sweeps/flight.h"
#include "core/trace/scene_scale.h"
#include "core/trace/silent.h"

namespace carom {

namespace stage {
inline constexpr Stage when{Text::tr("When"), {Role::Time}};
inline constexpr Stage where{Text::tr("Where"), {Role::Point}};
inline constexpr Stage bounce{Text::tr("The bounce"), {Role::Rebound, Role::SecondRebound}};
inline constexpr Stage friction{Text::tr("Friction"), {Role::Rebound, Role::SecondRebound, Role::Angle}};
} // namespace stage

/// A ball's flight, in a tracer's terms.
template <class Trace>
struct BallTerms {
    VectorOf<Trace> c;
    ScalarOf<Trace> r;
    VectorOf<Trace> v;
    VectorOf<Trace> g;
    bool isCast = false; ///< Then v is a move, which the cast draws at its true length.

    bool falling() const { return valueOf(g) != Vec2{}; }
    double tolerance() const { return touchingFraction * std::max(magnitude(valueOf(c)), valueOf(r)); }

    /// Where a point that travels with the ball is after time t.
    VectorOf<Trace> carry(const VectorOf<Trace>& point, const ScalarOf<Trace>& t) const {
        return falling() ? point + t * v + square(t) / 2.0 * g : point + t * v;
    }
};

template <class Trace>
inline BallTerms<Trace> knownBall(Trace& trace, const MovingBall& ball,
                                  const Quantity& velocity = named::velocity) {
    return {trace.knownPoint("C", ball.flight.position), trace.known(named::radius, ball.radius),
            trace.known(velocity, ball.flight.velocity), trace.known("g", ball.flight.acceleration),
            velocity.meaning.dimension != Dimension::Speed};
}

/// A ball that is all but at rest is judged by the speed that gravity gives it over its own radius.
inline SceneScale sceneScaleOf(const MovingBall& ball) {
    const auto& [position, velocity, acceleration] = ball.flight;
    return {std::max(magnitude(position), ball.radius),
            std::max(magnitude(velocity), std::sqrt(magnitude(acceleration) * ball.radius))};
}

/// The moment at which a ball meets something.
template <class Trace>
struct Touch {
    ScalarOf<Trace> time;
    VectorOf<Trace> center;
    VectorOf<Trace> point;
    VectorOf<Trace> normal; ///< From the point towards the centre.
};

/// Draws a ball's velocity where it sets out, and its path up to time t.
template <class Trace>
inline void showFlight(Trace& trace, const BallTerms<Trace>& ball, const ScalarOf<Trace>& t) {
    if (!ball.isCast) trace.velocity(ball.v, ball.c, magnitude(valueOf(ball.v)));
    trace.draw(
        t, [&] { return mark::Ghost{pathOf({valueOf(ball.c), valueOf(ball.v), valueOf(ball.g)}, valueOf(t))}; });
}

/// Ends the stage that finds the time, and begins the one that finds the place.
template <class Trace>
inline VectorOf<Trace> centerAtImpact(Trace& trace, const BallTerms<Trace>& ball, const ScalarOf<Trace>& t) {
    showFlight(trace, ball, t);
    trace.stage(stage::where);
    const auto center = trace.letPoint("C'", Text::tr("Where the ball's centre is then"), ball.carry(ball.c, t));
    trace.draw("C'", [&] { return mark::Ghost{Circle{valueOf(center), valueOf(ball.r)}}; });
    return center;
}

template <class Trace>
inline VectorOf<Trace> velocityAtImpact(Trace& trace, const Quantity& name, const Text& text,
                                        const BallTerms<Trace>& ball, const ScalarOf<Trace>& t) {
    return ball.falling() ? trace.let(name, text, ball.v + t * ball.g) : ball.v;
}

} // namespace carom

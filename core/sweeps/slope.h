#pragma once

#include "core/sweeps/friction.h"
#include "core/trace/silent.h"

namespace carom {

inline constexpr Stage weightStage{Text::tr("The weight")};
inline constexpr Stage intoSurfaceStage{Text::tr("Into the surface")};
inline constexpr Stage alongSlopeStage{Text::tr("Along the slope")};

inline constexpr Stage slopeFrictionStage{Text::tr("Friction"), {Role::Rebound, Role::Angle}};

/// How a ball moves on a surface that holds it up.
struct Slide {
    Vec2 acceleration;
    double spinAcceleration = 0;
    double slipsFor = infinity; ///< Until it starts to roll, if it is slipping and ever will.
    bool rolls = false;
};

/// `ball` has its velocity as the surface sees it, and `k` and `along` are the weight's two parts.
template <class Trace>
Slide roughSlide(Trace& trace, const MovingBall& ball, double friction, const VectorOf<Trace>& n,
                 const ScalarOf<Trace>& k, const VectorOf<Trace>& along, double slipNoise) {
    trace.stage(slopeFrictionStage);
    const Vec2 point = ball.flight.position - ball.radius * valueOf(n);
    const auto m = trace.known({"m", Role::Mass}, ball.mass);
    const auto r = trace.given(named::radius, ball.radius);
    const auto inertia = trace.given("κ", ball.inertia);
    const auto t = trace.let(named::tangent, Text::tr("The direction along the surface"), perp(n));
    const auto slip =
        trace.let({"slip", Role::Closing}, Text::tr("How fast the surfaces slip past each other"),
                  dot(trace.given(named::velocity, ball.flight.velocity), t) - trace.given("ω", ball.spin) * r);
    const auto limit =
        trace.let({"f_max", Role::Normal}, Text::tr("The most that friction can give: the edge of its cone"),
                  trace.given("μ", friction) * abs(k));
    trace.draw(limit, [&] { return mark::Ghost{frictionCone(point, valueOf(n), friction, 1.6 * ball.radius)}; });

    Slide slide;
    const bool slips = std::abs(valueOf(slip)) > slipNoise;
    const auto f = [&] {
        const Quantity name{"f_s", Role::Second};
        if (slips)
            return trace.let(name, Text::tr("It slips, so friction gives all that it can against that"),
                             valueOf(slip) > 0 ? -limit : limit);
        const auto needed = trace.let({"f_0", Role::Second}, Text::tr("The force that would keep it rolling"),
                                      -dot(along, t) * inertia / (1.0 + inertia));
        slide.rolls = trace.check("grips", Text::tr("Is that within the cone?"), abs(needed) <= limit,
                                  Text::tr("yes: it rolls"), Text::tr("no: it slips"));
        return slide.rolls ? needed
                           : trace.let(name, Text::tr("So friction gives all that it can"),
                                       valueOf(needed) > 0 ? limit : -limit);
    }();
    const auto drag = trace.let({"f_drag", Role::Second}, Text::tr("Friction, as a vector"), f * t);
    trace.force(drag, point, std::abs(valueOf(k)));
    slide.acceleration = valueOf(
        trace.let({"a", Role::Rebound}, Text::tr("The acceleration that the two give"), (along + drag) / m));
    slide.spinAcceleration = valueOf(
        trace.let({"α", Role::Angle}, Text::tr("How fast friction changes the spin"), -f / (inertia * m * r)));
    const double easing = dot(slide.acceleration, valueOf(t)) - slide.spinAcceleration * ball.radius;
    if (slips && easing * valueOf(slip) < 0) slide.slipsFor = -valueOf(slip) / easing;
    return slide;
}

/// `normal` points towards the ball, whose velocity is as the surface sees it. A slip of up to `slipNoise` is none.
template <class Trace>
Slide slideOn(Trace& trace, const MovingBall& moving, Vec2 gravity, Vec2 normal, double friction,
              double slipNoise) {
    trace.plan({&weightStage, &intoSurfaceStage, &alongSlopeStage, friction > 0 ? &slopeFrictionStage : nullptr});
    const Circle ball{moving.flight.position, moving.radius};
    const Vec2 point = ball.center - ball.radius * normal;
    const double mass = moving.mass;
    const auto c = trace.givenPoint("C", ball.center);
    trace.draw(c, [&] { return mark::Ghost{ball}; });
    const auto p = trace.givenPoint(named::point, point);
    const auto n = trace.given(named::contactNormal, normal);
    trace.unitVector(n, p);
    const auto m = trace.given({"m", Role::Mass}, mass);
    const auto g = trace.given("g", gravity);
    const double size = mass * length(gravity);
    const auto weight = trace.let({"f", Role::FirstVector}, Text::tr("The ball's weight"), m * g);
    trace.force(weight, c, size);
    trace.stage(intoSurfaceStage);
    const auto k = trace.let(named::product, Text::tr("Project the weight onto the normal"), dotUnit(weight, n));
    const auto into = trace.let({"f_N", Role::NormalPart, "f_n"},
                                Text::tr("The part along the normal, which the surface cancels"), k * n);
    trace.force(into, c, size);
    trace.stage(alongSlopeStage);
    const auto along =
        trace.let({"f_T", Role::Projection, "f_∥"}, Text::tr("The rest, along the slope"), weight - into);
    trace.force(along, c, size);
    if (friction > 0) return roughSlide(trace, moving, friction, n, k, along, slipNoise);
    return {valueOf(trace.let({"a", Role::Rebound}, Text::tr("The acceleration that it gives"), along / m))};
}

} // namespace carom

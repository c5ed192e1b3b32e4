#pragma once

#include "core/trace/silent.h"

namespace carom {

inline constexpr Stage weightStage{Text::tr("The weight")};
inline constexpr Stage intoSurfaceStage{Text::tr("Into the surface")};
inline constexpr Stage alongSlopeStage{Text::tr("Along the slope")};

/// The acceleration of a ball that a smooth surface holds up at `point`. `normal` points towards the ball.
template <class Trace>
Vec2 slideAcceleration(Trace& trace, const Circle& ball, double mass, Vec2 gravity, Vec2 point, Vec2 normal) {
    trace.plan({&weightStage, &intoSurfaceStage, &alongSlopeStage});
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
    return valueOf(trace.let({"a", Role::Rebound}, Text::tr("The acceleration that it gives"), along / m));
}

} // namespace carom

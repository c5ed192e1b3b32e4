#pragma once

#include "core/trace/silent.h"

namespace carom {

/// The acceleration of a ball that a smooth surface holds up at `point`. `normal` points towards the ball.
template <class Trace>
Vec2 slideAcceleration(Trace& trace, const Circle& ball, double mass, Vec2 gravity, Vec2 point, Vec2 normal) {
    const auto c = trace.givenPoint("C", ball.center);
    const auto p = trace.givenPoint(named::point, point);
    const auto n = trace.given(named::contactNormal, normal);
    trace.pointer(n, p, 2.5);
    const auto m = trace.given({"m", Role::Mass}, mass);
    const auto g = trace.given("g", gravity);
    const double size = mass * length(gravity);
    const auto weight = trace.let({"f", Role::FirstVector}, Text::tr("The ball's weight"), m * g);
    trace.pointer(weight, c, size);
    const auto k = trace.let(named::product, Text::tr("Project the weight onto the normal"), dotUnit(weight, n));
    const auto into = trace.let({"f_N", Role::NormalPart},
                                Text::tr("The part along the normal, which the surface cancels"), k * n);
    trace.pointer(into, c, size);
    const auto along = trace.let({"f_T", Role::Projection}, Text::tr("The rest, along the slope"), weight - into);
    trace.pointer(along, c, size);
    return valueOf(trace.let({"a", Role::Rebound}, Text::tr("The acceleration that it gives"), along / m));
}

} // namespace carom

#pragma once

#include "core/sweeps/flight.h"
#include "core/trace/silent.h"

namespace carom {

struct Energy {
    double kinetic = 0;
    double potential = 0; ///< 0 at the origin.
    double total = 0;
    double spin = 0; ///< I ω² / 2, which is in the total and not in `kinetic`.
};

template <class Trace>
inline Energy energyOf(Trace& trace, const Ball& ball, Vec2 gravity) {
    const auto c = trace.givenPoint("C", ball.center);
    const auto v = trace.given(named::velocity, ball.velocity);
    const auto m = trace.given({"m", Role::Mass}, ball.mass);
    const auto g = trace.given("g", gravity);
    const auto kinetic = trace.let("E_k", Text::tr("The kinetic energy"), m * dot(v, v) / 2.0);
    const auto potential = trace.let("E_p", Text::tr("The potential energy"), -m * dot(g, c));
    if (ball.spin == 0)
        return {valueOf(kinetic), valueOf(potential),
                valueOf(trace.let("E", Text::tr("The two together"), m * (dot(v, v) / 2.0 - dot(g, c))))};
    const auto spin =
        trace.let("E_s", Text::tr("The energy of spin"),
                  trace.given("κ", ball.inertia) * m *
                      square(trace.given(named::radius, ball.radius) * trace.given("ω", ball.spin)) / 2.0);
    return {valueOf(kinetic), valueOf(potential),
            valueOf(trace.let("E", Text::tr("The three together"), kinetic + potential + spin)), valueOf(spin)};
}

inline Ball ballOf(const MovingBall& ball) {
    return {ball.flight.position, ball.radius, ball.flight.velocity, ball.mass, ball.spin, ball.inertia};
}

inline Energy energyOf(const Ball& ball, Vec2 gravity) {
    return energyOf(silent, ball, gravity);
}

} // namespace carom

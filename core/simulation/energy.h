#pragma once

#include "core/trace/silent.h"

namespace carom {

struct Energy {
    double kinetic = 0;
    double potential = 0; ///< 0 at the origin.
    double total = 0;
};

template <class Trace>
inline Energy energyOf(Trace& trace, const Ball& ball, Vec2 gravity) {
    const auto c = trace.givenPoint("C", ball.center);
    const auto v = trace.given(named::velocity, ball.velocity);
    const auto m = trace.given({"m", Role::Mass}, ball.mass);
    const auto g = trace.given("g", gravity);
    return {valueOf(trace.let("E_k", Text::tr("The kinetic energy"), m * dot(v, v) / 2.0)),
            valueOf(trace.let("E_p", Text::tr("The potential energy"), -m * dot(g, c))),
            valueOf(trace.let("E", Text::tr("The two together"), m * (dot(v, v) / 2.0 - dot(g, c))))};
}

inline Energy energyOf(const Ball& ball, Vec2 gravity) {
    return energyOf(silent, ball, gravity);
}

} // namespace carom

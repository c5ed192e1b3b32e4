#pragma once

#include "core/trace/silent.h"

namespace carom {

/// One of the two things that meet, at the moment of the impact.
template <class Trace>
struct Party {
    VectorOf<Trace> velocity;
    VectorOf<Trace> at; ///< A ball's centre, or the point of a wall that is hit. Only marks use it.
    double mass = infinity;
};

template <class Trace>
inline Party<Trace> wallAt(const VectorOf<Trace>& point) {
    return {Vec2{}, point};
}

struct Rebound {
    double approach = 0; ///< The closing speed along the normal.
    Vec2 before;
    Vec2 after;
    double push = 0; ///< The impulse along the normal; against a wall, for each unit of mass.
    double spin = 0; ///< After friction, where there is any.
};

/// The names of the velocities after the push, which friction may go on to change.
template <bool Second>
constexpr Quantity afterPush(bool rough) {
    if (rough) return Second ? Quantity("v_2b", Role::SecondRebound) : Quantity("v_b", Role::Rebound);
    return Second ? named::secondRebound : named::rebound;
}

/// Newton's law of restitution: the relative velocity along the normal, which points towards `ball`, turns around
/// and is scaled by `e`. Two balls share that change by inverse mass, and a wall, of infinite mass, takes none.
template <class Trace>
inline std::array<Rebound, 2> bounce(Trace& trace, const Party<Trace>& ball, const Party<Trace>& other,
                                     const VectorOf<Trace>& normal, const ScalarOf<Trace>& e, bool rough = false) {
    const auto& v = ball.velocity;
    const auto change = 1.0 + e;
    if (other.mass == infinity) {
        const double speed = length(valueOf(v));
        const bool driven = valueOf(other.velocity) != Vec2{};
        const auto seen =
            driven ? trace.let({"v_seen", Role::Velocity, nullptr, Dimension::Speed},
                               Text::tr("The velocity, as that point of the wall sees it"), v - other.velocity)
                   : v;
        const auto k =
            trace.let(named::product, Text::tr("Project the velocity onto the normal"), dotUnit(seen, normal));
        if (driven) trace.velocity(other.velocity, other.at, speed);
        trace.unitVector(normal, other.at);
        trace.velocity(v, ball.at, speed);
        const auto into =
            trace.let({"v_N", Role::NormalPart, "v_n"}, Text::tr("The part along the normal"), k * normal);
        trace.velocity(into, ball.at, speed);
        const auto along =
            trace.let({"v_T", Role::Projection, "v_∥"},
                      Text::tr("The rest, along the surface, which the bounce leaves alone"), seen - into);
        if (!driven) trace.velocity(along, ball.at, speed);
        const auto after = trace.let(afterPush<false>(rough),
                                     Text::tr("Reflect: turn the normal part around, scaled by the restitution"),
                                     v - change * into);
        trace.velocity(after, ball.at, speed);
        const double push =
            rough ? valueOf(trace.let("j", Text::tr("The push that does that, for each unit of mass"), -change * k))
                  : 0;
        return {Rebound{-valueOf(k), valueOf(v), valueOf(after), push},
                Rebound{-valueOf(k), valueOf(other.velocity), valueOf(other.velocity)}};
    }

    const auto& v2 = other.velocity;
    const double speed = std::max(magnitude(valueOf(v)), magnitude(valueOf(v2)));
    const auto k = trace.let(named::product, Text::tr("Project their relative velocity onto the normal"),
                             dotUnit(v - v2, normal));
    trace.velocity(v, ball.at, speed);
    trace.velocity(v2, other.at, speed);
    const auto m = trace.given({"m", Role::Mass}, ball.mass);
    const auto m2 = trace.given("m_2", other.mass);
    const auto j =
        trace.let("j", Text::tr("The impulse that turns it around"), overSum(-change * k * m * m2, m, m2));
    const auto after = trace.let(afterPush<false>(rough), Text::tr("This ball takes the impulse along the normal"),
                                 v + j / m * normal);
    trace.velocity(after, ball.at, speed);
    const auto after2 =
        trace.let(afterPush<true>(rough), Text::tr("The other takes it the opposite way"), v2 - j / m2 * normal);
    trace.velocity(after2, other.at, speed);
    return {Rebound{-valueOf(k), valueOf(v), valueOf(after), valueOf(j)},
            Rebound{-valueOf(k), valueOf(v2), valueOf(after2)}};
}

} // namespace carom

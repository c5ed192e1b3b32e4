#pragma once

#include "core/sweeps/ball_terms.h"
#include "core/sweeps/bounce.h"

namespace carom {

/// The directions in which a surface with this friction can push, for drawing.
inline Polygon frictionCone(Vec2 point, Vec2 normal, double friction, double size) {
    const Vec2 side = unitOr(normal + friction * perp(normal));
    return {{point, point + size * side, point + size * (2 * dot(side, normal) * normal - side)}};
}

/// A ball's turning, in a tracer's terms.
template <class Trace>
struct Rotor {
    ScalarOf<Trace> spin;
    ScalarOf<Trace> radius;
    ScalarOf<Trace> inertia;
};

template <bool Second, class Trace>
Rotor<Trace> rotorAt(Trace& trace, const MovingBall& ball, const ScalarOf<Trace>& t) {
    auto spin = trace.given(Second ? "ω_2" : "ω", ball.spin);
    if (ball.spinAcceleration != 0)
        spin = trace.let(Second ? "ω_2in" : "ω_in", Text::tr("The spin at the impact"),
                         spin + t * trace.given(Second ? "ω_2rate" : "ω_rate", ball.spinAcceleration));
    return {spin, trace.known(Second ? named::secondRadius : named::radius, ball.radius),
            trace.given(Second ? "κ_2" : "κ", ball.inertia)};
}

/// Coulomb's law, after the push: the impulse along the surface that would end the slip, as far as μ times the
/// push allows. `other` is null for a wall, whose velocity at the contact is the second rebound's.
template <class Trace>
void grip(Trace& trace, std::array<Rebound, 2>& rebounds, const Touch<Trace>& touch, const MovingBall& ball,
          const MovingBall* other, double friction) {
    trace.stage(stage::friction);
    const double speed = std::max(magnitude(rebounds[0].before), magnitude(rebounds[1].before));
    const auto mu = trace.given("μ", friction);
    const auto [spin, r, k] = rotorAt<false>(trace, ball, touch.time);
    const auto second = other ? std::optional(rotorAt<true>(trace, *other, touch.time)) : std::nullopt;
    const auto v = trace.known(afterPush<false>(true), rebounds[0].after);
    const auto v2 = trace.known(other ? afterPush<true>(true) : named::wallVelocity, rebounds[1].after);
    const auto m = trace.known({"m", Role::Mass}, ball.mass);
    const auto m2 = trace.known("m_2", other ? other->mass : infinity);

    const auto along = trace.let(named::tangent, Text::tr("The direction along the surface"), perp(touch.normal));
    trace.unitVector(along, touch.point);
    const auto own = dot(other || valueOf(v2) != Vec2{} ? v - v2 : v, along) - spin * r;
    const auto slip = trace.let({"slip", Role::Closing, nullptr, Dimension::Speed},
                                Text::tr("How fast the surfaces slip past each other"),
                                second ? own - second->spin * second->radius : own);
    const auto needed = trace.let(
        {"f_0", Role::Second}, Text::tr("The impulse along the surface that would stop the slip"),
        second ? -slip / ((1.0 + 1.0 / k) / m + (1.0 + 1.0 / second->inertia) / m2) : -slip * k / (1.0 + k));
    const auto limit =
        trace.let({"f_max", Role::Normal}, Text::tr("The most that friction can give: the edge of its cone"),
                  mu * trace.known("j", rebounds[0].push));
    trace.draw(limit, [&] {
        return mark::Ghost{frictionCone(valueOf(touch.point), valueOf(touch.normal), friction, 1.6 * ball.radius)};
    });
    const bool grips = trace.check("grips", Text::tr("Is the impulse within the cone?"), abs(needed) <= limit,
                                   Text::tr("yes: it grips, and leaves rolling"), Text::tr("no: it skids"));
    const auto f = grips ? needed
                         : trace.let({"f", Role::Second}, Text::tr("So friction gives all that it can"),
                                     valueOf(needed) > 0 ? limit : -limit);

    const auto share = second ? f / m : f;
    const auto after =
        trace.let(named::rebound, Text::tr("Friction changes the velocity along the surface"), v + share * along);
    trace.velocity(after, touch.center, speed);
    rebounds[0].after = valueOf(after);
    rebounds[0].spin =
        valueOf(trace.let({"ω'", Role::Angle}, Text::tr("It acts at the rim, so it turns the ball too"),
                          spin - (second ? f / (m * k * r) : f / (k * r))));
    if (!second) return;
    const auto after2 =
        trace.let(named::secondRebound, Text::tr("The other ball takes it the opposite way"), v2 - f / m2 * along);
    trace.velocity(after2, valueOf(touch.point) - other->radius * valueOf(touch.normal), speed);
    rebounds[1].after = valueOf(after2);
    rebounds[1].spin = valueOf(trace.let("ω_2'", Text::tr("And is turned the same way"),
                                         second->spin - f / (m2 * second->inertia * second->radius)));
}

} // namespace carom

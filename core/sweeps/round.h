#pragma once

#include "core/sweeps/ball_terms.h"
#include "core/sweeps/quartic.h"

namespace carom {

/// One centre as seen from another, and the distance at which their shapes touch.
template <class Trace>
struct Relative {
    VectorOf<Trace> w;
    VectorOf<Trace> v;
    VectorOf<Trace> g;
    ScalarOf<Trace> reach;
    double tolerance = 0;
    double speedNoise = 0;
};

template <class Trace>
using MaybeTime = std::optional<ScalarOf<Trace>>;

/// Solves |w + t v| = R. The discriminant is written with a cross product, which does not cancel for a small,
/// distant target.
template <class Trace>
inline MaybeTime<Trace> straightToRim(Trace& trace, const Relative<Trace>& x) {
    const auto b =
        trace.let({"b", Role::Second, "β"}, Text::tr("The closing speed, times the distance"), -dot(x.w, x.v));
    if (!trace.check({"closing", Role::Closing}, Text::tr("Is the ball closing in?"), b > 0.0, justYes,
                     Text::tr("no: it is moving away")))
        return std::nullopt;
    const auto a = trace.let({"a", Role::First, "α"}, Text::tr("The square of the speed"), dot(x.v, x.v));
    const auto delta =
        trace.let(named::discriminant, Text::tr("The discriminant of the quadratic for the time of touching"),
                  a * square(x.reach) - square(cross(x.w, x.v)));
    if (!trace.check({"meets", Role::Meets}, Text::tr("Does the path come close enough?"), delta > 0.0, justYes,
                     Text::tr("no: it passes by")) ||
        trace.guard({"graze", Role::Meets}, Text::tr("Would it cut in by no more than rounding?"),
                    delta <= trace.slack(valueOf(2.0 * a * x.reach) * x.tolerance),
                    Text::tr("yes: it only grazes")) ||
        trace.guard("rounding", Text::tr("Is the closing speed only rounding?"),
                    b <= trace.slack(x.speedNoise * magnitude(valueOf(x.w))),
                    Text::tr("yes: it counts as not closing")))
        return std::nullopt;
    const auto c =
        trace.let({"c", Role::None, "γ"}, Text::tr("How much further apart than touching they are, in squares"),
                  dot(x.w, x.w) - square(x.reach));
    if (trace.guard("overlapping", Text::tr("Do they touch already?"), c <= 0.0, justYes))
        return trace.let(named::time, Text::tr("So the impact is now"), 0.0);
    return trace.let(named::time, Text::tr("The time of impact: the earlier root"), c / (b + sqrt(delta)));
}

/// The same from inside, where the later root counts.
template <class Trace>
MaybeTime<Trace> straightToRimFromInside(Trace& trace, const Relative<Trace>& x) {
    const auto a = trace.let({"a", Role::First, "α"}, Text::tr("The square of the speed"), dot(x.v, x.v));
    if (trace.guard({"still", Role::Still}, Text::tr("Is the ball at rest?"), a == 0.0,
                    Text::tr("yes: it never arrives")))
        return std::nullopt;
    const auto b = trace.let({"b", Role::Second, "β"},
                             Text::tr("The speed towards the circle's centre, times the distance"), -dot(x.w, x.v));
    const auto delta =
        trace.let(named::discriminant, Text::tr("The discriminant of the quadratic for the time of touching"),
                  a * square(x.reach) - square(cross(x.w, x.v)));
    return trace.let(named::time, Text::tr("The time of impact: from inside, the later root"),
                     max((b + sqrt(max(delta, 0.0))) / a, 0.0));
}

template <class Trace>
MaybeTime<Trace> fallToRim(Trace& trace, const Relative<Trace>& x, RimSide side) {
    const auto root =
        firstCrossing({valueOf(x.w), valueOf(x.v), valueOf(x.g)}, valueOf(x.reach), side, x.tolerance);
    const auto roots = trace.let(
        "roots",
        Text::tr("On a parabola, touching is a quartic in t: look for a root at which the ball is closing"),
        root ? 1.0 : 0.0);
    if (root) trace.routine();
    if (!trace.check({"meets", Role::Meets}, Text::tr("Is there one?"), roots > 0.0, justYes,
                     Text::tr("no: it passes by")))
        return std::nullopt;
    const auto distanceAt = [&](const ScalarOf<Trace>& t) { return length(x.w + t * x.v + square(t) / 2.0 * x.g); };
    if (std::abs(valueOf(distanceAt(*root) - x.reach)) > 1e-6 * valueOf(x.reach))
        return trace.let(named::time, Text::tr("They overlap already, so the impact is when it first closes in"),
                         *root);
    const auto coefficient = [&](const char* name, const Text& text, const ScalarOf<Trace>& term) {
        auto recorded = trace.let(name, text, term);
        trace.routine();
        return recorded;
    };
    const auto q4 = coefficient("q_4", Text::tr("Square both sides and multiply out: the coefficient of t⁴"),
                                dot(x.g, x.g) / 4.0);
    const auto q3 = coefficient("q_3", Text::tr("The coefficient of t³"), dot(x.v, x.g));
    const auto q2 = coefficient("q_2", Text::tr("The coefficient of t²"), dot(x.v, x.v) + dot(x.w, x.g));
    const auto q1 = coefficient("q_1", Text::tr("The coefficient of t"), 2.0 * dot(x.w, x.v));
    const auto q0 = coefficient("q_0", Text::tr("The constant"), dot(x.w, x.w) - square(x.reach));
    return trace.solve(named::time,
                       Text::tr("The time of impact: the quartic's first root at which the ball is closing"), *root,
                       [&](const auto& t) { return distanceAt(t) == x.reach; }, {q0, q1, q2, q3, q4});
}

template <class Trace>
inline MaybeTime<Trace> timeToRim(Trace& trace, const Relative<Trace>& x, RimSide side) {
    if (valueOf(x.g) != Vec2{}) return fallToRim(trace, x, side);
    return side == RimSide::Outside ? straightToRim(trace, x) : straightToRimFromInside(trace, x);
}

/// A ball stays on the side that its centre is on, unless it is too big to fit inside.
inline RimSide sideOf(const Wall& wall, Vec2 center, double radius) {
    return radius <= wall.radius && length(center - wall.center()) < wall.radius ? RimSide::Inside
                                                                                 : RimSide::Outside;
}

/// From the normal, the point of the ball that touches, and where it does so.
template <class Trace>
inline Touch<Trace> touchAlong(Trace& trace, const BallTerms<Trace>& ball, const ScalarOf<Trace>& t,
                               const VectorOf<Trace>& center, const VectorOf<Trace>& normal) {
    const auto lead =
        trace.letPoint(named::lead, Text::tr("The predicted impact point on the ball"), ball.c - ball.r * normal);
    const auto point = trace.letPoint(named::point, Text::tr("Where S is at the impact"), ball.carry(lead, t));
    trace.unitVector(normal, point);
    return {t, center, point, normal};
}

/// When a ball meets a corner or a fixed circle, if it ever does.
template <class Trace>
inline std::optional<Touch<Trace>> sweepRound(Trace& trace, const MovingBall& moving, const Wall& wall,
                                              const Quantity& velocity = named::velocity) {
    const auto ball = knownBall(trace, moving, velocity);
    const bool corner = wall.radius == 0;
    const RimSide side = corner ? RimSide::Outside : sideOf(wall, moving.flight.position, moving.radius);
    const auto e = trace.givenPoint(
        corner ? Quantity("E", Role::None, wall.kind == Wall::Kind::End ? "B" : "A") : "O", wall.center());
    const auto w = trace.let(named::offset,
                             corner ? Text::tr("From the corner to the ball's centre")
                                    : Text::tr("From the circle's centre to the ball's"),
                             ball.c - e);
    trace.arrow(w, e);
    const auto reach = [&] {
        if (corner) return ball.r;
        const auto rim = trace.given({"r_O", Role::Radius}, wall.radius);
        return trace.let(named::reach, Text::tr("How far apart the centres are at a touch"),
                         side == RimSide::Inside ? rim - ball.r : rim + ball.r);
    }();
    const auto t = timeToRim(trace,
                             Relative<Trace>{w, ball.v, ball.g, reach, ball.tolerance(),
                                             speedNoiseFraction * magnitude(valueOf(ball.v))},
                             side);
    if (!t) return std::nullopt;

    const auto center = centerAtImpact(trace, ball, *t);
    if (trace.guard("exactFit", Text::tr("Are the centres the same?"), center == e,
                    Text::tr("yes: the ball fills the circle")))
        return touchAlong(trace, ball, *t, center,
                          trace.let(named::contactNormal, Text::tr("The contact normal opposes the velocity"),
                                    unitOr(-valueOf(ball.v))));
    const auto outward = (side == RimSide::Inside) ? e - center : center - e;
    return touchAlong(trace, ball, *t, center,
                      trace.let(named::contactNormal,
                                Text::tr("The contact normal runs from the point of contact to the centre"),
                                outward / length(outward)));
}

} // namespace carom

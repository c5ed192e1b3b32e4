#pragma once

// A ball against a driven wall, worked out in the wall's own frame. The wall and its motion are as at time 0.

#include "core/sweeps/face.h"
#include "core/sweeps/round.h"

#include <numbers>

namespace carom {

/// A circle that spins about its own centre keeps its place.
inline bool turnsOutline(const Wall& wall, const WallMotion& motion) {
    return motion.spin != 0 && (wall.kind != Wall::Kind::Circle || wall.center() != motion.pivot);
}

/// The ball as a wall that does not turn sees it.
inline MovingBall seenFrom(const WallMotion& motion, MovingBall ball) {
    ball.flight.velocity -= motion.velocity;
    return ball;
}

inline constexpr Quantity driveVelocity{"v_d", Role::Second, nullptr, Dimension::Speed};

/// Lists what the wall's motion adds to the givens.
template <class Trace>
void givenMotion(Trace& trace, const WallMotion& motion) {
    if (motion.velocity != Vec2{})
        trace.given(motion.spin == 0 ? named::wallVelocity : driveVelocity, motion.velocity);
    if (motion.spin == 0) return;
    trace.given("ω_w", motion.spin);
    trace.givenPoint("H", motion.pivot);
}

/// For a wall that keeps its direction. `sweepFixed(ball, velocity)` is the sweep against one that stands still.
template <class Trace>
std::optional<Touch<Trace>> sweepTravelling(Trace& trace, const MovingBall& ball, const WallMotion& motion,
                                            const auto& sweepFixed) {
    if (motion.velocity == Vec2{}) return sweepFixed(ball, named::velocity);
    const auto u = trace.known(motion.spin == 0 ? named::wallVelocity : driveVelocity, motion.velocity);
    trace.let(named::relativeVelocity,
              Text::tr("Travel with the wall: it stands still, and the ball has this velocity"),
              trace.known(named::velocity, ball.flight.velocity) - u);
    std::optional<Touch<Trace>> touch = sweepFixed(seenFrom(motion, ball), named::relativeVelocity);
    if (!touch) return touch;
    touch->point = trace.letPoint({"P_w", Role::Point}, Text::tr("Meanwhile the wall has carried that point on"),
                                  touch->point + touch->time * u);
    touch->center = valueOf(touch->center) + valueOf(touch->time) * motion.velocity;
    trace.draw("P_w", [&] { return mark::Ghost{Circle{valueOf(touch->center), ball.radius}}; });
    return touch;
}

/// How far a search for the time of a touch got.
struct TurningSearch {
    double time = 0; ///< Of the touch, or else up to which there is none.
    bool touches = false;
    int rounds = 0;
};

/// Conservative advancement against a spinning wall, to `horizon` or for a bounded number of rounds. A face counts
/// with its two ends. The rounds do not depend on the horizon.
TurningSearch searchTurning(const MovingBall& ball, const Wall& wall, const WallMotion& motion, double horizon);

/// The ball's path in the wall's own frame, for drawing.
Polyline pathSeenFrom(const WallMotion& motion, const Flight& flight, double duration);

/// Where a ball touches a spinning wall, at the time that the search found.
template <class Trace>
Touch<Trace> touchTurning(Trace& trace, const MovingBall& moving, const Wall& wall, const WallMotion& motion,
                          const TurningSearch& search) {
    const auto ball = knownBall(trace, moving);
    const auto h = trace.knownPoint("H", motion.pivot);
    const auto t = trace.let(
        named::time,
        Text::tr(
            "No formula gives the time: advance by steps too short to close the gap, until it is gone (%1 steps)")
            .arg(search.rounds),
        search.time);
    trace.draw(t, [&] { return mark::Ghost{pathSeenFrom(motion, moving.flight, search.time)}; });
    const auto center = centerAtImpact(trace, ball, t);
    const auto angle = trace.let({"θ", Role::Angle}, Text::tr("How far the wall has turned by then, in degrees"),
                                 trace.known("ω_w", motion.spin) * t * 180.0 / trace.known("π", std::numbers::pi));
    const auto pivot = motion.velocity == Vec2{}
                           ? h
                           : trace.letPoint("H'", Text::tr("Where its pivot is"),
                                            h + t * trace.known(driveVelocity, motion.velocity));
    const auto w = trace.let(named::offset, Text::tr("From the pivot to the centre"), center - pivot);
    const auto seen = trace.letPoint("C_w", Text::tr("Turn that back: the centre in the wall's own frame"),
                                     h + cosDegrees(angle) * w - sinDegrees(angle) * perp(w));
    trace.draw(seen, [&] { return mark::Ghost{Circle{valueOf(seen), moving.radius}}; });

    const auto nearest = [&] {
        if (wall.kind != Wall::Kind::Face) return trace.givenPoint("O", wall.center());
        const auto a = trace.givenPoint("A", wall.edge.from);
        const auto d = trace.let(named::direction, Text::tr("The direction of the edge"),
                                 trace.givenPoint("B", wall.edge.to) - a);
        const auto along = trace.let(named::along, Text::tr("Project the centre onto the edge, and clamp"),
                                     clamp(dot(seen - a, d) / dot(d, d), 0.0, 1.0));
        return trace.letPoint(named::closest, Text::tr("The closest point"), a + along * d);
    }();
    const bool isRim = (wall.kind == Wall::Kind::Circle);
    const bool inside = isRim && (sideOf(wall, moving.flight.position, moving.radius) == RimSide::Inside);
    const auto away = inside ? nearest - seen : seen - nearest;
    const auto distance =
        trace.let(named::distance, Text::tr("How far away it is, which shows that they touch"), length(away));
    const auto own = trace.let({"n_w", Role::Unit}, Text::tr("The normal in the wall's frame"),
                               valueOf(distance) > 0 ? away / distance : unitOr(-moving.flight.velocity));
    const auto normal = trace.let(named::contactNormal, Text::tr("Turn it forwards again"),
                                  cosDegrees(angle) * own + sinDegrees(angle) * perp(own));
    const auto point = trace.letPoint(named::point, Text::tr("The point of contact"), center - ball.r * normal);
    trace.unitVector(normal, point);
    return {t, center, point, normal};
}

/// Of the point of the wall that is touched.
template <class Trace>
inline VectorOf<Trace> surfaceVelocity(Trace& trace, const WallMotion& motion, const Touch<Trace>& touch) {
    if (motion.spin == 0) return trace.known(named::wallVelocity, motion.velocity);
    const Text text = Text::tr("The wall's own velocity at that point");
    const auto spin = trace.known("ω_w", motion.spin);
    const auto h = trace.knownPoint("H", motion.pivot);
    if (motion.velocity == Vec2{}) return trace.let(named::wallVelocity, text, spin * perp(touch.point - h));
    const auto u = trace.known(driveVelocity, motion.velocity);
    return trace.let(named::wallVelocity, text, u + spin * perp(touch.point - (h + touch.time * u)));
}

} // namespace carom

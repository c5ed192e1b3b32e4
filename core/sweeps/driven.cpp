#include "core/sweeps/driven.h"

#include "core/geometry/elementary.h"
#include "core/queries/closest_point.h"
#include "core/sweeps/departure.h"

namespace carom {
namespace {

constexpr int mostTurningRounds = 400;

/// The position and the velocity that a wall sees, once it has turned for time t.
Flight flightSeenFrom(const WallMotion& motion, const Flight& flight, double t) {
    const Flight now = (flight - Flight{motion.pivot, motion.velocity}).from(t);
    const Vec2 turn = headingInRadians(motion.spin * t);
    const auto turnedBack = [&](Vec2 vector) { return turn.x * vector - turn.y * perp(vector); };
    return {motion.pivot + turnedBack(now.position), turnedBack(now.velocity - motion.spin * perp(now.position))};
}

struct Gap {
    double size = 0;
    double rate = 0;
};

} // namespace

// The distance to an edge is convex. So where the ball's acceleration in the wall's frame is at most A, the gap
// stays above g + g′h − Ah²/2, and the root of that is a safe step. Such steps converge as fast as Newton's.
TurningSearch searchTurning(const MovingBall& ball, const Wall& wall, const WallMotion& motion, double horizon) {
    const bool inside =
        wall.kind == Wall::Kind::Circle && sideOf(wall, ball.flight.position, ball.radius) == RimSide::Inside;
    const double tolerance =
        touchingFraction * std::max({magnitude(ball.flight.position), magnitude(motion.pivot), ball.radius});
    const double room = std::max(wall.radius - ball.radius, tolerance);
    const auto gapAt = [&](double t) -> Gap {
        const Flight seen = flightSeenFrom(motion, ball.flight, t);
        const Vec2 away =
            seen.position -
            (wall.kind == Wall::Kind::Face ? approach(wall.edge, seen.position).closest.point : wall.center());
        if (inside) return {(square(room) - dot(away, away)) / (2 * room), -dot(away, seen.velocity) / room};
        return {length(away) - wall.radius - ball.radius, dot(unitOr(away, {}), seen.velocity)};
    };

    const double spin = std::abs(motion.spin);
    const double pull = length(ball.flight.acceleration);
    const double longest = std::min(1 / spin, inside && pull > 0 ? std::sqrt(room / pull) : 1e6);
    TurningSearch search;
    for (double before = 0; search.time <= horizon && search.rounds < mostTurningRounds; ++search.rounds) {
        const Flight now = (ball.flight - Flight{motion.pivot, motion.velocity}).from(search.time);
        const double speed = length(now.velocity) + pull * longest;
        const double arm = length(now.position) + speed * longest;
        const auto [gap, rate] = gapAt(search.time);
        if (gap <= 0 &&
            -rate > 10 * speedNoiseFraction *
                        (length(now.velocity) + length(motion.velocity) + spin * length(now.position))) {
            // The steps aim a tolerance deep, so that they arrive. One of Newton's takes that back.
            search.time = std::max(search.time - gap / rate, before);
            search.touches = true;
            break;
        }
        double bend = pull + 2 * spin * speed + square(spin) * arm;
        if (inside) bend += square(speed + spin * arm) / room;
        const double step = bend > 0 ? timeToCover(std::max(gap, 0.0) + tolerance, -rate, bend) : longest;
        before = gap > 0 ? search.time : search.time + std::min(step, longest);
        search.time += std::min(step, longest);
    }
    return search;
}

Polyline pathSeenFrom(const WallMotion& motion, const Flight& flight, double duration) {
    constexpr int pieces = 64;
    Polyline path;
    // The last turn is enough.
    const double start = std::max(0.0, duration - 2 * std::numbers::pi / std::abs(motion.spin));
    for (int i = 0; i <= pieces; ++i)
        path.points.push_back(flightSeenFrom(motion, flight, start + (duration - start) * i / pieces).position);
    return path;
}

} // namespace carom

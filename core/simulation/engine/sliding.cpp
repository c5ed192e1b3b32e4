#include "core/simulation/engine/sliding.h"

#include "core/simulation/engine/broad_phase.h"
#include "core/simulation/engine/slow_contact.h"
#include "core/sweeps/departure.h"
#include "core/sweeps/slope.h"

namespace carom {
namespace {

double roundingAt(const Segment& edge, double radius) {
    return touchingFraction * std::max({magnitude(edge.from), magnitude(edge.to), radius});
}

double timeToLeave(const Segment& edge, const Flight& flight, double past) {
    const Vec2 along = unitOr(edge.to - edge.from);
    return leaveInterval(-past, length(edge.to - edge.from) + past, dot(flight.position - edge.from, along),
                         dot(flight.velocity, along), dot(flight.acceleration, along))
        .delay;
}

bool liesUnder(const Segment& edge, Vec2 center, double radius, const Wall& wall) {
    const Vec2 left = unitOr(perp(edge.to - edge.from));
    const Vec2 up = dot(center - edge.from, left) > 0 ? left : -left;
    const auto isUnder = [&](Vec2 point) {
        return dot(point - edge.from, up) + wall.radius <= roundingAt(edge, radius);
    };
    return wall.kind == Wall::Kind::Face ? isUnder(wall.edge.from) && isUnder(wall.edge.to)
                                         : isUnder(wall.center());
}

/// A ball on a face, as that sees it.
struct Riding {
    Flight flight;
    Vec2 faceVelocity;
    Slide slide;
    double spin = 0;
};

/// The flight along a face, if the ball lies on it and would stay a while.
std::optional<Riding> rideOn(const World& world, BallIndex ball, const Wall& face, double mostLift) {
    const Trajectory& motion = world.motions[ball];
    const WallMotion drive = world.motionOfWall(face, world.now);
    const Proximity near = proximity(face, motion.position, motion.radius);
    const double rounding = roundingAt(face.edge, motion.radius);
    const Vec2 velocity = motion.velocity - drive.velocity;
    const double lift = dot(velocity, near.normal);
    const double noise = 4 * speedNoiseFraction * (length(motion.velocity) + length(drive.velocity));
    if (drive.spin != 0 || std::abs(near.gap) > std::max(tuning::slideGap * motion.radius, rounding) ||
        std::abs(lift) > mostLift + noise ||
        -dot(world.gravity, near.normal) <= speedNoiseFraction * magnitude(world.gravity))
        return std::nullopt;

    MovingBall moving = world.movingBall(ball, world.now);
    Flight& flight = moving.flight = {motion.position - near.gap * near.normal, velocity - lift * near.normal};
    const double friction = world.frictionBetween(world.records[ball].body, face.body);
    // The event at which a slip ends leaves as much of it as the clock's rounding gives.
    const double slipNoise =
        100 * noise + 1e-14 * (1 + world.now) * (1 + friction + friction / moving.inertia) * length(world.gravity);
    const Slide slide = slideOn(silent, moving, world.gravity, near.normal, friction, slipNoise);
    flight.acceleration = slide.acceleration;
    if (magnitude(flight.acceleration) <= speedNoiseFraction * magnitude(world.gravity)) flight.acceleration = {};
    if (magnitude(flight.velocity) <= noise + 1e-12 * slowSpeed(world, ball)) flight.velocity = {};
    // Such a ball is as good as off the end already.
    const double time = timeToLeave(face.edge, flight, 0);
    if (time < tuning::instant && length(flight.positionAt(time) - flight.position) <= rounding)
        return std::nullopt;
    return Riding{flight, drive.velocity, slide,
                  slide.rolls ? cross(near.normal, flight.velocity) / motion.radius : moving.spin};
}

/// A wall of another body stays under a face only while neither moves.
bool keepsItsPlaceBeside(const World& world, const Wall& face, const Wall& wall) {
    const auto travels = [&](const Wall& own) {
        return world.drivenOf(own.body) && world.drivenOf(own.body)->travels();
    };
    return face.body == wall.body || (!travels(face) && !travels(wall));
}

/// Whether a wall that the ball touches would be back in its way at once, and again after each bounce.
bool isWedged(const World& world, BallIndex ball, const Wall& face, const Riding& riding) {
    const double radius = world.motions[ball].radius;
    const Flight& flight = riding.flight;
    bool wedged = false;
    world.forEachNearWall(ball, [&](WallIndex, const Wall& wall) {
        const Proximity near = proximity(wall, flight.position, radius);
        if (near.gap > tuning::slideGap * radius) return;
        const Vec2 surface = surfaceVelocity(world, ball, wall, near);
        const bool keepsLevel =
            keepsItsPlaceBeside(world, face, wall) || dot(surface - riding.faceVelocity, near.normal) == 0;
        if (keepsLevel && liesUnder(face.edge, flight.position, radius, wall)) return;
        const Vec2 velocity = flight.velocity + riding.faceVelocity - surface;
        const double leaving = dot(velocity, near.normal);
        const double pressing = std::max(-dot(flight.acceleration, near.normal), 0.0);
        wedged = wedged || near.gap < -tuning::slideGap * radius ||
                 leaving < pressing * tuning::instant - speedNoiseFraction * length(velocity) ||
                 (pressing > 0 && length(velocity) < length(flight.acceleration) * tuning::tick / 8);
    });
    return wedged;
}

bool isAlone(const World& world, BallIndex ball) {
    const Trajectory& motion = world.motions[ball];
    bool alone = true;
    forEachNeighbour(world, ball, [&](BallIndex other) {
        const Trajectory& second = world.motions[other];
        alone = alone && length(world.flightAt(second, world.now).position - motion.position) >
                             motion.radius + second.radius +
                                 (second.mode == BallMode::Flying ? 0 : world.setting->contactMargin);
    });
    return alone;
}

} // namespace

[[gnu::noinline]] bool trySliding(World& world, BallIndex ball, double mostLift) {
    if (world.gravity == Vec2{} || !isAlone(world, ball)) return false;
    WallIndex track = noWall;
    Riding best;
    const Vec2 velocity = world.motions[ball].velocity;
    const auto change = [&](const Riding& riding) {
        return length(riding.flight.velocity + riding.faceVelocity - velocity);
    };
    world.forEachNearWall(ball, [&](WallIndex index, const Wall& face) {
        const auto riding = face.kind == Wall::Kind::Face ? rideOn(world, ball, face, mostLift) : std::nullopt;
        if (!riding || (track != noWall && std::pair(change(*riding), index) >= std::pair(change(best), track)))
            return;
        if (!isWedged(world, ball, face, *riding)) std::tie(track, best) = std::pair(index, *riding);
    });
    if (track == noWall) return false;

    world.setMotion(ball, best.flight.position,
                    best.faceVelocity == Vec2{} ? best.flight.velocity : best.flight.velocity + best.faceVelocity);
    world.motions[ball].mode = BallMode::Flying;
    world.motions[ball].track = track;
    world.supports.resize(world.motions.size());
    world.supports[ball].slideAcceleration = best.flight.acceleration;
    world.supports[ball].slipsFor = best.slide.slipsFor;
    if (world.setting->rough) world.setSpin(ball, best.spin, best.slide.spinAcceleration);
    return true;
}

[[gnu::noinline]] double timeToTracksEnd(const World& world, BallIndex ball) {
    const Trajectory& motion = world.motions[ball];
    const Wall face = world.wallAt(motion.track, motion.since);
    const Flight flight = world.flightOf(motion) - Flight{{}, world.motionOfWall(face, motion.since).velocity};
    // A few roundings further, so that the ball is then surely off the edge.
    return std::min(timeToLeave(face.edge, flight, 4 * roundingAt(face.edge, motion.radius)),
                    world.supports[ball].slipsFor);
}

[[gnu::noinline]] bool liesUnderTrack(const World& world, BallIndex ball, const Wall& wall) {
    const Trajectory& motion = world.motions[ball];
    const Wall face = world.wallAt(motion.track, motion.since);
    return keepsItsPlaceBeside(world, face, wall) && liesUnder(face.edge, motion.position, motion.radius, wall);
}

} // namespace carom

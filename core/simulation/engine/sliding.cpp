#include "core/simulation/engine/sliding.h"

#include "core/simulation/engine/departure.h"
#include "core/simulation/engine/slow_contact.h"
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

/// The flight along a face, if the ball lies on it and would stay a while.
std::optional<Flight> flightAlong(const World& world, BallIndex ball, const Wall& face, double mostLift) {
    const Trajectory& motion = world.motions[ball];
    const Proximity near = proximity(face, motion.position, motion.radius);
    const double rounding = roundingAt(face.edge, motion.radius);
    const double lift = dot(motion.velocity, near.normal);
    const double noise = 4 * speedNoiseFraction * length(motion.velocity);
    if (std::abs(near.gap) > std::max(tuning::slideGap * motion.radius, rounding) ||
        std::abs(lift) > mostLift + noise ||
        -dot(world.gravity, near.normal) <= speedNoiseFraction * magnitude(world.gravity))
        return std::nullopt;

    Flight flight{motion.position - near.gap * near.normal, motion.velocity - lift * near.normal};
    flight.acceleration =
        slideAcceleration(silent, {flight.position, motion.radius}, world.records[ball].mass, world.gravity,
                          flight.position - motion.radius * near.normal, near.normal);
    if (magnitude(flight.acceleration) <= speedNoiseFraction * magnitude(world.gravity)) flight.acceleration = {};
    if (magnitude(flight.velocity) <= noise + 1e-12 * slowSpeed(world, ball)) flight.velocity = {};
    // Such a ball is as good as off the end already.
    const double time = timeToLeave(face.edge, flight, 0);
    return time < tuning::instant && length(flight.positionAt(time) - flight.position) <= rounding
               ? std::nullopt
               : std::optional(flight);
}

/// Whether a wall that the ball touches would be back in its way at once, and again after each bounce.
bool isWedged(const World& world, BallIndex ball, const Segment& edge, const Flight& flight) {
    const double radius = world.motions[ball].radius;
    bool wedged = false;
    world.forEachNearWall(ball, [&](WallIndex index) {
        const Wall& wall = world.setting->walls.all()[index];
        const Proximity near = proximity(wall, flight.position, radius);
        if (near.gap > tuning::slideGap * radius || liesUnder(edge, flight.position, radius, wall)) return;
        const double leaving = dot(flight.velocity, near.normal);
        const double pressing = std::max(-dot(flight.acceleration, near.normal), 0.0);
        wedged = wedged || near.gap < -tuning::slideGap * radius ||
                 leaving < pressing * tuning::instant - speedNoiseFraction * length(flight.velocity) ||
                 (pressing > 0 && length(flight.velocity) < length(flight.acceleration) * tuning::tick / 8);
    });
    return wedged;
}

bool isAlone(const World& world, BallIndex ball) {
    const Trajectory& motion = world.motions[ball];
    bool alone = true;
    world.forEachNeighbour(ball, [&](BallIndex other) {
        const Trajectory& second = world.motions[other];
        alone = alone && length(world.flightAt(second, world.now).position - motion.position) >
                             motion.radius + second.radius +
                                 (second.mode == BallMode::Flying ? 0 : world.setting->contactMargin);
    });
    return alone;
}

} // namespace

bool trySliding(World& world, BallIndex ball, double mostLift) {
    if (world.gravity == Vec2{} || !isAlone(world, ball)) return false;
    WallIndex track = noWall;
    Flight best;
    const Vec2 velocity = world.motions[ball].velocity;
    world.forEachNearWall(ball, [&](WallIndex index) {
        const Wall& face = world.setting->walls.all()[index];
        const auto flight = face.kind == Wall::Kind::Face ? flightAlong(world, ball, face, mostLift) : std::nullopt;
        if (!flight || (track != noWall && std::pair(length(flight->velocity - velocity), index) >=
                                               std::pair(length(best.velocity - velocity), track)))
            return;
        if (!isWedged(world, ball, face.edge, *flight)) std::tie(track, best) = std::pair(index, *flight);
    });
    if (track == noWall) return false;

    world.setMotion(ball, best.position, best.velocity);
    world.motions[ball].mode = BallMode::Flying;
    world.motions[ball].track = track;
    world.supports.resize(world.motions.size());
    world.supports[ball].slideAcceleration = best.acceleration;
    return true;
}

double timeToTracksEnd(const World& world, BallIndex ball) {
    const Trajectory& motion = world.motions[ball];
    const Segment& edge = world.setting->walls.all()[motion.track].edge;
    // A few roundings further, so that the ball is then surely off the edge.
    return timeToLeave(edge, world.flightOf(motion), 4 * roundingAt(edge, motion.radius));
}

bool liesUnderTrack(const World& world, BallIndex ball, const Wall& wall) {
    const Trajectory& motion = world.motions[ball];
    return liesUnder(world.setting->walls.all()[motion.track].edge, motion.position, motion.radius, wall);
}

} // namespace carom

#pragma once

#include "core/simulation/engine/world.h"
#include "core/sweeps/round.h"

// Which contacts are slow: the ones that the solver looks after for supported balls, in place of events.

namespace carom {

/// How two surfaces lie to each other.
struct Proximity {
    enum class Curve { Flat, Outside, Inside };

    Vec2 normal;
    double gap = infinity;
    Curve curve = Curve::Flat;
    double distance = 0; ///< For curved surfaces, between the centres.
};

inline Proximity aroundCenter(Vec2 offset, double reach, RimSide side) {
    const double distance = length(offset);
    const Vec2 outward = distance > 0 ? offset / distance : Vec2{1, 0};
    if (side == RimSide::Inside) return {-outward, reach - distance, Proximity::Curve::Inside, distance};
    return {outward, distance - reach, Proximity::Curve::Outside, distance};
}

inline Proximity proximity(const Wall& wall, Vec2 center, double radius) {
    if (wall.kind != Wall::Kind::Face) {
        const RimSide side = sideOf(wall, center, radius);
        return aroundCenter(center - wall.center(),
                            side == RimSide::Inside ? wall.radius - radius : wall.radius + radius, side);
    }
    const Vec2 d = wall.edge.to - wall.edge.from;
    const Vec2 w = center - wall.edge.from;
    if (!between(0, dot(w, d), dot(d, d))) return {};
    const Vec2 normal = (cross(d, w) >= 0 ? perp(d) : -perp(d)) / length(d);
    return {normal, dot(w, normal) - radius};
}

/// A floor for what is slow, which keeps mere rounding from being taken for an impact, again and again.
inline double roundingOf(Vec2 velocity) {
    return 1e-9 * magnitude(velocity);
}

/// From this radius up, a ball's size does not lower the speed that gravity makes slow.
inline double slowRadius(const World& world) {
    return world.setting->slowUnderGravity * (tuning::tick / tuning::slowFractionOfRadius);
}

/// The fastest approach that is slow for this ball.
inline double slowSpeed(const World& world, BallIndex ball) {
    const Trajectory& motion = world.motions[ball];
    const double wanted = world.gravity == Vec2{} ? tuning::slowFractionOfPeak * world.records[ball].peakApproach
                                                  : world.setting->slowUnderGravity;
    return std::max(std::min(wanted, tuning::slowFractionOfRadius * motion.radius / tuning::tick),
                    roundingOf(motion.velocity));
}

inline double slowSpeed(const World& world, BallIndex a, BallIndex b) {
    const double first = slowSpeed(world, a);
    const double second = slowSpeed(world, b);
    return world.gravity == Vec2{} ? std::max(first, second) : std::min(first, second);
}

/// Whether a supported ball is being led round the inside of a circle.
inline bool takesChords(const World& world, BallIndex ball) {
    return world.nextTick - world.supports[ball].lastChord <= 2;
}

/// A pair that races round a rim closes again between ticks. So once it has sunk in, it may close only more slowly
/// than it is pushed out.
inline double fastestLeftToSolver(const World& world, BallIndex a, BallIndex b, double distance) {
    const Trajectory& first = world.motions[a];
    const Trajectory& second = world.motions[b];
    const double radius = std::min(first.radius, second.radius);
    const double slow = slowSpeed(world, a, b);
    if (first.radius + second.radius - distance <= tuning::pushOutLimit * radius || !takesChords(world, a))
        return slow;
    return std::min(slow, std::max(tuning::pushOutLimit / 4 * radius / tuning::tick, roundingOf(first.velocity)));
}

inline bool isInsideRim(const Trajectory& motion, const Wall& wall) {
    return wall.kind == Wall::Kind::Circle && sideOf(wall, motion.position, motion.radius) == RimSide::Inside;
}

/// Of the point of the wall that is nearest to the ball, as things stood at `Trajectory::since`.
inline Vec2 surfaceVelocity(const World& world, BallIndex ball, const Wall& wall, const Proximity& near) {
    const DrivenWalls* driven = world.drivenOf(wall.body);
    if (!driven || near.gap == infinity) return {};
    const Trajectory& motion = world.motions[ball];
    return driven->motionAt(motion.since).velocityAt(motion.position - (motion.radius + near.gap) * near.normal);
}

/// What a tick adds to the approach of a ball that a spinning wall carries round, as the ball goes straight.
inline double turningSpeed(const World& world, BallIndex ball, const Wall& wall) {
    const DrivenWalls* driven = world.drivenOf(wall.body);
    if (!driven || !driven->travels()) return 0;
    const Trajectory& motion = world.motions[ball];
    const WallMotion own = driven->motionAt(motion.since);
    const double pressing = square(own.spin) * length(motion.position - own.pivot) +
                            2 * std::abs(own.spin) * length(motion.velocity - own.velocityAt(motion.position));
    return std::min(2 * pressing * tuning::tick, tuning::slowFractionOfRadius * motion.radius / tuning::tick) +
           roundingOf(own.velocity);
}

/// Against a wall. A ball that slides inside a circle runs a chord at each tick, and comes back to the rim with
/// what that turn gives it.
inline double slowSpeed(const World& world, BallIndex ball, const Wall& wall) {
    const Trajectory& motion = world.motions[ball];
    const double track = wall.radius - motion.radius;
    const bool curves = isInsideRim(motion, wall) && track > 0;
    const double turn = curves ? std::min(length(motion.velocity) * tuning::tick / track, tuning::chordAngle) : 0;
    return slowSpeed(world, ball) + turn * length(motion.velocity) + turningSpeed(world, ball, wall);
}

/// The angle of the chords in which a supported ball is led around the inside of a circle. Nothing where the ball
/// is slow enough for the solver, or the wall is not such a circle.
inline std::optional<double> chordAngle(const World& world, BallIndex ball, const Wall& wall) {
    const Trajectory& motion = world.motions[ball];
    if (!isInsideRim(motion, wall) || (world.drivenOf(wall.body) && world.drivenOf(wall.body)->travels()))
        return std::nullopt;
    const double track = wall.radius - motion.radius;
    // A tick's straight run off the rim must also stay well short of the ball's radius.
    const double angle =
        std::min(tuning::chordAngle, std::sqrt(tuning::slowFractionOfRadius * motion.radius / track));
    const double speed = length(motion.velocity);
    if (speed * tuning::tick <= angle * track || speed <= slowSpeed(world, ball)) return std::nullopt;
    return angle;
}

/// Whether the solver looks after a supported ball's contact with the wall, as things stood at `Trajectory::since`.
inline bool isHeld(const World& world, BallIndex ball, const Wall& wall, const Proximity& near) {
    return near.gap <= world.setting->contactMargin + turningSpeed(world, ball, wall) * tuning::tick &&
           -dot(world.motions[ball].velocity - surfaceVelocity(world, ball, wall, near), near.normal) <=
               slowSpeed(world, ball, wall);
}

} // namespace carom

#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <optional>
#include <span>

namespace carom {

struct SolverBall {
    Vec2 velocity;
    double inverseMass = 0; ///< 0 for the one entry that stands for all walls.
    double radius = 0;
    Vec2 shift; ///< A correction of position, which adds no speed.
};

/// Asks that (a's velocity − b's) · normal be at least `leastSpeed`, using an impulse that only pushes.
struct SlowContact {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    Vec2 normal;
    double leastSpeed = 0;
    double mass = 0;        ///< The impulse that changes that speed by 1.
    double impulse = 0;     ///< The last tick's, to start from; then the answer.
    double drift = 0;       ///< The solver's own: the way that the impulse has been going.
    double overlap = 0;     ///< Beyond what is allowed; negative for a gap.
    std::uint32_t key = 0;  ///< Names b, among a's contacts, from tick to tick.
    std::uint32_t drag = 0; ///< Its place among the drags, in a scene with friction.
};

/// Solves one island's contacts, until no speed is off by more than `precision` or the work allowed is spent.
void solveVelocities(std::span<SolverBall> balls, std::span<SlowContact> contacts, double precision);

/// A ball's turning, as the speed of its rim.
struct SolverRim {
    double speed = 0;
    double inverseMass = 0; ///< What an impulse of 1 along the surface changes that by.
};

/// A contact's friction: an impulse along the surface, of at most `friction` times the push.
struct Drag {
    double friction = 0;
    double wallSpeed = 0;
    double impulse = 0;
    double mass = 0; ///< The impulse that changes the slip by 1.
    double drift = 0;
};

/// The same with friction. `rims` go with `balls`.
void solveRoughVelocities(std::span<SolverBall> balls, std::span<SolverRim> rims, std::span<SlowContact> contacts,
                          std::span<Drag> drags, double precision);

/// The vectors whose dot product with the unit `normal` is at least `least`.
struct HalfPlane {
    Vec2 normal;
    double least = 0;
};

/// The vector nearest to `wanted` that is in all of them, if any is.
std::optional<Vec2> nearestWithin(std::span<const HalfPlane> planes, Vec2 wanted);

/// Moves overlapping balls apart. A ball's contacts with walls must be listed together. They go last, so that balls
/// never push one another through one.
void solveOverlaps(std::span<SolverBall> balls, std::span<const SlowContact> contacts);

} // namespace carom

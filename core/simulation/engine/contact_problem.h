#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <vector>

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
    double overlap = 0;     ///< Beyond what is allowed; negative for a gap.
    std::uint32_t key = 0;  ///< Names b, among a's contacts, from tick to tick.
    std::uint32_t drag = 0; ///< Its place among the drags, in a scene with friction.
};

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
};

/// One tick's problem. Entry 0 of `balls` stands for the walls, and entry i + 1 for `World::awake[i]`.
struct ContactProblem {
    std::vector<SolverBall> balls;
    std::vector<SlowContact> contacts;
    std::vector<SolverRim> rims{}; ///< This and `drags` are empty in a scene with no friction.
    std::vector<Drag> drags{};
};

} // namespace carom

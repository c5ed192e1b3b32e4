#pragma once

#include "core/geometry/shapes.h"
#include "core/sweeps/flight.h"
#include "core/trace/derivation.h"

#include <cstdint>

namespace carom {

/// The inputs from which an impact was predicted and resolved.
struct Encounter {
    double start = 0; ///< The time at which the flights are as given: the last time that either changed.
    MovingBall ball;
    std::variant<Wall, MovingBall> other;
    double restitution = 1;
    double friction = 0;
    WallMotion wallMotion{}; ///< As at `start`, when the wall too is as given.
};

struct Impact {
    std::size_t number = 0; ///< From 1.
    double time = 0;
    std::size_t ball = 0; ///< This and `other` are indices of bodies.
    std::size_t other = 0;
    Vec2 point;
    Vec2 normal; ///< Points towards `ball`.
    Vec2 ballCenter;
    Vec2 otherCenter; ///< Where `other` is a ball.
    Encounter encounter;
};

/// Runs the impact's own code again, on its stored inputs, and records it.
Derivation explain(const Impact& impact);

} // namespace carom

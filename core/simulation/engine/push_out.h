#pragma once

#include "core/simulation/engine/contact_problem.h"

#include <optional>
#include <span>

namespace carom {

/// How far a tick should open a contact that overlaps so much. For a gap, that is minus the gap.
double pushOut(double overlap, double radius);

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

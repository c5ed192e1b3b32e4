#pragma once

#include "core/geometry/outline.h"

namespace carom {

/// Positive for a ring that turns from +x towards +y.
double signedArea(const Points& ring);

/// The convex hull, turning from +x towards +y, with no repeated or collinear vertices: one point or two where
/// it has no area.
Points convexHull(Points points);

/// The hull, or just its two ends where it is no wider than `tolerance`.
Points flattenedIfThin(Points hull, double tolerance);

/// Whether the shape covers the whole of its convex hull, to within `tolerance`.
bool isConvex(const Outline& outline, double tolerance);

/// The index of the first vertex that reaches furthest along `direction`, of a hull from `convexHull`.
std::size_t furthestAlong(const Points& hull, Vec2 direction);

/// The hull of all a − b, for two hulls: the moves of `b` that would leave it touching or overlapping `a`.
Points minkowskiDifference(const Points& a, const Points& b);

} // namespace carom

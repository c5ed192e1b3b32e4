#pragma once

#include "core/geometry/outline.h"

namespace carom {

/// The edge of `outline` that is nearest to `edge`, if any is nearer than `limit`.
EdgeTree::Least nearestEdge(const Outline& outline, const Segment& edge, double tolerance, double limit = infinity);

/// The index of the edge of `from` that comes nearest to `to`.
std::size_t edgeNearestTo(const Outline& from, const Outline& to, double tolerance);

bool touchingEdges(const Outline& a, const Outline& b, double tolerance);

} // namespace carom

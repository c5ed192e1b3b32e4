#pragma once

#include "core/geometry/hull.h"
#include "core/queries/contact.h"
#include "core/trace/text.h"

namespace carom {

/// A convex shape as a hull with a margin around it: a circle is one point with its radius as the margin.
struct Convex {
    Points core;
    double radius = 0;

    Vec2 furthest(Vec2 direction) const { return core[furthestAlong(core, direction)]; }
};

Convex convexOf(const Shape& shape, double tolerance);

std::optional<Text> whyNotConvex(const Shape& a, const Shape& b);

/// A hit with the given normal and depth, with its points of contact.
Contact convexHit(const Shape& a, const Shape& b, Vec2 normal, double depth);

/// By separating axes. Instantiated for Silent and Recorder, as is the next.
template <class Trace>
Contact satContact(Trace& trace, const Shape& a, const Shape& b);

/// By GJK, and by EPA where the cores overlap.
template <class Trace>
Contact gjkContact(Trace& trace, const Shape& a, const Shape& b);

} // namespace carom

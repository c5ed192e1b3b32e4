#pragma once

#include "core/geometry/outline.h"
#include "core/queries/pair_stages.h"
#include "core/trace/marks.h"
#include "core/trace/silent.h"

namespace carom {

template <class Trace>
struct Closest {
    VectorOf<Trace> point;
    double along = 0; ///< 0 at the segment's start and 1 at its end.

    bool atEnd() const { return along == 0 || along == 1; }
};

/// The point of the segment from `a` to `b` that is closest to `c`.
template <class Trace>
inline Closest<Trace> closestOnSegment(Trace& trace, const VectorOf<Trace>& a, const VectorOf<Trace>& b,
                                       const VectorOf<Trace>& c) {
    trace.stage(stage::projection);
    const auto d = trace.let(named::direction, Text::tr("The direction of the line"), b - a);
    trace.arrow(d, a);
    if (trace.guard("degenerate", Text::tr("Is the segment's length zero?"), dot(d, d) == 0.0,
                    Text::tr("yes: it is just a point"))) {
        trace.stage(stage::closestPoint);
        return {trace.letPoint(named::closest, Text::tr("The closest point is its only point"), a), 0};
    }

    const auto w = trace.let(named::offset, Text::tr("From its start to the point being tested"), c - a);
    trace.arrow(w, a);
    const auto t =
        trace.let(named::fraction, Text::tr("Project w onto d: its shadow, as a fraction of the segment"),
                  dot(w, d) / dot(d, d));
    trace.draw(t, mark::Shadow{valueOf(a), valueOf(d), valueOf(t), valueOf(c), true});

    trace.stage(stage::closestPoint);
    if (trace.check("within", Text::tr("Does the shadow end between the ends?"), between(0.0, t, 1.0),
                    Text::tr("yes: no clamping needed"), Text::tr("no: it falls past an end")))
        return {trace.letPoint(named::closest, Text::tr("The closest point"), a + t * d), valueOf(t)};

    const auto clamped =
        trace.let({"t_c", Role::Clamped}, Text::tr("Clamp it to the nearer end"), clamp(t, 0.0, 1.0));
    return {trace.letPoint(named::closest, Text::tr("The closest point"), a + clamped * d), valueOf(clamped)};
}

template <class Trace>
struct Approach {
    Closest<Trace> closest;
    ScalarOf<Trace> distance;
};

/// The closest point, and how far it is from `c`.
template <class Trace>
inline Approach<Trace> approachSegment(Trace& trace, const VectorOf<Trace>& a, const VectorOf<Trace>& b,
                                       const VectorOf<Trace>& c) {
    const auto closest = closestOnSegment(trace, a, b, c);
    const auto distance = trace.let(named::distance, Text::tr("How far away it is"), length(c - closest.point));
    trace.measure(distance, closest.point, c);
    return {closest, distance};
}

inline Approach<Silent> approach(const Segment& segment, Vec2 point) {
    return approachSegment(silent, segment.from, segment.to, point);
}

inline EdgeTree::Least nearestEdge(const Outline& outline, Vec2 point) {
    return outline.tree().nearest({point, point},
                                  [&](std::size_t i) { return approach(outline.edges()[i], point).distance; });
}

} // namespace carom

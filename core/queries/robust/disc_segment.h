#pragma once

#include "core/queries/closest_point.h"
#include "core/queries/contact.h"
#include "core/queries/robust/reach.h"

namespace carom {

/// The disc of a pair whose other shape is made of edges.
struct DiscInPair {
    Circle circle;
    bool isFirst = false;
    double tolerance = 0;

    bool isPoint() const { return circle.radius == 0; }
    Quantity centerName() const { return isPoint() ? named::point : "C"; }

    Contact contact(bool hit, double gap, Vec2 onDisc, Vec2 onOther, Vec2 normal) const {
        return makeContact(hit, gap, isFirst ? onDisc : onOther, isFirst ? onOther : onDisc, normal);
    }
};

template <class Trace>
struct DiscTerms {
    VectorOf<Trace> center;
    ScalarOf<Trace> radius;
};

template <class Trace>
inline DiscTerms<Trace> givenDisc(Trace& trace, const DiscInPair& disc) {
    return {trace.givenPoint(disc.centerName(), disc.circle.center),
            disc.isPoint() ? ScalarOf<Trace>(0.0) : trace.given(named::radius, disc.circle.radius)};
}

template <class Trace>
inline bool discReaches(Trace& trace, const DiscInPair& disc, const DiscTerms<Trace>& terms,
                        const ScalarOf<Trace>& distance) {
    trace.stage(stage::gap);
    return withinReach(trace,
                       disc.isPoint() ? Text::tr("Is the distance zero?")
                                      : Text::tr("Compare the distance with the radius"),
                       distance, terms.radius, disc.tolerance);
}

/// Where the disc's centre is, seen from the nearest edge.
struct DiscSide {
    bool hit = false;
    bool inside = false;
    bool leavesLeft = true; ///< For a centre on the edge: whether the way out is along perp(edge).
};

/// Close to an edge, C − Q is mostly rounding, and the edge's own perpendicular is the better direction.
template <class Trace>
inline bool directionIsSound(const Approach<Trace>& near, double tolerance) {
    return valueOf(near.distance) > (near.closest.atEnd() ? tolerance : 1e6 * tolerance);
}

/// The gap or depth, the normal and the rim's point, where the disc leaves straight away from its nearest edge.
template <class Trace>
Contact measureDisc(Trace& trace, const DiscInPair& disc, const DiscTerms<Trace>& terms, const Segment& edge,
                    const Approach<Trace>& near, DiscSide side) {
    const auto& [c, r] = terms;
    const auto& q = near.closest.point;
    const auto& distance = near.distance;
    trace.stage(stage::gap);
    const auto apart = side.inside
                           ? trace.let(named::depth, Text::tr("How far it must move to get out"), distance + r)
                       : side.hit ? trace.let(named::depth, Text::tr("How deeply they overlap"), r - distance)
                                  : trace.let(named::gap, Text::tr("What is left between them"), distance - r);
    const double gap = side.inside || side.hit ? -valueOf(apart) : valueOf(apart);
    if (!disc.isPoint() && directionIsSound(near, disc.tolerance))
        trace.draw(apart, [&] {
            const Vec2 outwards = unitOr(valueOf(side.inside ? q - c : c - q));
            return mark::Measure{valueOf(q), valueOf(q) + gap * outwards, valueOf(apart)};
        });

    trace.stage(stage::normal);
    const auto n = [&] {
        if (directionIsSound(near, disc.tolerance))
            return trace.let(named::normal, Text::tr("The normal, from the first shape towards the second"),
                             (disc.isFirst == side.inside ? c - q : q - c) / distance);
        if (edge.from == edge.to)
            return trace.let(named::normal, Text::tr("Every direction is as good: take +x as the normal"),
                             Vec2{1, 0});
        const auto d = trace.known(named::direction, edge.to - edge.from);
        return trace.let(named::normal,
                         Text::tr("Q is too close to give a direction, so the normal is the edge's own"),
                         (side.leavesLeft != disc.isFirst ? perp(d) : -perp(d)) / length(d));
    }();
    trace.unitVector(n, q);
    if (disc.isPoint()) return disc.contact(side.hit, gap, valueOf(c), valueOf(q), valueOf(n));
    const auto rim = trace.letPoint(named::rim, Text::tr("The rim's point that faces the edge"),
                                    disc.isFirst ? c + r * n : c - r * n);
    return disc.contact(side.hit, gap, valueOf(rim), valueOf(q), valueOf(n));
}

inline bool isLeftOf(const Segment& edge, Vec2 point) {
    return cross(edge.to - edge.from, point - edge.from) >= 0;
}

template <class Trace>
Contact discAgainstSegment(Trace& trace, const DiscInPair& disc, const Segment& segment) {
    trace.plan({&stage::projection, &stage::closestPoint, &stage::gap, &stage::normal});
    const auto a = trace.givenPoint("A", segment.from);
    const auto b = trace.givenPoint("B", segment.to);
    const auto terms = givenDisc(trace, disc);
    const auto near = approachSegment(trace, a, b, terms.center);
    const bool hit = discReaches(trace, disc, terms, near.distance);
    return measureDisc(trace, disc, terms, segment, near, {hit, false, isLeftOf(segment, disc.circle.center)});
}

} // namespace carom

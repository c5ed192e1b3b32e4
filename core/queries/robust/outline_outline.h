#pragma once

#include "core/queries/contact.h"
#include "core/queries/containment.h"
#include "core/queries/robust/nearest_edges.h"
#include "core/queries/robust/reach.h"
#include "core/queries/robust/segment_segment.h"
#include "core/queries/robust/way_out.h"

namespace carom {

/// The closest points of two outlines, with a row for each edge of the one that has more.
template <class Trace>
PointPair<Trace> closestEdges(Trace& trace, const Outline& a, const Outline& b, double tolerance) {
    const bool byA = a.edges().size() >= b.edges().size();
    const Outline& listed = byA ? a : b;
    const Outline& other = byA ? b : a;
    const auto pairFor = [=](auto& row, std::size_t i) {
        const Segment& edge = listed.edges()[i];
        const Segment& partner = other.edges()[nearestEdge(other, edge, tolerance).index];
        return segmentAgainstSegment(row, byA ? edge : partner, byA ? partner : edge, tolerance);
    };
    if (listed.edges().size() == 1) return pairFor(trace, 0);
    const std::size_t nearest = edgeNearestTo(listed, other, tolerance);
    trace.let(named::edgeNumber,
              byA ? Text::tr("Find the edge of the first shape that comes nearest to the second")
                  : Text::tr("Find the edge of the second shape that comes nearest to the first"),
              ordinal(nearest));
    return trace.decidingRow(
        listed.edges().size(), nearest, pairFor, [=](std::size_t i, const PointPair<Silent>& row) {
            const Text outcome =
                row.distance <= tolerance ? Text::tr("meets it") : Text::tr("%1 away").arg(row.distance);
            return RowHeading{Text::tr("Edge %1").arg(ordinal(i)), outcome, listed.edges()[i]};
        });
}

/// Where the outlines do not meet, each ring is wholly inside or outside the other shape: one vertex tells.
template <class Trace>
bool holdsRingOf(Trace& trace, const Outline& outer, const Outline& inner, const Text& text, RayNames names) {
    if (!outer.filled()) return false;
    const Vec2 vertex = enclosedVertex(outer, inner).value_or(inner.rings().front().front());
    trace.stage(stage::inside);
    names.point = trace.vertex(names.point, vertex);
    trace.letPoint(names.point, text, vertex);
    return encloses(trace, outer, vertex, names);
}

/// How far the second outline slides before the last vertex comes off the last edge.
template <class Trace>
Contact slideOutline(Trace& trace, const Exit& exit) {
    const auto v =
        trace.letPoint(trace.vertex("V", exit.vertex),
                       Text::tr("On the way out, the last vertex to touch the other shape"), exit.vertex);
    const auto finish = [&](const VectorOf<Trace>& n, const VectorOf<Trace>& w, const ScalarOf<Trace>& depth) {
        trace.measure(depth, v, w);
        return makeContact(true, -valueOf(depth), valueOf(exit.edgeMoves ? v : w), valueOf(exit.edgeMoves ? w : v),
                           valueOf(n));
    };
    const bool reversed = cross(exit.edge.to - exit.edge.from, exit.direction) < 0;
    const Vec2 start = reversed ? exit.edge.to : exit.edge.from;
    const Vec2 end = reversed ? exit.edge.from : exit.edge.to;
    const auto g =
        trace.letPoint(trace.vertex("G", start), Text::tr("The start of the edge that it touches"), start);
    const auto h = trace.letPoint(trace.vertex("H", end), Text::tr("Its other end"), end);
    const auto e = trace.let({"f", Role::Direction, "d_e"}, Text::tr("That edge's direction"), h - g);
    trace.arrow(e, g);
    if (exit.squareOn) {
        const auto n =
            trace.let(named::normal, Text::tr("The normal: at right angles to that edge"), perp(e) / length(e));
        trace.unitVector(n, g + 0.5 * e);
        const auto depth = trace.let(named::depth, Text::tr("The depth is a projection onto the normal"),
                                     dot(exit.edgeMoves ? v - g : g - v, n));
        const auto w = trace.letPoint(named::witness, Text::tr("The edge's point that meets the vertex"),
                                      exit.edgeMoves ? v - depth * n : v + depth * n);
        return finish(n, w, depth);
    }
    const auto n = trace.let(named::normal, Text::tr("The direction tried"), exit.direction);
    trace.unitVector(n, v);
    const auto w =
        trace.letPoint(named::witness, Text::tr("The edge's point that is in line with the vertex"),
                       valueOf(cross(e, n)) == 0 ? g : g + clamp(cross(v - g, n) / cross(e, n), 0.0, 1.0) * e);
    return finish(n, w,
                  trace.let(named::depth, Text::tr("The move that brings them together"),
                            dot(exit.edgeMoves ? v - w : w - v, n)));
}

template <class Trace>
Contact measureOverlap(Trace& trace, const Outline& a, const Outline& b, double tolerance) {
    const WaysOut ways = waysOut(a, b, tolerance);
    const auto slide = [=](auto& row, std::size_t i) { return slideOutline(row, ways.exit(i, a, b, tolerance)); };
    if (!ways.searched) return slide(trace, 0);
    trace.let(named::wayNumber,
              Text::tr("Slide the second shape out in several directions, and keep the shortest move"),
              ordinal(ways.best));
    Contact contact =
        trace.decidingRow(ways.tried.size(), ways.best, slide, [=](std::size_t i, const Contact& row) {
            return wayOutHeading(i, row.depth, tolerance);
        });
    contact.approximate = ways.approximate;
    return contact;
}

template <class Trace>
Contact outlineAgainstOutline(Trace& trace, const Outline& a, const Outline& b, double tolerance) {
    const auto planEndingIn = [&](const Stage& last) {
        trace.plan({a.edges().size() + b.edges().size() > 2 ? &stage::nearestEdge : nullptr, &crossingStage,
                    &stage::distance, a.filled() || b.filled() ? &stage::inside : nullptr, &last});
        trace.stage(last);
    };
    const auto [onA, onB, distance] = closestEdges(trace, a, b, tolerance);
    if (withinReach(trace, Text::tr("Do the outlines meet?"), distance, 0.0, tolerance) ||
        holdsRingOf(trace, a, b, Text::tr("The second shape could lie inside the first: take a vertex of it"),
                    {"V_2", {"k_2", Role::Count, "count_2"}, "secondInside"}) ||
        holdsRingOf(trace, b, a, Text::tr("The first shape could lie inside the second: take a vertex of it"),
                    {"V_1", {"k_1", Role::Count, "count_1"}, "firstInside"})) {
        planEndingIn(stage::wayOut);
        return measureOverlap(trace, a, b, tolerance);
    }
    planEndingIn(stage::normal);
    const auto n = trace.let(named::normal, Text::tr("The normal, from the first shape towards the second"),
                             (onB - onA) / distance);
    trace.unitVector(n, onA);
    return makeContact(false, valueOf(distance), valueOf(onA), valueOf(onB), valueOf(n));
}

} // namespace carom

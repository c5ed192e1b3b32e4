#pragma once

#include "core/queries/containment.h"
#include "core/queries/textbook/lines.h"

namespace carom::textbook {

inline constexpr Stage eachEdgeStage{Text::tr("Each edge in turn")};
inline constexpr Stage edgeThatHitsStage{Text::tr("The edge that hits")};
inline constexpr Stage rayStage{Text::tr("Cast a ray"), {Role::Count}};
inline constexpr Stage wholeAreaStage{Text::tr("The whole")};
inline constexpr Stage partAreasStage{Text::tr("The three parts"), {Role::First, Role::Second, Role::Projection}};

/// An edge against a circle, a segment or every edge of an outline.
template <class Trace>
Verdict testEdgeAgainst(Trace& trace, const Segment& edge, const auto& other);

/// Runs a segment test on each edge until one hits. `missed` is what a miss on every edge overlooks.
template <class Trace>
Verdict anyEdge(Trace& trace, const Outline& outline, const auto& other, const Text& missed) {
    trace.plan({&eachEdgeStage, &edgeThatHitsStage, &auditStage});
    const auto testEdge = [=](auto& row, std::size_t i) {
        row.stage(edgeThatHitsStage);
        return testEdgeAgainst(row, outline.edges()[i], other);
    };
    const auto heading = [=](std::size_t i, const Verdict& row) {
        return RowHeading{Text::tr("Edge %1").arg(ordinal(i)), row.hit ? Text::tr("hit") : Text::tr("miss"),
                          outline.edges()[i]};
    };
    // Two outlines make a loop within a loop, and each needs a letter of its own.
    const Quantity index =
        std::is_same_v<decltype(other), const Outline&> ? Quantity("j", Role::None, "side") : named::edgeNumber;
    for (std::size_t i = 0; i < outline.edges().size(); ++i) {
        if (!testEdge(silent, i).hit) continue;
        trace.let(index, Text::tr("Test each edge in turn, and stop at the first hit"), ordinal(i));
        return {true, index.name, trace.decidingRow(i + 1, i, testEdge, heading).weakness};
    }
    trace.let("hits", Text::tr("Test each edge in turn, and stop at the first hit"), 0.0);
    trace.rows(outline.edges().size(), testEdge, heading);
    return {false, "hits", missed};
}

template <class Trace>
Verdict testEdgeAgainst(Trace& trace, const Segment& edge, const auto& other) {
    if constexpr (std::is_same_v<decltype(other), const Outline&>)
        return anyEdge(trace, other, edge, exactComparison);
    else
        return testPair(trace, edge, other);
}

inline constexpr Text edgesOnly =
    Text::tr("It tests only the edges, so it misses a shape that lies inside, or only runs along an edge.");

template <class Trace>
Verdict testPair(Trace& trace, const Segment& segment, const Rect& rect) {
    return anyEdge(trace, Outline(rect), segment, edgesOnly);
}

template <class Trace>
Verdict testPair(Trace& trace, const Polygon& polygon, const Segment& segment) {
    return anyEdge(trace, Outline(polygon), segment, edgesOnly);
}

template <class Trace>
Verdict testPair(Trace& trace, const Polygon& polygon, const Circle& circle) {
    return anyEdge(trace, Outline(polygon), circle,
                   Text::tr("It tests only the edges, so it misses a circle that lies inside."));
}

template <class Trace>
Verdict edgesThenVertex(Trace& trace, const Outline& first, const Outline& second) {
    const Verdict edges = anyEdge(trace, first, second, edgesOnly);
    trace.plan({&eachEdgeStage, &edgeThatHitsStage, &stage::inside, &auditStage});
    if (edges.hit) return edges;
    trace.stage(stage::inside);
    const Vec2 vertex = second.rings().front().front();
    trace.letPoint(named::point, Text::tr("No edges cross, so take one vertex of the other shape"), vertex);
    return {encloses(trace, first, vertex, {named::point, named::crossings, "inside"}), "inside",
            Text::tr("It asks only whether the other shape is inside the polygon, never the reverse.")};
}

template <class Trace>
Verdict testPair(Trace& trace, const Polygon& polygon, const Rect& rect) {
    return edgesThenVertex(trace, Outline(polygon), Outline(rect));
}

template <class Trace>
Verdict testPair(Trace& trace, const Polygon& first, const Polygon& second) {
    return edgesThenVertex(trace, Outline(first), Outline(second));
}

template <class Trace>
Verdict triangleAreas(Trace& trace, const Points& triangle, Vec2 point) {
    trace.plan({&wholeAreaStage, &partAreasStage, &compareStage, &auditStage});
    const auto a = trace.givenPoint("A", triangle[0]);
    const auto b = trace.givenPoint("B", triangle[1]);
    const auto c = trace.givenPoint("C", triangle[2]);
    const auto p = trace.givenPoint(named::point, point);
    const auto whole =
        trace.let({"s", Role::Projection}, Text::tr("Twice the triangle's area"), abs(cross(b - a, c - a)));
    const auto part = [&](const Quantity& name, const Text& text, const VectorOf<Trace>& from,
                          const VectorOf<Trace>& to) {
        auto area = trace.let(name, text, abs(cross(from - p, to - p)));
        trace.draw(name, [&] { return mark::Ghost{Polygon{{point, valueOf(from), valueOf(to)}}}; });
        return area;
    };
    trace.stage(partAreasStage);
    const auto s1 = part({"s_1", Role::First}, Text::tr("Twice the area of P, A and B"), a, b);
    const auto s2 = part({"s_2", Role::Second}, Text::tr("Twice the area of P, B and C"), b, c);
    const auto s3 = part({"s_3", Role::Projection}, Text::tr("Twice the area of P, C and A"), c, a);
    trace.stage(compareStage);
    const bool hit = trace.check("hit", Text::tr("Do the three parts add up to exactly the whole?"),
                                 s1 + s2 + s3 == whole, yesHit, noMiss);
    return {hit, "hit",
            hit ? Text::tr("A triangle with no area makes every area zero, for points outside it too.")
                : Text::tr("The sum is rounded, so it is often not exactly the whole for a point inside.")};
}

template <class Trace>
Verdict testPair(Trace& trace, const Polygon& polygon, const Point& point) {
    if (polygon.points.size() == 3) return triangleAreas(trace, polygon.points, point.at);
    trace.plan({&rayStage, &stage::inside, &auditStage});
    trace.givenPoint(named::point, point.at);
    return {encloses(trace, Outline(polygon), point.at, {named::point, named::crossings, "inside"}), "inside",
            Text::tr("A point on the boundary comes out inside on some edges and outside on others.")};
}

} // namespace carom::textbook

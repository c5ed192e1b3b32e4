#pragma once

#include "core/geometry/outline.h"
#include "core/queries/pair_stages.h"
#include "core/trace/derivation.h"
#include "core/trace/silent.h"

namespace carom {

/// Whether an edge that passes the point's height does so on its +x side.
template <class Trace>
bool crossesRay(Trace& trace, const Segment& edge, const VectorOf<Trace>& p) {
    const auto a = trace.givenPoint(trace.vertex("I", edge.from), edge.from);
    const auto b = trace.givenPoint(trace.vertex("J", edge.to), edge.to);
    const auto x = trace.let({"x", Role::Projection}, Text::tr("Where the edge passes the ray's height"),
                             (xOf(b) - xOf(a)) * (yOf(p) - yOf(a)) / (yOf(b) - yOf(a)) + xOf(a));
    trace.draw(x, mark::Dot{{valueOf(x), valueOf(p).y}});
    return trace.check("crosses", Text::tr("Is that on the ray?"), x > xOf(p), Text::tr("yes: one crossing"),
                       Text::tr("no: it is behind the ray's start"));
}

struct RayNames {
    Quantity point;
    Quantity count;
    Quantity verdict;
};

/// The even-odd rule. An end at the ray's very height counts as below it, so that a ray through a vertex is
/// counted once. Either answer is possible for a point on the outline.
template <class Trace>
bool encloses(Trace& trace, const Outline& outline, Vec2 point, RayNames names) {
    std::vector<std::size_t> level;
    outline.tree().forEach([&](const Box& box) { return box.low.y <= point.y && point.y < box.high.y; },
                           [&](std::size_t i) { level.push_back(i); });
    const auto crossings =
        std::ranges::count_if(level, [&](std::size_t i) { return crossesRay(silent, outline.edges()[i], point); });

    const auto count =
        trace.let(names.count, Text::tr("Count the edges that a ray crosses, going from the point along +x"),
                  static_cast<double>(crossings));
    const Box& bounds = outline.tree().bounds();
    trace.draw(names.count, mark::Arrow{point, {std::max(bounds.high.x - point.x, 0.0) + bounds.size().x / 8, 0}});
    trace.rows(
        level.size(),
        [=](auto& row, std::size_t i) {
            return crossesRay(row, outline.edges()[level[i]], row.knownPoint(names.point, point));
        },
        [=](std::size_t i, bool crosses) {
            return RowHeading{Text::tr("Edge %1").arg(ordinal(level[i])),
                              crosses ? Text::tr("crossed") : Text::tr("behind the ray"),
                              outline.edges()[level[i]]};
        });
    trace.stage(stage::inside);
    return trace.check(names.verdict, Text::tr("Is the count odd?"), mod(count, 2.0) == 1.0,
                       Text::tr("yes: the point is inside"), Text::tr("no: the point is outside"));
}

inline bool encloses(const Outline& outline, Vec2 point) {
    return outline.filled() && outline.tree().bounds().contains(point) &&
           encloses(silent, outline, point, {"", "", ""});
}

/// The first vertex of some ring of `inner` that, moved by `offset`, lies inside `outer`.
inline std::optional<Vec2> enclosedVertex(const Outline& outer, const Outline& inner, Vec2 offset = {}) {
    for (const Points& ring : inner.rings())
        if (encloses(outer, ring.front() + offset)) return ring.front();
    return std::nullopt;
}

} // namespace carom

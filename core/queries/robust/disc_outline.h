#pragma once

#include "core/queries/containment.h"
#include "core/queries/robust/disc_segment.h"
#include "core/queries/robust/way_out.h"

namespace carom {

/// Whether the disc, set against the outline at `from` on the side `direction`, is clear of the whole outline.
inline bool leavesFreely(const Outline& outline, const DiscInPair& disc, Vec2 from, Vec2 direction) {
    const double radius = disc.circle.radius;
    const Vec2 center = from + radius * direction;
    return nearestEdge(outline, center).value >= radius - disc.tolerance &&
           !encloses(outline, center + slackFor(disc.tolerance) * direction);
}

/// The side from which a disc that hits can leave its nearest edge, unless more of the outline is in the way.
template <class Trace>
std::optional<DiscSide> freeSide(const Outline& outline, const DiscInPair& disc, const Segment& edge,
                                 const Approach<Trace>& near, bool inside) {
    const Vec2 q = valueOf(near.closest.point);
    if (directionIsSound(near, disc.tolerance)) {
        const Vec2 away = (disc.circle.center - q) / valueOf(near.distance);
        if (leavesFreely(outline, disc, q, inside ? -away : away)) return DiscSide{true, inside};
        return std::nullopt;
    }
    if (edge.from == edge.to) return std::nullopt;
    const Vec2 left = unitOr(perp(edge.to - edge.from));
    const bool natural = isLeftOf(edge, disc.circle.center) != inside;
    if (leavesFreely(outline, disc, q, natural ? left : -left)) return DiscSide{true, inside, natural};
    const bool onEdge = valueOf(near.distance) <= disc.tolerance;
    if (onEdge && leavesFreely(outline, disc, q, natural ? -left : left)) return DiscSide{true, false, !natural};
    return std::nullopt;
}

template <class Trace>
struct DiscExit {
    VectorOf<Trace> direction;
    ScalarOf<Trace> depth;
    VectorOf<Trace> touch;
};

/// How far a disc slides before it comes off the last edge or corner in its way.
template <class Trace>
DiscExit<Trace> slideDisc(Trace& trace, const DiscInPair& disc, const Exit& exit) {
    const auto c = trace.knownPoint(disc.centerName(), disc.circle.center);
    const auto r = trace.given(named::radius, disc.circle.radius);
    const auto u = trace.given(named::unit, exit.direction);
    trace.unitVector(u, c);
    const auto g = trace.givenPoint(trace.vertex("G", exit.edge.from), exit.edge.from);
    if (exit.edge.from == exit.edge.to) {
        const auto depth =
            trace.let(named::depth, Text::tr("The move along u after which the rim comes off the corner"),
                      dot(g - c, u) + sqrt(max(square(r) - square(cross(g - c, u)), 0.0)));
        return {u, depth, g};
    }
    const auto h = trace.givenPoint(trace.vertex("H", exit.edge.to), exit.edge.to);
    const auto along = cross(exit.edge.to - exit.edge.from, exit.direction) > 0 ? h - g : g - h;
    const auto e = trace.let(named::edge, Text::tr("The last edge in the way"), along);
    const auto m = trace.let({"m", Role::Unit}, Text::tr("Its unit normal"), perp(e) / length(e));
    const auto depth = trace.let(named::depth, Text::tr("The move along u after which the rim comes off that edge"),
                                 (r - dot(c - g, m)) / dot(u, m));
    return {u, depth, trace.letPoint(named::witness, Text::tr("Where it last touches"), c + depth * u - r * m)};
}

template <class Trace>
Contact measureBlockedDisc(Trace& trace, const DiscInPair& disc, const Outline& outline) {
    trace.stage(stage::gap);
    const WaysOut ways = waysOut(outline, disc.circle, disc.tolerance);
    trace.let(named::wayNumber,
              Text::tr("The straight way out is blocked, so try other directions and keep the shortest move"),
              ordinal(ways.best));
    const auto [u, depth, touch] = trace.decidingRow(
        ways.tried.size(), ways.best,
        [=](auto& row, std::size_t i) {
            return slideDisc(row, disc, ways.exit(i, outline, disc.circle, disc.tolerance));
        },
        [=](std::size_t i, const DiscExit<Silent>& exit) { return wayOutHeading(i, exit.depth, disc.tolerance); });
    trace.draw(depth, mark::Ghost{Circle{disc.circle.center + valueOf(depth * u), disc.circle.radius}});
    trace.measure(depth, touch - depth * u, touch);

    trace.stage(stage::normal);
    const auto n = trace.let(named::normal, Text::tr("The normal, from the first shape towards the second"),
                             disc.isFirst ? -u : u);
    trace.unitVector(n, touch);
    const auto rim = trace.letPoint(named::rim, Text::tr("The point that leaves last"), touch - depth * u);
    Contact contact = disc.contact(true, -valueOf(depth), valueOf(rim), valueOf(touch), valueOf(n));
    contact.approximate = ways.approximate;
    return contact;
}

template <class Trace>
Contact discAgainstOutline(Trace& trace, const DiscInPair& disc, const Outline& outline) {
    trace.plan({&stage::nearestEdge, &stage::closestPoint, outline.filled() ? &stage::inside : nullptr, &stage::gap,
                &stage::normal});
    const Vec2 center = disc.circle.center;
    const auto terms = givenDisc(trace, disc);
    const std::size_t nearest = nearestEdge(outline, center).index;
    const Segment edge = outline.edges()[nearest];
    trace.let(named::edgeNumber, Text::tr("Find the nearest edge"), ordinal(nearest));
    const auto near = trace.decidingRow(
        outline.edges().size(), nearest,
        [=](auto& row, std::size_t i) {
            row.stage(stage::closestPoint);
            const auto a = row.givenPoint("A", outline.edges()[i].from);
            const auto b = row.givenPoint("B", outline.edges()[i].to);
            return approachSegment(row, a, b, row.knownPoint(disc.centerName(), center));
        },
        [=](std::size_t i, const Approach<Silent>& row) {
            const Text outcome = row.closest.atEnd() ? Text::tr("%1 from an end") : Text::tr("%1 from its face");
            return RowHeading{Text::tr("Edge %1").arg(ordinal(i)),
                              outcome.arg(beyond(row.distance, disc.tolerance)), outline.edges()[i]};
        });

    trace.stage(stage::inside);
    const bool inside = outline.filled() && valueOf(near.distance) > disc.tolerance &&
                        encloses(trace, outline, center, {disc.centerName(), named::crossings, "inside"});
    if (!inside && !discReaches(trace, disc, terms, near.distance))
        return measureDisc(trace, disc, terms, edge, near, {false, false, isLeftOf(edge, center)});
    if (const auto side = freeSide(outline, disc, edge, near, inside))
        return measureDisc(trace, disc, terms, edge, near, *side);
    return measureBlockedDisc(trace, disc, outline);
}

} // namespace carom

#pragma once

#include "core/geometry/tolerance.h"
#include "core/queries/convex/support.h"
#include "core/trace/derivation.h"

// The expanding polytope algorithm: grow a polygon inside the Minkowski difference until its edge nearest to
// the origin is an edge of the difference itself.

namespace carom {

inline constexpr Stage expansionStage{Text::tr("Grow the simplex (EPA)")};
inline constexpr Stage lastEdgeStage{Text::tr("The nearest edge of M"), {Role::Normal}};

template <class Trace>
struct Expansion {
    VectorOf<Trace> normal;
    ScalarOf<Trace> distance;
    std::optional<Vec2> further; ///< A point of the difference beyond the edge, if there is one.
};

template <class Trace>
Expansion<Trace> pushEdge(Trace& trace, const CorePair& cores, const Segment& edge) {
    trace.stage(lastEdgeStage);
    const auto g = trace.givenPoint(trace.vertex("G", edge.from), edge.from);
    const auto h = trace.givenPoint(trace.vertex("H", edge.to), edge.to);
    const auto e = trace.let(named::edge, Text::tr("The polygon's edge that is nearest to the origin"), g - h);
    const auto n =
        trace.let(named::normal, Text::tr("Its outward normal is the direction to search"), perp(e) / length(e));
    trace.unitVector(n, h + 0.5 * e);
    const auto distance =
        trace.let({"h", Role::Distance, "dist"}, Text::tr("Its distance from the origin"), dot(g, n));
    trace.measure(distance, Vec2{}, distance * n);
    const auto w = findSupport(trace, cores, valueOf(n), epaNames).point;
    const bool done = trace.check(
        "final", Text::tr("Does M end at this edge?"), dot(w, n) - distance <= trace.slack(cores.leastProgress()),
        Text::tr("yes: it is the nearest edge of M"), Text::tr("no: add that point to the polygon"));
    return {n, distance, done ? std::nullopt : std::optional(valueOf(w))};
}

/// `ring` is convex, has at least two points, turns from +x to +y, and holds the origin.
template <class Trace>
Expansion<Trace> expandPolytope(Trace& trace, const CorePair& cores, Points ring) {
    const auto edgeAt = [&](std::size_t i) { return Segment{ring[i], ring[(i + 1) % ring.size()]}; };
    const auto distanceTo = [&](std::size_t i) {
        return dot(ring[i], unitOr(perp(edgeAt(i).from - edgeAt(i).to)));
    };
    std::vector<double> distances(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i) distances[i] = distanceTo(i);

    Points found = ring;
    const std::size_t initial = ring.size();
    std::vector<Segment> pushed;
    // Each round adds a vertex of the difference, which has no more than the two cores together.
    while (pushed.size() < cores.a.core.size() + cores.b.core.size() + 4) {
        const auto offset = std::ranges::min_element(distances) - distances.begin();
        const auto nearest = static_cast<std::size_t>(offset);
        const auto further = pushEdge(silent, cores, pushed.emplace_back(edgeAt(nearest))).further;
        if (!further) break;
        found.push_back(*further);
        ring.insert(ring.begin() + offset + 1, *further);
        distances.insert(distances.begin() + offset + 1, distanceTo(nearest + 1));
        distances[nearest] = distanceTo(nearest);
    }

    trace.let({"j", Role::None, "rounds"},
              Text::tr("EPA: grow the simplex outwards until it finds the edge of M nearest to the origin"),
              ordinal(pushed.size() - 1));
    const auto last = trace.decidingRow(
        pushed.size(), pushed.size() - 1,
        [=](auto& row, std::size_t i) {
            row.draw(simplexName, [&] {
                return mark::Ghost{
                    Polygon{convexHull({found.begin(), found.begin() + static_cast<std::ptrdiff_t>(initial + i)})}};
            });
            return pushEdge(row, cores, pushed[i]);
        },
        [=](std::size_t i, const Expansion<Silent>& row) {
            const Text outcome =
                row.further ? Text::tr("edge at %1, with more beyond") : Text::tr("edge at %1 is final");
            return RowHeading{Text::tr("Round %1").arg(ordinal(i)),
                              outcome.arg(beyond(std::abs(row.distance), cores.tolerance)), pushed[i]};
        });
    trace.carryOn();
    return last;
}

} // namespace carom

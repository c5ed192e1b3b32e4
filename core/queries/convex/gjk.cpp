#include "core/geometry/tolerance.h"
#include "core/queries/closest_point.h"
#include "core/queries/convex/epa.h"
#include "core/queries/pair_stages.h"
#include "core/queries/robust/reach.h"
#include "core/trace/recorder.h"

// Gilbert, Johnson and Keerthi: two shapes meet where their Minkowski difference M holds the origin. A simplex
// of one to three points of M is walked towards it.

namespace carom {
namespace {

constexpr Stage searchStage{Text::tr("The search (GJK)")};
constexpr Stage lastRoundStage{Text::tr("Its last round")};
constexpr Stage depthStage{Text::tr("The depth"), {Role::Distance}};

struct Simplex {
    std::vector<SupportPoint> points;
    SupportPoint nearest; ///< Its point that is closest to the origin.
    Vec2 closest;

    Points differences() const {
        Points all;
        for (const SupportPoint& point : points) all.push_back(point.difference());
        return all;
    }
};

enum class RoundOutcome { Closer, NoCloser, HoldsOrigin };

struct Round {
    RoundOutcome progress = RoundOutcome::Closer;
    Simplex simplex;
};

template <class Trace>
Simplex nearestOnEdge(Trace& trace, const SupportPoint& kept, const VectorOf<Trace>& keptPoint,
                      const FoundSupport<Trace>& added) {
    const auto closest = closestOnSegment(trace, keptPoint, added.point, trace.knownPoint("O", Vec2{}));
    const double t = closest.along;
    const SupportPoint nearest{kept.onA + t * (added.from.onA - kept.onA),
                               kept.onB + t * (added.from.onB - kept.onB)};
    if (closest.atEnd()) return {{t == 0 ? kept : added.from}, nearest, valueOf(closest.point)};
    return {{kept, added.from}, nearest, valueOf(closest.point)};
}

template <class Trace>
Round advance(Trace& trace, const CorePair& cores, const Simplex& simplex, bool starts = false) {
    const SupportPoint& first = simplex.points.front();
    const SupportPoint& last = simplex.points.back();
    const bool isEdge = simplex.points.size() == 2;
    trace.stage(lastRoundStage);
    const auto s1 = starts ? trace.letPoint("S_1", Text::tr("Start from any point of M"),
                                            VectorOf<Trace>(first.onA) - first.onB)
                           : trace.givenPoint("S_1", first.difference());
    const auto s2 = isEdge ? trace.givenPoint("S_2", last.difference()) : s1;
    const auto v = starts ? trace.letPoint("V", Text::tr("So far, it is the nearest"), s1)
                          : trace.givenPoint("V", simplex.closest);
    if (trace.guard("atOrigin", Text::tr("Does the simplex touch the origin?"),
                    length(v) <= trace.slack(cores.tolerance), Text::tr("yes: M holds it")))
        return {RoundOutcome::HoldsOrigin, simplex};
    const auto u = trace.let(
        named::unit, Text::tr("Search from V, the simplex's nearest point, towards the origin"), -v / length(v));
    trace.unitVector(u, v);
    const FoundSupport<Trace> w = findSupport(trace, cores, valueOf(u));
    trace.draw(simplexName,
               [&] { return mark::Ghost{Polygon{convexHull({valueOf(s1), valueOf(s2), valueOf(w.point)})}}; });
    if (!trace.check("progress", Text::tr("Does Z reach beyond V?"),
                     dot(w.point - v, u) > trace.slack(cores.leastProgress()),
                     Text::tr("yes: add it to the simplex"), Text::tr("no: V is the nearest point of M")))
        return {RoundOutcome::NoCloser, simplex};

    if (isEdge &&
        trace.check("beyond", Text::tr("Does Z reach beyond the origin?"), dot(w.point, u) >= 0.0, justYes,
                    justNo) &&
        trace.check("surrounds", Text::tr("Are the other two points on opposite sides of the line OZ?"),
                    cross(s1, w.point) * cross(s2, w.point) <= 0.0, Text::tr("yes: the triangle holds the origin"),
                    Text::tr("no: keep its nearest side")))
        return {RoundOutcome::HoldsOrigin, {{first, last, w.from}}};

    const auto distanceVia = [&](const SupportPoint& kept) {
        return approach({kept.difference(), valueOf(w.point)}, {}).distance;
    };
    const bool keepFirst = distanceVia(first) <= distanceVia(last);
    Simplex next = nearestOnEdge(trace, keepFirst ? first : last, keepFirst ? s1 : s2, w);
    // Rounding can promise progress that it then does not make.
    if (length(next.closest) >= length(simplex.closest)) return {RoundOutcome::NoCloser, simplex};
    return {RoundOutcome::Closer, std::move(next)};
}

RowHeading roundHeading(std::size_t i, const Round& round, double tolerance) {
    const Text label = Text::tr("Round %1").arg(ordinal(i));
    if (round.progress == RoundOutcome::HoldsOrigin) return {label, Text::tr("holds the origin")};
    const Text outcome =
        round.progress == RoundOutcome::Closer ? Text::tr("comes within %1") : Text::tr("no closer than %1");
    return {label, outcome.arg(beyond(length(round.simplex.closest), tolerance))};
}

template <class Trace>
Round walkToOrigin(Trace& trace, const CorePair& cores) {
    const SupportPoint start = findSupport(silent, cores, {1, 0}).from;
    std::vector<Simplex> history{{{start}, start, start.difference()}};
    for (Round round = advance(silent, cores, history.back()); round.progress == RoundOutcome::Closer;
         round = advance(silent, cores, history.back()))
        history.push_back(round.simplex);

    trace.let({"i", Role::None, "round"},
              Text::tr("GJK: walk a simplex through M, the set of all differences A − B, towards the origin"),
              ordinal(history.size() - 1));
    trace.draw(Quantity("M", Role::First),
               [&] { return mark::Ghost{Polygon{minkowskiDifference(cores.a.core, cores.b.core)}}; });
    trace.givenPoint("O", Vec2{});
    const Round last = trace.decidingRow(
        history.size(), history.size() - 1,
        [=](auto& row, std::size_t i) { return advance(row, cores, history[i], i == 0); },
        [=](std::size_t i, const Round& row) { return roundHeading(i, row, cores.tolerance); });
    trace.carryOn();
    return last;
}

/// EPA needs an edge to push. Only a difference that is a single point has none.
Points firstPolytope(const CorePair& cores, const Simplex& simplex) {
    Points points = simplex.differences();
    if (points.size() == 1)
        for (const Vec2 direction : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
            points.push_back(findSupport(silent, cores, direction).point);
    return convexHull(points);
}

template <class Trace>
ScalarOf<Trace> addRadii(Trace& trace, const CorePair& cores) {
    const auto first = trace.given({"r_A", Role::Radius}, cores.a.radius);
    const auto second = trace.given({"r_B", Role::Radius}, cores.b.radius);
    return trace.let(named::reach, Text::tr("A circle takes part as its centre; its radius comes in now"),
                     first + second);
}

} // namespace

template <class Trace>
Contact gjkContact(Trace& trace, const Shape& a, const Shape& b) {
    const double tolerance = touchingGap(a, b);
    const CorePair cores{convexOf(a, tolerance), convexOf(b, tolerance), tolerance};
    const Round last = walkToOrigin(trace, cores);
    const bool holdsOrigin = last.progress == RoundOutcome::HoldsOrigin;
    if (holdsOrigin)
        trace.plan({&searchStage, &lastRoundStage, &expansionStage, &lastEdgeStage, &depthStage});
    else
        trace.plan({&searchStage, &lastRoundStage, &stage::gap, &stage::normal});
    trace.stage(holdsOrigin ? expansionStage : stage::gap);
    const bool round = cores.a.radius + cores.b.radius > 0;
    const auto reach = round ? addRadii(trace, cores) : ScalarOf<Trace>(0.0);

    if (holdsOrigin) {
        const Points ring = firstPolytope(cores, last.simplex);
        const Expansion<Trace> edge =
            ring.size() > 1
                ? expandPolytope(trace, cores, ring)
                : Expansion<Trace>{trace.let(named::normal,
                                             Text::tr("Every direction is as good: take +x as the normal"),
                                             Vec2{1, 0}),
                                   0.0};
        trace.stage(depthStage);
        const auto depth = trace.let(named::depth, Text::tr("How far the second shape must move along n"),
                                     round ? edge.distance + reach : edge.distance);
        const Contact contact = convexHit(a, b, valueOf(edge.normal), valueOf(depth));
        trace.measure(depth, contact.pointB, contact.pointA);
        return contact;
    }

    const auto v = trace.knownPoint("V", last.simplex.closest);
    const auto distance = trace.let(named::distance, Text::tr("How far M is from the origin"), length(v));
    trace.measure(distance, Vec2{}, v);
    const bool hit =
        round && withinReach(trace, Text::tr("Compare the distance with the radii"), distance, reach, tolerance);
    const auto apart =
        hit ? trace.let(named::depth, Text::tr("How deeply they overlap"), reach - distance)
            : trace.let(named::gap, Text::tr("What is left between them"), round ? distance - reach : distance);
    const auto direction = -v / distance;
    const Vec2 onA = last.simplex.nearest.onA + cores.a.radius * valueOf(direction);
    const Vec2 onB = last.simplex.nearest.onB - cores.b.radius * valueOf(direction);
    trace.measure(apart, onA, onB);

    trace.stage(stage::normal);
    const auto n =
        trace.let(named::normal, Text::tr("The normal, from the first shape towards the second"), direction);
    trace.unitVector(n, onA);
    return makeContact(hit, hit ? -valueOf(apart) : valueOf(apart), onA, onB, valueOf(n));
}

template Contact gjkContact(Silent&, const Shape&, const Shape&);
template Contact gjkContact(Recorder&, const Shape&, const Shape&);

} // namespace carom

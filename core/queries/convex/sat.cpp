#include "core/queries/convex/convex.h"

#include "core/queries/pair_stages.h"
#include "core/queries/robust/robust.h"
#include "core/trace/recorder.h"

namespace carom {
namespace {

constexpr Stage axisStage{Text::tr("The best axis"), {Role::Unit}};
constexpr Stage shadowsStage{Text::tr("The shadows"), {Role::Distance}};

/// An axis at right angles to an edge, or along the line between two points.
struct Axis {
    Segment source;
    bool acrossSource = true;

    Vec2 direction() const { return acrossSource ? perp(source.to - source.from) : source.to - source.from; }
};

struct Problem {
    Convex a;
    Convex b;
    std::vector<Axis> axes;
    Box bounds;
};

std::vector<Axis> axesFor(const Convex& a, const Convex& b) {
    std::vector<Axis> axes;
    const auto add = [&](const Axis& axis) {
        // Opposite sides of a rectangle share an axis. In a long list, looking for twins costs more than it saves.
        const auto parallel = [&](const Axis& other) {
            return std::abs(cross(unitOr(axis.direction()), unitOr(other.direction()))) < 1e-14;
        };
        if (axis.source.from != axis.source.to && (axes.size() > 64 || std::ranges::none_of(axes, parallel)))
            axes.push_back(axis);
    };
    for (const auto& [own, other] : {std::pair{&a.core, &b.core}, std::pair{&b.core, &a.core}}) {
        const Vec2 first = own->front();
        for (std::size_t i = 0; i < own->size(); ++i) add({{(*own)[i], (*own)[(i + 1) % own->size()]}});
        if (own->size() == 2) add({{first, own->back()}, false});
        if (own->size() == 1)
            add({{std::ranges::min(*other, {}, [&](Vec2 p) { return length(p - first); }), first}, false});
    }
    if (axes.empty()) axes.push_back({{a.core.front(), a.core.front() + Vec2{1, 0}}, false});
    return axes;
}

template <class Trace>
struct Extent {
    ScalarOf<Trace> low;
    ScalarOf<Trace> high;
};

struct ShadowNames {
    Quantity shadow;
    Quantity lowPoint;
    Quantity highPoint;
    Quantity radius;
    Quantity low;
    Quantity high;
    Text lowText;
    Text highText;
    int lane;
};

template <class Trace>
Extent<Trace> castShadow(Trace& trace, const Convex& shape, const VectorOf<Trace>& u, const mark::Guide& axis,
                         const ShadowNames& names) {
    const auto furthest = [&](const Quantity& name, Vec2 way) {
        return trace.given(trace.vertex(name, shape.furthest(way)), shape.furthest(way));
    };
    const auto back = furthest(names.lowPoint, -valueOf(u));
    const auto front = furthest(names.highPoint, valueOf(u));
    const bool round = shape.radius > 0;
    const auto r = round ? trace.given(names.radius, shape.radius) : ScalarOf<Trace>(0.0);
    const auto low = trace.let(names.low, names.lowText, round ? dot(back, u) - r : dot(back, u));
    trace.point(back);
    const auto high = trace.let(names.high, names.highText, round ? dot(front, u) + r : dot(front, u));
    trace.point(front);
    trace.draw(names.shadow, mark::Span{axis, valueOf(back - r * u), valueOf(front + r * u), names.lane});
    return {low, high};
}

template <class Trace>
struct AxisResult {
    VectorOf<Trace> direction;
    ScalarOf<Trace> overlap;
    bool secondIsAhead = true;
};

template <class Trace>
AxisResult<Trace> testAxis(Trace& trace, const Problem& problem, const Axis& axis) {
    const auto g = trace.givenPoint("G", axis.source.from);
    const auto h = trace.givenPoint("H", axis.source.to);
    const auto e = trace.let(
        named::edge, axis.acrossSource ? Text::tr("An edge") : Text::tr("A line that no edge's normal stands for"),
        h - g);
    trace.arrow(e, g);
    const auto u = axis.acrossSource
                       ? trace.let(named::unit, Text::tr("The axis: its unit normal"), perp(e) / length(e))
                       : trace.let(named::unit, Text::tr("The axis: its unit direction"), e / length(e));
    // The axis is drawn beside both shapes, where neither hides its shadow.
    const Vec2 side = perp(valueOf(u));
    const Vec2 size = problem.bounds.size();
    const mark::Guide line{
        problem.bounds.center() + 0.6 * (std::abs(side.x) * size.x + std::abs(side.y) * size.y) * side, valueOf(u)};
    trace.draw(u, line);
    trace.unitVector(u, line.through);

    trace.stage(shadowsStage);
    const auto a = castShadow(trace, problem.a, u, line,
                              {{"a", Role::First},
                               "A_1",
                               "A_2",
                               {"r_A", Role::Radius},
                               {"a_1", Role::First, "a_min"},
                               {"a_2", Role::First, "a_max"},
                               Text::tr("Where the first shape's shadow starts"),
                               Text::tr("Where it ends"),
                               -1});
    const auto b = castShadow(trace, problem.b, u, line,
                              {{"b", Role::Second},
                               "B_1",
                               "B_2",
                               {"r_B", Role::Radius},
                               {"b_1", Role::Second, "b_min"},
                               {"b_2", Role::Second, "b_max"},
                               Text::tr("Where the second shape's shadow starts"),
                               Text::tr("Where it ends"),
                               1});
    const auto forward = a.high - b.low;
    const auto backward = b.high - a.low;
    const auto overlap =
        trace.let({"overlap", Role::Distance},
                  Text::tr("The shorter slide that parts the shadows; negative where they are apart"),
                  min(forward, backward));
    const bool ahead = valueOf(forward) <= valueOf(backward);
    const auto onAxis = [&](const ScalarOf<Trace>& at) {
        return line.through + (valueOf(at) - dot(line.through, line.direction)) * line.direction;
    };
    trace.measure(overlap, onAxis(ahead ? b.low : a.low), onAxis(ahead ? a.high : b.high));
    return {u, overlap, ahead};
}

/// An axis shows that there is a gap, but its own gap can be less than the true distance.
template <class Trace>
Contact measureGap(Trace& trace, const Shape& a, const Shape& b) {
    trace.plan({&axisStage, &shadowsStage, &stage::distance});
    trace.stage(stage::distance);
    const Contact contact = robustContact(silent, a, b);
    const auto gap =
        trace.let(named::gap, Text::tr("Separating axes stop there; the distance comes from the closest points"),
                  contact.distance);
    trace.measure(gap, contact.pointA, contact.pointB);
    trace.rows(
        1, [=](auto& row, std::size_t) { return robustContact(row, a, b); },
        [](std::size_t, const Contact& row) {
            return RowHeading{Text::tr("Closest points"), Text::tr("%1 apart").arg(row.distance)};
        });
    return contact;
}

} // namespace

template <class Trace>
Contact satContact(Trace& trace, const Shape& a, const Shape& b) {
    const double tolerance = touchingGap(a, b);
    Problem built{convexOf(a, tolerance), convexOf(b, tolerance), {}, boundsOf(a)};
    built.axes = axesFor(built.a, built.b);
    built.bounds.include(boundsOf(b));
    const auto problem = std::make_shared<const Problem>(std::move(built));

    EdgeTree::Least least;
    for (std::size_t i = 0; i < problem->axes.size(); ++i)
        if (const double overlap = testAxis(silent, *problem, problem->axes[i]).overlap; overlap < least.value)
            least = {i, overlap};
    trace.let("axis", Text::tr("Cast both shapes' shadows on each axis, and find where they overlap least"),
              ordinal(least.index));
    const auto [u, overlap, ahead] = trace.decidingRow(
        problem->axes.size(), least.index,
        [=](auto& row, std::size_t i) { return testAxis(row, *problem, problem->axes[i]); },
        [=](std::size_t i, const AxisResult<Silent>& row) {
            const Text outcome = row.overlap < -tolerance ? Text::tr("apart by %1") : Text::tr("overlap %1");
            return RowHeading{Text::tr("Axis %1").arg(ordinal(i)),
                              outcome.arg(beyond(std::abs(row.overlap), tolerance)), problem->axes[i].source};
        });

    if (!trace.check("hit", Text::tr("Do the shadows meet even there?"), overlap >= 0.0,
                     Text::tr("yes: no axis separates the shapes"),
                     Text::tr("no: this axis separates the shapes")) &&
        !trace.guard("touching", Text::tr("Is the gap small enough to be only rounding?"),
                     -overlap <= trace.slack(tolerance), Text::tr("yes: they count as touching")))
        return measureGap(trace, a, b);
    trace.plan({&axisStage, &shadowsStage, &stage::wayOut});
    trace.stage(stage::wayOut);
    const auto depth = trace.let(named::depth, Text::tr("The least overlap is the depth"), overlap);
    const auto n = trace.let(named::normal, Text::tr("Its axis is the normal, turned towards the second shape"),
                             ahead ? u : -u);
    const Contact contact = convexHit(a, b, valueOf(n), valueOf(depth));
    trace.measure(depth, contact.pointB, contact.pointA);
    trace.unitVector(n, contact.pointA);
    return contact;
}

template Contact satContact(Silent&, const Shape&, const Shape&);
template Contact satContact(Recorder&, const Shape&, const Shape&);

} // namespace carom

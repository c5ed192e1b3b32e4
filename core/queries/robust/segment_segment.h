#pragma once

#include "core/geometry/tolerance.h"
#include "core/queries/closest_point.h"
#include "core/trace/derivation.h"

namespace carom {

inline constexpr Stage crossingStage{Text::tr("Do they cross?")};

template <class Trace>
struct PointPair {
    VectorOf<Trace> onFirst;
    VectorOf<Trace> onSecond;
    ScalarOf<Trace> distance;
};

/// One of four ends against the other segment: 0 and 1 are the first segment's ends, 2 and 3 the second's.
template <class Trace>
inline PointPair<Trace> endAgainstSegment(Trace& trace, const Segment& first, const Segment& second,
                                          std::size_t end) {
    const std::array ends{trace.knownPoint("A", first.from), trace.knownPoint("B", first.to),
                          trace.knownPoint("E", second.from), trace.knownPoint("F", second.to)};
    const std::size_t other = end < 2 ? 2 : 0;
    const auto near = approachSegment(trace, ends[other], ends[other + 1], ends[end]);
    if (end < 2) return {ends[end], near.closest.point, near.distance};
    return {near.closest.point, ends[end], near.distance};
}

inline std::size_t nearestEnd(const Segment& first, const Segment& second) {
    std::array<double, 4> distances{};
    for (std::size_t end = 0; end < distances.size(); ++end)
        distances[end] = endAgainstSegment(silent, first, second, end).distance;
    return static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
}

/// Where the segments cross at an angle, if they do.
template <class Trace>
inline std::optional<VectorOf<Trace>> crossing(Trace& trace, const Segment& first, const Segment& second,
                                               double tolerance) {
    trace.stage(crossingStage);
    const auto startA = trace.givenPoint("A", first.from);
    const auto endA = trace.givenPoint("B", first.to);
    const auto startB = trace.givenPoint("E", second.from);
    const auto endB = trace.givenPoint("F", second.to);
    const auto a =
        trace.let({"a", Role::FirstVector, "d_1"}, Text::tr("The direction of the first segment"), endA - startA);
    trace.arrow(a, startA);
    const auto b = trace.let({"b", Role::Second, "d_2"}, Text::tr("The direction of the second"), endB - startB);
    trace.arrow(b, startB);
    const auto k = trace.let(named::product, Text::tr("Their cross product, which is zero where they are parallel"),
                             cross(a, b));
    // Any closer to parallel, and a crossing puts an end within the tolerance of the other segment.
    const double flat = tolerance * std::max(magnitude(valueOf(a)), magnitude(valueOf(b))) / 2;
    if (trace.guard("parallel", Text::tr("Are they parallel, or is one a point?"), abs(k) <= trace.slack(flat),
                    Text::tr("yes: they can meet only at an end")))
        return std::nullopt;

    const auto c = trace.let("c", Text::tr("From the first start to the second"), startB - startA);
    const auto alongA =
        trace.let(named::along, Text::tr("How far along the first their lines cross"), cross(c, b) / k);
    if (!trace.check("onFirst", Text::tr("Is that between its ends?"), between(0.0, alongA, 1.0), justYes,
                     Text::tr("no: they do not cross")))
        return std::nullopt;
    const auto alongB = trace.let(named::alongSecond, Text::tr("How far along the second"), cross(c, a) / k);
    if (!trace.check("onSecond", Text::tr("Is that between its ends?"), between(0.0, alongB, 1.0), justYes,
                     Text::tr("no: they do not cross")))
        return std::nullopt;
    // For nearly collinear segments, rounding can pass both tests across a real gap.
    if (!boundsOf(first).meets(boundsOf(second))) return std::nullopt;
    return trace.letPoint("X", Text::tr("They cross here"), startA + alongA * a);
}

/// The closest points of two segments.
template <class Trace>
inline PointPair<Trace> segmentAgainstSegment(Trace& trace, const Segment& first, const Segment& second,
                                              double tolerance) {
    const auto point = crossing(trace, first, second, tolerance);
    trace.stage(stage::distance);
    if (point)
        return {*point, *point, trace.let(named::distance, Text::tr("So there is no distance between them"), 0.0)};
    const std::size_t nearest = nearestEnd(first, second);
    trace.let("end", Text::tr("Segments that do not cross are closest at one of their four ends"),
              ordinal(nearest));
    return trace.decidingRow(
        4, nearest, [=](auto& row, std::size_t end) { return endAgainstSegment(row, first, second, end); },
        [=](std::size_t end, const PointPair<Silent>& row) {
            constexpr std::array labels{Text::tr("End A"), Text::tr("End B"), Text::tr("End E"), Text::tr("End F")};
            return RowHeading{labels.at(end),
                              Text::tr("%1 from the other segment").arg(beyond(row.distance, tolerance)),
                              end < 2 ? second : first};
        });
}

inline double distanceBetween(const Segment& first, const Segment& second, double tolerance) {
    return segmentAgainstSegment(silent, first, second, tolerance).distance;
}

} // namespace carom

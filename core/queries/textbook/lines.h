#pragma once

#include "core/queries/textbook/circles.h"
#include "core/trace/marks.h"

namespace carom::textbook {

inline constexpr Stage lengthStage{Text::tr("The length")};
inline constexpr Stage endsStage{Text::tr("An end in the circle?")};
inline constexpr Stage onSegmentStage{Text::tr("On the segment?")};
inline constexpr Stage withinReachStage{Text::tr("Within reach?")};
inline constexpr Stage directionsStage{Text::tr("The directions")};
inline constexpr Stage linesCrossStage{Text::tr("Where the lines cross"), {Role::Fraction, Role::Second}};
inline constexpr Stage onBothStage{Text::tr("On both segments?")};

inline constexpr double lineBuffer = 0.1;
inline constexpr Text looseEllipse =
    Text::tr("Allowing 0.1 in the sum accepts a whole ellipse around the segment, and points beyond its ends.");

template <class Trace>
ScalarOf<Trace> segmentLength(Trace& trace, const VectorOf<Trace>& a, const VectorOf<Trace>& b) {
    const auto size = trace.let({"L", Role::First}, Text::tr("The segment's length, by Pythagoras"), length(b - a));
    trace.measure(size, a, b);
    return size;
}

/// The tutorials' test for a point on a segment.
template <class Trace>
bool distancesAddUp(Trace& trace, const VectorOf<Trace>& a, const VectorOf<Trace>& b, const VectorOf<Trace>& p,
                    const ScalarOf<Trace>& size) {
    trace.stage(onSegmentStage);
    const auto sum = trace.let({"s", Role::Projection}, Text::tr("Add up its distances to the two ends"),
                               length(p - a) + length(p - b));
    return trace.check("onSegment", Text::tr("Is that within 0.1 of the length?"),
                       between(size - lineBuffer, sum, size + lineBuffer),
                       Text::tr("yes: it counts as on the segment"), noMiss);
}

template <class Trace>
Verdict testPair(Trace& trace, const Segment& segment, const Point& point) {
    trace.plan({&lengthStage, &onSegmentStage, &auditStage});
    const auto a = trace.givenPoint("A", segment.from);
    const auto b = trace.givenPoint("B", segment.to);
    const auto p = trace.givenPoint(named::point, point.at);
    return {distancesAddUp(trace, a, b, p, segmentLength(trace, a, b)), "onSegment", looseEllipse};
}

template <class Trace>
Verdict testPair(Trace& trace, const Segment& segment, const Circle& circle) {
    trace.plan({&endsStage, &stage::closestPoint, &onSegmentStage, &withinReachStage, &auditStage});
    const auto a = trace.givenPoint("A", segment.from);
    const auto b = trace.givenPoint("B", segment.to);
    const auto c = trace.givenPoint("C", circle.center);
    const auto r = trace.given(named::radius, circle.radius);
    if (trace.check("startInside", Text::tr("Is the end A inside the circle?"), length(a - c) <= r, yesHit, justNo))
        return {true, "startInside", exactComparison};
    if (trace.check("endInside", Text::tr("Is the end B inside the circle?"), length(b - c) <= r, yesHit, justNo))
        return {true, "endInside", exactComparison};

    trace.stage(stage::closestPoint);

    const auto size = trace.let({"L", Role::First}, Text::tr("The segment's length, by Pythagoras"), length(b - a));
    if (trace.guard("degenerate", Text::tr("Is the length zero?"), square(size) == 0.0,
                    Text::tr("yes: the next step divides 0 by 0, and every comparison after it fails")))
        return {false, "degenerate", exactComparison};
    const auto t =
        trace.let(named::fraction, Text::tr("Project: the shadow of C − A, as a fraction of the segment"),
                  dot(c - a, b - a) / square(size));
    trace.draw(t, mark::Shadow{segment.from, segment.to - segment.from, valueOf(t), circle.center, true});
    const auto q =
        trace.letPoint(named::closest, Text::tr("The closest point on the endless line"), a + t * (b - a));
    if (!distancesAddUp(trace, a, b, q, size)) return {false, "onSegment", exactComparison};
    trace.stage(withinReachStage);
    const Verdict verdict = compareWithRadius(trace, q, c, r);
    return verdict.hit ? Verdict{true, "onSegment", looseEllipse} : verdict;
}

inline constexpr Text parallelLines =
    Text::tr("Parallel lines make it divide by zero, so segments that overlap along one line are missed.");

template <class Trace>
Verdict testPair(Trace& trace, const Segment& first, const Segment& second) {
    trace.plan({&directionsStage, &linesCrossStage, &onBothStage, &auditStage});
    const auto a = trace.givenPoint("A", first.from);
    const auto b = trace.givenPoint("B", first.to);
    const auto e = trace.givenPoint("E", second.from);
    const auto f = trace.givenPoint("F", second.to);
    const auto k =
        trace.let(named::product, Text::tr("The cross product of the two directions"), cross(b - a, f - e));
    if (trace.guard("parallel", Text::tr("Is it zero?"), k == 0.0,
                    Text::tr("yes: the next step divides by zero, and every comparison after it fails")))
        return {false, "parallel", parallelLines};
    trace.stage(linesCrossStage);
    const auto alongFirst =
        trace.let(named::along, Text::tr("How far along the first their lines cross"), cross(f - e, a - e) / k);
    trace.draw(alongFirst, mark::Dot{valueOf(a + alongFirst * (b - a))});
    const auto alongSecond =
        trace.let(named::alongSecond, Text::tr("How far along the second"), cross(b - a, a - e) / k);
    trace.stage(onBothStage);
    if (!trace.check("onFirst", Text::tr("Is the crossing on the first segment?"), between(0.0, alongFirst, 1.0),
                     justYes, noMiss))
        return {false, "onFirst", exactComparison};
    const bool hit =
        trace.check("onSecond", Text::tr("Is it on the second?"), between(0.0, alongSecond, 1.0), yesHit, noMiss);
    return {hit, "onSecond", exactComparison};
}

} // namespace carom::textbook

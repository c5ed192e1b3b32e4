#pragma once

#include "core/queries/textbook/circles.h"

namespace carom::textbook {

/// A rectangle's corners with the least and the greatest coordinates.
template <class Trace>
std::pair<VectorOf<Trace>, VectorOf<Trace>> givenCorners(Trace& trace, const Rect& rect, const char* low,
                                                         const char* high) {
    const Box box = boundsOf(rect);
    const auto lowCorner = trace.givenPoint(low, box.low);
    return {lowCorner, trace.givenPoint(high, box.high)};
}

template <class Trace>
Verdict testPair(Trace& trace, const Point& point, const Rect& rect) {
    trace.plan({&alongXStage, &alongYStage, &auditStage});
    const auto p = trace.givenPoint(named::point, point.at);
    const auto [a, b] = givenCorners(trace, rect, "A", "B");
    if (!trace.check("withinX", Text::tr("Is x between the sides?"), between(xOf(a), xOf(p), xOf(b)), justYes,
                     noMiss))
        return {false, "withinX", exactComparison};
    trace.stage(alongYStage);
    const bool hit = trace.check("withinY", Text::tr("Is y between the other two sides?"),
                                 between(yOf(a), yOf(p), yOf(b)), yesHit, noMiss);
    return {hit, "withinY", exactComparison};
}

template <class Trace>
Verdict testPair(Trace& trace, const Rect& first, const Rect& second) {
    trace.plan({&alongXStage, &alongYStage, &auditStage});
    const auto [a, b] = givenCorners(trace, first, "A", "B");
    const auto [e, f] = givenCorners(trace, second, "E", "F");
    const char* decided = "";
    const auto holds = [&](const char* name, const Text& question, const auto& truth) {
        decided = name;
        return trace.check(name, question, truth, justYes, noMiss);
    };
    const bool alongX =
        holds("reachesX", Text::tr("Along x, does the first end after the second starts?"), xOf(b) >= xOf(e)) &&
        holds("startsX", Text::tr("Does it start before the second ends?"), xOf(a) <= xOf(f));
    trace.stage(alongYStage);
    const bool hit =
        alongX &&
        holds("reachesY", Text::tr("Along y, does the first end after the second starts?"), yOf(b) >= yOf(e)) &&
        holds("startsY", Text::tr("Does it start before the second ends?"), yOf(a) <= yOf(f));
    return {hit, decided, exactComparison};
}

template <class Trace>
Verdict testPair(Trace& trace, const Circle& circle, const Rect& rect) {
    trace.plan({&stage::closestPoint, &stage::distance, &compareStage, &auditStage});
    const auto c = trace.givenPoint("C", circle.center);
    const auto r = trace.given(named::radius, circle.radius);
    const auto [a, b] = givenCorners(trace, rect, "A", "B");
    const auto q = trace.letPoint(named::closest, Text::tr("Clamp the centre to the box, to get the closest point"),
                                  vectorOf(clamp(xOf(c), xOf(a), xOf(b)), clamp(yOf(c), yOf(a), yOf(b))));
    return compareWithRadius(trace, q, c, r);
}

} // namespace carom::textbook

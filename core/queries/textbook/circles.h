#pragma once

#include "core/queries/textbook/textbook.h"
#include "core/trace/silent.h"

namespace carom::textbook {

template <class Trace>
Verdict compareWithRadius(Trace& trace, const VectorOf<Trace>& from, const VectorOf<Trace>& to,
                          const ScalarOf<Trace>& reach) {
    const auto distance = trace.let(named::distance, Text::tr("The distance, by Pythagoras"), length(to - from));
    trace.measure(distance, from, to);
    const bool hit = trace.check("hit", Text::tr("Is it within reach?"), distance <= reach, yesHit, noMiss);
    return {hit, "hit", exactComparison};
}

template <class Trace>
Verdict testPair(Trace& trace, const Point& first, const Point& second) {
    const auto p1 = trace.givenPoint({"P_1", Role::Point}, first.at);
    const auto p2 = trace.givenPoint({"P_2", Role::Point}, second.at);
    const bool hit = trace.check("hit", Text::tr("Are the coordinates equal?"), p1 == p2, yesHit, noMiss);
    return {hit, "hit", exactComparison};
}

template <class Trace>
Verdict testPair(Trace& trace, const Point& point, const Circle& circle) {
    const auto p = trace.givenPoint(named::point, point.at);
    const auto c = trace.givenPoint("C", circle.center);
    return compareWithRadius(trace, c, p, trace.given(named::radius, circle.radius));
}

template <class Trace>
Verdict testPair(Trace& trace, const Circle& first, const Circle& second) {
    const auto c1 = trace.givenPoint("C_1", first.center);
    const auto r1 = trace.given(named::firstRadius, first.radius);
    const auto c2 = trace.givenPoint("C_2", second.center);
    const auto r2 = trace.given(named::secondRadius, second.radius);
    return compareWithRadius(trace, c1, c2, r1 + r2);
}

} // namespace carom::textbook

#pragma once

#include "core/queries/textbook/textbook.h"
#include "core/trace/silent.h"

namespace carom::textbook {

template <class Trace>
Verdict compareWithRadius(Trace& trace, const VectorOf<Trace>& from, const VectorOf<Trace>& to,
                          const ScalarOf<Trace>& reach) {
    trace.stage(stage::distance);
    const auto distance = trace.let(named::distance, Text::tr("The distance, by Pythagoras"), length(to - from));
    trace.measure(distance, from, to);
    trace.stage(compareStage);
    const bool hit = trace.check("hit", Text::tr("Is it within reach?"), distance <= reach, yesHit, noMiss);
    return {hit, "hit", exactComparison};
}

template <class Trace>
Verdict testPair(Trace& trace, const Point& first, const Point& second) {
    trace.plan({&alongXStage, &alongYStage, &compareStage, &auditStage});
    const auto p1 = trace.givenPoint({"P_1", Role::Point}, first.at);
    const auto p2 = trace.givenPoint({"P_2", Role::Point}, second.at);
    trace.check("sameX", Text::tr("Is x the same?"), xOf(p1) == xOf(p2), justYes, justNo);
    trace.stage(alongYStage);
    trace.check("sameY", Text::tr("Is y the same?"), yOf(p1) == yOf(p2), justYes, justNo);
    trace.stage(compareStage);
    const bool hit = trace.check("hit", Text::tr("Are both coordinates equal?"), p1 == p2, yesHit, noMiss);
    return {hit, "hit", exactComparison};
}

template <class Trace>
Verdict testPair(Trace& trace, const Point& point, const Circle& circle) {
    trace.plan({&stage::distance, &compareStage, &auditStage});
    const auto p = trace.givenPoint(named::point, point.at);
    const auto c = trace.givenPoint("C", circle.center);
    return compareWithRadius(trace, c, p, trace.given(named::radius, circle.radius));
}

template <class Trace>
Verdict testPair(Trace& trace, const Circle& first, const Circle& second) {
    trace.plan({&stage::distance, &compareStage, &auditStage});
    const auto c1 = trace.givenPoint("C_1", first.center);
    const auto r1 = trace.given(named::firstRadius, first.radius);
    const auto c2 = trace.givenPoint("C_2", second.center);
    const auto r2 = trace.given(named::secondRadius, second.radius);
    return compareWithRadius(trace, c1, c2, r1 + r2);
}

} // namespace carom::textbook

#pragma once

#include "core/geometry/shapes.h"
#include "core/queries/contact.h"
#include "core/queries/pair_stages.h"
#include "core/queries/robust/reach.h"

namespace carom {

template <class Trace>
Contact discAgainstDisc(Trace& trace, const Circle& first, const Circle& second, double tolerance) {
    trace.plan({&stage::distance, &stage::gap, &stage::normal});
    const auto c1 = trace.givenPoint("C_1", first.center);
    const auto r1 = trace.given(named::firstRadius, first.radius);
    const auto c2 = trace.givenPoint("C_2", second.center);
    const auto r2 = trace.given(named::secondRadius, second.radius);

    const auto w = trace.let(named::offset, Text::tr("From the first centre to the second"), c2 - c1);
    trace.arrow(w, c1);
    const auto distance = trace.let(named::distance, Text::tr("Its length, by Pythagoras"), length(w));
    trace.measure(distance, c1, c2);

    trace.stage(stage::gap);
    const auto reach = trace.let(named::reach, Text::tr("The two radii together"), r1 + r2);
    const bool hit =
        withinReach(trace, Text::tr("Compare the distance with the radii"), distance, reach, tolerance);
    const auto apart = hit ? trace.let(named::depth, Text::tr("How deeply they overlap"), reach - distance)
                           : trace.let(named::gap, Text::tr("What is left between them"), distance - reach);
    if (first.radius + second.radius > 0)
        trace.draw(apart, [&] {
            const Vec2 way = unitOr(valueOf(w));
            return mark::Measure{first.center + first.radius * way, second.center - second.radius * way,
                                 valueOf(apart)};
        });

    trace.stage(stage::normal);
    const bool concentric = trace.guard("concentric", Text::tr("Are the centres the same?"), distance == 0.0,
                                        Text::tr("yes: every direction is as good"));
    const auto n = concentric ? trace.let(named::normal, Text::tr("Take +x as the normal"), Vec2{1, 0})
                              : trace.let(named::normal, Text::tr("The normal, from the first towards the second"),
                                          w / distance);
    const auto rim = [&](const char* name, const Text& text, const Circle& disc, const VectorOf<Trace>& point) {
        return disc.radius > 0 ? valueOf(trace.letPoint(name, text, point)) : disc.center;
    };
    trace.unitVector(n, c1 + r1 * n);
    const Vec2 onFirst = rim("K_1", Text::tr("The first rim's point that faces the second"), first, c1 + r1 * n);
    const Vec2 onSecond = rim("K_2", Text::tr("The second rim's point that faces the first"), second, c2 - r2 * n);
    return makeContact(hit, hit ? -valueOf(apart) : valueOf(apart), onFirst, onSecond, valueOf(n));
}

} // namespace carom

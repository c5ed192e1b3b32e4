#pragma once

#include "core/trace/silent.h"

namespace carom {

/// Whether a distance is within reach, where a gap of no more than `tolerance` is touching.
template <class Trace>
inline bool withinReach(Trace& trace, const Text& question, const ScalarOf<Trace>& distance,
                        const ScalarOf<Trace>& reach, double tolerance) {
    return trace.check("hit", question, distance <= reach, Text::tr("yes: they meet"),
                       Text::tr("no: it is too far")) ||
           trace.guard("touching", Text::tr("Is the gap small enough to be only rounding?"),
                       distance - reach <= trace.slack(tolerance), Text::tr("yes: they count as touching"));
}

} // namespace carom

#pragma once

#include "core/exercise/exercise.h"
#include "core/formula/formula.h"
#include "core/simulation/impact.h"

namespace carom {

/// The functions by which a formula asks about a scene or its run, such as `touches(a, b)` and `bounces(ball,
/// goal)`. Each run is bounded, to a minute and to some thousands of events. Gives nothing for any other function.
std::optional<Value> callOnScene(const Exercise& scene, const Expression& call, const Scope& scope);

/// The run's impact with this number, if a short search finds it.
std::optional<Impact> earlyImpact(const Exercise& scene, std::size_t number);

} // namespace carom

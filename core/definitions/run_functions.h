#pragma once

#include "core/exercise/exercise.h"
#include "core/formula/evaluation.h"
#include "core/simulation/impact.h"

namespace carom {

/// The functions by which a formula asks about the scene's run, such as `bounces(ball, goal)`. Each run is bounded,
/// to a minute and to some thousands of events, and adds its shapes and events to `effort`. Gives nothing for any
/// other function.
std::optional<Worked> callOnRun(const Exercise& scene, const Expression& call, Evaluation& evaluation,
                                std::size_t& effort);

/// The run's impact with this number, if a short search finds it.
std::optional<Impact> earlyImpact(const Exercise& scene, std::size_t number);

} // namespace carom

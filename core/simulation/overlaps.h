#pragma once

#include "core/simulation/scene.h"

namespace carom {

/// For each body, whether it is a ball that starts out cutting an outline or another ball. Touching is not cutting.
/// Nor is a cut of up to `slack` times the radius.
std::vector<bool> startsOverlapping(const Scene& scene, double slack = 0);

/// The slack for a warning: the balls of a settled pile overlap by a few percent, and nothing is wrong with them.
inline constexpr double restingSlack = 0.05;

} // namespace carom

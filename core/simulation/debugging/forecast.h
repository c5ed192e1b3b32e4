#pragma once

#include "core/simulation/history/tracker.h"

namespace carom {

/// The paths of some balls through their next `bounces` impacts, cut short where that takes more work than a drag
/// can wait for. `balls` are indices among the scene's balls.
std::vector<Track> forecast(const Scene& scene, const std::vector<std::size_t>& balls, std::size_t bounces);

} // namespace carom

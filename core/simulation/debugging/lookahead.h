#pragma once

#include "core/simulation/simulation.h"

namespace carom {

enum class LookaheadScope {
    Nearby,    ///< What the ball is near enough to have hit: the hits by time, and then the misses by distance.
    EveryWall, ///< The plain loop: each face, corner and circle in the scene's order, and then each other ball.
};

/// What a ball will hit next, and why not each of the others. The one table has a row for each candidate, which
/// records the sweep that the simulation runs for it. `state` is a run of `scene`, and `ball` an index among its
/// balls.
Derivation explainLookahead(const Scene& scene, const Simulation& state, std::size_t ball, LookaheadScope scope);

} // namespace carom

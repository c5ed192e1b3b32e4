#pragma once

#include "core/simulation/simulation.h"

namespace carom {

struct LastingContact {
    std::size_t support = 0; ///< The body that holds the ball up.
    Derivation derivation;
};

/// Projects the weight of a resting or sliding ball onto the contact that is most nearly under it. Nothing for a
/// ball that flies, or that nothing holds up. `state` is a run of `scene`, and `ball` an index among its balls.
std::optional<LastingContact> explainLastingContact(const Scene& scene, const Simulation& state, std::size_t ball);

} // namespace carom

#pragma once

#include "core/definitions/workings.h"

namespace carom {

/// What came of moving the free rows that a claim rests on.
struct ClaimTrial {
    std::size_t held = 0; ///< The positions in which it was found to hold. None where nothing can be moved.
    std::optional<Definitions> counterexample; ///< All the rows, in a position where it does not.
};

/// Tries some hundreds of positions, in whole numbers first. The same rows always get the same ones.
ClaimTrial tryClaim(Exercise scene, std::size_t claim, const NamedSteps* derivation = nullptr);

} // namespace carom

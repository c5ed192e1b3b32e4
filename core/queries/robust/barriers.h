#pragma once

#include "core/queries/robust/slide.h"

namespace carom {

// The moves that leave two shapes overlapping fill their Minkowski difference. Its boundary lies on barriers: one
// for each vertex that can rest against an edge. So the minimum translation ends at the foot of a barrier, or where
// two of them cross.

struct LeastMove {
    std::optional<Exit> exit; ///< Nothing where no shorter move was found.
    bool certain = true;      ///< Or else the search ran out of work.
};

/// The least move that frees `moving`, of those shorter than `limit`.
LeastMove leastMove(const Outline& fixed, const Outline& moving, double tolerance, double limit);
LeastMove leastMove(const Outline& fixed, const Circle& moving, double tolerance, double limit);

} // namespace carom

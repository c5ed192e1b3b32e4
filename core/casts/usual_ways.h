#pragma once

// The ways in which games commonly move and slide, faults included.

#include "core/casts/search.h"

namespace carom {

struct UsualWay {
    /// It moves the shape by `amount` times `direction`.
    struct Act {
        Text label;
        std::optional<std::size_t> body;
        double amount = 1;
        Vec2 direction;
        Text fault{}; ///< Where this is the act at which it parts from the right result.
    };

    Text name;
    std::vector<Act> acts{};
    Vec2 moved{};
    std::optional<std::size_t> parting{}; ///< Among the acts. Nothing where it ends in the right place.
};

/// Those that apply, each held against the right `journey`.
std::vector<UsualWay> usualWays(const PieceTree& tree, const Shape& shape, const Journey& journey);

} // namespace carom

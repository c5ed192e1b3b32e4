#pragma once

#include "core/judge/judge.h"
#include "core/simulation/debugging/naive.h"

namespace carom {

/// A place where the naive simulator leaves the exact one.
struct Parting {
    /// Without a fault, it has drifted: small errors have put a ball a diameter and two steps off.
    std::optional<FaultKind> kind;
    double time = 0;
    std::size_t ball = 0; ///< This and `other` are indices of bodies.
    std::optional<std::size_t> other;
    Vec2 at;
    double amount = 0; ///< As in a fault; for a drift, the distance.
};

struct Comparison {
    double step = 0;
    std::vector<Points> paths; ///< For each ball, its naive centre after 0, 1, 2… steps.
    double duration = 0;       ///< How far the two were run: less than asked for where that was too much work.
    /// The first parting. Where that is only drift, the first fault follows, if there is one.
    std::vector<Parting> partings;
};

/// Runs the scene both ways, in about a tenth of a second, and judges the naive run as a game with strict walls.
Comparison compareWithNaive(const Scene& scene, NaiveRules rules, double duration);

} // namespace carom

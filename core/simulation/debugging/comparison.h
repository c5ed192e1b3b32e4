#pragma once

#include "core/simulation/debugging/naive.h"

namespace carom {

/// A place where the naive simulator leaves the exact one.
struct Parting {
    enum class Kind {
        Tunnelled,    ///< A step's path met something and it did not bounce, or its centre crossed an outline.
        Stuck,        ///< It reflected a ball that was already leaving, back into what it overlapped.
        GainedEnergy, ///< It has more than it began with, by over 2% of the most kinetic energy so far.
        WrongNormal,  ///< It reflected about a normal over 10° from the one at the true point of contact.
        Drifted,      ///< None of those, yet small errors have put a ball a diameter and two steps off.
    };

    Kind kind = Kind::Drifted;
    double time = 0;
    std::size_t ball = 0; ///< This and `other` are indices of bodies.
    std::optional<std::size_t> other;
    Vec2 at;
    double amount = 0; ///< The share gained, the angle in degrees, or the distance.
};

struct Comparison {
    double step = 0;
    std::vector<Points> paths; ///< For each ball, its naive centre after 0, 1, 2… steps.
    double duration = 0;       ///< How far the two were run: less than asked for where that was too much work.
    /// The first parting. Where that is only drift, the first named fault follows, if there is one.
    std::vector<Parting> partings;
};

/// Runs the scene both ways, in about a tenth of a second at most.
Comparison compareWithNaive(const Scene& scene, NaiveRules rules, double duration);

} // namespace carom

#pragma once

#include "core/exercise/exercise.h"

namespace carom {

struct Crowd {
    Box region;
    std::size_t count = 0;
    double radius = 0;
    double speed = 0;
    std::uint64_t seed = 1;
};

/// Balls at random places in the region, heading in random directions, that cut no outline of the scene and no
/// other ball. Fewer than asked for where there is no room. The same arguments give the same balls.
std::vector<Ball> fillWithBalls(const Scene& scene, const Crowd& crowd);

} // namespace carom

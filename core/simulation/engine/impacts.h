#pragma once

#include "core/simulation/engine/world.h"

namespace carom {

using ImpactListener = std::function<void(const Impact&)>;

/// Carry out the impact on a ball's agenda, and predict again for the balls that it changes.
void hitWall(World& world, BallIndex ball, const ImpactListener& listener);
void hitBall(World& world, BallIndex ball, const ImpactListener& listener);

} // namespace carom

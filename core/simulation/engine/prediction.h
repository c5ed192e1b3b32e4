#pragma once

#include "core/simulation/engine/world.h"

namespace carom {

/// Works out a ball's whole agenda, after its motion has changed.
void predict(World& world, BallIndex ball);

/// The same for all the balls that a tick has moved.
void predictAfterTick(World& world, std::span<const BallIndex> moved);

/// Finds the next ball that it meets, after the one that it was going to meet has been turned aside.
void predictBalls(World& world, BallIndex ball);

/// Moves a ball into its next cell, and looks at what has come within its reach.
void crossCell(World& world, BallIndex ball);

/// Chooses a new grid, once the balls have crowded into too few cells of the old one.
void changeGrid(World& world);

} // namespace carom

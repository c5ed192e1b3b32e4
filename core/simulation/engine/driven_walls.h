#pragma once

#include "core/simulation/engine/world.h"
#include "core/sweeps/wall.h"

namespace carom {

// Walls that travel are in no cell: each ball tests each such body. A prediction against one holds only so long, as
// until it reverses, and then the ball has an event at which it starts a new flight and looks again.

inline constexpr WallIndex lookAgain = noWall - 1;

/// Puts an earlier wall, or `lookAgain`, on the ball's agenda.
void offerWall(Agenda& agenda, double delay, WallIndex wall);

/// Tries every wall that travels.
void findTravellingWall(World& world, BallIndex ball);

/// Whether the touch is none, as the wall is one-way. The ball then looks again a little further on.
bool passesThrough(World& world, BallIndex ball, const Wall& wall, const Touch<Silent>& touch);

/// When a ball meets a wall that moves so, if it does before `horizon`. That is lowered to where a search gave up.
std::optional<Touch<Silent>> sweep(const MovingBall& ball, const Wall& wall, const WallMotion& motion,
                                   double& horizon);

/// Counts an impact on a body, and if that breaks it, lets go of the balls that rest on it or head for it.
void wear(World& world, std::size_t body);

/// Stops the run.
void crush(World& world, BallIndex ball, std::size_t body);

/// Whether a ball that a wall has just pushed along `normal` is all but touching something opposite.
bool isPinned(const World& world, BallIndex ball, Vec2 normal);

} // namespace carom

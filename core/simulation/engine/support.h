#pragma once

#include "core/simulation/engine/world.h"

// A ball at rest would have endless impacts. So a ball in sustained slow contact is supported: it moves in straight
// lines from tick to tick, and at each tick a solver picks the impulses that keep its slow contacts from closing.
// Its fast contacts are still exact impacts.

namespace carom {

/// Hands a flying ball, whose motion has just been set, to the solver. One that is there already is only held off
/// its walls.
void support(World& world, BallIndex ball);

/// Ends a run of lossy impacts that would take for ever, as under a very heavy ball, with its limit: no contact
/// among the balls that touch this one is closing. They are all supported, and predicted afresh.
void collapse(World& world, BallIndex ball);

/// Wakes a sleeping ball that has been struck, and the balls that may be leaning on it.
void wakeWithNeighbours(World& world, BallIndex ball);

/// Takes the solver's next step, at `World::nextTickTime`, and returns how many balls it moved.
std::size_t runTick(World& world);

} // namespace carom

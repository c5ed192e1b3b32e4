#pragma once

#include "core/simulation/engine/contact_problem.h"
#include "core/simulation/engine/world.h"

namespace carom {

/// Gives every supported ball its tick of gravity and finds its slow contacts, waking the sleepers that it touches.
ContactProblem findSlowContacts(World& world);

/// Makes the least change to a supported ball's velocity, just set, that keeps it from closing on the walls that
/// hold it. Where there are several, this is what keeps it from being squeezed between them.
void holdOffWalls(World& world, BallIndex ball);

/// Hands a sleeping ball back to the solver. Its motion stays as it is.
void wake(World& world, BallIndex ball);

/// Lists a ball among the awake ones, and starts the ticks if they had stopped.
void enlist(World& world, BallIndex ball);

} // namespace carom

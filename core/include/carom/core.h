#pragma once

// All that other programs may rely on: shapes, queries, casts, the simulation, and their derivations.

#include "core/casts/cast.h"
#include "core/queries/query.h"
#include "core/simulation/simulation.h"
#include "core/trace/markup.h"

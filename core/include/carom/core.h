#pragma once

// All that other programs may rely on: shapes, queries, the simulation, and their derivations.

#include "core/queries/query.h"
#include "core/simulation/simulation.h"
#include "core/trace/markup.h"

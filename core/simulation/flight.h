#pragma once

// Released programs include Flight by this path.
#include "core/sweeps/flight.h"

#pragma once

#include "core/sweeps/flight.h"

#include <optional>

namespace carom {

/// Which side of a circle a ball is kept on.
enum class RimSide { Outside, Inside };

/// The first time at which a point on a parabola is at or past `radius` from the origin, coming from `side`, and
/// is going further. A pass that goes no deeper than `tolerance` does not count.
std::optional<double> firstCrossing(const Flight& flight, double radius, RimSide side, double tolerance);

} // namespace carom

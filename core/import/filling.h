#pragma once

#include "core/geometry/shapes.h"

namespace carom {

/// Whether a point is filled where an odd number of rings go round it, or wherever their windings do not cancel.
enum class FillRule { EvenOdd, NonZero };

// Both round to 1e-12 of the largest coordinate. They give nothing for a tangle that would take far longer to
// resolve than to read.

/// What the rings fill, as polygons that cross neither themselves nor each other.
std::optional<std::vector<Polygon>> filledBy(const std::vector<Points>& rings, FillRule rule);

/// The parts of a shape made of edges that lie inside a ring.
std::optional<std::vector<Shape>> partsWithin(const Shape& shape, const Points& window);

/// Whether a ring passes through itself. True for such a tangle too.
bool crossesItself(const Points& ring);

} // namespace carom

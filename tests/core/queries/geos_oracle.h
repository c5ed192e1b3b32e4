#pragma once

#include "core/geometry/shapes.h"

namespace carom::test {

/// The distance between two shapes according to GEOS; for a circle, its centre's distance less its radius. It is
/// zero or less where they hit. Polygons must not cross themselves.
double geosDistance(const Shape& a, const Shape& b);

/// For shapes that overlap: how far the origin is from the boundary of their Minkowski difference. A circle is
/// taken as a polygon of 2,048 sides.
double geosDepth(const Polygon& a, const Shape& b);

} // namespace carom::test

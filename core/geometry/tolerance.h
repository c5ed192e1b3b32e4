#pragma once

#include "core/geometry/shapes.h"

namespace carom {

/// A gap of at most this fraction of the largest coordinate or radius is touching. Typed decimals are off by
/// about 1e-16 of their size, and a query's arithmetic multiplies that by tens: (0.9, 0.1) must still lie on
/// the line from (1, 0) to (0, 1).
inline constexpr double touchingFraction = 1e-12;

/// A speed of at most this fraction of the speeds that it was computed from is rounding, and not an approach.
inline constexpr double speedNoiseFraction = 1e-14;

/// For showing a number: 0 unless it is beyond the tolerance.
inline double beyond(double number, double tolerance) {
    return std::abs(number) <= tolerance ? 0 : number;
}

inline double magnitude(const Box& box) {
    return std::max(magnitude(box.low), magnitude(box.high));
}

/// The largest coordinate or radius.
inline double magnitude(const Shape& shape) {
    if (const auto disc = discOf(shape)) return std::max(magnitude(disc->center), disc->radius);
    return magnitude(boundsOf(shape));
}

/// The widest gap between two shapes that counts as touching, in the user's units.
inline double touchingGap(const Shape& a, const Shape& b) {
    return touchingFraction * std::max(magnitude(a), magnitude(b));
}

} // namespace carom

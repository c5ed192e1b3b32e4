#pragma once

#include "core/geometry/vec2.h"
#include "core/geometry/wide.h"

// A wall's normal and a pair's total mass are rounded once and then used at every bounce, so their errors would
// add up in one direction: 1e-12 of the energy within 10,000 impacts. These functions take that rounding back
// out, which leaves only errors of either sign.

namespace carom {
namespace detail {

/// What rounding dropped from `dot(a, b)`.
inline double lostFromDot(Vec2 a, Vec2 b) {
    const Wide x = exactProduct(a.x, b.x);
    const Wide y = exactProduct(a.y, b.y);
    return x.low + y.low + exactSum(x.high, y.high).low;
}

} // namespace detail

/// v·n for a unit vector `n`, allowing for `n` being not quite of length 1.
inline double dotUnit(Vec2 v, Vec2 n) {
    const double excess = (dot(n, n) - 1) + detail::lostFromDot(n, n);
    const double product = dot(v, n);
    return product + (detail::lostFromDot(v, n) - product * excess);
}

/// x / (a + b), allowing for the rounding of the sum.
inline double overSum(double x, double a, double b) {
    const auto [sum, lost] = exactSum(a, b);
    const double quotient = x / sum;
    if (lost == 0) return quotient;
    const Wide product = exactProduct(quotient, sum);
    return quotient + (x - product.high - product.low - quotient * lost) / sum;
}

} // namespace carom

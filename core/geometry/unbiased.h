#pragma once

#include "core/geometry/vec2.h"

// A wall's normal and a pair's total mass are rounded once and then used at every bounce, so their errors would
// add up in one direction: 1e-12 of the energy within 10,000 impacts. These functions take that rounding back
// out, which leaves only errors of either sign.

namespace carom {
namespace detail {

/// What rounding dropped from `a + b` (Knuth's two-sum).
inline double lostFromSum(double a, double b) {
    const double sum = a + b;
    const double bPart = sum - a;
    return (a - (sum - bPart)) + (b - bPart);
}

/// What rounding dropped from `dot(a, b)`.
inline double lostFromDot(Vec2 a, Vec2 b) {
    const double x = a.x * b.x;
    const double y = a.y * b.y;
    return std::fma(a.x, b.x, -x) + std::fma(a.y, b.y, -y) + lostFromSum(x, y);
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
    const double sum = a + b;
    const double quotient = x / sum;
    const double lost = detail::lostFromSum(a, b);
    return lost == 0 ? quotient : quotient + (std::fma(-quotient, sum, x) - quotient * lost) / sum;
}

} // namespace carom

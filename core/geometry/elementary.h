#pragma once

#include "core/geometry/vec2.h"

// The last bit of sin, atan2 or pow differs from one system's library to the next, and one bit can decide a
// student's variant. These and `heading` use only the operations that IEEE 754 fixes, so they are the same
// everywhere. Their results are the nearest doubles to the true ones, bar near-ties.

namespace carom {

/// (cos, sin). For the engine's inner loops, so it is quick and may be two doubles off.
Vec2 headingInRadians(double radians);

/// In radians, as `std::atan2`.
double arcTangent(double y, double x = 1);
double arcSine(double x);
double arcCosine(double x);

/// As `std::pow`.
double power(double base, double exponent);
/// For a base above 1.
double logarithm(double x, double base);

} // namespace carom

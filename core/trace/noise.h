#pragma once

#include "core/trace/expression.h"

namespace carom {

// A result that should be 0 comes out near 1e-16 of the numbers that it was computed from. Those numbers' size, its
// scale, tells such noise from a result that really is small.

/// At most this fraction of its scale is noise. It is less than `touchingFraction`, so that a gap is never shown as
/// 0.
inline constexpr double noiseFraction = 2e-13;

/// What the value would amount to if nothing in it cancelled.
double scaleOf(const Expression& expression);

/// The scale for a name that stands for the expression in later steps.
double scaleToPassOn(const Expression& expression);

double denoised(double number, double scale);
Value denoised(const Value& value, double scale);
Value denoised(const Expression& expression);

/// Whether two sides of a comparison differ by noise at most.
bool areEqualButForNoise(const Expression& a, const Expression& b);

/// Whether a comparison would have come out the other way with no noise.
bool isDecidedByNoise(const Expression& comparison);

} // namespace carom

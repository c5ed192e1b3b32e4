#pragma once

#include "core/geometry/elementary.h"
#include "core/geometry/unbiased.h"

#include <numbers>

// The operations of term.h on plain numbers, so that one template can be run on either.

namespace carom {

using std::abs;
using std::sqrt;

constexpr double valueOf(double number) {
    return number;
}
constexpr Vec2 valueOf(Vec2 vector) {
    return vector;
}

constexpr double square(double x) {
    return x * x;
}
constexpr double min(double a, double b) {
    return b < a ? b : a;
}
constexpr double max(double a, double b) {
    return a < b ? b : a;
}
constexpr double clamp(double x, double low, double high) {
    return min(max(x, low), high);
}
constexpr bool between(double low, double x, double high) {
    return low <= x && x <= high;
}
inline double mod(double a, double b) {
    return std::fmod(a, b);
}

constexpr double xOf(Vec2 vector) {
    return vector.x;
}
constexpr double yOf(Vec2 vector) {
    return vector.y;
}
constexpr Vec2 vectorOf(double x, double y) {
    return {x, y};
}

inline double cosDegrees(double angle) {
    return heading(angle).x;
}
inline double sinDegrees(double angle) {
    return heading(angle).y;
}

/// The angle from +x to the vector, from −180 to 180 degrees.
inline double atan2Degrees(double y, double x) {
    return arcTangent(y, x) * 180 / std::numbers::pi;
}

} // namespace carom

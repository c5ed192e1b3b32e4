#pragma once

#include <algorithm>
#include <cmath>

namespace carom {

/// A point or a displacement in the plane, in the user's units.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(double k, Vec2 a) {
    return {k * a.x, k * a.y};
}
constexpr Vec2 operator/(Vec2 a, double k) {
    return {a.x / k, a.y / k};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive where `b` is turned from `a` the way that +y is turned from +x.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn, taking +x to +y.
constexpr Vec2 perp(Vec2 a) {
    return {-a.y, a.x};
}

constexpr Vec2 midpoint(Vec2 a, Vec2 b) {
    return 0.5 * (a + b);
}

inline double length(Vec2 a) {
    const double squared = dot(a, a);
    // The squares of very small components underflow. Scaling by a power of two is exact.
    if (squared < 1e-290) [[unlikely]]
        return std::sqrt(dot(0x1p600 * a, 0x1p600 * a)) / 0x1p600;
    return std::sqrt(squared);
}

/// The unit vector along `a`, or `fallback` where `a` has no direction.
inline Vec2 unitOr(Vec2 a, Vec2 fallback = {1, 0}) {
    const double size = length(a);
    return size > 0 ? a / size : fallback;
}

/// The larger component, without its sign.
inline double magnitude(Vec2 a) {
    return std::max(std::abs(a.x), std::abs(a.y));
}

/// The unit vector turned from +x towards +y. Exact at multiples of 90 degrees.
Vec2 heading(double degrees);

} // namespace carom

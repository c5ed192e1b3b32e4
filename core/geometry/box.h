#pragma once

#include "core/geometry/vec2.h"

#include <array>
#include <limits>

namespace carom {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A closed, axis-aligned box. The default one is empty.
struct Box {
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    static constexpr Box around(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr bool empty() const { return low.x > high.x; }
    constexpr Vec2 size() const { return high - low; }
    constexpr Vec2 center() const { return midpoint(low, high); }
    constexpr std::array<Vec2, 4> corners() const { return {{low, {high.x, low.y}, high, {low.x, high.y}}}; }
    constexpr Box grown(double margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }

    constexpr void include(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
    constexpr void include(Vec2 point) { include(Box{point, point}); }

    constexpr bool meets(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    constexpr bool contains(Vec2 point) const { return meets({point, point}); }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// The least distance between two boxes.
inline double distance(const Box& a, const Box& b) {
    const Vec2 gap{std::max({0.0, a.low.x - b.high.x, b.low.x - a.high.x}),
                   std::max({0.0, a.low.y - b.high.y, b.low.y - a.high.y})};
    return std::sqrt(dot(gap, gap));
}

} // namespace carom

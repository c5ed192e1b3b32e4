#pragma once

#include "core/geometry/vec2.h"

namespace carom {

/// Motion under constant acceleration, from time 0.
struct Flight {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;

    constexpr bool straight() const { return acceleration == Vec2{}; }
    constexpr Vec2 positionAt(double t) const { return position + t * velocity + t * t / 2 * acceleration; }
    constexpr Vec2 velocityAt(double t) const { return velocity + t * acceleration; }
    constexpr Flight from(double t) const { return {positionAt(t), velocityAt(t), acceleration}; }
};

/// The first flight as seen from the second.
constexpr Flight operator-(const Flight& a, const Flight& b) {
    return {a.position - b.position, a.velocity - b.velocity, a.acceleration - b.acceleration};
}

} // namespace carom

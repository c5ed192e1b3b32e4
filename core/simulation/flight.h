#pragma once

#include "core/geometry/shapes.h"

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

/// The way that a flight goes in so much time, for drawing.
inline Polyline pathOf(const Flight& flight, double duration) {
    const int pieces = flight.straight() ? 1 : 32;
    Polyline path;
    for (int i = 0; i <= pieces; ++i) path.points.push_back(flight.positionAt(duration * i / pieces));
    return path;
}

} // namespace carom

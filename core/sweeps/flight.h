#pragma once

#include "core/geometry/shapes.h"

#include <cstdint>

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

struct MovingBall {
    Flight flight;
    double radius = 0;
    double mass = 1;
    double spin = 0;
    double inertia = 0.5;
    double spinAcceleration = 0; ///< Friction gives it one while it is on a face.
};

/// How a driven wall moves at one moment.
struct WallMotion {
    Vec2 velocity;
    double spin = 0;
    Vec2 pivot;

    constexpr bool still() const { return velocity == Vec2{} && spin == 0; }
    constexpr Vec2 velocityAt(Vec2 point) const { return velocity + spin * perp(point - pivot); }
};

/// One part of an outline that is not a ball's.
struct Wall {
    enum class Kind : std::uint8_t { Face, Start, End, Circle };

    Segment edge; ///< For a circle, both ends are its centre.
    double radius = 0;
    std::uint32_t body = 0;
    std::uint32_t edgeIndex = 0;
    Kind kind = Kind::Face;

    /// Of a corner or a circle.
    Vec2 center() const { return kind == Kind::End ? edge.to : edge.from; }
};

} // namespace carom

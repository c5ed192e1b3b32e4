#pragma once

#include "core/simulation/scene.h"

#include <functional>

/// The game engines, set up as fairly as they allow: 60 Hz, spin only where there is friction, and thick outer
/// walls. A scene's first four bodies are the sides of its box.
namespace carom::test {

inline constexpr int peerStepsPerSecond = 60;
inline constexpr double outerWallThickness = 2;

struct PeerJob {
    Scene scene;
    int seconds = 0;
    bool sleeping = false;
};

inline double momentOf(const Ball& ball) {
    return ball.inertia * ball.mass * ball.radius * ball.radius;
}

/// Both return the balls as they end up.
std::vector<Ball> runChipmunk(const PeerJob& job);
std::vector<Ball> runBox2d(const PeerJob& job);

/// The fraction of the move at which a circle, or with no radius a ray, first hits; 1 for a miss.
using Caster = std::function<double(const Circle& start, Vec2 move)>;
Caster chipmunkCaster(const std::vector<Segment>& walls);
Caster box2dCaster(const std::vector<Segment>& walls);

/// A box side, as a slab that lies outside it.
inline Box outerWall(const Segment& side) {
    const Vec2 along = outerWallThickness * unitOr(side.to - side.from);
    return Box::around(side.from - along, side.to + along - perp(along));
}

} // namespace carom::test

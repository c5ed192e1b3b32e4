#pragma once

#include "core/geometry/shapes.h"

namespace carom {

/// What a shape other than a ball does by itself. Neither balls nor gravity change its motion.
struct Drive {
    Vec2 velocity;
    double spin = 0;                    ///< Radians a second, turning +x towards +y.
    std::optional<Vec2> pivot;          ///< It travels with the shape. Without one, the middle of the bounding box.
    std::optional<double> reverseEvery; ///< After each so many seconds, the velocity and the spin change sign.
    std::optional<Vec2>
        oneWay; ///< It stops only a ball that arrives from clear of it, on the side that this points to.
    std::optional<double> breaksAfter; ///< It is gone after so many impacts.

    bool moves() const { return velocity != Vec2{} || spin != 0; }
    friend bool operator==(const Drive&, const Drive&) = default;
};

struct Body {
    Shape shape;
    std::optional<double> restitution; ///< Overrides the scene's. Where both bodies have one, the lower counts.
    std::optional<double> friction{};  ///< Coulomb's μ, by the same rule.
    Drive drive{};
    friend bool operator==(const Body&, const Body&) = default;
};

/// All that a simulation needs. Bodies are known by their index.
struct Scene {
    std::vector<Body> bodies;
    Vec2 gravity;
    double restitution = 1;
    double friction = 0;
};

inline double restitutionBetween(std::optional<double> a, std::optional<double> b, double otherwise) {
    return a && b ? std::min(*a, *b) : a.value_or(b.value_or(otherwise));
}

/// Where a body that is not a ball is at that time, broken or not.
Shape posedAt(const Body& body, double time);

inline double frictionBetween(const Scene& scene, std::size_t a, std::size_t b) {
    return restitutionBetween(scene.bodies[a].friction, scene.bodies[b].friction, scene.friction);
}

inline double restitutionBetween(const Scene& scene, std::size_t a, std::size_t b) {
    return restitutionBetween(scene.bodies[a].restitution, scene.bodies[b].restitution, scene.restitution);
}

} // namespace carom

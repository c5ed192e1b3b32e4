#pragma once

#include "core/geometry/shapes.h"

namespace carom {

struct Body {
    Shape shape;
    std::optional<double> restitution; ///< Overrides the scene's. Where both bodies have one, the lower counts.
    friend bool operator==(const Body&, const Body&) = default;
};

/// All that a simulation needs. Bodies are known by their index.
struct Scene {
    std::vector<Body> bodies;
    Vec2 gravity;
    double restitution = 1;
};

inline double restitutionBetween(std::optional<double> a, std::optional<double> b, double otherwise) {
    return a && b ? std::min(*a, *b) : a.value_or(b.value_or(otherwise));
}

inline double restitutionBetween(const Scene& scene, std::size_t a, std::size_t b) {
    return restitutionBetween(scene.bodies[a].restitution, scene.bodies[b].restitution, scene.restitution);
}

} // namespace carom

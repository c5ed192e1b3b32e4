#pragma once

#include "core/geometry/shapes.h"

namespace carom {

struct Body {
    Shape shape;
    std::optional<double> restitution; ///< Overrides the scene's. Where both bodies have one, the lower counts.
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

/// For each body, whether it is a ball that starts out cutting an outline or another ball. Touching is not cutting.
/// Nor is a cut of up to `slack` times the radius.
std::vector<bool> startsOverlapping(const Scene& scene, double slack = 0);

/// The slack for a warning: the balls of a settled pile overlap by a few percent, and nothing is wrong with them.
inline constexpr double restingSlack = 0.05;

} // namespace carom

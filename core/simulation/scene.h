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

/// For each body, whether it is a ball that starts out cutting an outline or another ball. Touching is not cutting.
std::vector<bool> startsOverlapping(const Scene& scene);

} // namespace carom

#pragma once

#include "core/geometry/released.h"
#include "core/geometry/vec2.h"

namespace carom {

/// How two closed, filled shapes A and B lie to each other.
struct Contact {
    bool hit = false;    ///< Touching is a hit, and so is lying inside.
    double distance = 0; ///< 0 for a hit.
    /// The closest points. For a hit, the points that meet once B has moved by `depth` along `normal`.
    Vec2 pointA;
    Vec2 pointB;
    Vec2 normal{1, 0}; ///< A unit vector from A towards B.
    double depth = 0;  ///< How far B must move along `normal` to be just touching; 0 for a miss.
    /// The shapes are too intricate to search fully, so a shorter move than `depth` may part them.
    bool approximate = false;

    friend bool operator==(const Contact&, const Contact&) = default;
};

/// `gap` is negative where the shapes overlap.
inline Contact makeContact(bool hit, double gap, Vec2 pointA, Vec2 pointB, Vec2 normal) {
    return {hit, hit ? 0 : gap, pointA, pointB, normal, hit && gap < 0 ? -gap : 0};
}

} // namespace carom

#pragma once

#include "core/geometry/shapes.h"

namespace carom {

/// An affine map, told by where it takes the two unit vectors and the origin.
struct Transform {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    static Transform moving(Vec2 offset) { return {.origin = offset}; }
    static Transform scaling(Vec2 factors) { return {{factors.x, 0}, {0, factors.y}}; }
    /// About `pivot`, from +x towards +y.
    static Transform turning(double degrees, Vec2 pivot = {});

    /// Of a displacement, which the origin does not affect.
    Vec2 along(Vec2 vector) const { return vector.x * xAxis + vector.y * yAxis; }
    Vec2 operator()(Vec2 point) const { return along(point) + origin; }
};

/// `inner` first, and then `outer`.
inline Transform operator*(const Transform& outer, const Transform& inner) {
    return {outer.along(inner.xAxis), outer.along(inner.yAxis), outer(inner.origin)};
}

inline Transform Transform::turning(double degrees, Vec2 pivot) {
    return moving(pivot) * Transform{heading(degrees), perp(heading(degrees))} * moving(-pivot);
}

} // namespace carom

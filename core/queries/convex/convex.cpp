#include "core/queries/convex/convex.h"

#include "core/geometry/tolerance.h"
#include "core/queries/robust/outline_outline.h"

namespace carom {

Convex convexOf(const Shape& shape, double tolerance) {
    if (const auto disc = discOf(shape)) return {{disc->center}, disc->radius};
    return {flattenedIfThin(convexHull(ringsOf(shape).front()), tolerance)};
}

std::optional<Text> whyNotConvex(const Shape& a, const Shape& b) {
    const auto convex = [](const Shape& shape) {
        return discOf(shape) || isConvex(Outline(shape), touchingFraction * magnitude(shape));
    };
    if (!convex(a)) return Text::tr("This method needs convex shapes, and the first has a dent, a bend or a hole.");
    if (!convex(b))
        return Text::tr("This method needs convex shapes, and the second has a dent, a bend or a hole.");
    return std::nullopt;
}

Contact convexHit(const Shape& a, const Shape& b, Vec2 normal, double depth) {
    const Vec2 onA = [&] {
        if (const auto disc = discOf(a)) return disc->center + disc->radius * normal;
        if (const auto disc = discOf(b)) return disc->center + (depth - disc->radius) * normal;
        return slideOutline(silent, *exitAlong(Outline(a), Outline(b), normal, touchingGap(a, b))).pointA;
    }();
    return makeContact(true, -depth, onA, onA - depth * normal, normal);
}

} // namespace carom

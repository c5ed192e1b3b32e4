#pragma once

#include "core/geometry/kinds/ball.h"
#include "core/geometry/kinds/circle.h"
#include "core/geometry/kinds/point.h"
#include "core/geometry/kinds/polygon.h"
#include "core/geometry/kinds/polyline.h"
#include "core/geometry/kinds/rect.h"
#include "core/geometry/kinds/segment.h"

namespace carom {

/// Calls `visit(kind, alternative)`.
template <class AnyShape>
decltype(auto) visitKind(AnyShape& shape, const auto& visit) {
    return std::visit([&]<class Own>(Own& own) { return visit(ShapeKind<std::remove_const_t<Own>>{}, own); },
                      shape);
}

KindNames namesOf(const Shape& shape);
/// A shape of each kind, with its members' defaults.
const std::vector<Shape>& blankShapes();

/// Nothing for a shape that is fixed.
inline std::optional<Motion> motionOf(const Shape& shape) {
    return visitKind(shape, [](auto kind, const auto& own) -> std::optional<Motion> {
        if constexpr (requires { kind.motion(own); }) return kind.motion(own);
        return std::nullopt;
    });
}

inline bool moves(const Shape& shape) {
    return motionOf(shape).has_value();
}
/// A point only marks a place: nothing bounces off it.
inline bool isPoint(const Shape& shape) {
    return std::holds_alternative<Point>(shape);
}
inline bool isSegment(const Shape& shape) {
    return std::holds_alternative<Segment>(shape);
}

} // namespace carom

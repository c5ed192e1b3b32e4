#pragma once

#include "core/geometry/kinds/kind.h"

namespace carom {

template <>
struct ShapeKind<Point> {
    static constexpr KindNames names{"point", Text::tr("Point"), Text::tr("%1 against point")};
    static constexpr auto values =
        tableOf(Stored(&Point::at, {.key = "at", .label = Text::tr("x"), .required = true}));

    static Circle disc(const Point& point) { return {point.at, 0}; }
};

} // namespace carom

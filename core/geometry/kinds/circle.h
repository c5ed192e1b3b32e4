#pragma once

#include "core/geometry/kinds/kind.h"

namespace carom {

template <>
struct ShapeKind<Circle> {
    static constexpr KindNames names{"circle", Text::tr("Circle"), Text::tr("%1 against circle")};
    static constexpr auto values =
        tableOf(Stored(&Circle::center, {.key = "center", .label = Text::tr("Centre x"), .required = true}),
                Stored(&Circle::radius,
                       {.key = "radius", .label = Text::tr("Radius"), .bounds = radiusBounds, .required = true}));

    static Circle disc(const Circle& circle) { return circle; }
};

} // namespace carom

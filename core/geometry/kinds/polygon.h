#pragma once

#include "core/geometry/kinds/kind.h"

namespace carom {

template <>
struct ShapeKind<Polygon> {
    static constexpr KindNames names{"polygon", Text::tr("Polygon"), Text::tr("%1 against polygon")};
    static constexpr auto values =
        tableOf(Stored(&Polygon::points, {.key = "points", .label = Text::tr("x"), .required = true}),
                Stored(&Polygon::holes, {.key = "holes", .label = Text::tr("x")}));

    static constexpr bool filled = true;
    static void forEachRing(const Polygon& polygon, const auto& visit) {
        visit(polygon.points);
        for (const Points& hole : polygon.holes) visit(hole);
    }
};

} // namespace carom

#pragma once

#include "core/geometry/kinds/kind.h"

namespace carom {

template <>
struct ShapeKind<Polyline> {
    static constexpr KindNames names{"polyline", Text::tr("Polyline"), Text::tr("%1 against polyline")};
    static constexpr auto values =
        tableOf(Stored(&Polyline::points, {.key = "points", .label = Text::tr("x"), .required = true}));

    static constexpr bool filled = false;
    static void forEachRing(const Polyline& polyline, const auto& visit) { visit(polyline.points); }
};

} // namespace carom

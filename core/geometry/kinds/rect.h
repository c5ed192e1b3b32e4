#pragma once

#include "core/geometry/kinds/kind.h"

namespace carom {

template <>
struct ShapeKind<Rect> {
    static constexpr KindNames names{"rect", Text::tr("Rectangle"), Text::tr("%1 against rectangle")};
    static constexpr auto values = tableOf(
        Stored(&Rect::corner, {.key = "corner", .label = Text::tr("Corner x"), .required = true}),
        Stored(&Rect::size,
               {.key = "size", .label = Text::tr("Width"), .secondLabel = Text::tr("Height"), .required = true}),
        Stored(&Rect::angle, {.key = "angle", .label = Text::tr("Angle (°)")}));

    static constexpr bool filled = true;
    static void forEachRing(const Rect& rect, const auto& visit) {
        const Vec2 along = heading(rect.angle);
        const Vec2 width = rect.size.x * along;
        const Vec2 height = rect.size.y * perp(along);
        visit(std::array{rect.corner, rect.corner + width, rect.corner + width + height, rect.corner + height});
    }
};

} // namespace carom

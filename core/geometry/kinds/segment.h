#pragma once

#include "core/geometry/kinds/kind.h"

namespace carom {

template <>
struct ShapeKind<Segment> {
    static constexpr KindNames names{"segment", Text::tr("Line segment"), Text::tr("%1 against segment"),
                                     Text::tr("Segment")};
    static constexpr auto values =
        tableOf(Stored(&Segment::from, {.key = "from", .label = Text::tr("From x"), .required = true}),
                Stored(&Segment::to, {.key = "to", .label = Text::tr("To x"), .required = true}));

    static constexpr bool filled = false;
    static void forEachRing(const Segment& segment, const auto& visit) {
        visit(std::array{segment.from, segment.to});
    }
};

} // namespace carom

#pragma once

#include "core/geometry/tolerance.h"
#include "core/queries/robust/slide.h"
#include "core/trace/derivation.h"

namespace carom {

struct WayOut {
    Vec2 direction;
    std::optional<Exit> exit; ///< Nothing where the slide was given up as too long.
};

/// The directions that were tried for freeing a shape, and which needed the shortest move.
struct WaysOut {
    std::vector<WayOut> tried;
    std::size_t best = 0;
    bool searched = true;     ///< Two convex shapes need no search.
    bool approximate = false; ///< A shorter move may have been missed.

    Exit exit(std::size_t i, const Outline& fixed, const auto& moving, double tolerance) const {
        return tried[i].exit ? *tried[i].exit : *exitAlong(fixed, moving, tried[i].direction, tolerance);
    }
};

/// For shapes that hit.
WaysOut waysOut(const Outline& fixed, const Outline& moving, double tolerance);
WaysOut waysOut(const Outline& fixed, const Circle& moving, double tolerance);

inline RowHeading wayOutHeading(std::size_t index, double depth, double tolerance) {
    return {Text::tr("Direction %1").arg(ordinal(index)), Text::tr("free after %1").arg(beyond(depth, tolerance))};
}

} // namespace carom

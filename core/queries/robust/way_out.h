#pragma once

#include "core/queries/robust/slide.h"
#include "core/trace/derivation.h"

namespace carom {

/// The directions that were tried for freeing a shape, and which needed the shortest move.
struct WaysOut {
    std::vector<Slide> tried;
    std::size_t best = 0;
};

/// For shapes that hit. The best move is the least of all for convex shapes; docs/mathematics.md says when it
/// is not for concave ones.
WaysOut waysOut(const Outline& fixed, const Outline& moving, double tolerance);
WaysOut waysOut(const Outline& fixed, const Circle& moving, double tolerance);

inline RowHeading wayOutHeading(std::size_t index, double depth) {
    return {Text::tr("Direction %1").arg(ordinal(index)), Text::tr("free after %1").arg(depth)};
}

} // namespace carom

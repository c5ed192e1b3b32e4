#pragma once

#include "core/geometry/outline.h"

namespace carom {

/// Stretches of a slide that are closer together than this count as one: a gap within the tolerance, crossed at
/// a slant, is much longer than it is wide.
inline double slackFor(double tolerance) {
    return 1000 * tolerance;
}

/// The last contact of a slide, after which the moving shape is free.
struct Exit {
    Vec2 direction;
    double depth = 0;
    Segment edge; ///< Of no length for a corner.
    Vec2 vertex;  ///< Of the other outline; unused for a disc.
    bool edgeMoves = false;
    bool squareOn = false; ///< The edge is at right angles to the direction.
};

/// Slides a shape that hits `fixed` until it first comes free. Nothing if that takes `limit` or more.
/// Two very large outlines are slid until they part for good, as their gaps on the way are too many to keep.
std::optional<Exit> exitAlong(const Outline& fixed, const Outline& moving, Vec2 direction, double tolerance,
                              double limit = infinity);
std::optional<Exit> exitAlong(const Outline& fixed, const Circle& moving, Vec2 direction, double tolerance,
                              double limit = infinity);

} // namespace carom

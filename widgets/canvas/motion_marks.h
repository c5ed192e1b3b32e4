#pragma once

#include "widgets/canvas/surface.h"
#include "widgets/model/workbench.h"

namespace carom {

/// The arc that shows a spin, about a ball's centre or a wall's pivot. It starts at +y and grows with the spin,
/// ever more slowly, so that any spin has an arc.
struct SpinArc {
    Vec2 center;
    double radius = 0;

    /// `pixel` is a pixel's length.
    static SpinArc of(const Body& body, double pixel);

    Vec2 tipFor(double spin) const;
    /// The spin whose tip lies towards that point.
    double spinTowards(Vec2 point) const;
};

/// At the start, each velocity as `seconds` of travel and each spin as an arc. Always, each ball's turning, each
/// pivot, and the side from which a one-way wall stops a ball.
void paintMotion(const Surface& surface, const Workbench& workbench, double seconds);

} // namespace carom

#pragma once

#include "core/geometry/transform.h"

#include <functional>

namespace carom {

struct Cubic {
    Vec2 control1;
    Vec2 control2;
    Vec2 to;
};

/// The points center + cos(θ) u + sin(θ) v, for θ from 0 to `sweep`: a form that any affine map keeps.
struct Arc {
    Vec2 center;
    Vec2 u;
    Vec2 v;
    double sweep = 0; ///< In radians.
    Vec2 to;
};

/// A chain of lines and curves, each starting where the one before it ends.
struct Contour {
    /// A bare point is a straight line to there.
    using Piece = std::variant<Vec2, Cubic, Arc>;

    Vec2 start;
    std::vector<Piece> pieces;
    bool closed = false;

    Vec2 end() const;
    bool isCurved() const;
};

Contour contourThrough(const Points& points, bool closed);
Contour ellipseContour(Vec2 center, Vec2 radii);
Contour roundedRectContour(const Box& box, Vec2 radii);

Contour transformed(Contour contour, const Transform& transform);

/// Of points on the contour, so never larger than its true bounds, and for a curve very nearly as large.
Box boundsOf(const Contour& contour);

/// Points on the contour whose chords stray from it by at most `tolerance`. Each point within a curve passes
/// through `tidy`. It stops early once there are more than `most`.
Points flattened(const Contour& contour, double tolerance, std::size_t most, const std::function<Vec2(Vec2)>& tidy);

struct CircleFit {
    Circle circle;
    double error = 0;
};

/// The circle that a closed contour draws to within `tolerance`, as drawing programs do with four cubics or two
/// arcs.
std::optional<CircleFit> circleOf(const Contour& contour, double tolerance);

} // namespace carom

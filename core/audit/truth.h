#pragma once

#include "core/geometry/shapes.h"
#include "core/trace/text.h"

#include <string_view>

namespace carom {

/// The right answer to a case, and whether a function can fairly be held to it.
struct Truth {
    bool hit = false;
    /// Within rounding of touching, so that either answer passes. Exact touching that needs no rounding is not.
    bool borderline = false;
};

/// Within this share of the largest coordinate, the outcome may be down to rounding or to a function's own epsilon.
inline constexpr double borderlineFraction = 1e-7;

/// With `eitherTouch`, all touching is borderline, as it is to a test with a strict "<".
Truth truthOf(const Shape& a, const Shape& b, bool eitherTouch = false);

/// Whether shapes in small whole numbers meet on a slanted edge. Rounding may lose any one such touch, but not all.
bool touchOnSlant(const Shape& a, const Shape& b);

/// How two shapes lie, in the terms in which tests go wrong. The first six are hits, and the last six are of a
/// move.
enum class Situation {
    ZeroSizeHit,
    FirstInside,
    SecondInside,
    CollinearOverlap,
    Touching,
    Overlap,
    ZeroSizeMiss,
    CollinearApart,
    Parallel,
    InNotch,
    PastEnd,
    OffCorner,
    Beside,
    PassesThrough,
    EndsInside,
    StopsShort,
    MovesAway,
    PassesBy,
    StandsStill,
};

Situation situationOf(const Shape& a, const Shape& b);

/// "missed-collinear-overlap": its name in JSON.
std::string_view keyOf(Situation situation);
/// What it is to answer wrongly in that situation.
Text faultIn(Situation situation);
/// "Wrong where the shapes overlap", for a function that returns more than yes or no.
Text whereIs(Situation situation);

} // namespace carom

#pragma once

#include "core/geometry/box.h"

#include <cstdint>

namespace carom {

/// The time for a coordinate to go `gap` further, at a speed that changes by `acceleration`.
inline double timeToCover(double gap, double speed, double acceleration) {
    if (gap == infinity) return infinity;
    gap = std::max(gap, 0.0);
    const double discriminant = speed * speed + 2 * acceleration * gap;
    if (speed > 0) return discriminant >= 0 ? 2 * gap / (speed + std::sqrt(discriminant)) : infinity;
    return acceleration > 0 ? (std::sqrt(discriminant) - speed) / acceleration : infinity;
}

struct Departure {
    double delay;
    std::int8_t step;
};

/// When a coordinate leaves an interval, and by which end. An end may be infinite.
inline Departure leaveInterval(double low, double high, double at, double speed, double acceleration) {
    // It nearly always leaves the way that it is going, which is looked up, as a branch could not be predicted.
    const bool rises = speed > 0;
    const double ahead = std::array{at - low, high - at}[static_cast<std::size_t>(rises)];
    const auto step = static_cast<std::int8_t>(2 * static_cast<int>(rises) - 1);
    if (ahead > 0 && acceleration == 0) return {ahead / std::abs(speed), step};
    const double discriminant = speed * speed + 2 * (step * acceleration) * ahead;
    if (ahead > 0 && discriminant > 0 && discriminant < infinity && speed != 0)
        return {2 * ahead / (std::abs(speed) + std::sqrt(discriminant)), step};

    const double up = timeToCover(high - at, speed, acceleration);
    const double down = timeToCover(at - low, -speed, -acceleration);
    return up <= down ? Departure{up, 1} : Departure{down, -1};
}

} // namespace carom

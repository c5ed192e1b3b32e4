#pragma once

#include "core/geometry/box.h"

#include <cstdint>

namespace carom {

/// The time for a coordinate to go `gap` further, at a speed that changes by `acceleration`.
inline double timeToCover(double gap, double speed, double acceleration) {
    gap = std::max(gap, 0.0);
    const double discriminant = speed * speed + 2 * acceleration * gap;
    if (speed > 0) return discriminant >= 0 ? 2 * gap / (speed + std::sqrt(discriminant)) : infinity;
    return acceleration > 0 ? (std::sqrt(discriminant) - speed) / acceleration : infinity;
}

struct Departure {
    double delay;
    std::int8_t step;
};

/// When a coordinate leaves an interval, and by which end.
inline Departure leaveInterval(double low, double high, double at, double speed, double acceleration) {
    if (acceleration == 0) {
        if (speed == 0) return {infinity, 1};
        // The side that lies ahead is reached later than the side that lies behind.
        const double delay = std::max({(high - at) / speed, (low - at) / speed, 0.0});
        return {delay, static_cast<std::int8_t>(std::copysign(1.0, speed))};
    }
    const double up = timeToCover(high - at, speed, acceleration);
    const double down = timeToCover(at - low, -speed, -acceleration);
    return up <= down ? Departure{up, 1} : Departure{down, -1};
}

} // namespace carom

#include "core/geometry/vec2.h"

#include <numbers>

namespace carom {

Vec2 heading(double degrees) {
    int quarters = 0;
    const double radians = std::remquo(degrees, 90.0, &quarters) * std::numbers::pi / 180;
    Vec2 direction{std::cos(radians), std::sin(radians)};
    for (int turn = 0; turn < (quarters & 3); ++turn) direction = perp(direction);
    return direction;
}

} // namespace carom

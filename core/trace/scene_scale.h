#pragma once

#include "core/trace/noise.h"

namespace carom {

/// How large a scene's lengths and speeds are, by which rounding in its inputs is told.
struct SceneScale {
    double length = 0;
    double speed = 0;

    double time() const { return speed > 0 ? length / speed : 0; }
    /// The longest time that is only rounding.
    double instant() const { return noiseFraction * time(); }
};

} // namespace carom

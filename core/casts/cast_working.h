#pragma once

#include "core/casts/search.h"
#include "core/trace/recorder.h"

namespace carom {

/// A cast or a slide that has been written down.
struct RecordedCast {
    Cast cast;
    std::optional<Arrival<Recorder>> first;
    VectorTerm moved;
    std::vector<Mark> figure; ///< The swept outline, the ghosts, and each hit's point and normal. None has a name.
};

enum class AfterHit { Stop, Slide };

/// For telling rounding from small numbers in the working.
SceneScale sceneScaleOf(const Shape& shape, Vec2 move, AfterHit after);

/// `move` must be a named quantity. Sets the recorder's plan.
RecordedCast recordCast(Recorder& trace, const Shape& shape, const VectorTerm& move, const Obstacles& obstacles,
                        AfterHit after);

} // namespace carom

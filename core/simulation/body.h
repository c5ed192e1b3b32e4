#pragma once

#include "core/geometry/kinds.h"
#include "core/simulation/scene.h"

namespace carom {

// A body is three values: its geometry, seen through `discOf` or `edgesOf`; its motion, through `motionOf`; and its
// material. The released `Ball` and `Body` store them mixed, so the simulation reads them only in these ways.

/// What a body's surface does to a bounce. What it leaves empty is the scene's.
struct Material {
    std::optional<double> restitution;
    friend bool operator==(const Material&, const Material&) = default;
};

inline Material materialOf(const Body& body) {
    return {body.restitution};
}

inline constexpr auto materialValues = tableOf(Stored(
    &Body::restitution,
    {.key = "restitution", .label = Text::tr("Restitution"), .aspect = Aspect::Material, .bounds = shareBounds}));

} // namespace carom

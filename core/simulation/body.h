#pragma once

#include "core/geometry/kinds.h"
#include "core/simulation/scene.h"

namespace carom {

// A body is three values: its geometry, seen through `discOf` or `edgesOf`; its motion, through `motionOf`; and its
// material. The released `Ball` and `Body` store them mixed, so the simulation reads them only in these ways.

/// What a body's surface does to a bounce. What it leaves empty is the scene's.
struct Material {
    std::optional<double> restitution;
    std::optional<double> friction;
    friend bool operator==(const Material&, const Material&) = default;
};

inline Material materialOf(const Body& body) {
    return {body.restitution, body.friction};
}

inline constexpr auto materialValues = tableOf(Stored(&Body::restitution, {.key = "restitution",
                                                                           .label = Text::tr("Restitution"),
                                                                           .aspect = Aspect::Material,
                                                                           .bounds = shareBounds,
                                                                           .whenEmpty = Text::tr("scene’s")}),
                                               Stored(&Body::friction, {.key = "friction",
                                                                        .label = Text::tr("Friction"),
                                                                        .aspect = Aspect::Material,
                                                                        .bounds = frictionBounds,
                                                                        .version = 2,
                                                                        .whenEmpty = Text::tr("scene’s")}));

inline constexpr Bounds periodBounds{1e-4, limits::magnitude, Text::tr("should be at least 0.0001 s, not %1")};
inline constexpr Bounds countBounds{1, limits::magnitude, Text::tr("should be a whole number from 1, not %1"),
                                    true};

inline constexpr auto driveValues = tableOf(
    Stored(&Drive::velocity,
           {.key = "velocity", .label = Text::tr("Velocity x"), .aspect = Aspect::Motion, .version = 2}),
    Stored(&Drive::spin, {.key = "spin", .label = Text::tr("Spin"), .aspect = Aspect::Motion, .version = 2}),
    Stored(&Drive::pivot, {.key = "pivot",
                           .label = Text::tr("Pivot x"),
                           .aspect = Aspect::Motion,
                           .version = 2,
                           .whenEmpty = Text::tr("middle")}),
    Stored(&Drive::reverseEvery, {.key = "reverseEvery",
                                  .label = Text::tr("Reverse every"),
                                  .aspect = Aspect::Motion,
                                  .bounds = periodBounds,
                                  .version = 2,
                                  .whenEmpty = Text::tr("never")}),
    Stored(&Drive::oneWay, {.key = "oneWay",
                            .label = Text::tr("One way x"),
                            .aspect = Aspect::Motion,
                            .version = 2,
                            .whenEmpty = Text::tr("both"),
                            .direction = true}),
    Stored(&Drive::breaksAfter, {.key = "breaksAfter",
                                 .label = Text::tr("Breaks after"),
                                 .aspect = Aspect::Motion,
                                 .bounds = countBounds,
                                 .version = 2,
                                 .whenEmpty = Text::tr("never")}));

} // namespace carom

#pragma once

#include "core/geometry/kinds/kind.h"

namespace carom {

/// Products of masses and speeds must not underflow.
inline constexpr Bounds massBounds{1e-100, limits::magnitude, Text::tr("should be at least 1e-100, not %1")};

inline constexpr Bounds inertiaBounds{1e-6, 1e6, Text::tr("should be from 0.000001 to 1000000, not %1")};

template <>
struct ShapeKind<Ball> {
    static constexpr KindNames names{"ball", Text::tr("Ball"), Text::tr("%1 against ball")};
    static constexpr auto values = tableOf(
        Stored(&Ball::center, {.key = "center", .label = Text::tr("Centre x"), .required = true}),
        Stored(&Ball::radius,
               {.key = "radius", .label = Text::tr("Radius"), .bounds = radiusBounds, .required = true}),
        Stored(&Ball::velocity, {.key = "velocity", .label = Text::tr("Velocity x"), .aspect = Aspect::Motion}),
        Stored(&Ball::mass,
               {.key = "mass", .label = Text::tr("Mass"), .aspect = Aspect::Motion, .bounds = massBounds}),
        Stored(&Ball::spin, {.key = "spin", .label = Text::tr("Spin"), .aspect = Aspect::Motion, .version = 2}),
        Stored(&Ball::inertia, {.key = "inertia",
                                .label = Text::tr("Inertia"),
                                .aspect = Aspect::Motion,
                                .bounds = inertiaBounds,
                                .version = 2}));

    static Circle disc(const Ball& ball) { return {ball.center, ball.radius}; }
    static Motion motion(const Ball& ball) { return {ball.velocity, ball.mass, ball.spin, ball.inertia}; }
};

} // namespace carom

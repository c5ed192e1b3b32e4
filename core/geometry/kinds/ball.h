#pragma once

#include "core/geometry/kinds/kind.h"

namespace carom {

/// Products of masses and speeds must not underflow.
inline constexpr Bounds massBounds{1e-100, limits::magnitude, Text::tr("should be at least 1e-100, not %1")};

template <>
struct ShapeKind<Ball> {
    static constexpr KindNames names{"ball", Text::tr("Ball"), Text::tr("%1 against ball")};
    static constexpr auto values = tableOf(
        Stored(&Ball::center, {.key = "center", .label = Text::tr("Centre x"), .required = true}),
        Stored(&Ball::radius,
               {.key = "radius", .label = Text::tr("Radius"), .bounds = radiusBounds, .required = true}),
        Stored(&Ball::velocity, {.key = "velocity", .label = Text::tr("Velocity x"), .aspect = Aspect::Motion}),
        Stored(&Ball::mass,
               {.key = "mass", .label = Text::tr("Mass"), .aspect = Aspect::Motion, .bounds = massBounds}));

    static Circle disc(const Ball& ball) { return {ball.center, ball.radius}; }
    static Motion motion(const Ball& ball) { return {ball.velocity, ball.mass}; }
};

} // namespace carom

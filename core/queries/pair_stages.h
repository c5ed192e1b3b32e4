#pragma once

#include "core/trace/derivation.h"
#include "core/trace/quantity.h"

/// The stages that several tests of a pair share.
namespace carom::stage {

inline constexpr Stage projection{Text::tr("The projection"), {Role::Fraction}};
inline constexpr Stage closestPoint{Text::tr("The closest point"), {Role::ClosestPoint}};
inline constexpr Stage nearestEdge{Text::tr("The nearest edge")};
inline constexpr Stage distance{Text::tr("The distance"), {Role::Distance}};
inline constexpr Stage inside{Text::tr("Inside?")};
inline constexpr Stage gap{Text::tr("Gap or overlap"), {Role::Distance}};
inline constexpr Stage normal{Text::tr("The normal"), {Role::Normal}};
inline constexpr Stage wayOut{Text::tr("The way out"), {Role::Distance, Role::Normal}};

} // namespace carom::stage

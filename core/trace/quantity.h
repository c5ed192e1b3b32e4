#pragma once

#include "core/trace/expression.h"
#include "core/trace/text.h"

namespace carom {

using Role = Meaning::Role;
using Dimension = Meaning::Dimension;

/// How a traced function names what it records. The name is released, in JSON and in teachers' formulas: to show
/// another letter, give it as `letter`. No two letters in one derivation may differ only in case.
struct Quantity {
    constexpr Quantity(const char* key, Role role = Role::None, const char* letter = nullptr,
                       Dimension dimension = Dimension::None)
        : name(key), meaning{role, letter, dimension} {}

    const char* name;
    Meaning meaning;
};

/// The quantities that are recorded in several places.
namespace named {
inline constexpr Quantity direction{"d", Role::Direction};
inline constexpr Quantity edge{"f", Role::Direction};
inline constexpr Quantity offset{"w", Role::Offset};
inline constexpr Quantity fraction{"t", Role::Fraction};
inline constexpr Quantity along{"λ", Role::Fraction};
inline constexpr Quantity alongSecond{"μ", Role::Second};
inline constexpr Quantity point{"P", Role::Point};
inline constexpr Quantity closest{"Q", Role::ClosestPoint};
inline constexpr Quantity rim{"K", Role::ClosestPoint};
inline constexpr Quantity distance{"D", Role::Distance, "dist"};
inline constexpr Quantity reach{"R", Role::None, "reach"};
inline constexpr Quantity witness{"W", Role::Second, "Z"};
inline constexpr Quantity depth{"depth", Role::Distance};
inline constexpr Quantity gap{"gap", Role::Distance};
inline constexpr Quantity normal{"n", Role::Normal};
inline constexpr Quantity unit{"u", Role::Unit};
inline constexpr Quantity product{"k", Role::Product};
inline constexpr Quantity crossings{"k", Role::Count, "count"};
inline constexpr Quantity edgeNumber{"i", Role::None, "edge"};
inline constexpr Quantity wayNumber{"j", Role::None, "way"};
inline constexpr Quantity radius{"r", Role::Radius};
inline constexpr Quantity firstRadius{"r_1", Role::Radius};
inline constexpr Quantity secondRadius{"r_2", Role::Radius};
inline constexpr Quantity time{"t", Role::Time, nullptr, Dimension::Time};
inline constexpr Quantity discriminant{"Δ", Role::Discriminant};
inline constexpr Quantity lead{"S", Role::LeadPoint};
inline constexpr Quantity contactNormal{"N", Role::Normal, "n"};
inline constexpr Quantity velocity{"v", Role::Velocity, nullptr, Dimension::Speed};
inline constexpr Quantity secondVelocity{"v_2", Role::Second, nullptr, Dimension::Speed};
inline constexpr Quantity incoming{"v_t", Role::Velocity, "v_in", Dimension::Speed};
inline constexpr Quantity wallVelocity{"v_w", Role::Second, nullptr, Dimension::Speed};
inline constexpr Quantity relativeVelocity{"v_rel", Role::Velocity, nullptr, Dimension::Speed};
inline constexpr Quantity tangent{"τ", Role::Unit};
inline constexpr Quantity rebound{"v'", Role::Rebound};
inline constexpr Quantity secondRebound{"v_2'", Role::SecondRebound};
} // namespace named

/// The commonest outcomes of a question. One that is answered by a bare yes or no is routine.
inline constexpr Text justYes = Text::tr("yes");
inline constexpr Text justNo = Text::tr("no");
inline constexpr Text yesHit = Text::tr("yes: a hit");
inline constexpr Text noMiss = Text::tr("no: a miss");

} // namespace carom

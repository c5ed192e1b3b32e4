#pragma once

#include "core/trace/expression.h"
#include "core/trace/text.h"

namespace carom {

using Role = Meaning::Role;

/// How a traced function names what it records. The name is released, in JSON and in teachers' formulas: to show
/// another letter, give it as `letter`.
struct Quantity {
    constexpr Quantity(const char* key, Role role = Role::None, const char* letter = nullptr)
        : name(key), meaning{role, letter} {}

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
inline constexpr Quantity distance{"D", Role::Distance};
inline constexpr Quantity depth{"depth", Role::Distance};
inline constexpr Quantity gap{"gap", Role::Distance};
inline constexpr Quantity normal{"n", Role::Normal};
inline constexpr Quantity unit{"u", Role::Unit};
inline constexpr Quantity product{"k", Role::Product};
inline constexpr Quantity crossings{"k", Role::Count};
inline constexpr Quantity radius{"r", Role::Radius};
inline constexpr Quantity firstRadius{"r_1", Role::Radius};
inline constexpr Quantity secondRadius{"r_2", Role::Radius};
inline constexpr Quantity time{"t", Role::Time};
inline constexpr Quantity discriminant{"Δ", Role::Discriminant};
inline constexpr Quantity lead{"S", Role::LeadPoint};
inline constexpr Quantity contactNormal{"N", Role::Normal};
inline constexpr Quantity velocity{"v", Role::Velocity};
inline constexpr Quantity secondVelocity{"v_2", Role::Second};
inline constexpr Quantity rebound{"v'", Role::Rebound};
inline constexpr Quantity secondRebound{"v_2'", Role::SecondRebound};
} // namespace named

/// The commonest outcomes of a question.
inline constexpr Text justYes = Text::tr("yes");
inline constexpr Text yesHit = Text::tr("yes: a hit");
inline constexpr Text noMiss = Text::tr("no: a miss");

} // namespace carom

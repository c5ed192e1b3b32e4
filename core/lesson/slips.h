#pragma once

#include "core/lesson/quantities.h"

namespace carom {

/// A well-known mistake. Each is tried by making it in the recorded derivation, and working on from there.
enum class Slip {
    ForgotToClamp,
    DividedByLength,
    FaceAtCorner,
    DidNotNormalise,
    WrongNormalSign,
    IgnoredRadius,
    NoSquareRoot,
    Reversed
};

inline constexpr std::array allSlips{Slip::ForgotToClamp,   Slip::DividedByLength, Slip::FaceAtCorner,
                                     Slip::DidNotNormalise, Slip::WrongNormalSign, Slip::IgnoredRadius,
                                     Slip::NoSquareRoot,    Slip::Reversed};

/// What someone who made the slip would have found. Where it cannot be made, nothing changes.
Quantities withSlip(const Quantities& quantities, Slip slip);

/// A few words, for a table of marks.
Text nameOf(Slip slip);
/// For the learner.
Text adviceOn(Slip slip);

} // namespace carom

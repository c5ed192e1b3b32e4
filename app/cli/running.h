#pragma once

#include "app/cli/command.h"

namespace carom {

/// Advances in slices. Where that takes long and standard error is a terminal, it shows its progress there.
Halt runUntil(Simulation& simulation, double until, const std::function<void(const Impact&)>& onImpact);

inline constexpr std::size_t mostImpactNumber = 1'000'000'000'000;

/// The run's impact with this number. Throws where a bounded search does not find it, or the run stalls first.
Impact findImpact(const Exercise& exercise, std::size_t number);

} // namespace carom

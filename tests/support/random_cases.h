#pragma once

#include "core/exercise/exercise.h"
#include "tests/support/scenes.h"

namespace carom::test {

/// Two shapes of any kind within ten `unit`s of the origin, and a method that applies to them. Half of the pairs
/// have whole or tidy coordinates, where results cancel exactly and shapes just touch.
Exercise randomPair(Random& random, double unit);

/// Balls among a rim, pegs, ramps and a turned box, with or without gravity, ten `unit`s across.
Scene randomTable(Random& random, double unit);

} // namespace carom::test

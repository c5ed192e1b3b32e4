#pragma once

#include "core/exercise/exercise.h"
#include "tests/support/scenes.h"

namespace carom::test {

/// Two shapes of any kind within ten `unit`s of the origin, and a method that applies to them. Half of the pairs
/// have whole or tidy coordinates, where results cancel exactly and shapes just touch.
Exercise randomPair(Random& random, double unit);

/// Balls among a rim, pegs, ramps and a turned box, with or without gravity, ten `unit`s across.
Scene randomTable(Random& random, double unit);

/// The same with friction and spin, and with walls that travel, spin and shuttle.
Scene randomRoughTable(Random& random, double unit);

struct CastCase {
    Shape shape;
    std::vector<Shape> convexParts;
    Vec2 move;
    std::vector<Shape> obstacles;
};

/// Shapes of any kind within ten `unit`s of the origin. Those that are `tidy` lie on a grid of that unit, so that
/// corners meet corners, edges are in line, and shapes start out touching.
CastCase randomCast(Random& random, double unit, bool tidy);

} // namespace carom::test

#pragma once

#include <cstddef>

/// The numbers behind sustained contact. docs/mathematics.md says what they mean for a result.
namespace carom::tuning {

/// Seconds between steps of the contact solver: τ.
inline constexpr double tick = 1.0 / 240;

/// Under gravity, an approach is slow up to this many times |g|τ: just under 0.1 m/s on Earth.
inline constexpr double slowTicksOfGravity = 2.4;
/// With no gravity, up to this fraction of the fastest lossy impact that the ball has just had.
inline constexpr double slowFractionOfPeak = 1e-3;
/// Either way, never so fast that one tick of it crosses more than this fraction of the ball's radius.
inline constexpr double slowFractionOfRadius = 0.1;
/// Inside a circle, an approach at less than this angle, in radians, is slow as well.
inline constexpr double slowRimAngle = 1e-4;

/// Impacts are in quick succession within this many seconds. The slowest fast bounce lasts about five ticks.
inline constexpr double quickSuccession = 8 * tick;
inline constexpr int slowImpactsToSupport = 3;
inline constexpr int elasticSlowImpactsToSupport = 32;

/// A supported ball that nothing has pushed for this many ticks is flying again.
inline constexpr int ticksToRelease = 8;
/// Balls that have all been still for this many ticks fall asleep together.
inline constexpr int ticksToSleep = 60;

/// The share of an overlap that is pushed out at each tick, and the most that may be, as a share of the radius.
inline constexpr double pushOutShare = 0.2;
inline constexpr double pushOutLimit = 0.02;
/// Out of a wedge, a shift is longer than the overlap that it mends: by at most this share of the radius.
inline constexpr double longestShift = 0.1;
/// Two balls may overlap by this share of the radius for good, or a pile would creep for ever.
inline constexpr double allowedOverlap = 1e-3;
/// In a pile, nothing is pushed out until some overlap passes the first share, and then only down to the second.
inline constexpr double pileOverlapToSpread = 0.025;
inline constexpr double pileOverlap = 0.01;

/// A ball that would turn by more than this many radians in a tick, sliding inside a circle, is led around it in
/// chords at this angle instead.
inline constexpr double chordAngle = 0.005;

/// A ball is taken to lie on a face, and is put on it, from within this share of its radius.
inline constexpr double slideGap = 1e-6;

/// Lossy impacts collapse into lasting contact once their count in an instant, times 1 − e, passes this.
inline constexpr double lossToCollapse = 500;

/// A ball has no finite answer after this many impacts in one instant, or the second number within a tick.
/// Counting π by collisions to seven digits stays under both.
inline constexpr double instant = 1e-9;
inline constexpr std::size_t mostImpactsInAnInstant = 100'000;
inline constexpr std::size_t mostImpactsInATick = 4'000'000;

/// A supported ball may sink into a spinning wall by this share of its radius between two ticks.
inline constexpr double deepestSinking = 0.1;
/// A one-way wall still holds a ball that the solver has let overlap it by this share.
inline constexpr double oneWayOverlap = 0.2;
/// A ball that a driven wall presses this share into anything is crushed. So is one that has had so many impacts
/// within a tick, between that wall and something opposite.
inline constexpr double crushedOverlap = 0.45;
inline constexpr std::size_t impactsToCrush = 2000;

/// A ball of no size is given this fraction of the scene's largest coordinate as its radius, so that rounding
/// cannot put its centre on the wrong side of a wall.
inline constexpr double leastRadius = 1e-11;

} // namespace carom::tuning

#pragma once

#include "core/simulation/scene.h"

#include <random>

/// Seeded scenes in metres, seconds and kilograms, for tests and benchmarks. No two bodies start overlapping.
namespace carom::test {

inline constexpr Vec2 earth{0, -9.81};
inline constexpr double crowdRadius = 0.1;
inline const Polygon square10{{{0, 0}, {10, 0}, {10, 10}, {0, 10}}};

/// The same numbers with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    std::size_t below(std::size_t limit) { return m_engine() % limit; }
    Vec2 point(double low, double high) { return {between(low, high), between(low, high)}; }

    /// By rejection, as sines differ between maths libraries in their last bit.
    Vec2 direction() {
        for (;;)
            if (const Vec2 v = point(-1, 1); dot(v, v) <= 1 && dot(v, v) > 0.01) return unitOr(v);
    }

private:
    std::mt19937_64 m_engine;
};

Scene sceneWith(const std::vector<Shape>& shapes, Vec2 gravity = {}, double restitution = 1);

/// A polygon whose vertices go around the origin at random distances: simple, and mostly concave.
Polygon randomStar(Random& random, std::size_t vertices, double least, double most);

/// Equal balls at 1.5 to 2.5 m/s that cover a fifth of a square box.
Scene gas(std::size_t count);
/// That gas around one ball half as wide as its box.
Scene giant(std::size_t count);
/// Elastic balls over a floor with no sides. Most fall off it, for ever.
Scene spill(std::size_t count);
/// 1,000 balls above 500 staggered pegs in a closed box.
Scene galton();
/// 100 balls at 50 m/s among 10,000 randomly turned segments.
Scene maze();
/// Lossy balls that fall into a box 6 m wide.
Scene pile(std::size_t count = 500);
/// The same with radii of 0.03 to 0.14 m and masses to match, in a box that grows with their number.
Scene mixedPile(std::size_t count);
/// 500 rough, lossy balls in a twelve-sided drum that turns.
Scene drum();
/// A wall, a light ball, and one 100ᵏ times heavier.
Scene galperin(int k);

/// Every length, speed and acceleration multiplied by `factor`. For scenes of segments, circles and balls.
Scene scaled(Scene scene, double factor);

/// The deepest overlap of two of the discs, as a share of the smaller radius.
double worstOverlap(std::vector<Circle> discs);

} // namespace carom::test

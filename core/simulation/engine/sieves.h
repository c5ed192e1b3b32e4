#pragma once

#include "core/simulation/engine/lanes.h"
#include "core/simulation/engine/slow_contact.h"

#include <bit>

// Cheap, cautious tests that spare most sweeps. Each may pass a pair that never meets, but never stops one that
// does.

namespace carom {

/// Tests a batch, and then visits those of it that passed, so that no test waits for a branch on the last one.
inline void sift(std::span<const std::uint32_t> indices, const auto& passes, const auto& visit) {
    for (std::size_t first = 0; first < indices.size(); first += 64) {
        std::uint64_t passed = 0;
        for (std::size_t i = std::min(first + 64, indices.size()); i-- > first;)
            passed = 2 * passed + static_cast<std::uint64_t>(passes(indices[i]));
        for (; passed != 0; passed &= passed - 1)
            visit(indices[first + static_cast<std::size_t>(std::countr_zero(passed))]);
    }
}

/// max(x, 0), which a compiler would turn into a branch.
inline double positivePart(double x) {
    return (x + std::abs(x)) / 2;
}

/// For a point that moves straight: whether it is closing on the origin, along a line that comes within `reach`.
/// It has no branch, as most neighbours fail it and none can be foreseen.
inline bool headsWithin(Lanes w, Lanes v, double reach) {
    return std::max(dot(w, v), square(cross(w, v)) - dot(v, v) * square(reach)) < 0;
}

/// Whether a ball may meet each of its neighbours, from where they are now.
class PairSieve {
public:
    PairSieve(const World& world, BallIndex ball, const Flight& present)
        : m_world(world), m_own(world.motions[ball]), m_position(Lanes{present.position.x, present.position.y}),
          m_velocity(Lanes{present.velocity.x, present.velocity.y}), m_halfGravity(0.5 * lanesOf(world.gravity)),
          m_now(world.now), m_radius(m_own.radius) {
        if (m_own.mode != BallMode::Flying && m_radius >= m_slowRadius && !takesChords(world, ball))
            m_leastFast = 0.999 * square(world.setting->slowUnderGravity);
    }

    /// Where both are known to fly, so that gravity cancels.
    bool passesInFlight(const Trajectory& other) const {
        const auto [w, v] = seenFrom(other, m_halfGravity);
        return headsWithin(w, v, 1.001 * (m_radius + other.radius));
    }

    bool passes(const Trajectory& other) const {
        if ((m_own.track & other.track) != noWall) [[unlikely]]
            return passesWhileSliding(other);
        const bool otherFlies = other.mode == BallMode::Flying;
        const auto [w, v] = seenFrom(other, static_cast<double>(otherFlies) * m_halfGravity);
        const double reach = 1.001 * (m_radius + other.radius);
        const double closing = -dot(w, v);
        if (m_own.mode != BallMode::Flying && !otherFlies) {
            // In straight flight an approach only slows, and one that is slow is left to the solver.
            if (std::abs(closing) * closing < m_leastFast * dot(w, w) && other.radius >= m_slowRadius) return false;
            return headsWithin(w, v, reach) && comesWithinTick(other, w, v, reach);
        }
        if (m_own.mode == other.mode) return headsWithin(w, v, reach);
        return comesWithinTick(other, w, v, reach);
    }

private:
    std::pair<Lanes, Lanes> seenFrom(const Trajectory& other, Lanes halfAcceleration) const {
        const double t = m_now - other.since;
        const Lanes mean = lanesOf(other.velocity) + t * halfAcceleration;
        return {m_position - (lanesOf(other.position) + t * mean), m_velocity - (mean + t * halfAcceleration)};
    }

    /// A supported ball is predicted again at the next tick, so nothing later matters.
    bool comesWithinTick(const Trajectory& other, Lanes w, Lanes v, double reach) const {
        if (m_own.mode != BallMode::Supported && other.mode != BallMode::Supported) return true;
        const double duration = static_cast<double>(m_world.nextTick) * tuning::tick - m_now;
        const double fall = 1.5 * square(duration) * magnitude(m_world.gravity);
        // The distance is never less than its part along w, which the velocity takes from at a steady rate.
        const double distance = std::sqrt(dot(w, w));
        return dot(w, w) + duration * std::min(dot(w, v), 0.0) <= (reach + fall) * distance;
    }

    [[gnu::noinline]] bool passesWhileSliding(const Trajectory& other) const {
        const Flight flight = m_world.flightAt(other, m_now);
        return comesWithinTick(other, m_position - lanesOf(flight.position), m_velocity - lanesOf(flight.velocity),
                               1.001 * (m_radius + other.radius));
    }

    const World& m_world;
    const Trajectory& m_own;
    Lanes m_position;
    Lanes m_velocity;
    Lanes m_halfGravity;
    double m_now;
    double m_radius;
    /// Between balls of at least this radius, an approach is slow up to about the root of the next.
    double m_slowRadius = slowRadius(m_world);
    double m_leastFast = 0;
};

/// Positive where a segment lies further than `reach` to one side of a line. Its start's distance and the change
/// to its end's are both scaled by the root of `scale`.
inline double clearance(double start, double change, double scale, double reach) {
    const double nearest = std::min(std::abs(start), std::abs(start + change));
    return std::copysign(square(nearest), start * (start + change)) - scale * square(reach);
}

/// Whether a ball that moves straight may ever touch a fixed wall.
inline bool mayRunInto(const Wall& wall, Lanes center, Lanes v, double radius) {
    const Lanes w = center - lanesOf(wall.kind == Wall::Kind::End ? wall.edge.to : wall.edge.from);
    const double reach = 1.001 * wall.radius + 1.25 * radius;
    if (wall.kind != Wall::Kind::Face)
        return (wall.radius > 0 && dot(w, w) < square(wall.radius)) || headsWithin(w, v, reach);
    const Lanes d = lanesOf(wall.edge.to) - lanesOf(wall.edge.from);
    const double leavingRate = cross(d, w) * cross(d, v);
    return std::max(clearance(cross(w, v), cross(v, d), dot(v, v), reach), leavingRate) <= 0;
}

/// Whether a falling ball may touch each fixed wall within a span of time. Its path keeps within |g|t²/8 of its
/// chord.
class FallSieve {
public:
    FallSieve(const Flight& present, double radius, double duration)
        : m_flight(present), m_duration(std::min(duration, 1e30)),
          m_chord(m_duration * (present.velocity + m_duration / 2 * present.acceleration)),
          m_perChord(1 / std::max(dot(m_chord, m_chord), 1e-300)),
          m_reach(1.001 * (radius + (std::abs(present.acceleration.x) + std::abs(present.acceleration.y)) *
                                        square(m_duration) / 8) +
                  10 * touchingFraction * magnitude(present.position)),
          m_radius(radius) {}

    bool passes(const Wall& wall) const {
        const Vec2 w = m_flight.position - wall.center();
        const double reach = m_reach + 1.001 * wall.radius + touchingFraction * magnitude(w);
        const auto& [c, v, g] = m_flight;
        if (wall.kind == Wall::Kind::Face) {
            const Vec2 d = wall.edge.to - wall.edge.from;
            const double side = cross(d, w);
            const double leavingRate = std::min(side * cross(d, v), side * cross(d, v + m_duration * g));
            return std::max({clearance(side, cross(d, m_chord), dot(d, d), reach),
                             clearance(cross(w, m_chord), cross(m_chord, d), dot(m_chord, m_chord), reach),
                             leavingRate}) <= 0;
        }
        const double foot = -dot(w, m_chord) * m_perChord;
        const Vec2 nearest = w + positivePart(foot - positivePart(foot - 1)) * m_chord;
        const double leavingRate = dot(w, v) - m_duration * positivePart(-dot(w, g));
        const double outside = dot(w, w) - (1 - 1e-9) * square(m_radius + wall.radius);
        return std::max(dot(nearest, nearest) - square(reach), std::min(leavingRate, outside)) <= 0;
    }

private:
    Flight m_flight;
    double m_duration;
    Vec2 m_chord;
    double m_perChord;
    double m_reach;
    double m_radius;
};

} // namespace carom

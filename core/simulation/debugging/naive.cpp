#include "core/simulation/debugging/naive.h"

#include "core/queries/closest_point.h"
#include "core/simulation/engine/wall_map.h"
#include "core/sweeps/bounce.h"
#include "core/sweeps/friction.h"
#include "core/sweeps/round.h"

namespace carom {

NaiveSimulation::NaiveSimulation(const Scene& scene, NaiveRules rules)
    : m_scene(scene), m_rules(rules), m_scenery(scene) {
    for (std::size_t body = 0; body < scene.bodies.size(); ++body)
        if (const auto* ball = std::get_if<Ball>(&scene.bodies[body].shape)) m_balls.push_back({body, *ball});
}

std::optional<Vec2> NaiveSimulation::overlapNormal(const Ball& ball, Vec2 before, const Wall& wall) const {
    if (wall.edge.from == wall.edge.to) {
        const Vec2 outward = ball.center - wall.center();
        if (std::abs(length(outward) - wall.radius) >= ball.radius) return std::nullopt;
        return sideOf(wall, before, ball.radius) == RimSide::Inside ? -unitOr(outward) : unitOr(outward);
    }
    // The closest point on an edge takes care of its corners.
    if (wall.kind != Wall::Kind::Face) return std::nullopt;
    const auto [closest, distance] = approach(wall.edge, ball.center);
    if (distance >= ball.radius) return std::nullopt;
    const Vec2 away = ball.center - closest.point;
    const Vec2 face = unitOr(perp(wall.edge.to - wall.edge.from));
    if (closest.atEnd() && !m_rules.faceNormalAtCorners) return unitOr(away, face);
    return dot(away, face) >= 0 ? face : -face;
}

bool NaiveSimulation::isBroken(std::size_t body) const {
    const auto found = m_impactsTaken.find(body);
    return found != m_impactsTaken.end() && found->second >= m_scene.bodies[body].drive.breaksAfter;
}

/// Off a second ball, or else off a wall.
void NaiveSimulation::rebound(Mover& first, Mover* second, const MovingWall* wall, Vec2 normal) const {
    const std::size_t other = second ? second->body : wall->body;
    const Touch<Silent> touch{0, first.ball.center, first.ball.center - first.ball.radius * normal, normal};
    const auto partyOf = [](const Ball& ball) { return Party<Silent>{ball.velocity, ball.center, ball.mass}; };
    const auto rotorOf = [](const Ball& ball) {
        return MovingBall{{}, ball.radius, ball.mass, ball.spin, ball.inertia};
    };
    const double friction = frictionBetween(m_scene, first.body, other);
    auto rebounds = bounce(silent, partyOf(first.ball),
                           second ? partyOf(second->ball) : Party<Silent>{wall->motion.velocityAt(touch.point)},
                           normal, restitutionBetween(m_scene, first.body, other), friction > 0);
    if (friction > 0 && rebounds[0].push > 0 && first.ball.radius > 0 && (!second || second->ball.radius > 0)) {
        const MovingBall rotor = rotorOf(second ? second->ball : Ball{});
        grip(silent, rebounds, touch, rotorOf(first.ball), second ? &rotor : nullptr, friction);
        first.ball.spin = rebounds[0].spin;
        if (second) second->ball.spin = rebounds[1].spin;
    }
    first.ball.velocity = rebounds[0].after;
    if (second) second->ball.velocity = rebounds[1].after;
}

void NaiveSimulation::step() {
    ++m_steps;
    const auto reflects = [&](double normalSpeed) {
        return normalSpeed < 0 || (normalSpeed > 0 && !m_rules.checksApproach);
    };
    for (Mover& mover : m_balls) {
        Ball& ball = mover.ball;
        const Vec2 before = ball.center;
        ball.center += m_rules.step * ball.velocity;
        ball.velocity += m_rules.step * m_scene.gravity;
        for (const Wall& home : m_scenery.walls()) {
            const MovingWall wall = m_scenery.placed(home, time());
            const auto normal = overlapNormal(ball, before, wall);
            if (!normal || isBroken(wall.body)) continue;
            const double k = dot(ball.velocity - wall.motion.velocityAt(ball.center), *normal);
            const DrivenBody* driven = m_scenery.driven(wall.body);
            // As games do it, a one-way wall goes by where the ball was a step ago.
            if (!reflects(k) ||
                (driven && !driven->stops(time() - m_rules.step, {before, ball.radius}, *normal, ball.radius / 2)))
                continue;
            rebound(mover, nullptr, &wall, *normal);
            if (driven && driven->drive().breaksAfter) ++m_impactsTaken[wall.body];
        }
    }
    for (std::size_t i = 0; i < m_balls.size(); ++i) {
        for (std::size_t j = i + 1; j < m_balls.size(); ++j) {
            const Ball& a = m_balls[i].ball;
            const Ball& b = m_balls[j].ball;
            if (length(a.center - b.center) >= a.radius + b.radius) continue;
            const Vec2 normal = unitOr(a.center - b.center);
            const double k = dot(a.velocity - b.velocity, normal);
            if (!reflects(k)) continue;
            rebound(m_balls[i], &m_balls[j], nullptr, normal);
        }
    }
}

} // namespace carom

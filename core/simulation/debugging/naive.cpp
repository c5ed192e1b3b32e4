#include "core/simulation/debugging/naive.h"

#include "core/queries/closest_point.h"
#include "core/simulation/engine/wall_map.h"
#include "core/sweeps/bounce.h"
#include "core/sweeps/round.h"

namespace carom {

NaiveSimulation::NaiveSimulation(const Scene& scene, NaiveRules rules)
    : m_scene(scene), m_rules(rules), m_walls(wallsOf(scene)) {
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

std::vector<NaiveBounce> NaiveSimulation::step() {
    std::vector<NaiveBounce> bounces;
    const auto reflects = [&](double normalSpeed) {
        return normalSpeed < 0 || (normalSpeed > 0 && !m_rules.checksApproach);
    };
    for (std::size_t i = 0; i < m_balls.size(); ++i) {
        auto& [body, ball] = m_balls[i];
        const Vec2 before = ball.center;
        ball.center += m_rules.step * ball.velocity;
        ball.velocity += m_rules.step * m_scene.gravity;
        for (const Wall& wall : m_walls) {
            const auto normal = overlapNormal(ball, before, wall);
            if (!normal || !reflects(dot(ball.velocity, *normal))) continue;
            const Rebound rebound = bounce(silent, {ball.velocity}, wallAt<Silent>({}), *normal,
                                           restitutionBetween(m_scene, body, wall.body))
                                        .front();
            bounces.push_back({i, wall.body, *normal, dot(ball.velocity, *normal) > 0});
            ball.velocity = rebound.after;
        }
    }
    for (std::size_t i = 0; i < m_balls.size(); ++i) {
        for (std::size_t j = i + 1; j < m_balls.size(); ++j) {
            Ball& a = m_balls[i].ball;
            Ball& b = m_balls[j].ball;
            if (length(a.center - b.center) >= a.radius + b.radius) continue;
            const Vec2 normal = unitOr(a.center - b.center);
            const double k = dot(a.velocity - b.velocity, normal);
            if (!reflects(k)) continue;
            const auto [first, second] =
                bounce(silent, {a.velocity, a.center, a.mass}, {b.velocity, b.center, b.mass}, normal,
                       restitutionBetween(m_scene, m_balls[i].body, m_balls[j].body));
            a.velocity = first.after;
            b.velocity = second.after;
            bounces.push_back({i, m_balls[j].body, normal, k > 0});
        }
    }
    return bounces;
}

} // namespace carom

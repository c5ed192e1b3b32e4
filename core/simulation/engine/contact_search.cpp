#include "core/simulation/engine/contact_search.h"

#include "core/simulation/engine/broad_phase.h"
#include "core/simulation/engine/push_out.h"
#include "core/simulation/engine/sieves.h"
#include "core/simulation/engine/slow_contact.h"

#include <utility>

namespace carom {
namespace {

using tuning::tick;

/// The least speed along the normal that leaves no new overlap at the next tick. Sliding sideways over a curve
/// changes the gap too.
double leastSpeed(const Proximity& near, Vec2 velocity) {
    const double gap = std::max(near.gap, 0.0);
    if (near.curve == Proximity::Curve::Flat) return -gap / tick;
    const double sign = near.curve == Proximity::Curve::Outside ? 1 : -1;
    const double reach = near.distance - sign * gap;
    const double sideways = std::min(square(cross(near.normal, velocity) * tick), square(reach));
    const double bend = sideways > 0 ? sideways / (reach + std::sqrt(square(reach) - sideways)) : 0;
    return -(gap + sign * bend) / tick;
}

struct HeldWall {
    WallIndex index = 0;
    Wall wall;
    Proximity near;
};

using NearWalls = std::vector<HeldWall>;

void findHoldingWalls(World& world, BallIndex ball, NearWalls& held) {
    const Trajectory& motion = world.motions[ball];

    held.clear();
    world.forEachNearWall(ball, [&](WallIndex index, const Wall& wall) {
        const Proximity near = proximity(wall, motion.position, motion.radius);
        if (!isHeld(world, ball, wall, near)) return;
        if (chordAngle(world, ball, wall))
            world.supports[ball].lastChord = world.nextTick;
        else
            held.push_back({index, wall, near});
    });
    if (held.size() < 2) return;

    // A corner that lies in or behind a face which holds the ball cannot be reached. Left in, the corners at a
    // floor's seams would take some of the weight, and brake the ball.
    const double tolerance = touchingFraction * std::max(magnitude(motion.position), motion.radius);
    const NearWalls all = held;
    std::erase_if(held, [&](const auto& entry) {
        const Wall& corner = entry.wall;
        const auto hides = [&](const Proximity& face) {
            return face.curve == Proximity::Curve::Flat &&
                   dot(motion.position - corner.center(), face.normal) >= motion.radius + face.gap - tolerance;
        };
        return corner.kind != Wall::Kind::Face && corner.radius == 0 &&
               std::ranges::any_of(all, hides, &HeldWall::near);
    });
    // Allowing for two bends at once would let a ball step through the neck between them. A tangent never does.
    const auto differs = [&](const auto& entry) { return entry.near.normal != held.front().near.normal; };
    if (std::ranges::none_of(held, differs)) return;
    for (auto& [index, wall, near] : held)
        if (near.curve == Proximity::Curve::Outside) near.curve = Proximity::Curve::Flat;
}

class ContactSearch {
public:
    explicit ContactSearch(World& world) : m_world(world), m_margin(world.setting->contactMargin) {}

    ContactProblem run() {
        m_problem.balls.reserve(m_world.awake.size() + 1);
        m_problem.contacts.reserve(4 * m_world.awake.size());
        m_problem.balls.emplace_back();
        if (m_world.setting->rough) m_problem.rims.emplace_back();
        for (const BallIndex ball : m_world.awake) addBall(ball);
        // The list grows as sleepers are woken.
        for (std::size_t searched = 0; searched < m_world.awake.size();) {
            const BallIndex ball = m_world.awake[searched++];
            findBallContacts(ball);
            findWallContacts(ball);
        }
        return std::move(m_problem);
    }

private:
    void addBall(BallIndex ball) {
        Trajectory& motion = m_world.motions[ball];
        Support& support = m_world.supports[ball];
        motion.position = m_world.flightAt(motion, m_world.now).position;
        motion.since = m_world.now;
        // The velocity for the coming tick is the true one at its middle, which puts the ball on the true parabola.
        const double middle = m_world.now + tick / 2;
        support.slot = static_cast<std::uint32_t>(m_problem.balls.size());
        m_problem.balls.push_back({motion.velocity + (middle - support.gravityUntil) * m_world.gravity,
                                   1 / m_world.records[ball].mass, motion.radius});
        if (const Spin spin = m_world.spinAt(ball, m_world.now); m_world.setting->rough)
            m_problem.rims.push_back(
                {spin.rate * motion.radius, m_problem.balls.back().inverseMass / spin.inertia});
        support.gravityUntil = middle;
    }

    void findBallContacts(BallIndex ball) {
        const Trajectory& motion = m_world.motions[ball];
        const auto isNear = [&](BallIndex other) {
            const Trajectory& second = m_world.motions[other];
            const Vec2 offset = motion.position - second.position;
            return dot(offset, offset) <= square(motion.radius + second.radius + m_margin);
        };
        sift(neighboursOf(m_world, ball).all(), isNear, [&](BallIndex other) {
            const Trajectory& second = m_world.motions[other];
            if (second.mode == BallMode::Flying) return;
            if (second.mode == BallMode::Asleep) {
                wake(m_world, other);
                addBall(other);
            }
            // The smaller ball keeps the pair's impulse, as it has room for only a few neighbours.
            if (std::pair(motion.radius, ball) >= std::pair(second.radius, other)) return;
            const Vec2 offset = motion.position - second.position;
            const Proximity near = aroundCenter(offset, motion.radius + second.radius, RimSide::Outside);
            if (-dot(motion.velocity - second.velocity, near.normal) <= slowSpeed(m_world, ball, other))
                addContact(ball, m_world.supports[other].slot, 2 * other + 1, near,
                           tuning::allowedOverlap * motion.radius, m_world.records[other].body);
        });
    }

    void findWallContacts(BallIndex ball) {
        findHoldingWalls(m_world, ball, m_nearWalls);
        for (const auto& [index, wall, near] : m_nearWalls) {
            addContact(ball, 0, 2 * index + 2, near, 0, wall.body);
            if (const DrivenWalls* driven = m_world.drivenOf(wall.body)) followWall(ball, *driven, index, near);
        }
    }

    /// Gives the latest contact its wall's motion. One that travels is met where it will be at the next tick.
    void followWall(BallIndex ball, const DrivenWalls& driven, WallIndex index, const Proximity& near) {
        const Trajectory& motion = m_world.motions[ball];
        const Wall& home = m_world.setting->walls[index];
        SlowContact& contact = m_problem.contacts.back();
        if (driven.travels()) {
            const Wall wall = driven.poseAt(m_world.now, tick).place(home);
            const Vec2 velocity = m_problem.balls[contact.a].velocity;
            const Vec2 center = motion.position + tick * velocity;
            const Vec2 left = unitOr(perp(wall.edge.to - wall.edge.from));
            const Vec2 normal = dot(left, near.normal) > 0 ? left : -left;
            const Proximity next = wall.kind == Wall::Kind::Face
                                       ? Proximity{normal, dot(center - wall.edge.from, normal) - motion.radius}
                                       : proximity(wall, center, motion.radius);
            contact.normal = next.normal;
            contact.leastSpeed = dot(velocity, next.normal) - (next.gap - std::min(near.gap, 0.0)) / tick;
        }
        if (m_world.setting->rough)
            m_problem.drags.back().wallSpeed = cross(contact.normal, surfaceVelocity(m_world, ball, home, near));
    }

    void addContact(BallIndex ball, std::uint32_t otherSlot, std::uint32_t key, const Proximity& near,
                    double allowedOverlap, std::size_t otherBody) {
        const Support& support = m_world.supports[ball];
        const SolverBall& a = m_problem.balls[support.slot];
        const SolverBall& b = m_problem.balls[otherSlot];
        const auto last = std::ranges::find(support.pushes, key, &Support::Push::key);

        m_problem.contacts.push_back({.a = support.slot,
                                      .b = otherSlot,
                                      .normal = near.normal,
                                      .leastSpeed = leastSpeed(near, a.velocity - b.velocity),
                                      .mass = 1 / (a.inverseMass + b.inverseMass),
                                      .impulse = last == support.pushes.end() ? 0 : last->impulse,
                                      .overlap = -near.gap - allowedOverlap,
                                      .key = key,
                                      .drag = static_cast<std::uint32_t>(m_problem.drags.size())});
        if (!m_world.setting->rough) return;
        m_problem.drags.push_back(
            {.friction = m_world.frictionBetween(m_world.records[ball].body, otherBody),
             .impulse = last == support.pushes.end() ? 0 : last->drag,
             .mass = 1 / (a.inverseMass + b.inverseMass + m_problem.rims[support.slot].inverseMass +
                          m_problem.rims[otherSlot].inverseMass)});
    }

    World& m_world;
    double m_margin;
    ContactProblem m_problem;
    NearWalls m_nearWalls;
};

} // namespace

ContactProblem findSlowContacts(World& world) {
    return ContactSearch(world).run();
}

void holdOffWalls(World& world, BallIndex ball) {
    NearWalls held;
    std::vector<HalfPlane> allowed;
    // A new velocity can make another wall's approach slow.
    for (int round = 0; round < 3; ++round) {
        findHoldingWalls(world, ball, held);
        if (held.size() < 2) return;
        allowed.clear();
        for (const auto& [index, wall, near] : held)
            allowed.push_back(
                {near.normal, dot(surfaceVelocity(world, ball, wall, near), near.normal) -
                                  (std::max(near.gap, 0.0) +
                                   (near.curve == Proximity::Curve::Outside ? world.setting->contactMargin : 0)) /
                                      tick});
        Vec2& velocity = world.motions[ball].velocity;
        const Vec2 before = std::exchange(
            velocity, nearestWithin(allowed, velocity).value_or(world.impactsTaken.empty() ? Vec2{} : velocity));
        if (velocity == before) return;
    }
}

void enlist(World& world, BallIndex ball) {
    if (world.awake.empty())
        world.nextTick =
            std::max(world.nextTick, static_cast<std::int64_t>(std::min(std::ceil(world.now / tick), 1e18)));
    world.supports.resize(world.motions.size());
    world.awake.push_back(ball);
    world.motions[ball].mode = BallMode::Supported;
    world.supports[ball].lastPushed = world.nextTick;
    world.supports[ball].stillTicks = 0;
}

void wake(World& world, BallIndex ball) {
    enlist(world, ball);
    world.supports[ball].gravityUntil = world.nextTickTime() - tick / 2;
}

} // namespace carom

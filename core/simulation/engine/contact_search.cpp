#include "core/simulation/engine/contact_search.h"

#include "core/simulation/engine/slow_contact.h"

namespace carom {
namespace {

using tuning::tick;

/// How two surfaces lie to each other at the start of a tick.
struct Proximity {
    enum class Curve { Flat, Outside, Inside };

    Vec2 normal;
    double gap = infinity;
    Curve curve = Curve::Flat;
    double distance = 0; ///< For curved surfaces, between the centres.
};

Proximity aroundCenter(Vec2 offset, double reach, RimSide side) {
    const double distance = length(offset);
    const Vec2 outward = distance > 0 ? offset / distance : Vec2{1, 0};
    if (side == RimSide::Inside) return {-outward, reach - distance, Proximity::Curve::Inside, distance};
    return {outward, distance - reach, Proximity::Curve::Outside, distance};
}

Proximity proximity(const Wall& wall, Vec2 center, double radius) {
    if (wall.kind != Wall::Kind::Face) {
        const RimSide side = sideOf(wall, center, radius);
        return aroundCenter(center - wall.center(),
                            side == RimSide::Inside ? wall.radius - radius : wall.radius + radius, side);
    }
    const Vec2 d = wall.edge.to - wall.edge.from;
    const Vec2 w = center - wall.edge.from;
    if (!between(0, dot(w, d), dot(d, d))) return {};
    const Vec2 normal = (cross(d, w) >= 0 ? perp(d) : -perp(d)) / length(d);
    return {normal, dot(w, normal) - radius};
}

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

class ContactSearch {
public:
    explicit ContactSearch(World& world) : m_world(world), m_margin(world.setting->contactMargin) {}

    ContactProblem run() {
        m_problem.balls.reserve(m_world.awake.size() + 1);
        m_problem.contacts.reserve(4 * m_world.awake.size());
        m_problem.balls.emplace_back();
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
        m_problem.balls.push_back(
            {motion.velocity + (middle - support.gravityUntil) * m_world.gravity, 1 / m_world.records[ball].mass});
        support.gravityUntil = middle;
    }

    void findBallContacts(BallIndex ball) {
        const Trajectory& motion = m_world.motions[ball];
        m_world.forEachNeighbour(ball, [&](BallIndex other) {
            const Trajectory& second = m_world.motions[other];
            const Vec2 offset = motion.position - second.position;
            if (dot(offset, offset) > square(motion.radius + second.radius + m_margin) ||
                second.mode == BallMode::Flying)
                return;
            if (second.mode == BallMode::Asleep) {
                wake(m_world, other);
                addBall(other);
            }
            // The smaller ball keeps the pair's impulse, as it has room for only a few neighbours.
            if (std::pair(motion.radius, ball) > std::pair(second.radius, other)) return;
            const Proximity near = aroundCenter(offset, motion.radius + second.radius, RimSide::Outside);
            if (-dot(motion.velocity - second.velocity, near.normal) <= slowSpeed(m_world, ball, other))
                addContact(ball, m_world.supports[other].slot, 2 * other + 1, near,
                           tuning::allowedOverlap * motion.radius);
        });
    }

    void findWallContacts(BallIndex ball) {
        const Trajectory& motion = m_world.motions[ball];
        const std::vector<Wall>& walls = m_world.setting->walls.all();
        m_nearWalls.clear();
        m_world.forEachNearWall(ball, [&](WallIndex index) {
            const Proximity near = proximity(walls[index], motion.position, motion.radius);
            if (near.gap > m_margin || -dot(motion.velocity, near.normal) > slowSpeed(m_world, ball, walls[index]))
                return;
            if (chordAngle(m_world, ball, walls[index]))
                m_world.supports[ball].lastChord = m_world.nextTick;
            else
                m_nearWalls.emplace_back(index, near);
        });
        // A corner that lies in or behind a face which holds the ball cannot be reached. Left in, the corners at a
        // floor's seams would take some of the weight, and brake the ball.
        const auto hidden = [&](const Wall& corner) {
            const double tolerance = touchingFraction * std::max(magnitude(motion.position), motion.radius);
            return corner.kind != Wall::Kind::Face && corner.radius == 0 &&
                   std::ranges::any_of(m_nearWalls, [&](const auto& entry) {
                       const Proximity& face = entry.second;
                       return face.curve == Proximity::Curve::Flat &&
                              dot(motion.position - corner.center(), face.normal) >=
                                  motion.radius + face.gap - tolerance;
                   });
        };
        for (const auto& [index, near] : m_nearWalls)
            if (!hidden(walls[index])) addContact(ball, 0, 2 * index + 2, near, 0);
    }

    void addContact(BallIndex ball, std::uint32_t otherSlot, std::uint32_t key, const Proximity& near,
                    double allowedOverlap) {
        const Support& support = m_world.supports[ball];
        const SolverBall& a = m_problem.balls[support.slot];
        const SolverBall& b = m_problem.balls[otherSlot];
        const auto* last = std::ranges::find(support.pushes, key, &Support::Push::key);
        const double overlap = -near.gap - allowedOverlap;
        m_problem.contacts.push_back(
            {.a = support.slot,
             .b = otherSlot,
             .normal = near.normal,
             .leastSpeed = leastSpeed(near, a.velocity - b.velocity),
             .mass = 1 / (a.inverseMass + b.inverseMass),
             .impulse = last == support.pushes.end() ? 0 : last->impulse,
             .leastShift = overlap <= 0 ? overlap
                                        : std::min(tuning::pushOutShare * overlap,
                                                   tuning::pushOutLimit * m_world.motions[ball].radius),
             .key = key});
    }

    World& m_world;
    double m_margin;
    ContactProblem m_problem;
    std::vector<std::pair<WallIndex, Proximity>> m_nearWalls;
};

} // namespace

ContactProblem findSlowContacts(World& world) {
    return ContactSearch(world).run();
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

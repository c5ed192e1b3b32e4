#include "core/simulation/engine/support.h"

#include "core/simulation/engine/contact_search.h"
#include "core/simulation/engine/prediction.h"
#include "core/simulation/engine/sliding.h"
#include "core/simulation/engine/slow_contact.h"

#include <numeric>
#include <unordered_map>
#include <utility>

namespace carom {
namespace {

using tuning::tick;

/// Groups of balls that touch, directly or through other balls. Walls do not join them.
class Islands {
public:
    explicit Islands(const ContactProblem& problem) : m_root(problem.balls.size()), m_size(problem.balls.size()) {
        std::iota(m_root.begin(), m_root.end(), 0U);
        for (const SlowContact& contact : problem.contacts) {
            if (contact.b == 0) continue;
            const std::uint32_t a = find(contact.a);
            const std::uint32_t b = find(contact.b);
            m_root[std::max(a, b)] = std::min(a, b);
        }
        for (std::uint32_t slot = 0; slot < m_root.size(); ++slot) ++m_size[m_root[slot] = find(slot)];
    }

    /// An island is known by its first slot.
    std::uint32_t of(std::uint32_t slot) const { return m_root[slot]; }
    std::uint32_t sizeAround(std::uint32_t slot) const { return m_size[of(slot)]; }

private:
    std::uint32_t find(std::uint32_t slot) {
        while (m_root[slot] != slot) slot = m_root[slot] = m_root[m_root[slot]];
        return slot;
    }

    std::vector<std::uint32_t> m_root;
    std::vector<std::uint32_t> m_size;
};

/// Below this speed a ball is still. A lone ball must truly stop, as it would slide for ever; a large pile only
/// creeps towards rest.
double stillSpeed(const World& world, BallIndex ball, double islandSize) {
    return slowSpeed(world, ball) * std::min(0.05, 1e-6 * islandSize * islandSize * islandSize);
}

void solveIslands(const World& world, ContactProblem& problem, const Islands& islands) {
    auto& contacts = problem.contacts;
    const auto islandOf = [&](const SlowContact& contact) { return islands.of(contact.a); };
    std::ranges::stable_sort(contacts, {}, islandOf);
    for (auto first = contacts.begin(); first != contacts.end();) {
        const auto last = std::ranges::upper_bound(first, contacts.end(), islandOf(*first), {}, islandOf);
        const double precision = stillSpeed(world, world.awake[first->a - 1], islands.sizeAround(first->a)) / 100;
        solveVelocities(problem.balls, {first, last}, precision);
        first = last;
    }
    solveOverlaps(problem.balls, contacts);
}

/// Keeps the impulses for the next tick, and returns which slots have any contact.
std::vector<bool> rememberPushes(World& world, const ContactProblem& problem) {
    for (const BallIndex ball : world.awake) world.supports[ball].pushes = {};
    std::vector<bool> inContact(problem.balls.size());
    for (const SlowContact& contact : problem.contacts) {
        inContact[contact.a] = inContact[contact.b] = true;
        if (contact.impulse <= 0) continue;
        Support& owner = world.supports[world.awake[contact.a - 1]];
        owner.lastPushed = world.nextTick;
        if (contact.b != 0) world.supports[world.awake[contact.b - 1]].lastPushed = world.nextTick;
        if (auto* free = std::ranges::find(owner.pushes, 0U, &Support::Push::key); free != owner.pushes.end())
            *free = {contact.key, contact.impulse};
    }
    return inContact;
}

/// For each island, whether all of its balls have been still for long enough to sleep.
std::vector<bool> restfulIslands(World& world, const ContactProblem& problem, const Islands& islands) {
    std::vector<bool> restful(problem.balls.size(), world.gravity != Vec2{});
    for (const BallIndex ball : world.awake) {
        Support& support = world.supports[ball];
        const SolverBall& solved = problem.balls[support.slot];
        const double speed = std::max(magnitude(solved.velocity), magnitude(solved.shift) / tick);
        support.stillTicks =
            speed <= stillSpeed(world, ball, islands.sizeAround(support.slot)) ? support.stillTicks + 1 : 0;
        if (support.stillTicks < tuning::ticksToSleep) restful[islands.of(support.slot)] = false;
    }
    return restful;
}

/// Takes a lone ball that one face holds off the solver's hands.
bool resumeSliding(World& world, BallIndex ball) {
    const auto& pushes = world.supports[ball].pushes;
    if (pushes[0].key == 0 || pushes[1].key != 0) return false;
    const Wall& wall = world.setting->walls.all()[pushes[0].key / 2 - 1];
    if (wall.kind != Wall::Kind::Face) return false;
    // The solver's velocity is that of half a tick from now.
    Vec2& velocity = world.motions[ball].velocity;
    const Vec2 along = unitOr(wall.edge.to - wall.edge.from);
    const Vec2 mean = std::exchange(velocity, velocity - tick / 2 * dot(world.gravity, along) * along);
    if (length(velocity) <= stillSpeed(world, ball, 1)) velocity = {};
    if (trySliding(world, ball, slowSpeed(world, ball) / 1000)) return true;
    velocity = mean;
    return false;
}

} // namespace

void collapse(World& world, BallIndex ball) {
    const double margin = world.setting->contactMargin;
    std::vector<BallIndex> members{ball};
    std::unordered_map<BallIndex, std::uint32_t> slots{{ball, 1}};
    ContactProblem problem{{SolverBall{}}};
    double fastest = 0;
    for (std::uint32_t slot = 1; slot <= members.size(); ++slot) {
        const BallIndex member = members[slot - 1];
        const Trajectory& motion = world.motions[member];
        const Flight flight = world.flightAt(motion, world.now);
        problem.balls.push_back({flight.velocity, 1 / world.records[member].mass});
        fastest = std::max(fastest, length(flight.velocity));
        const auto add = [&](std::uint32_t other, const Proximity& near) {
            problem.contacts.push_back({slot, other, near.normal, -std::max(near.gap, 0.0) / tick});
        };
        world.forEachNeighbour(member, [&](BallIndex other) {
            const Trajectory& second = world.motions[other];
            const Proximity near = aroundCenter(flight.position - world.flightAt(second, world.now).position,
                                                motion.radius + second.radius, RimSide::Outside);
            if (near.gap > margin) return;
            const auto [entry, isNew] = slots.try_emplace(other, members.size() + 1);
            if (isNew) members.push_back(other);
            if (entry->second > slot) add(entry->second, near);
        });
        world.forEachNearWall(member, [&](WallIndex wall) {
            if (const Proximity near = proximity(world.setting->walls.all()[wall], flight.position, motion.radius);
                near.gap <= margin)
                add(0, near);
        });
    }
    for (SlowContact& contact : problem.contacts)
        contact.mass = 1 / (problem.balls[contact.a].inverseMass + problem.balls[contact.b].inverseMass);
    if (!problem.contacts.empty()) solveVelocities(problem.balls, problem.contacts, 1e-12 * fastest);

    for (const BallIndex member : members) {
        if (world.motions[member].mode == BallMode::Asleep) wake(world, member);
        world.setMotion(member, world.flightAt(world.motions[member], world.now).position,
                        problem.balls[slots[member]].velocity);
        world.records[member].inInstant = {};
        support(world, member);
    }
    for (const BallIndex member : members) predict(world, member);
}

void support(World& world, BallIndex ball) {
    if (world.motions[ball].mode == BallMode::Flying) {
        enlist(world, ball);
        world.supports[ball].gravityUntil = world.now;
        world.supports[ball].pushes = {};
    }
    holdOffWalls(world, ball);
}

void wakeWithNeighbours(World& world, BallIndex ball) {
    wake(world, ball);
    const Trajectory& motion = world.motions[ball];
    world.forEachNeighbour(ball, [&](BallIndex other) {
        const Trajectory& second = world.motions[other];
        if (second.mode == BallMode::Asleep && length(second.position - motion.position) <=
                                                   motion.radius + second.radius + world.setting->contactMargin)
            wake(world, other);
    });
}

std::size_t runTick(World& world) {
    ContactProblem problem = findSlowContacts(world);
    const Islands islands(problem);
    solveIslands(world, problem, islands);
    const std::vector<bool> inContact = rememberPushes(world, problem);
    const std::vector<bool> restful = restfulIslands(world, problem, islands);

    const std::vector<BallIndex> moved = world.awake;
    for (const BallIndex ball : moved) {
        Trajectory& motion = world.motions[ball];
        const Support& support = world.supports[ball];
        const SolverBall& solved = problem.balls[support.slot];
        const bool touching = inContact[support.slot] || world.nextTick - support.lastChord <= 2;
        Vec2 velocity = solved.velocity;
        if (restful[islands.of(support.slot)]) {
            motion.mode = BallMode::Asleep;
            velocity = {};
        } else if (!touching || world.nextTick - support.lastPushed >= tuning::ticksToRelease) {
            motion.mode = BallMode::Flying;
            velocity -= tick / 2 * world.gravity;
        }
        world.setMotion(ball, motion.position + solved.shift, velocity);
        if (motion.mode != BallMode::Supported) continue;
        const bool slides = islands.sizeAround(support.slot) == 1 && resumeSliding(world, ball);
        if (!slides) holdOffWalls(world, ball);
    }
    std::erase_if(world.awake, [&](BallIndex ball) { return world.motions[ball].mode != BallMode::Supported; });
    ++world.nextTick;
    for (const BallIndex ball : moved) predict(world, ball);
    return moved.size();
}

} // namespace carom

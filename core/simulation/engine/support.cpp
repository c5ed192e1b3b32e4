#include "core/simulation/engine/support.h"

#include "core/simulation/engine/broad_phase.h"
#include "core/simulation/engine/contact_search.h"
#include "core/simulation/engine/driven_walls.h"
#include "core/simulation/engine/island_solver.h"
#include "core/simulation/engine/prediction.h"
#include "core/simulation/engine/push_out.h"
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

/// The driven body that a contact is with, if it is with one that moves.
const DrivenWalls* moverAt(const World& world, const SlowContact& contact) {
    if (contact.b != 0 || world.impactsTaken.empty()) return nullptr;
    const DrivenWalls* driven = world.drivenOf(world.setting->walls[contact.key / 2 - 1].body);
    return driven && driven->drive().moves() ? driven : nullptr;
}

/// Stops the run where a driven wall leaves an island's balls nowhere to go. A small island is solved exactly, so
/// there it is enough that some contact is still closing.
void checkRoom(World& world, std::span<const SolverBall> balls, std::span<const SlowContact> contacts,
               std::span<const BallIndex> members) {
    constexpr std::size_t mostContactsExact = 8;
    const SlowContact* pressed = nullptr;
    double closing = 0;
    bool deep = false;
    for (const SlowContact& contact : contacts) {
        closing = std::max(closing, contact.leastSpeed -
                                        dot(balls[contact.a].velocity - balls[contact.b].velocity, contact.normal));
        deep = deep || (contact.b == 0 && contact.overlap > tuning::crushedOverlap * balls[contact.a].radius) ||
               contact.overlap > 2 * tuning::crushedOverlap * balls[contact.a].radius;
        const DrivenWalls* mover = moverAt(world, contact);
        if (mover && mover->travels() && contact.leastSpeed > 0 &&
            contact.impulse > (pressed ? pressed->impulse : 0))
            pressed = &contact;
    }
    if (pressed && (deep || (contacts.size() <= mostContactsExact &&
                             closing > pressed->leastSpeed / 20 + slowSpeed(world, members[pressed->a - 1]) / 100)))
        crush(world, members[pressed->a - 1], moverAt(world, *pressed)->body);
}

/// Contacts do no work in the frame of the walls. Where friction jams a pile, the solver may not settle, and would
/// have them do some: so the island's motion against its wall is scaled down until they do none. That closes no
/// contact. Left alone is an island that touches no wall, or walls that move differently.
void dropGainedEnergy(const World& world, ContactProblem& problem, std::span<const SlowContact> contacts) {
    double work = 0;
    std::optional<const DrivenWalls*> mover;
    for (const SlowContact& contact : contacts) {
        if (contact.b == 0 && mover.value_or(moverAt(world, contact)) != moverAt(world, contact)) return;
        if (contact.b == 0) mover = moverAt(world, contact);
        const Drag& drag = problem.drags[contact.drag];
        const Vec2 velocity = problem.balls[contact.a].velocity - problem.balls[contact.b].velocity;
        work += contact.impulse * (dot(velocity, contact.normal) - contact.leastSpeed) +
                drag.impulse * (cross(contact.normal, velocity) - drag.wallSpeed - problem.rims[contact.a].speed -
                                problem.rims[contact.b].speed);
    }
    if (!mover || work <= 0) return;
    std::vector<std::uint32_t> slots;
    for (const SlowContact& contact : contacts)
        slots.insert(slots.end(), {contact.a, contact.b == 0 ? contact.a : contact.b});
    std::ranges::sort(slots);
    slots.erase(std::ranges::unique(slots).begin(), slots.end());

    const WallMotion frame = *mover ? (*mover)->motionAt(world.now) : WallMotion{};
    const auto carried = [&](std::uint32_t slot) {
        return std::pair(frame.velocityAt(world.motions[world.awake[slot - 1]].position),
                         frame.spin * problem.balls[slot].radius);
    };
    double motion = 0;
    for (const std::uint32_t slot : slots) {
        const auto [velocity, rim] = carried(slot);
        const Vec2 own = problem.balls[slot].velocity - velocity;
        motion += dot(own, own) / problem.balls[slot].inverseMass +
                  square(problem.rims[slot].speed - rim) / problem.rims[slot].inverseMass;
    }
    const double kept = motion > work ? 1 - work / motion : 0;
    for (const std::uint32_t slot : slots) {
        const auto [velocity, rim] = carried(slot);
        problem.balls[slot].velocity = velocity + kept * (problem.balls[slot].velocity - velocity);
        problem.rims[slot].speed = rim + kept * (problem.rims[slot].speed - rim);
    }
}

void solveIslands(World& world, ContactProblem& problem, const Islands& islands) {
    auto& contacts = problem.contacts;
    const auto islandOf = [&](const SlowContact& contact) { return islands.of(contact.a); };
    std::ranges::stable_sort(contacts, {}, islandOf);
    IslandSolver solver(problem);
    for (auto first = contacts.begin(); first != contacts.end();) {
        const auto last = std::ranges::upper_bound(first, contacts.end(), islandOf(*first), {}, islandOf);
        const double precision = stillSpeed(world, world.awake[first->a - 1], islands.sizeAround(first->a)) / 100;
        solver.solveVelocities({first, last}, precision);
        if (!world.impactsTaken.empty()) checkRoom(world, problem.balls, {first, last}, world.awake);
        if (world.setting->rough) dropGainedEnergy(world, problem, {first, last});
        solver.spreadOverlaps({first, last});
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
        if (auto free = std::ranges::find(owner.pushes, 0U, &Support::Push::key); free != owner.pushes.end())
            *free = {contact.key,
                     problem.drags.empty()
                         ? 0
                         : static_cast<float>(clamp(problem.drags[contact.drag].impulse, -1e30, 1e30)),
                     contact.impulse};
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
    if (world.impactsTaken.empty() && !world.setting->rough) return restful;
    for (const SlowContact& contact : problem.contacts) {
        const auto turns = [&](std::uint32_t slot) {
            return slot != 0 && std::abs(problem.rims[slot].speed) >
                                    stillSpeed(world, world.awake[slot - 1], islands.sizeAround(slot));
        };
        const bool rubs = world.setting->rough && problem.drags[contact.drag].friction * contact.impulse > 0 &&
                          (turns(contact.a) || turns(contact.b));
        if (rubs || moverAt(world, contact)) restful[islands.of(contact.a)] = false;
    }
    return restful;
}

/// Takes a lone ball that one face holds off the solver's hands.
bool resumeSliding(World& world, BallIndex ball) {
    const auto& pushes = world.supports[ball].pushes;
    if (pushes[0].key == 0 || pushes[1].key != 0) return false;
    const Wall wall = world.wallAt(pushes[0].key / 2 - 1, world.now);
    const WallMotion drive = world.motionOfWall(wall, world.now);
    if (wall.kind != Wall::Kind::Face || drive.spin != 0) return false;

    // The solver's velocity and spin are those of half a tick from now.
    Vec2& velocity = world.motions[ball].velocity;
    const Vec2 along = unitOr(wall.edge.to - wall.edge.from);
    const Vec2 mean = velocity;
    const MovingBall moving = world.movingBall(ball, world.now);
    const double drag = pushes[0].drag / moving.mass / 2;
    velocity -= tick / 2 * dot(world.gravity, along) * along;
    if (drag != 0) {
        velocity -= drag * perp(proximity(wall, moving.flight.position, moving.radius).normal);
        world.setSpin(ball, moving.spin + drag / (moving.inertia * moving.radius));
    }
    if (length(velocity - drive.velocity) <= stillSpeed(world, ball, 1)) velocity = drive.velocity;
    if (trySliding(world, ball, slowSpeed(world, ball) / 1000)) return true;
    velocity = mean;
    if (drag != 0) world.setSpin(ball, moving.spin);
    return false;
}

} // namespace

[[gnu::noinline]] void collapse(World& world, BallIndex ball) {
    const double margin = world.setting->contactMargin;
    std::vector<BallIndex> members{ball};
    std::unordered_map<BallIndex, std::uint32_t> slots{{ball, 1}};
    ContactProblem problem{{SolverBall{}}};
    double fastest = 0;
    for (std::uint32_t slot = 1; slot <= members.size(); ++slot) {
        const BallIndex member = members[slot - 1];
        const Trajectory& motion = world.motions[member];
        const Flight flight = world.flightAt(motion, world.now);
        problem.balls.push_back({flight.velocity, 1 / world.records[member].mass, motion.radius});
        fastest = std::max(fastest, length(flight.velocity));
        const auto add = [&](std::uint32_t other, const Proximity& near) {
            problem.contacts.push_back({slot, other, near.normal, -std::max(near.gap, 0.0) / tick});
        };
        forEachNeighbour(world, member, [&](BallIndex other) {
            const Trajectory& second = world.motions[other];
            const Proximity near = aroundCenter(flight.position - world.flightAt(second, world.now).position,
                                                motion.radius + second.radius, RimSide::Outside);
            if (near.gap > margin) return;
            const auto [entry, isNew] = slots.try_emplace(other, members.size() + 1);
            if (isNew) members.push_back(other);
            if (entry->second > slot) add(entry->second, near);
        });
        world.forEachNearWall(member, [&](WallIndex index, const Wall& wall) {
            const Proximity near = proximity(wall, flight.position, motion.radius);
            if (near.gap > margin) return;
            add(0, near);
            problem.contacts.back().key = 2 * index + 2;
            if (moverAt(world, problem.contacts.back()))
                problem.contacts.back().leastSpeed +=
                    dot(world.motionOfWall(wall, world.now).velocityAt(flight.position), near.normal);
        });
    }
    for (SlowContact& contact : problem.contacts)
        contact.mass = 1 / (problem.balls[contact.a].inverseMass + problem.balls[contact.b].inverseMass);
    if (!problem.contacts.empty()) IslandSolver(problem).solveVelocities(problem.contacts, 1e-12 * fastest);
    checkRoom(world, problem.balls, problem.contacts, members);
    if (world.crusher) return;

    for (const BallIndex member : members) {
        if (world.motions[member].mode == BallMode::Asleep) wake(world, member);
        world.setMotion(member, world.flightAt(world.motions[member], world.now).position,
                        problem.balls[slots[member]].velocity);
        world.records[member].inInstant = {};
        support(world, member);
    }
    for (const BallIndex member : members) predict(world, member);
}

[[gnu::noinline]] void support(World& world, BallIndex ball) {
    if (world.motions[ball].mode == BallMode::Flying) {
        enlist(world, ball);
        world.supports[ball].gravityUntil = world.now;
        world.supports[ball].pushes = {};
    }
    holdOffWalls(world, ball);
}

[[gnu::noinline]] void wakeWithNeighbours(World& world, BallIndex ball) {
    wake(world, ball);
    const Trajectory& motion = world.motions[ball];
    forEachNeighbour(world, ball, [&](BallIndex other) {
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
    if (world.crusher) return 0;
    const std::vector<bool> inContact = rememberPushes(world, problem);
    const std::vector<bool> restful = restfulIslands(world, problem, islands);

    const std::vector<BallIndex> moved = world.awake;
    for (const BallIndex ball : moved) {
        Trajectory& motion = world.motions[ball];
        const Support& support = world.supports[ball];
        const SolverBall& solved = problem.balls[support.slot];
        const bool touching = inContact[support.slot] || takesChords(world, ball);
        if (world.setting->rough) {
            const double rim = problem.rims[support.slot].speed;
            const bool stops = restful[islands.of(support.slot)] && std::abs(rim) <= slowSpeed(world, ball);
            world.setSpin(ball, stops ? 0 : rim / motion.radius);
        }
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
    predictAfterTick(world, moved);
    return moved.size();
}

} // namespace carom

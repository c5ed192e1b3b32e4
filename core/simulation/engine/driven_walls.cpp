#include "core/simulation/engine/driven_walls.h"

#include "core/simulation/engine/broad_phase.h"
#include "core/simulation/engine/contact_search.h"
#include "core/simulation/engine/prediction.h"
#include "core/simulation/engine/sliding.h"
#include "core/simulation/engine/slow_contact.h"
#include "core/sweeps/departure.h"

namespace carom {
namespace {

/// A flying ball tests all the walls of a body that has no more than these. Past that, and in a crowd where another
/// ball will soon change its course, it looks only a short way ahead.
constexpr WallIndex fewWalls = 32;
constexpr std::size_t fewBallsFlying = 64;

/// The share of its radius that a ball goes through a one-way wall before it looks again.
constexpr double passingStep = 0.05;

bool isStoppedBy(const World& world, BallIndex ball, const DrivenWalls& driven, double time, Vec2 center,
                 Vec2 normal) {
    if (!driven.drive().oneWay) return true;
    const Trajectory& motion = world.motions[ball];
    const double pushed =
        world.supports.empty() ? 0 : static_cast<double>(world.supports[ball].lastPushed) * tuning::tick;
    const bool solved = motion.mode != BallMode::Flying ||
                        (pushed > 0 && motion.since - pushed <= 2 * tuning::ticksToRelease * tuning::tick);
    return driven.stops(time, {center, motion.radius}, normal,
                        (solved ? tuning::oneWayOverlap : tuning::slideGap) * motion.radius);
}

void forEachWallWithin(const DrivenWalls& driven, const Pose& pose, Vec2 center, double reach, const auto& visit) {
    if (!driven.tree) return visit(driven.first);
    const Vec2 own = pose.unplace(center);
    driven.tree->forEach([&](const Box& box) { return distance(box, {own, own}) <= reach; },
                         [&](std::size_t i) { visit(driven.first + static_cast<WallIndex>(i)); });
}

/// Whether the ball stays out of a circle around all the places that the body will ever be.
bool staysAway(const MovingBall& ball, const DrivenWalls& driven, double time) {
    const Drive& drive = driven.drive();
    const Vec2 half = drive.reverseEvery.value_or(0) / 2 * drive.velocity;
    const Flight range = drive.reverseEvery ? Flight{driven.bounds().center + half}
                                            : Flight{driven.motionAt(time).pivot, drive.velocity};
    const auto [w, v, g] = ball.flight - range;
    const double reach = 1.01 * (driven.bounds().radius + length(half) + ball.radius);
    return length(w) > reach && !timeToRim(silent, Relative<Silent>{w, v, g, reach}, RimSide::Outside);
}

class TravellingSearch {
public:
    TravellingSearch(World& world, BallIndex ball) : m_world(world), m_ball(ball) {}

    void tryBody(const DrivenWalls& driven) {
        const bool ticked = m_motion.mode == BallMode::Supported;
        if (!ticked && staysAway(m_moving, driven, m_motion.since)) return;
        const WallMotion motion = driven.motionAt(m_motion.since);
        const Flight seen = m_moving.flight - Flight{motion.pivot, motion.velocity};
        const auto speedWithin = [&](double duration) {
            const double speed = length(seen.velocity) + duration * length(seen.acceleration);
            return speed + std::abs(motion.spin) * (length(seen.position) + duration * speed);
        };

        offerWall(m_agenda, driven.nextReversal(m_motion.since) - m_motion.since, lookAgain);
        if (!ticked && (driven.count > fewWalls || (motion.spin != 0 && m_world.motions.size() > fewBallsFlying))) {
            const double stride =
                std::max(driven.bounds().radius / 16, length(seen.position) - 1.5 * driven.bounds().radius);
            offerWall(m_agenda, timeToCover(stride, speedWithin(0), length(seen.acceleration)), lookAgain);
        }
        // A supported ball is predicted again at the next tick.
        m_horizon = ticked ? std::max(m_world.nextTickTime() - m_motion.since, 0.0) + tuning::instant : infinity;
        const double duration = std::min(m_horizon, m_agenda.wallDelay);
        const double reach =
            duration == infinity ? infinity : 1.01 * (m_motion.radius + duration * speedWithin(duration));
        if (length(seen.position) > driven.bounds().radius + reach) return;

        const Pose pose = driven.poseAt(m_motion.since);
        forEachWallWithin(driven, pose, m_motion.position, reach, [&](WallIndex index) {
            const Wall& wall = m_world.setting->walls[index];
            const bool partOfFace =
                motion.spin != 0 && wall.kind != Wall::Kind::Face && wall.edge.from != wall.edge.to;
            if (!partOfFace) tryWall(index, pose.place(wall), motion);
        });
    }

private:
    std::optional<Touch<Silent>> touchOf(const MovingBall& ball, const Wall& wall, const WallMotion& motion) {
        const double wanted = std::min(m_horizon, m_agenda.wallDelay);
        double reached = wanted;
        const auto touch = sweep(ball, wall, motion, reached);
        if (reached < wanted) offerWall(m_agenda, reached, lookAgain);
        return touch;
    }

    void tryWall(WallIndex index, const Wall& wall, const WallMotion& motion) {
        if (m_motion.track != noWall && liesUnderTrack(m_world, m_ball, wall)) return;
        const auto touch = touchOf(m_moving, wall, motion);
        if (!touch || passesThrough(m_world, m_ball, wall, *touch)) return;
        const double approach = dot(surfaceVelocity(silent, motion, *touch) - m_motion.velocity, touch->normal);
        if (m_motion.mode != BallMode::Supported || approach > slowSpeed(m_world, m_ball, wall))
            return offerWall(m_agenda, touch->time, index);

        // It is left to the solver, but a wall that spins fast could pass right through it before the next tick.
        MovingBall core = m_moving;
        core.radius = std::min(m_motion.radius, distanceTo(wall, m_motion.position)) -
                      tuning::deepestSinking * m_motion.radius;
        if (const auto deep = core.radius > 0 ? touchOf(core, wall, motion) : std::nullopt)
            offerWall(m_agenda, deep->time, lookAgain);
    }

    World& m_world;
    BallIndex m_ball;
    const Trajectory& m_motion = m_world.motions[m_ball];
    Agenda& m_agenda = m_world.agendas[m_ball];
    MovingBall m_moving{m_world.flightOf(m_motion), m_motion.radius};
    double m_horizon = infinity;
};

} // namespace

std::vector<PlacedWall> World::wallsAround(BallIndex ball) const {
    const Vec2 center = flightAt(motions[ball], now).position;
    const double radius = motions[ball].radius;
    const double reach = (1 + tuning::slowFractionOfRadius) * radius + setting->contactMargin;
    std::vector<PlacedWall> walls;
    const auto add = [&](WallIndex index, const Wall& wall) {
        if (distanceTo(wall, center) > reach || isBroken(wall.body)) return;
        const DrivenWalls* driven = drivenOf(wall.body);
        if (!driven || isStoppedBy(*this, ball, *driven, now, center, proximity(wall, center, radius).normal))
            walls.push_back({index, wall});
    };
    forEachFixedWall(ball, [&](WallIndex index) { add(index, setting->walls[index]); });
    for (const DrivenWalls& driven : setting->driven) {
        if (!driven.travels() || length(center - driven.motionAt(now).pivot) > driven.bounds().radius + reach)
            continue;
        const Pose pose = driven.poseAt(now);
        forEachWallWithin(driven, pose, center, reach,
                          [&](WallIndex index) { add(index, pose.place(setting->walls[index])); });
    }
    return walls;
}

void offerWall(Agenda& agenda, double delay, WallIndex wall) {
    if (delay < infinity && std::pair(delay, wall) < std::pair(agenda.wallDelay, agenda.wall))
        std::tie(agenda.wallDelay, agenda.wall) = std::pair(delay, wall);
}

[[gnu::noinline]] void findTravellingWall(World& world, BallIndex ball) {
    TravellingSearch search(world, ball);
    for (const DrivenWalls& driven : world.setting->driven)
        if (driven.travels() && !world.isBroken(driven.body)) search.tryBody(driven);
}

[[gnu::noinline]] bool passesThrough(World& world, BallIndex ball, const Wall& wall, const Touch<Silent>& touch) {
    const DrivenWalls* driven = world.drivenOf(wall.body);
    const Trajectory& motion = world.motions[ball];
    const double time = motion.since + touch.time;
    if (!driven || isStoppedBy(world, ball, *driven, time, touch.center, touch.normal)) return false;
    const Flight flight = world.flightOf(motion).from(touch.time);
    const double speed = length(flight.velocity - driven->motionAt(time).velocityAt(touch.center));
    const double step = timeToCover(passingStep * motion.radius, speed, length(flight.acceleration));
    offerWall(world.agendas[ball], touch.time + std::max(step, 1e-15 * time), lookAgain);
    return true;
}

[[gnu::noinline]] std::optional<Touch<Silent>> sweep(const MovingBall& ball, const Wall& wall,
                                                     const WallMotion& motion, double& horizon) {
    std::optional<Touch<Silent>> touch;
    if (!turnsOutline(wall, motion)) {
        touch = sweepTravelling(silent, ball, motion,
                                [&](const MovingBall& seen, const Quantity&) { return sweep(seen, wall); });
    } else if (const TurningSearch search = searchTurning(ball, wall, motion, horizon); search.touches) {
        touch = touchTurning(silent, ball, wall, motion, search);
    } else {
        horizon = std::min(horizon, search.time);
    }
    return touch && touch->time <= horizon ? touch : std::nullopt;
}

[[gnu::noinline]] void wear(World& world, std::size_t body) {
    const DrivenWalls* driven = world.drivenOf(body);
    if (!driven || !driven->drive().breaksAfter) return;
    ++world.impactsTaken[world.setting->drivenIndex[body] - 1];
    if (!world.isBroken(body)) return;
    const auto isOwn = [&](WallIndex wall) { return wall - driven->first < driven->count; };
    const Vec2 pivot = driven->motionAt(world.now).pivot;
    for (BallIndex ball = 0; ball < world.motions.size(); ++ball) {
        const Trajectory& motion = world.motions[ball];
        const bool rests = motion.mode == BallMode::Asleep &&
                           length(motion.position - pivot) <=
                               driven->bounds().radius + motion.radius + world.setting->contactMargin;
        if (!rests && !isOwn(motion.track) && !isOwn(world.agendas[ball].wall)) continue;
        const Flight flight = world.flightAt(motion, world.now);
        if (rests) wake(world, ball);
        if (rests || isOwn(motion.track)) world.setMotion(ball, flight.position, flight.velocity);
        predict(world, ball);
    }
}

void crush(World& world, BallIndex ball, std::size_t body) {
    if (world.crusher) return;
    world.stalled = {world.records[ball].body};
    world.crusher = body;
}

[[gnu::noinline]] bool isPinned(const World& world, BallIndex ball, Vec2 normal) {
    const Trajectory& motion = world.motions[ball];
    bool pinned = false;
    const auto test = [&](const Proximity& near) {
        pinned = pinned || (near.gap <= tuning::allowedOverlap * motion.radius && dot(near.normal, normal) < -0.5);
    };
    world.forEachNearWall(
        ball, [&](WallIndex, const Wall& wall) { test(proximity(wall, motion.position, motion.radius)); });
    forEachNeighbour(world, ball, [&](BallIndex other) {
        const Trajectory& second = world.motions[other];
        if (world.records[other].inTick.count >= tuning::impactsToCrush / 2)
            test(aroundCenter(motion.position - world.flightAt(second, world.now).position,
                              motion.radius + second.radius, RimSide::Outside));
    });
    return pinned;
}

} // namespace carom

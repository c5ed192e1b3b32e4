#include "core/simulation/engine/impacts.h"

#include "core/simulation/engine/driven_walls.h"
#include "core/simulation/engine/prediction.h"
#include "core/simulation/engine/sliding.h"
#include "core/simulation/engine/slow_contact.h"
#include "core/simulation/engine/support.h"
#include "core/sweeps/ball_pair.h"

namespace carom {
namespace {

/// A contact has no approach speed if it has only what `pressing` gives it across a gap that counts as touching.
bool hasApproach(double approach, double speed, double pressing, double tolerance) {
    return approach > speedNoiseFraction * speed && square(approach) > 2 * pressing * tolerance;
}

void stall(World& world) {
    for (const Record& record : world.records)
        if ((record.inInstant.count > tuning::mostImpactsInAnInstant / 100 &&
             world.now - record.inInstant.start <= tuning::instant) ||
            (record.inTick.count > tuning::mostImpactsInATick / 100 &&
             world.now - record.inTick.start <= tuning::tick))
            world.stalled.push_back(record.body);
}

/// Keeps a ball's record of impacts, and returns whether they now call for support.
bool noteImpact(World& world, BallIndex ball, double approach, bool slow, double restitution) {
    Record& record = world.records[ball];
    if (world.now - record.lastImpact > tuning::quickSuccession && world.motions[ball].mode == BallMode::Flying)
        record.peakApproach = 0;
    record.lastImpact = world.now;
    if (restitution < 1) record.peakApproach = std::max(record.peakApproach, static_cast<float>(approach));
    const bool endless = record.inInstant.add(world.now, tuning::instant) > tuning::mostImpactsInAnInstant;
    if ((record.inTick.add(world.now, tuning::tick) > tuning::mostImpactsInATick || endless) &&
        world.stalled.empty())
        stall(world);
    if (!slow) return false;
    if (world.now - record.lastSlowImpact > tuning::quickSuccession) record.slowImpacts = 0;
    record.lastSlowImpact = world.now;
    return ++record.slowImpacts >=
           (restitution < 1 ? tuning::slowImpactsToSupport : tuning::elasticSlowImpactsToSupport);
}

bool isCollapsing(const World& world, BallIndex ball, double restitution) {
    const Record& record = world.records[ball];
    const auto count = static_cast<double>(record.inInstant.count);
    return restitution < 1 && (count * (1 - restitution) > tuning::lossToCollapse ||
                               record.inInstant.count > tuning::mostImpactsInAnInstant / 2);
}

/// Starts the same flight afresh. Past the end of its track a ball flies, unless another face goes on in line.
void restartFlight(World& world, BallIndex ball) {
    const Trajectory& motion = world.motions[ball];
    const bool wasSliding = motion.track != noWall;
    const Flight flight =
        wasSliding ? world.flightOf(motion).from(world.agendas[ball].wallDelay) : world.flightAt(motion, world.now);
    world.setMotion(ball, flight.position, flight.velocity);
    if (wasSliding) trySliding(world, ball, 0);
    predict(world, ball);
}

/// The same velocity along the rim, and enough along the normal to leave it at the given small angle.
Vec2 alongChord(Vec2 velocity, Vec2 normal, double angle) {
    const Vec2 along = velocity - dot(velocity, normal) * normal;
    return along + angle * length(along) * normal;
}

/// Leads a supported ball on around the inside of a circle. That turn is a push, which friction goes with.
void takeChord(World& world, BallIndex ball, const Encounter& encounter, const Touch<Silent>& touch, Vec2 velocity,
               double angle) {
    const Vec2 surface = surfaceVelocity(silent, encounter.wallMotion, touch);
    std::array rebounds{Rebound{.after = alongChord(velocity, touch.normal, angle)}, Rebound{.after = surface}};
    if (encounter.friction > 0) {
        rebounds[0].push = std::max(dot(rebounds[0].after - velocity, touch.normal), 0.0);
        grip(silent, rebounds, touch, encounter.ball, nullptr, encounter.friction);
        world.setSpin(ball, rebounds[0].spin);
    }
    world.setMotion(ball, touch.center, rebounds[0].after);
    world.supports[ball].lastChord = world.supports[ball].lastPushed = world.nextTick;
    noteImpact(world, ball, 0, false, 1);
    predict(world, ball);
}

/// The wall as it was at the start of the ball's flight. A roller's outline keeps its place, so no reversal has cut
/// that flight short, and its spin is as it is now.
Encounter encounterWithWall(const World& world, BallIndex ball) {
    const double start = world.motions[ball].since;
    const WallIndex index = world.agendas[ball].wall;
    const Wall wall = world.wallAt(index, start);
    const std::size_t body = world.records[ball].body;
    return {start,
            world.movingBall(ball, start),
            wall,
            world.restitutionBetween(body, wall.body),
            world.frictionBetween(body, wall.body),
            world.motionOfWall(wall, index < world.setting->fixedWalls ? world.now : start)};
}

/// A bound on how fast the gap to a spinning wall is closed by its turning alone.
double turningPressure(const WallMotion& motion, Vec2 point, double speed) {
    return motion.spin == 0
               ? 0
               : 4 * std::abs(motion.spin) * (std::abs(motion.spin) * length(point - motion.pivot) + 2 * speed);
}

} // namespace

[[gnu::flatten]] void hitWall(World& world, BallIndex ball, const ImpactListener& listener) {
    const Trajectory& motion = world.motions[ball];
    const WallIndex index = world.agendas[ball].wall;
    if (index == motion.track || index == lookAgain) return restartFlight(world, ball);
    const bool travels = index >= world.setting->fixedWalls;
    const Record& record = world.records[ball];
    const Encounter encounter = encounterWithWall(world, ball);
    const MovingBall& moving = encounter.ball;
    const Wall& wall = std::get<Wall>(encounter.other);
    const double restitution = encounter.restitution;
    double horizon = infinity;
    const Touch<Silent> touch =
        travels ? *sweep(moving, wall, encounter.wallMotion, horizon) : *sweep(moving, wall);
    const Rebound rebound = reflect(silent, moving, touch, restitution, encounter.friction, encounter.wallMotion);

    const double speed = length(rebound.before - encounter.wallMotion.velocity);
    const double track = wall.radius - motion.radius;
    const bool onRim = isInsideRim(motion, wall) && track > 0;
    const auto chord = onRim && motion.mode == BallMode::Supported ? chordAngle(world, ball, wall) : std::nullopt;
    if (chord && rebound.approach <= slowSpeed(world, ball) + 1.5 * *chord * speed)
        return takeChord(world, ball, encounter, touch, rebound.before, *chord);

    const double pressing = -dot(moving.flight.acceleration, touch.normal) + (onRim ? speed * speed / track : 0) +
                            (travels ? turningPressure(encounter.wallMotion, touch.point, speed) : 0);
    const double fastest =
        travels ? speed + 10 * length(surfaceVelocity(silent, encounter.wallMotion, touch)) : speed;
    const bool counted = hasApproach(rebound.approach, fastest, pressing, knownBall(silent, moving).tolerance());
    const bool slow =
        rebound.approach <= std::max(slowSpeed(world, ball), onRim ? tuning::slowRimAngle * speed : 0);
    const bool wasSliding = motion.track != noWall;
    if (motion.mode == BallMode::Asleep) wakeWithNeighbours(world, ball);
    // What it has sunk into a spinning wall between ticks is taken back, or it would add up.
    const double sunk = travels && motion.mode == BallMode::Supported
                            ? motion.radius - distanceTo(world.wallAt(index, world.now), touch.center)
                            : 0;
    const bool lifted = sunk > tuning::deepestSinking * motion.radius / 2;
    world.setMotion(ball,
                    lifted
                        ? touch.center + std::min(sunk, 1.5 * tuning::deepestSinking * motion.radius) * touch.normal
                        : touch.center,
                    rebound.approach > 0 ? rebound.after : rebound.before);
    if (encounter.friction > 0 && rebound.approach > 0) world.setSpin(ball, rebound.spin);

    const bool sustained = noteImpact(world, ball, rebound.approach, slow, restitution) || !counted;
    if (travels && (!world.stalled.empty() ||
                    (record.inTick.count >= tuning::impactsToCrush && isPinned(world, ball, touch.normal))))
        crush(world, ball, wall.body);
    const bool slides = motion.mode == BallMode::Flying && (sustained || wasSliding || restitution == 0) &&
                        trySliding(world, ball, sustained ? slowSpeed(world, ball) : 0);
    // Going from edge to edge of a curve without its tiny hops must not cost an elastic ball any speed.
    if (slides && wasSliding && restitution == 1 && motion.velocity != Vec2{} && !world.setting->rough &&
        !travels && motion.track < world.setting->fixedWalls)
        world.motions[ball].velocity = length(rebound.after) * unitOr(motion.velocity);
    if (!slides && (sustained || motion.mode == BallMode::Supported)) support(world, ball);
    isCollapsing(world, ball, restitution) ? collapse(world, ball) : predict(world, ball);

    if (!counted) return;
    wear(world, wall.body);
    ++world.impactCount;
    if (listener)
        listener({world.impactCount, world.now, record.body, wall.body, touch.point, touch.normal, touch.center,
                  Vec2{}, encounter});
}

[[gnu::flatten]] void hitBall(World& world, BallIndex ball, const ImpactListener& listener) {
    const BallIndex partner = world.agendas[ball].partner;
    const std::array pair{std::min(ball, partner), std::max(ball, partner)};
    const double start = std::max(world.motions[ball].since, world.motions[partner].since);
    const MovingBall first = world.movingBall(pair[0], start);
    const MovingBall second = world.movingBall(pair[1], start);
    const Record& firstRecord = world.records[pair[0]];
    const Record& secondRecord = world.records[pair[1]];
    const double restitution = world.restitutionBetween(firstRecord.body, secondRecord.body);

    const Meeting<Silent> meeting =
        meetAfter(silent, knownBall(silent, first), knownBall(silent, second), world.agendas[ball].ballDelay);
    const std::array centers{meeting.touch.center, meeting.secondCenter};
    const double friction = world.frictionBetween(firstRecord.body, secondRecord.body);
    const auto rebounds = rebound(silent, first, second, meeting, restitution, friction);
    const double approach = rebounds[0].approach;
    const double pressing = dot(second.flight.acceleration - first.flight.acceleration, meeting.touch.normal);
    const double speed = magnitude(rebounds[0].before) + magnitude(rebounds[1].before);
    const bool counted = hasApproach(approach, speed / 2, pressing, knownBall(silent, first).tolerance());
    const bool slow = approach <= slowSpeed(world, pair[0], pair[1]);

    bool sustained = !counted;
    for (std::size_t i = 0; i < 2; ++i) {
        if (world.motions[pair[i]].mode == BallMode::Asleep) wakeWithNeighbours(world, pair[i]);
        world.setMotion(pair[i], centers[i], approach > 0 ? rebounds[i].after : rebounds[i].before);
        if (friction > 0 && approach > 0) world.setSpin(pair[i], rebounds[i].spin);
        sustained = noteImpact(world, pair[i], approach, slow, restitution) || sustained;
    }
    for (const BallIndex index : pair)
        if (sustained || world.motions[index].mode == BallMode::Supported) support(world, index);
    for (const BallIndex index : pair)
        isCollapsing(world, index, restitution) ? collapse(world, index) : predict(world, index);
    if (!counted) return;
    ++world.impactCount;
    if (listener)
        listener({world.impactCount, world.now, firstRecord.body, secondRecord.body, meeting.touch.point,
                  meeting.touch.normal, centers[0], centers[1],
                  Encounter{start, first, second, restitution, friction}});
}

} // namespace carom

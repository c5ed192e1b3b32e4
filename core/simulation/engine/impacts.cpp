#include "core/simulation/engine/impacts.h"

#include "core/simulation/engine/prediction.h"
#include "core/simulation/engine/sliding.h"
#include "core/simulation/engine/slow_contact.h"
#include "core/simulation/engine/support.h"
#include "core/sweeps/ball_pair.h"

namespace carom {
namespace {

double restitutionBetween(const World& world, std::size_t a, std::size_t b) {
    const Setting& setting = *world.setting;
    return carom::restitutionBetween(setting.materials[a].restitution, setting.materials[b].restitution,
                                     setting.restitution);
}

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

/// Past the end of its track a ball flies, unless another face goes on in line.
void leaveTrack(World& world, BallIndex ball) {
    const Flight flight = world.flightOf(world.motions[ball]).from(world.agendas[ball].wallDelay);
    world.setMotion(ball, flight.position, flight.velocity);
    trySliding(world, ball, 0);
    predict(world, ball);
}

/// The same velocity along the rim, and enough along the normal to leave it at the given small angle.
Vec2 alongChord(Vec2 velocity, Vec2 normal, double angle) {
    const Vec2 along = velocity - dot(velocity, normal) * normal;
    return along + angle * length(along) * normal;
}

} // namespace

void hitWall(World& world, BallIndex ball, const ImpactListener& listener) {
    const Trajectory& motion = world.motions[ball];
    if (world.agendas[ball].wall == motion.track) return leaveTrack(world, ball);
    const Record& record = world.records[ball];
    const Wall& wall = world.setting->walls.all()[world.agendas[ball].wall];
    const double start = motion.since;
    const MovingBall moving{world.flightOf(motion), motion.radius, record.mass};
    const double restitution = restitutionBetween(world, record.body, wall.body);

    const auto terms = knownBall(silent, moving);
    const Touch<Silent> touch = *sweep(moving, wall);
    const Rebound rebound = reflect(silent, terms, touch, restitution);
    const double speed = length(rebound.before);
    const double track = wall.radius - motion.radius;
    const bool onRim = isInsideRim(motion, wall) && track > 0;

    const auto chord = onRim && motion.mode == BallMode::Supported ? chordAngle(world, ball, wall) : std::nullopt;
    if (chord && rebound.approach <= slowSpeed(world, ball) + 1.5 * *chord * speed) {
        world.setMotion(ball, touch.center, alongChord(rebound.before, touch.normal, *chord));
        world.supports[ball].lastChord = world.supports[ball].lastPushed = world.nextTick;
        noteImpact(world, ball, 0, false, 1);
        return predict(world, ball);
    }

    const double pressing = -dot(moving.flight.acceleration, touch.normal) + (onRim ? speed * speed / track : 0);
    const bool counted = hasApproach(rebound.approach, speed, pressing, terms.tolerance());
    const bool slow =
        rebound.approach <= std::max(slowSpeed(world, ball), onRim ? tuning::slowRimAngle * speed : 0);
    const bool wasSliding = motion.track != noWall;
    world.setMotion(ball, touch.center, rebound.approach > 0 ? rebound.after : rebound.before);
    const bool sustained = noteImpact(world, ball, rebound.approach, slow, restitution) || !counted;
    const bool slides = motion.mode == BallMode::Flying && (sustained || wasSliding || restitution == 0) &&
                        trySliding(world, ball, sustained ? slowSpeed(world, ball) : 0);
    // Going from edge to edge of a curve without its tiny hops must not cost an elastic ball any speed.
    if (slides && wasSliding && restitution == 1 && motion.velocity != Vec2{})
        world.motions[ball].velocity = length(rebound.after) * unitOr(motion.velocity);
    if (!slides && (sustained || motion.mode == BallMode::Supported)) support(world, ball);
    isCollapsing(world, ball, restitution) ? collapse(world, ball) : predict(world, ball);
    if (!counted) return;
    ++world.impactCount;
    if (listener)
        listener({world.impactCount, world.now, record.body, wall.body, touch.point, touch.normal, touch.center,
                  Vec2{}, Encounter{start, moving, wall, restitution}});
}

void hitBall(World& world, BallIndex ball, const ImpactListener& listener) {
    const BallIndex partner = world.agendas[ball].partner;
    const std::array pair{std::min(ball, partner), std::max(ball, partner)};
    const double start = std::max(world.motions[ball].since, world.motions[partner].since);
    const auto movingBall = [&](BallIndex index) {
        return MovingBall{world.flightAt(world.motions[index], start), world.motions[index].radius,
                          world.records[index].mass};
    };
    const MovingBall first = movingBall(pair[0]);
    const MovingBall second = movingBall(pair[1]);
    const Record& firstRecord = world.records[pair[0]];
    const Record& secondRecord = world.records[pair[1]];
    const double restitution = firstRecord.ownMaterial || secondRecord.ownMaterial
                                   ? restitutionBetween(world, firstRecord.body, secondRecord.body)
                                   : world.setting->restitution;

    const Meeting<Silent> meeting = meet(silent, first, second);
    const std::array centers{meeting.touch.center, meeting.secondCenter};
    const auto rebounds = rebound(silent, first, second, meeting, restitution);
    const double approach = rebounds[0].approach;
    const double pressing = dot(second.flight.acceleration - first.flight.acceleration, meeting.touch.normal);
    const double speed = magnitude(rebounds[0].before) + magnitude(rebounds[1].before);
    const bool counted = hasApproach(approach, speed / 2, pressing, knownBall(silent, first).tolerance());
    const bool slow = approach <= slowSpeed(world, pair[0], pair[1]);

    bool sustained = !counted;
    for (std::size_t i = 0; i < 2; ++i) {
        if (world.motions[pair[i]].mode == BallMode::Asleep) wakeWithNeighbours(world, pair[i]);
        world.setMotion(pair[i], centers[i], approach > 0 ? rebounds[i].after : rebounds[i].before);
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
                  meeting.touch.normal, centers[0], centers[1], Encounter{start, first, second, restitution}});
}

} // namespace carom

#include "core/simulation/engine/prediction.h"

#include "core/simulation/engine/broad_phase.h"
#include "core/simulation/engine/driven_walls.h"
#include "core/simulation/engine/sieves.h"
#include "core/simulation/engine/sliding.h"
#include "core/simulation/engine/slow_contact.h"
#include "core/sweeps/ball_pair.h"
#include "core/sweeps/departure.h"

// Every prediction starts from the last time that a motion changed, and not from now. So an impact's time does not
// depend on the grid, or on when it was looked for.

namespace carom {
namespace {

/// A search that lists more balls than this shows that the cells are too large.
constexpr std::size_t mostUsualNeighbours = 16;

class Predictor {
public:
    Predictor(World& world, BallIndex ball)
        : m_world(world), m_ball(ball), m_motion(world.motions[ball]), m_agenda(world.agendas[ball]),
          m_present(world.flightAt(m_motion, world.now)) {}

    void findCellExit() {
        const auto& [at, speed, acceleration] = m_present;
        const Box cell = m_world.broadPhase.layout->grid.extent(m_agenda.cell);
        const Departure x = leaveInterval(cell.low.x, cell.high.x, at.x, speed.x, acceleration.x);
        const Departure y = leaveInterval(cell.low.y, cell.high.y, at.y, speed.y, acceleration.y);
        const bool sideways = x.delay <= y.delay;
        m_agenda.cellTime = m_world.now + std::min(x.delay, y.delay);
        m_agenda.stepX = static_cast<std::int8_t>(x.step * sideways);
        m_agenda.stepY = static_cast<std::int8_t>(y.step * !sideways);
    }

    void forgetBall() {
        m_agenda.ballTime = infinity;
        m_agenda.partner = noBall;
    }

    void findBall() {
        forgetBall();
        tryBalls(neighboursOf(m_world, m_ball));
    }

    void tryBalls(Candidates candidates) {
        if (candidates.all().empty()) return;
        const Trajectory* motions = m_world.motions.data();
        const PairSieve sieve(m_world, m_ball, m_present);
        const auto visit = [&](BallIndex other) { tryBall(other); };
        if (m_world.supports.empty())
            sift(candidates.all(), [&](BallIndex other) { return sieve.passesInFlight(motions[other]); }, visit);
        else
            sift(candidates.all(), [&](BallIndex other) { return sieve.passes(motions[other]); }, visit);
        if (m_motion.level == 0)
            m_world.broadPhase.needlessTests +=
                std::max(candidates.all().size(), mostUsualNeighbours) - mostUsualNeighbours;
    }

    void findWall() {
        m_agenda.wallDelay = m_motion.track == noWall ? infinity : timeToTracksEnd(m_world, m_ball);
        m_agenda.wall = m_motion.track;
        if (!m_world.impactsTaken.empty()) [[unlikely]]
            findTravellingWall(m_world, m_ball);
        const bool slow =
            m_motion.mode != BallMode::Flying && length(m_motion.velocity) <= slowSpeed(m_world, m_ball);
        if (slow) return;
        // Walls that are not listed by cell are not tried again at the next cell, so they have no horizon.
        tryWalls(m_world.broadPhase.layout->walls.everywhere(), infinity);
        tryWallsInCell();
    }

    void tryWallsInCell() {
        if (m_motion.level != 0) [[unlikely]]
            return tryWallsOfLarge();
        const auto& [grid, walls] = *m_world.broadPhase.layout;
        tryWalls(walls.inSlot(grid.slotOf(m_agenda.cell)), m_agenda.cellTime);
    }

    [[gnu::noinline]] void tryWallsOfLarge() { tryWalls(m_world.wallsNearLarge(m_ball), m_agenda.cellTime); }

    void tryWalls(std::span<const WallIndex> walls, double horizon) {
        if (walls.empty()) return;
        const Wall* all = m_world.setting->walls.data();
        const auto visit = [&](WallIndex wall) { tryWall(wall); };
        if (m_present.straight()) {
            const Lanes center{m_present.position.x, m_present.position.y};
            const Lanes velocity{m_present.velocity.x, m_present.velocity.y};
            return sift(
                walls, [&](WallIndex wall) { return mayRunInto(all[wall], center, velocity, m_motion.radius); },
                visit);
        }
        const double duration = std::min(horizon, m_motion.since + m_agenda.wallDelay) - m_world.now;
        const FallSieve sieve(m_present, m_motion.radius, std::max(duration, 0.0));
        sift(walls, [&](WallIndex wall) { return sieve.passes(all[wall]); }, visit);
    }

    void tryBall(BallIndex other) {
        if (other == m_ball) return;
        const Trajectory& motion = m_world.motions[other];
        const double start = std::max(m_motion.since, motion.since);
        const MovingBall a{m_world.flightAt(m_motion, start), m_motion.radius};
        const MovingBall b{m_world.flightAt(motion, start), motion.radius};
        const bool bothFlying = m_motion.mode == BallMode::Flying && motion.mode == BallMode::Flying;
        const auto delay = timeToBall(silent, knownBall(silent, a), knownBall(silent, b));
        if (!delay) return;
        const double time = start + *delay;
        if (time > m_agenda.ballTime || (time == m_agenda.ballTime && other > m_agenda.partner)) return;
        if (!bothFlying && leftToSolver(other, (a.flight - b.flight).from(*delay))) return;
        m_agenda.ballTime = time;
        m_agenda.ballDelay = *delay;
        m_agenda.partner = other;
        m_agenda.partnerVersion = motion.version;
    }

    void schedule() {
        const double next = std::min({m_agenda.ballTime, m_motion.since + m_agenda.wallDelay, m_agenda.cellTime});
        m_world.queue.schedule(m_ball, std::max(next, m_world.now));
    }

private:
    bool leftToSolver(BallIndex other, const Flight& atContact) const {
        if (m_motion.mode == BallMode::Flying || m_world.motions[other].mode == BallMode::Flying) return false;
        const double distance = length(atContact.position);
        return -dot(atContact.velocity, atContact.position) <=
               fastestLeftToSolver(m_world, m_ball, other, distance) * distance;
    }

    /// The approach to a corner slows as the ball nears it, so one that is slow at the touch may not be held yet.
    bool isLeftToSolver(const Wall& wall) const {
        return wall.kind == Wall::Kind::Face || isInsideRim(m_motion, wall) ||
               isHeld(m_world, m_ball, wall, proximity(wall, m_motion.position, m_motion.radius));
    }

    [[gnu::noinline, gnu::flatten]] void tryWall(WallIndex index) {
        const Wall& wall = m_world.setting->walls[index];
        const MovingBall ball{m_world.flightOf(m_motion), m_motion.radius};
        if (m_world.isBroken(wall.body)) return;
        if (m_motion.track != noWall && liesUnderTrack(m_world, m_ball, wall)) return;
        const auto touch = sweep(ball, wall);
        if (!touch || touch->time > m_agenda.wallDelay ||
            (touch->time == m_agenda.wallDelay && index >= m_agenda.wall))
            return;
        if (!m_world.impactsTaken.empty() && passesThrough(m_world, m_ball, wall, *touch)) return;
        if (m_motion.mode != BallMode::Flying &&
            -dot(m_motion.velocity, touch->normal) <= slowSpeed(m_world, m_ball, wall) &&
            !chordAngle(m_world, m_ball, wall) && isLeftToSolver(wall))
            return;
        m_agenda.wallDelay = touch->time;
        m_agenda.wall = index;
    }

    World& m_world;
    BallIndex m_ball;
    const Trajectory& m_motion;
    Agenda& m_agenda;
    Flight m_present; ///< From now.
};

/// Two calm balls can only approach each other slowly, which is left to the solver.
bool isCalm(const World& world, const Trajectory& motion) {
    const double slow = world.setting->slowUnderGravity;
    return motion.mode != BallMode::Flying && dot(motion.velocity, motion.velocity) < square(0.499 * slow) &&
           motion.radius >= slowRadius(world);
}

} // namespace

// Each event is flattened into one function, with its rare paths kept out of line.
[[gnu::noinline, gnu::flatten]] void predict(World& world, BallIndex ball) {
    Predictor predictor(world, ball);
    predictor.findCellExit();
    predictor.findWall();
    predictor.findBall();
    predictor.schedule();
}

// An impact need be on only one of its balls' agendas. So in a pile that is settling, the calm balls look for none,
// and the few others all look again.
[[gnu::flatten]] void predictAfterTick(World& world, std::span<const BallIndex> moved) {
    if (2 * moved.size() < world.motions.size()) {
        for (const BallIndex ball : moved) predict(world, ball);
        return;
    }
    for (BallIndex ball = 0; ball < world.motions.size(); ++ball) {
        const Trajectory& motion = world.motions[ball];
        if (!isCalm(world, motion)) {
            predict(world, ball);
        } else if (motion.since == world.now) {
            Predictor predictor(world, ball);
            predictor.findCellExit();
            predictor.findWall();
            predictor.forgetBall();
            predictor.schedule();
        }
    }
}

[[gnu::flatten]] void predictBalls(World& world, BallIndex ball) {
    Predictor predictor(world, ball);
    predictor.findBall();
    predictor.schedule();
}

[[gnu::flatten]] void crossCell(World& world, BallIndex ball) {
    const Agenda& agenda = world.agendas[ball];
    moveToCell(world, ball, {agenda.cell.x + agenda.stepX, agenda.cell.y + agenda.stepY});
    Predictor predictor(world, ball);
    const Candidates ahead = newNeighboursOf(world, ball);
    predictor.findCellExit();
    predictor.tryWallsInCell();
    predictor.tryBalls(ahead);
    predictor.schedule();
}

void changeGrid(World& world) {
    layOutGrid(world);
    for (BallIndex ball = 0; ball < world.motions.size(); ++ball) predict(world, ball);
    world.broadPhase.needlessTests = 0;
    world.eventCount += world.motions.size();
}

} // namespace carom

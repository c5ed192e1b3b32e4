#include "core/simulation/engine/prediction.h"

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

class Predictor {
public:
    Predictor(World& world, BallIndex ball)
        : m_world(world), m_ball(ball), m_motion(world.motions[ball]), m_agenda(world.agendas[ball]) {}

    void findCellExit() {
        m_agenda.cellTime = infinity;
        if (!m_motion.inGrid) return;
        const auto [at, speed, acceleration] = m_world.flightAt(m_motion, m_world.now);
        const Box cell = m_world.grid.extent(m_agenda.cell, m_agenda.cell);
        const Departure x = leaveInterval(cell.low.x, cell.high.x, at.x, speed.x, acceleration.x);
        const Departure y = leaveInterval(cell.low.y, cell.high.y, at.y, speed.y, acceleration.y);
        const bool sideways = x.delay <= y.delay;
        m_agenda.cellTime = m_world.now + std::min(x.delay, y.delay);
        m_agenda.stepX = static_cast<std::int8_t>(x.step * sideways);
        m_agenda.stepY = static_cast<std::int8_t>(y.step * !sideways);
    }

    void findBall() {
        m_agenda.ballTime = infinity;
        m_agenda.partner = noBall;
        if (!m_motion.inGrid)
            return m_world.forEachNeighbour(m_ball, [&](BallIndex other) {
                if (mayMeet(other)) tryBall(other);
            });
        const auto [x, y] = m_agenda.cell;
        tryBallsIn(std::to_array<Cell>({{x - 1, y - 1},
                                        {x, y - 1},
                                        {x + 1, y - 1},
                                        {x - 1, y},
                                        {x, y},
                                        {x + 1, y},
                                        {x - 1, y + 1},
                                        {x, y + 1},
                                        {x + 1, y + 1}}));
        for (const BallIndex other : m_world.loose)
            if (mayMeet(other)) tryBall(other);
    }

    /// The cells' chains are followed side by side, and lists grow by adding a truth to their length. A branch on
    /// each cell and each ball would be mispredicted so often that it took half of a run's time.
    template <std::size_t CellCount>
    void tryBallsIn(const std::array<Cell, CellCount>& cells) {
        BallIndex* const balls = m_world.scratch.data();
        std::size_t listed = 0;
        const auto list = [&](BallIndex ball) {
            balls[listed] = ball;
            listed += ball != noBall;
        };
        for (const Cell cell : cells) list(m_world.firstInSlot[m_world.grid.slotOf(cell)]);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < listed; ++i) {
            const BallIndex other = balls[i];
            list(m_world.motions[other].nextInCell);
            balls[kept] = other;
            kept += mayMeet(other);
        }
        for (std::size_t i = 0; i < kept; ++i) tryBall(balls[i]);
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
        const WallMap& walls = m_world.setting->walls;
        if (!m_motion.inGrid)
            return m_world.forEachFixedWall(m_ball, [&](WallIndex wall) { tryWall(wall, infinity); });
        for (const WallIndex wall : walls.everywhere()) tryWall(wall, infinity);
        tryWallsInCell();
    }

    void tryWallsInCell() {
        for (const WallIndex wall : m_world.setting->walls.inSlot(m_world.grid.slotOf(m_agenda.cell)))
            tryWall(wall, m_agenda.cellTime);
    }

    void tryBall(BallIndex other) {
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
        m_agenda.partner = other;
        m_agenda.partnerVersion = motion.version;
    }

    void schedule() {
        const double next = std::min({m_agenda.ballTime, m_motion.since + m_agenda.wallDelay, m_agenda.cellTime});
        m_world.queue.schedule(m_ball, std::max(next, m_world.now));
    }

private:
    [[gnu::always_inline]] bool mayMeet(BallIndex other) const {
        const Trajectory& motion = m_world.motions[other];
        const double start = std::max(m_motion.since, motion.since);
        if (m_motion.mode != BallMode::Flying || motion.mode != BallMode::Flying ||
            (m_motion.track & motion.track) != noWall) [[unlikely]]
            return other != m_ball && mayMeetWithinTick(motion, start);
        const auto at = [&](const Trajectory& m) {
            return Flight{m.position, m.velocity, m_world.gravity}.from(start - m.since);
        };
        return headsWithin(at(m_motion) - at(motion), m_motion.radius + motion.radius);
    }

    /// A supported ball is predicted again at the next tick, so nothing later matters.
    bool mayMeetWithinTick(const Trajectory& motion, double start) const {
        if (m_motion.mode != BallMode::Supported && motion.mode != BallMode::Supported) return true;
        const Flight relative = m_world.flightAt(m_motion, start) - m_world.flightAt(motion, start);
        const double duration = static_cast<double>(m_world.nextTick) * tuning::tick - start;
        const double travel =
            1.5 * duration * (magnitude(relative.velocity) + duration * magnitude(relative.acceleration));
        return dot(relative.position, relative.position) <=
               square(1.001 * (m_motion.radius + motion.radius) + travel);
    }

    bool leftToSolver(BallIndex other, const Flight& atContact) const {
        return m_motion.mode != BallMode::Flying && m_world.motions[other].mode != BallMode::Flying &&
               -dot(atContact.velocity, atContact.position) <=
                   slowSpeed(m_world, m_ball, other) * length(atContact.position);
    }

    /// The approach to a corner slows as the ball nears it, so one that is slow at the touch may not be held yet.
    bool isLeftToSolver(const Wall& wall) const {
        return wall.kind == Wall::Kind::Face || isInsideRim(m_motion, wall) ||
               isHeld(m_world, m_ball, wall, proximity(wall, m_motion.position, m_motion.radius));
    }

    void tryWall(WallIndex index, double horizon) {
        const Wall& wall = m_world.setting->walls.all()[index];
        const MovingBall ball{m_world.flightOf(m_motion), m_motion.radius};
        if (m_world.isBroken(wall.body)) return;
        if (m_motion.track != noWall && liesUnderTrack(m_world, m_ball, wall)) return;
        if (ball.flight.straight()) {
            if (liesBesideTrack(ball, wall)) return;
        } else if (wall.kind != Wall::Kind::Face) {
            const double duration = std::min(horizon, m_motion.since + m_agenda.wallDelay) - m_world.now;
            const Flight relative = m_world.flightAt(m_motion, m_world.now) - Flight{wall.center()};
            if (staysClear(relative, wall.radius + m_motion.radius, std::max(duration, 0.0))) return;
        }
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
};

/// A ball that has spent more on crossing empty cells than it would cost everyone to test it directly is better off
/// out of the grid. This is what ends the events of a ball that flies away for ever.
bool hasWanderedOff(const World& world, const Agenda& agenda) {
    const std::uint32_t othersChanges = static_cast<std::uint32_t>(world.changes) - agenda.changesBefore;
    return agenda.cellsCrossed >
           16 + (world.motions.size() + world.setting->walls.all().size() + othersChanges) / 8;
}

} // namespace

void predict(World& world, BallIndex ball) {
    Predictor predictor(world, ball);
    predictor.findCellExit();
    predictor.findWall();
    predictor.findBall();
    predictor.schedule();
}

void predictBalls(World& world, BallIndex ball) {
    Predictor predictor(world, ball);
    predictor.findBall();
    predictor.schedule();
}

void crossCell(World& world, BallIndex ball) {
    Agenda& agenda = world.agendas[ball];
    if (++agenda.cellsCrossed > 16 && hasWanderedOff(world, agenda)) {
        world.makeLoose(ball);
        return predict(world, ball);
    }
    const Cell step{agenda.stepX, agenda.stepY};
    const Cell cell{agenda.cell.x + step.x, agenda.cell.y + step.y};
    world.leaveCell(ball);
    world.enterCell(ball, cell);

    Predictor predictor(world, ball);
    predictor.findCellExit();
    predictor.tryWallsInCell();
    const Cell ahead{cell.x + step.x, cell.y + step.y};
    predictor.tryBallsIn(
        std::to_array<Cell>({ahead, {ahead.x + step.y, ahead.y + step.x}, {ahead.x - step.y, ahead.y - step.x}}));
    predictor.schedule();
}

} // namespace carom

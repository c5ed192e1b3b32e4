#pragma once

#include "core/simulation/body.h"
#include "core/simulation/drive.h"
#include "core/simulation/engine/event_queue.h"
#include "core/simulation/engine/tuning.h"
#include "core/simulation/engine/wall_map.h"
#include "core/simulation/simulation.h"

namespace carom {

/// What a ball's neighbours read to predict a meeting with it: one cache line. It changes only at the ball's own
/// events, and never when a run is merely paused.
struct alignas(64) Trajectory {
    Vec2 position; ///< This and `velocity` are as at the time `since`.
    Vec2 velocity;
    double since = 0;
    double radius = 0;
    std::uint32_t version = 0; ///< Counts changes, so that predictions about the old motion can be told.
    BallIndex nextInCell = noBall;
    WallIndex track = noWall; ///< The face along which it slides. To the engine that is a flight like any other.
    BallMode mode = BallMode::Flying;
    bool inGrid = false; ///< A loose ball is in no cell, and tests and is tested by every other.
};

/// The three things that can happen to a ball next.
struct alignas(64) Agenda {
    double ballTime = infinity;
    double wallDelay = infinity; ///< From `Trajectory::since`, which keeps near ties in their true order.
    double cellTime = infinity;
    Cell cell;
    BallIndex partner = noBall;
    std::uint32_t partnerVersion = 0;
    WallIndex wall = noWall;
    std::uint32_t cellsCrossed = 0;  ///< Since the motion last changed.
    std::uint32_t changesBefore = 0; ///< The low bits of `World::changes` at that time.
    std::int8_t stepX = 0;           ///< With `stepY`, the way to the next cell.
    std::int8_t stepY = 0;
};

/// Counts a ball's impacts within a span of time.
struct Burst {
    double start = -infinity;
    std::size_t count = 0;

    std::size_t add(double now, double span) {
        if (now - start > span) *this = {now, 0};
        return ++count;
    }
};

/// What is needed only at a ball's own impacts.
struct Record {
    double mass = 1;
    float peakApproach = 0; ///< Of its lossy impacts in quick succession.
    std::uint32_t body = 0;
    Burst inInstant;
    Burst inTick;
    double lastImpact = -infinity;
    double lastSlowImpact = -infinity;
    std::int32_t slowImpacts = 0;
    bool ownMaterial = false;
};

/// What the contact solver keeps for a ball from tick to tick.
struct Support {
    struct Push {
        std::uint32_t key = 0;
        float drag = 0; ///< The impulse along the surface.
        double impulse = 0;
    };

    double gravityUntil =
        0; ///< A supported ball moves straight, and gets gravity at ticks: up to this time so far.
    std::int64_t lastPushed = 0;
    std::int64_t lastChord = -tuning::ticksToRelease;
    int stillTicks = 0;
    std::uint32_t slot = 0;     ///< Its place in `World::awake`.
    Vec2 slideAcceleration;     ///< While it has a track.
    double slipsFor = infinity; ///< On that, from `Trajectory::since`.
    std::array<Push, 8> pushes; ///< The last tick's impulses, from which the next tick starts.
};

struct Spin {
    double angle = 0; ///< This and `rate` are as at the time `since`.
    double rate = 0;
    double acceleration = 0;
    double since = 0;
    double inertia = 0.5;
};

/// A driven body with its walls, which are consecutive.
struct DrivenWalls : DrivenBody {
    std::uint32_t body = 0;
    WallIndex first = 0;
    WallIndex count = 0;
    std::optional<EdgeTree> tree{}; ///< Over those walls, where it travels and has edges.
};

struct PlacedWall {
    WallIndex index = 0;
    Wall wall;
};

/// What never changes during a run, and is shared by its copies.
struct Setting {
    double restitution = 1;
    std::vector<Material> materials; ///< By body.
    double contactMargin = 0;        ///< No wider gap can close slowly within a tick.
    Grid grid;
    WallMap walls;
    double friction = 0;
    bool rough = false; ///< Some contact has friction.
    std::vector<DrivenWalls> driven{};
    std::vector<std::uint32_t> drivenIndex{}; ///< By body, from 1. Empty where none is driven.
};

/// A simulation's whole state. prediction.h, impacts.h and support.h work on it.
struct World {
    explicit World(const Scene& scene);

    std::shared_ptr<const Setting> setting;
    Vec2 gravity;
    Grid grid;

    std::vector<Trajectory> motions;
    std::vector<Agenda> agendas;
    std::vector<Record> records;
    std::vector<Support> supports;           ///< Empty until some ball is supported.
    std::vector<Spin> spins;                 ///< Empty where no ball has any, or can get any.
    std::vector<std::uint32_t> impactsTaken; ///< By each driven body.
    std::vector<BallIndex> firstInSlot;
    std::vector<BallIndex> loose;
    std::vector<BallIndex> awake; ///< The supported balls that are not asleep.
    EventQueue queue;
    std::vector<BallIndex> scratch; ///< Room to list every ball, and one more.

    double now = 0;   ///< The time of the latest event.
    double clock = 0; ///< The time that the run has been taken to.
    std::int64_t nextTick = 0;
    std::size_t impactCount = 0;
    std::size_t eventCount = 0;
    std::size_t changes = 0;
    std::vector<std::size_t> stalled;
    std::optional<std::size_t> crusher;

    double nextTickTime() const { return awake.empty() ? infinity : static_cast<double>(nextTick) * tuning::tick; }

    /// From `Trajectory::since`.
    Flight flightOf(const Trajectory& motion) const {
        if (motion.track != noWall) [[unlikely]]
            return {motion.position, motion.velocity, supports[&motion - motions.data()].slideAcceleration};
        return {motion.position, motion.velocity, motion.mode == BallMode::Flying ? gravity : Vec2{}};
    }
    Flight flightAt(const Trajectory& motion, double time) const {
        return flightOf(motion).from(time - motion.since);
    }

    Spin spinAt(BallIndex ball, double time) const {
        if (spins.empty()) return {};
        const auto& [angle, rate, acceleration, since, inertia] = spins[ball];
        const double t = time - since;
        return {angle + t * (rate + t * acceleration / 2), rate + t * acceleration, acceleration, time, inertia};
    }

    void setSpin(BallIndex ball, double rate, double acceleration = 0);

    /// With time 0 at `start`.
    MovingBall movingBall(BallIndex ball, double start) const {
        const Trajectory& motion = motions[ball];
        const Spin spin = spinAt(ball, start);
        return {start == motion.since ? flightOf(motion) : flightAt(motion, start),
                motion.radius,
                records[ball].mass,
                spin.rate,
                spin.inertia,
                spin.acceleration};
    }

    double frictionBetween(std::size_t a, std::size_t b) const {
        return setting->rough ? restitutionBetween(setting->materials[a].friction, setting->materials[b].friction,
                                                   setting->friction)
                              : 0;
    }

    /// Null for a plain wall or a ball.
    const DrivenWalls* drivenOf(std::size_t body) const {
        return impactsTaken.empty() || setting->drivenIndex[body] == 0
                   ? nullptr
                   : &setting->driven[setting->drivenIndex[body] - 1];
    }

    bool isBroken(std::size_t body) const {
        const DrivenWalls* driven = drivenOf(body);
        return driven &&
               impactsTaken[setting->drivenIndex[body] - 1] >= driven->drive().breaksAfter.value_or(infinity);
    }

    WallMotion motionOfWall(const Wall& wall, double time) const {
        const DrivenWalls* driven = drivenOf(wall.body);
        return driven ? driven->motionAt(time) : WallMotion{};
    }

    Wall wallAt(WallIndex index, double time) const {
        const Wall& wall = setting->walls.all()[index];
        return index < setting->walls.fixedCount() ? wall : drivenOf(wall.body)->poseAt(time).place(wall);
    }

    /// Starts a new flight now, off any track. The ball must then be predicted afresh.
    void setMotion(BallIndex ball, Vec2 position, Vec2 velocity);

    void enterCell(BallIndex ball, Cell cell);
    void leaveCell(BallIndex ball);
    void makeLoose(BallIndex ball);

    void forEachInCell(Cell cell, const auto& visit) const {
        for (BallIndex other = firstInSlot[grid.slotOf(cell)]; other != noBall; other = motions[other].nextInCell)
            visit(other);
    }

    /// Every other ball that this one could touch before either changes cell.
    void forEachNeighbour(BallIndex ball, const auto& visit) const {
        const auto visitOther = [&](BallIndex other) {
            if (other != ball) visit(other);
        };
        if (!motions[ball].inGrid) {
            for (BallIndex other = 0; other < motions.size(); ++other) visitOther(other);
            return;
        }
        const Cell home = agendas[ball].cell;
        for (int dy = -1; dy <= 1; ++dy)
            for (int dx = -1; dx <= 1; ++dx) forEachInCell({home.x + dx, home.y + dy}, visitOther);
        for (const BallIndex other : loose) visit(other);
    }

    /// Every wall that could hold the ball now, where it is now, and some that are too far to.
    void forEachNearWall(BallIndex ball, const auto& visit) const {
        if (impactsTaken.empty())
            return forEachFixedWall(ball, [&](WallIndex index) { visit(index, setting->walls.all()[index]); });
        for (const auto& [index, wall] : wallsAround(ball)) visit(index, wall);
    }

    /// In driven_walls.cpp.
    std::vector<PlacedWall> wallsAround(BallIndex ball) const;

    /// Every wall that keeps its place and that the ball could touch before it changes cell, broken or not.
    void forEachFixedWall(BallIndex ball, const auto& visit) const {
        const WallMap& walls = setting->walls;
        if (!motions[ball].inGrid) {
            for (WallIndex wall = 0; wall < walls.fixedCount(); ++wall) visit(wall);
            return;
        }
        for (const WallIndex wall : walls.everywhere()) visit(wall);
        for (const WallIndex wall : walls.inSlot(grid.slotOf(agendas[ball].cell))) visit(wall);
    }
};

} // namespace carom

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
    std::uint8_t level = 0; ///< Where the broad phase lists it: 0 for a small ball.
};

/// The three things that can happen to a ball next.
struct alignas(64) Agenda {
    double ballTime = infinity;
    double ballDelay = 0;        ///< The same, from the last time that either motion changed.
    double wallDelay = infinity; ///< From `Trajectory::since`, which keeps near ties in their true order.
    double cellTime = infinity;
    Cell cell;
    BallIndex partner = noBall;
    std::uint32_t partnerVersion = 0;
    WallIndex wall = noWall;
    std::int8_t stepX = 0; ///< With `stepY`, the way to the next cell.
    std::int8_t stepY = 0;
};

/// Counts a ball's impacts within a span of time.
struct Burst {
    double start = -infinity;
    std::uint32_t count = 0;

    std::uint32_t add(double now, double span) {
        const bool over = now - start > span;
        start = over ? now : start;
        return count = over ? 1 : count + 1;
    }
};

/// What is needed only at a ball's own impacts.
struct alignas(64) Record {
    double mass = 1;
    [[no_unique_address]] Burst inInstant; ///< The next member goes in its padding, to fit one cache line.
    float peakApproach = 0;                ///< Of its lossy impacts in quick succession.
    [[no_unique_address]] Burst inTick;
    std::uint32_t body = 0;
    double lastImpact = -infinity;
    double lastSlowImpact = -infinity;
    std::int32_t slowImpacts = 0;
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

/// A grid with the fixed walls listed in it. A run's copies share it until one of them needs another.
struct GridLayout {
    Grid grid;
    WallMap walls;
};

/// The balls of one cell. Where there are more than fit, the last place has the first of a chain of the rest.
struct alignas(16) CellSlot {
    static constexpr std::uint32_t room = 3;

    std::array<BallIndex, room> balls{};
    std::uint32_t count = 0;
};

/// Which balls are where. broad_phase.h works on it.
struct BroadPhase {
    /// Level n lists balls by blocks of 2ⁿ by 2ⁿ cells.
    struct Level {
        std::vector<CellSlot> slots;
        std::size_t slotsInRow = 0;
        std::size_t balls = 0;
    };

    std::shared_ptr<const GridLayout> layout;
    std::vector<CellSlot> slots;   ///< Level 0.
    std::vector<Level> levels;     ///< Empty where every ball is small.
    std::size_t needlessTests = 0; ///< Those that crowded cells have cost since the grid was chosen.
    std::size_t patience = 0;      ///< How many of them it takes to choose another.
    std::size_t impactsBefore = 0; ///< `World::impactCount` at that choice.
};

/// What never changes during a run, and is shared by its copies.
struct Setting {
    double restitution = 1;
    std::vector<Material> materials; ///< By body. Empty where none has its own.
    double contactMargin = 0;        ///< No wider gap can close slowly within a tick.
    std::vector<Wall> walls;
    WallIndex fixedWalls = 0; ///< So many come first, and the rest travel.
    double friction = 0;
    bool rough = false; ///< Some contact has friction.
    std::vector<DrivenWalls> driven{};
    std::vector<std::uint32_t> drivenIndex{}; ///< By body, from 1. Empty where none is driven.
    double slowUnderGravity = 0; ///< The fastest approach that gravity makes slow, or 0 with no gravity.
};

/// A simulation's whole state. prediction.h, impacts.h and support.h work on it.
struct World {
    explicit World(const Scene& scene);

    std::shared_ptr<const Setting> setting;
    Vec2 gravity;
    BroadPhase broadPhase;

    std::vector<Trajectory> motions;
    std::vector<Agenda> agendas;
    std::vector<Record> records;
    std::vector<Support> supports;           ///< Empty until some ball is supported.
    std::vector<Spin> spins;                 ///< Empty where no ball has any, or can get any.
    std::vector<std::uint32_t> impactsTaken; ///< By each driven body.
    std::vector<BallIndex> awake;            ///< The supported balls that are not asleep.
    EventQueue queue;
    mutable std::vector<BallIndex> scratch; ///< Room to list every ball, and a slot more.

    double now = 0;   ///< The time of the latest event.
    double clock = 0; ///< The time that the run has been taken to.
    std::int64_t nextTick = 0;
    std::size_t impactCount = 0;
    std::size_t eventCount = 0;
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

    double restitutionBetween(std::size_t a, std::size_t b) const {
        const std::vector<Material>& own = setting->materials;
        return own.empty()
                   ? setting->restitution
                   : carom::restitutionBetween(own[a].restitution, own[b].restitution, setting->restitution);
    }

    double frictionBetween(std::size_t a, std::size_t b) const {
        const std::vector<Material>& own = setting->materials;
        return own.empty() ? setting->friction
                           : carom::restitutionBetween(own[a].friction, own[b].friction, setting->friction);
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
        const Wall& wall = setting->walls[index];
        return index < setting->fixedWalls ? wall : drivenOf(wall.body)->poseAt(time).place(wall);
    }

    /// Starts a new flight now, off any track. The ball must then be predicted afresh.
    void setMotion(BallIndex ball, Vec2 position, Vec2 velocity);

    /// Every wall that could hold the ball now, where it is now, and some that are too far to.
    void forEachNearWall(BallIndex ball, const auto& visit) const {
        if (impactsTaken.empty())
            return forEachFixedWall(ball, [&](WallIndex index) { visit(index, setting->walls[index]); });
        for (const auto& [index, wall] : wallsAround(ball)) visit(index, wall);
    }

    /// In driven_walls.cpp.
    std::vector<PlacedWall> wallsAround(BallIndex ball) const;

    /// Every wall that keeps its place and that the ball could touch before it changes cell, broken or not.
    void forEachFixedWall(BallIndex ball, const auto& visit) const {
        const auto& [grid, walls] = *broadPhase.layout;
        for (const WallIndex wall : walls.everywhere()) visit(wall);
        if (motions[ball].level == 0) {
            for (const WallIndex wall : walls.inSlot(grid.slotOf(agendas[ball].cell))) visit(wall);
        } else {
            for (const WallIndex wall : wallsNearLarge(ball)) visit(wall);
        }
    }

    /// In broad_phase.cpp.
    std::vector<WallIndex> wallsNearLarge(BallIndex ball) const;
};

} // namespace carom

#include "core/simulation/simulation.h"

#include "core/simulation/energy.h"
#include "core/simulation/engine/broad_phase.h"
#include "core/simulation/engine/impacts.h"
#include "core/simulation/engine/prediction.h"
#include "core/simulation/engine/prefetch.h"
#include "core/simulation/engine/support.h"

namespace carom {
namespace {

/// Does the earliest thing on a ball's agenda.
void runEvent(World& world, BallIndex ball, const ImpactListener& listener) {
    const Agenda& agenda = world.agendas[ball];
    const double wallTime = world.motions[ball].since + agenda.wallDelay;
    if (agenda.cellTime < std::min(wallTime, agenda.ballTime))
        crossCell(world, ball);
    else if (wallTime <= agenda.ballTime)
        hitWall(world, ball, listener);
    else if (agenda.partnerVersion == world.motions[agenda.partner].version)
        hitBall(world, ball, listener);
    else
        predictBalls(world, ball);
}

} // namespace

Simulation::Simulation(const Scene& scene) : m_world(std::make_unique<World>(scene)) {
    for (BallIndex ball = 0; ball < m_world->motions.size(); ++ball) predict(*m_world, ball);
    m_world->queue.settle();
}

Simulation::Simulation(const Simulation& other) : m_world(std::make_unique<World>(*other.m_world)) {}

Simulation::Simulation(Simulation&& other) noexcept = default;

Simulation& Simulation::operator=(Simulation other) noexcept {
    m_world.swap(other.m_world);
    return *this;
}

Simulation::~Simulation() = default;

Halt Simulation::advance(double until, const AdvanceOptions& options) {
    World& world = *m_world;
    for (const std::size_t eventsBefore = world.eventCount;; ++world.eventCount) {
        if (!world.stalled.empty()) return Halt::Stalled;
        if (world.impactCount >= options.lastImpact) return Halt::AtImpact;
        const double ballTime = world.queue.firstTime();
        const double next = std::min(ballTime, world.nextTickTime());
        if (next == infinity && until == infinity) return Halt::Quiet;
        if (next > until) break;
        if (world.eventCount - eventsBefore >= options.events) return Halt::OutOfEvents;
        world.clock = world.now = std::max(next, world.now);
        if (ballTime == next)
            runEvent(world, world.queue.firstBall(), options.onImpact);
        else
            world.eventCount += runTick(world);
        if (world.broadPhase.needlessTests > world.broadPhase.patience) changeGrid(world);
        world.queue.settle();
        if (world.motions.size() >= EventQueue::crowd) Prefetcher(world).fetchComingEvents();
    }
    world.clock = std::max(world.clock, until);
    return Halt::Reached;
}

double Simulation::time() const {
    return m_world->clock;
}

std::size_t Simulation::impactCount() const {
    return m_world->impactCount;
}

std::size_t Simulation::eventCount() const {
    return m_world->eventCount;
}

bool Simulation::quiet() const {
    return std::min(m_world->queue.firstTime(), m_world->nextTickTime()) == infinity;
}

std::size_t Simulation::bytes() const {
    const World& world = *m_world;
    const auto sum = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
    return sizeof(World) + world.queue.bytes() + bytesOf(world.broadPhase) +
           sum(world.motions, world.agendas, world.records, world.supports, world.awake, world.scratch, world.spins,
               world.impactsTaken);
}

std::size_t Simulation::ballCount() const {
    return m_world->motions.size();
}

BallState Simulation::ball(std::size_t index) const {
    const Trajectory& motion = m_world->motions.at(index);
    const Flight flight = m_world->flightAt(motion, m_world->clock);
    const bool rests = flight.straight() && flight.velocity == Vec2{};
    const BallMode mode = motion.track == noWall ? motion.mode : rests ? BallMode::Asleep : BallMode::Supported;
    const Spin spin = m_world->spinAt(static_cast<BallIndex>(index), m_world->clock);
    return {m_world->records[index].body, flight.position, flight.velocity, mode, spin.rate, spin.angle};
}

MovingBall Simulation::movingBall(std::size_t index) const {
    MovingBall ball = m_world->movingBall(static_cast<BallIndex>(index), m_world->motions.at(index).since);
    ball.flight = m_world->flightAt(m_world->motions[index], m_world->clock);
    ball.spin = m_world->spinAt(static_cast<BallIndex>(index), m_world->clock).rate;
    return ball;
}

bool Simulation::isBroken(std::size_t body) const {
    return m_world->isBroken(body);
}

std::optional<std::size_t> Simulation::crushingBody() const {
    return m_world->crusher;
}

double Simulation::energy() const {
    // Compensated, as the plain sum's own rounding over a crowd would hide the drift that it is there to show.
    double sum = 0;
    double lost = 0;
    for (std::size_t i = 0; i < ballCount(); ++i) {
        const double term = energyOf(ballOf(movingBall(i)), m_world->gravity).total;
        lost += exactSum(sum, term).low;
        sum += term;
    }
    return sum + lost;
}

const std::vector<std::size_t>& Simulation::stalledBalls() const {
    return m_world->stalled;
}

} // namespace carom

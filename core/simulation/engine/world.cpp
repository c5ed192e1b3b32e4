#include "core/simulation/engine/world.h"

#include "core/geometry/tolerance.h"
#include "core/simulation/engine/broad_phase.h"

#include <utility>

namespace carom {
namespace {

std::vector<Circle> ballsOf(const Scene& scene) {
    std::vector<Circle> balls;
    for (const Body& body : scene.bodies)
        if (moves(body.shape)) balls.push_back(*discOf(body.shape));
    const auto sizeless = [](const Circle& ball) {
        return ball.radius <= tuning::leastRadius * magnitude(ball.center);
    };
    if (std::ranges::any_of(balls, sizeless)) {
        double scale = 1e-9;
        for (const Body& body : scene.bodies) scale = std::max(scale, magnitude(body.shape));
        for (Circle& ball : balls)
            if (sizeless(ball)) ball.radius = tuning::leastRadius * scale;
    }
    return balls;
}

/// Twice what a slow approach, with one more tick of gravity, covers in a tick.
double contactMargin(Vec2 gravity, const std::vector<Circle>& balls) {
    if (gravity != Vec2{})
        return 2 * (tuning::slowTicksOfGravity + 1) * length(gravity) * tuning::tick * tuning::tick;
    return balls.empty() ? 0
                         : 2 * tuning::slowFractionOfRadius * std::ranges::min(balls, {}, &Circle::radius).radius;
}

/// A ball that is centred on an edge is on neither side of it. It takes the side against gravity, or else the one
/// that it is heading for, so that nothing hangs on the direction in which the edge was drawn.
void chooseSide(World& world, BallIndex ball) {
    const Trajectory start = world.motions[ball];
    const double tolerance = touchingFraction * std::max(magnitude(start.position), start.radius);
    Vec2 side;
    world.forEachNearWall(ball, [&](WallIndex, const Wall& wall) {
        if (distanceTo(wall, start.position) > tolerance) return;
        const Vec2 normal = wall.kind == Wall::Kind::Face
                                ? unitOr(perp(wall.edge.to - wall.edge.from))
                                : unitOr(start.position - wall.center(), unitOr(-world.gravity));
        for (const Vec2 wanted : {-world.gravity, start.velocity, Vec2{0, 1}, Vec2{1, 0}}) {
            if (std::abs(dot(wanted, normal)) <= speedNoiseFraction * magnitude(wanted)) continue;
            side += dot(wanted, normal) > 0 ? normal : -normal;
            break;
        }
    });
    if (side != Vec2{}) world.setMotion(ball, start.position + 100 * tolerance * unitOr(side), start.velocity);
}

/// Tells each driven body which walls are its own.
void findOwnWalls(Setting& setting) {
    const std::vector<Wall>& walls = setting.walls;
    for (WallIndex index = 0; index < walls.size() && !setting.driven.empty(); ++index) {
        if (setting.drivenIndex[walls[index].body] == 0) continue;
        DrivenWalls& driven = setting.driven[setting.drivenIndex[walls[index].body] - 1];
        if (driven.count++ == 0) driven.first = index;
    }
    for (DrivenWalls& driven : setting.driven) {
        if (!driven.travels() || !driven.outline()) continue;
        std::vector<Segment> edges(driven.count);
        std::ranges::transform(std::span(walls).subspan(driven.first, driven.count), edges.begin(), &Wall::edge);
        driven.tree.emplace(edges);
    }
}

std::shared_ptr<const Setting> settingFor(const Scene& scene, const std::vector<Circle>& balls) {
    std::vector<Material> materials;
    if (std::ranges::any_of(scene.bodies, [](const Body& body) { return materialOf(body) != Material{}; }))
        std::ranges::transform(scene.bodies, std::back_inserter(materials), materialOf);
    std::vector<Wall> walls = wallsOf(scene);

    std::vector<DrivenWalls> driven;
    std::vector<std::uint32_t> drivenIndex;
    for (std::uint32_t body = 0; body < scene.bodies.size(); ++body) {
        if (!isDriven(scene.bodies[body]) || isPoint(scene.bodies[body].shape)) continue;
        driven.push_back({DrivenBody(scene.bodies[body]), body});
        drivenIndex.resize(scene.bodies.size());
        drivenIndex[body] = static_cast<std::uint32_t>(driven.size());
    }
    const auto isFixed = [&](const Wall& wall) {
        return drivenIndex[wall.body] == 0 || !driven[drivenIndex[wall.body] - 1].travels();
    };
    const std::size_t fixedCount =
        walls.size() - (driven.empty() ? 0 : std::ranges::stable_partition(walls, isFixed).size());
    const bool rough =
        scene.friction > 0 || std::ranges::any_of(materials, [](const Material& own) { return own.friction > 0; });
    Setting setting{scene.restitution,
                    std::move(materials),
                    contactMargin(scene.gravity, balls),
                    std::move(walls),
                    static_cast<WallIndex>(fixedCount),
                    scene.friction,
                    rough,
                    std::move(driven),
                    std::move(drivenIndex),
                    tuning::slowTicksOfGravity * length(scene.gravity) * tuning::tick};
    findOwnWalls(setting);
    return std::make_shared<const Setting>(std::move(setting));
}

} // namespace

World::World(const Scene& scene) : gravity(scene.gravity) {
    const std::vector<Circle> balls = ballsOf(scene);
    setting = settingFor(scene, balls);
    queue = EventQueue(balls.size());
    agendas.resize(balls.size());
    scratch.resize(balls.size() + CellSlot::room + 1);
    motions.reserve(balls.size());
    records.reserve(balls.size());
    impactsTaken.resize(setting->driven.size());
    for (std::uint32_t body = 0; body < scene.bodies.size(); ++body) {
        const auto motion = motionOf(scene.bodies[body].shape);
        if (!motion) continue;
        const auto index = static_cast<BallIndex>(motions.size());
        motions.push_back(
            {.position = balls[index].center, .velocity = motion->velocity, .radius = balls[index].radius});
        records.push_back({.mass = motion->mass, .body = body});
        if (setting->rough || motion->spin != 0 || !spins.empty()) {
            spins.resize(balls.size());
            spins[index] = {.rate = motion->spin, .inertia = motion->inertia};
        }
    }
    layOutGrid(*this);
    for (BallIndex ball = 0; ball < motions.size(); ++ball) chooseSide(*this, ball);
}

void World::setMotion(BallIndex ball, Vec2 position, Vec2 velocity) {
    Trajectory& motion = motions[ball];
    if (motion.track != noWall && !spins.empty()) [[unlikely]]
        setSpin(ball, spinAt(ball, now).rate);
    motion.position = position;
    motion.velocity = velocity;
    motion.since = now;
    motion.track = noWall;
    ++motion.version;
    const Grid& grid = broadPhase.layout->grid;
    if (!grid.extent(agendas[ball].cell).contains(position)) [[unlikely]]
        moveToCell(*this, ball, grid.cellOf(position));
}

void World::setSpin(BallIndex ball, double rate, double acceleration) {
    Spin& spin = spins[ball] = spinAt(ball, now);
    std::tie(spin.rate, spin.acceleration) = std::pair(rate, acceleration);
}

} // namespace carom

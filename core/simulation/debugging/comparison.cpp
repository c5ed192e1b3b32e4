#include "core/simulation/debugging/comparison.h"

#include "core/simulation/energy.h"
#include "core/simulation/engine/driven_walls.h"
#include "core/simulation/simulation.h"
#include "core/sweeps/ball_pair.h"

#include <numbers>

namespace carom {
namespace {

using Kind = Parting::Kind;
using Movers = std::vector<NaiveSimulation::Mover>;

constexpr double mostTests = 2e6;
constexpr std::size_t mostEvents = 100'000;
constexpr double gainedShare = 0.02;
constexpr double wrongDegrees = 10;
/// A contact that is missed at a shallower angle than this only adds to the drift.
constexpr double grazingSine = 0.5;

/// The first thing that a ball truly meets on the straight way that a naive step takes it.
struct TrueContact {
    double time = infinity;
    std::size_t other = 0;
    Vec2 center;
    Vec2 normal;
    Vec2 velocity; ///< As the other sees it.
};

TrueContact trueContact(const Movers& balls, std::size_t index, const NaiveSimulation& naive, double step) {
    const auto moving = [&](std::size_t i) {
        return MovingBall{{balls[i].ball.center, balls[i].ball.velocity}, balls[i].ball.radius};
    };
    const MovingBall ball = moving(index);
    TrueContact first;
    const double start = naive.time() - step;
    for (const Wall& home : naive.scenery().walls()) {
        const MovingWall wall = naive.scenery().placed(home, start);
        const DrivenBody* driven = naive.scenery().driven(wall.body);
        double horizon = driven ? std::min(step, driven->nextReversal(start) - start) : infinity;
        const auto touch = sweep(ball, wall, wall.motion, horizon);
        if (!touch || touch->time >= first.time || naive.isBroken(wall.body)) continue;
        if (!driven || driven->stops(start + touch->time, {touch->center, ball.radius}, touch->normal, 0))
            first = {touch->time, wall.body, touch->center, touch->normal,
                     ball.flight.velocity - wall.motion.velocityAt(touch->point)};
    }
    for (std::size_t i = index + 1; i < balls.size(); ++i) {
        const MovingBall other = moving(i);
        const auto time = timeToBall(silent, knownBall(silent, ball), knownBall(silent, other));
        if (!time || *time >= first.time) continue;
        const Vec2 center = ball.flight.positionAt(*time);
        first = {*time, balls[i].body, center, unitOr(center - other.flight.positionAt(*time)),
                 ball.flight.velocity - other.flight.velocity};
    }
    return first;
}

/// Whether the centre itself went to the wall's other side, as that of a sinking ball does in the end.
bool crosses(const Segment& way, const Wall& wall) {
    if (wall.kind == Wall::Kind::Circle)
        return (length(way.from - wall.center()) < wall.radius) != (length(way.to - wall.center()) < wall.radius);
    const auto straddles = [](const Segment& a, const Segment& b) {
        return (cross(a.to - a.from, b.from - a.from) > 0) != (cross(a.to - a.from, b.to - a.from) > 0);
    };
    return wall.kind == Wall::Kind::Face && straddles(wall.edge, way) && straddles(way, wall.edge);
}

/// Judges one step against the exact physics from the state that it began in, so that earlier drift does not count.
std::optional<Parting> faultIn(const Movers& before, const NaiveSimulation& after,
                               const std::vector<NaiveBounce>& bounces, double step, double time) {
    for (std::size_t i = 0; i < before.size(); ++i) {
        const Ball& ball = after.balls()[i].ball;
        const TrueContact truth = trueContact(before, i, after, step);
        const auto bounce = std::ranges::find_if(
            bounces, [&](const NaiveBounce& b) { return b.ball == i && b.other == truth.other; });
        const bool bounced = std::ranges::any_of(
            bounces, [&](const NaiveBounce& b) { return b.ball == i || b.other == before[i].body; });
        // A step that ends just touching bounces at the next, and a ball that starts out overlapping has not missed
        // yet.
        const bool grazes = -dot(truth.velocity, truth.normal) < grazingSine * length(truth.velocity);
        if (truth.time < step * (1 - 1e-6) && !bounced && truth.time > 0 && !grazes)
            return Parting{Kind::Tunnelled, time, before[i].body, truth.other, truth.center};
        for (const Wall& wall : after.scenery().walls()) {
            const DrivenBody* driven = after.scenery().driven(wall.body);
            if (driven && (driven->drive().oneWay || after.isBroken(wall.body))) continue;
            const auto seen = [&](Vec2 center, double when) {
                return driven ? driven->poseAt(when).unplace(center) : center;
            };
            if (crosses({seen(before[i].ball.center, time - step), seen(ball.center, time)}, wall))
                return Parting{Kind::Tunnelled, time, before[i].body, wall.body, ball.center};
        }
        for (const NaiveBounce& b : bounces)
            if (b.ball == i && b.wasLeaving)
                return Parting{Kind::Stuck, time, before[i].body, b.other, ball.center};
        if (truth.time > step || bounce == bounces.end()) continue;
        const double degrees =
            std::atan2(std::abs(cross(truth.normal, bounce->normal)), dot(truth.normal, bounce->normal)) * 180 /
            std::numbers::pi;
        if (degrees > wrongDegrees)
            return Parting{Kind::WrongNormal, time, before[i].body, truth.other, ball.center, degrees};
    }
    return std::nullopt;
}

class EnergyWatch {
public:
    EnergyWatch(Movers balls, Vec2 gravity) : m_gravity(gravity), m_start(std::move(balls)) {}

    std::optional<Parting> gain(const Movers& balls, double time) {
        double kinetic = 0;
        double gained = 0;
        double most = -infinity;
        std::size_t culprit = 0;
        for (std::size_t i = 0; i < balls.size(); ++i) {
            const Energy now = energyOf(balls[i].ball, m_gravity);
            const double own = now.total - energyOf(m_start[i].ball, m_gravity).total;
            kinetic += now.kinetic;
            gained += own;
            if (own > most) std::tie(most, culprit) = std::pair(own, i);
        }
        m_peak = std::max(m_peak, kinetic);
        // In the first steps of a fall any error is a large share, so wait until the motion has shown its size.
        m_hasPeaked = m_hasPeaked || kinetic < m_peak;
        if (!m_hasPeaked || gained <= gainedShare * m_peak) return std::nullopt;
        return Parting{Kind::GainedEnergy,         time,           balls[culprit].body, {},
                       balls[culprit].ball.center, gained / m_peak};
    }

private:
    Vec2 m_gravity;
    Movers m_start;
    double m_peak = 0;
    bool m_hasPeaked = false;
};

std::optional<Parting> drift(const Movers& balls, const Simulation& exact, double step) {
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const Ball& ball = balls[i].ball;
        const double apart = length(ball.center - exact.ball(i).center);
        if (apart > 2 * (ball.radius + step * length(ball.velocity)))
            return Parting{Kind::Drifted, exact.time(), balls[i].body, {}, ball.center, apart};
    }
    return std::nullopt;
}

} // namespace

Comparison compareWithNaive(const Scene& scene, NaiveRules rules, double duration) {
    NaiveSimulation naive(scene, rules);
    const std::size_t count = naive.balls().size();
    const auto testsInAStep = static_cast<double>(
        count * (naive.scenery().walls().size() * (naive.scenery().anyDriven() ? 4 : 1) + count + 4));
    const auto steps =
        static_cast<std::size_t>(std::min(std::ceil(duration / rules.step), mostTests / testsInAStep));
    Comparison comparison{rules.step};
    if (count == 0 || steps == 0) return comparison;

    Simulation exact(scene);
    const bool doesWork = std::ranges::any_of(scene.bodies, [](const Body& body) { return body.drive.moves(); });
    EnergyWatch energy(naive.balls(), scene.gravity);
    for (const auto& mover : naive.balls()) comparison.paths.push_back({mover.ball.center});
    auto& partings = comparison.partings;
    for (std::size_t step = 1; step <= steps; ++step) {
        const double time = static_cast<double>(step) * rules.step;
        const Movers before = naive.balls();
        const std::vector<NaiveBounce> bounces = naive.step();
        if (!std::ranges::all_of(naive.balls(),
                                 [](const auto& mover) { return magnitude(mover.ball.center) < 1e15; }))
            break;
        if (partings.empty() || partings.back().kind == Kind::Drifted) {
            std::optional<Parting> parting = faultIn(before, naive, bounces, rules.step, time);
            if (!parting && !doesWork) parting = energy.gain(naive.balls(), time);
            if (!parting && partings.empty()) {
                if (exact.eventCount() > mostEvents || exact.advance(time, {.events = mostEvents}) != Halt::Reached)
                    break;
                parting = drift(naive.balls(), exact, rules.step);
            }
            if (parting) partings.push_back(*parting);
        }
        for (std::size_t i = 0; i < count; ++i) comparison.paths[i].push_back(naive.balls()[i].ball.center);
        comparison.duration = time;
    }
    return comparison;
}

} // namespace carom

#include "core/judge/comparison.h"

#include "core/geometry/kinds.h"
#include "core/simulation/simulation.h"

namespace carom {
namespace {

constexpr double mostTests = 2e6;
/// Judging one ball's frame takes as long as so many tests.
constexpr std::size_t testsInJudging = 40;
constexpr std::size_t mostExactEvents = 100'000;

/// Actor i is body i, and frame 1 is the start.
Game castOf(const Scene& scene) {
    Game game;
    for (const Body& body : scene.bodies) {
        using enum Actor::Standing;
        game.actors.push_back({{},
                               discOf(body.shape) ? Actor::Form::Circle : Actor::Form::Outline,
                               moves(body.shape)     ? Ball
                               : isPoint(body.shape) ? Scenery
                               : body.drive.oneWay   ? PassableWall
                                                     : StrictWall});
    }
    return game;
}

void addFrame(Game& game, const Scene& scene, const NaiveSimulation& naive) {
    const Frame frame = ++game.frames;
    for (const auto& mover : naive.balls())
        game.actors[mover.body].show(frame, Circle{mover.ball.center, mover.ball.radius});
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const Body& body = scene.bodies[i];
        if (moves(body.shape) || naive.isBroken(i)) continue;
        if (frame == 1 || body.drive.moves())
            game.actors[i].show(frame, posedAt(body, naive.time()));
        else
            game.actors[i].showings.back().last = frame;
    }
}

std::optional<Parting> driftOf(const NaiveSimulation& naive, const Simulation& exact, double step) {
    for (std::size_t i = 0; i < naive.balls().size(); ++i) {
        const auto& [body, ball] = naive.balls()[i];
        const double apart = length(ball.center - exact.ball(i).center);
        if (apart > 2 * (ball.radius + step * length(ball.velocity)))
            return Parting{{}, exact.time(), body, {}, ball.center, apart};
    }
    return std::nullopt;
}

} // namespace

Comparison compareWithNaive(const Scene& scene, NaiveRules rules, double duration) {
    NaiveSimulation naive(scene, rules);
    const std::size_t count = naive.balls().size();
    const auto testsInAStep = static_cast<double>(
        count * (naive.scenery().walls().size() * (naive.scenery().anyDriven() ? 4 : 1) + count + testsInJudging));
    const auto steps =
        static_cast<std::size_t>(std::min(std::ceil(duration / rules.step), mostTests / testsInAStep));
    Comparison comparison{rules.step};
    if (count == 0 || steps == 0) return comparison;

    Simulation exact(scene);
    Game game = castOf(scene);
    addFrame(game, scene, naive);
    for (const auto& mover : naive.balls()) comparison.paths.push_back({mover.ball.center});
    std::optional<Parting> drift;
    for (std::size_t step = 1; step <= steps; ++step) {
        naive.step();
        if (!std::ranges::all_of(
                naive.balls(), [](const auto& mover) { return magnitude(mover.ball.center) < limits::gameReach; }))
            break;
        if (!drift) {
            if (exact.eventCount() > mostExactEvents ||
                exact.advance(naive.time(), {.events = mostExactEvents}) != Halt::Reached)
                break;
            drift = driftOf(naive, exact, rules.step);
        }
        addFrame(game, scene, naive);
        for (std::size_t i = 0; i < count; ++i) comparison.paths[i].push_back(naive.balls()[i].ball.center);
        comparison.duration = naive.time();
    }

    const std::vector<GameFault> faults = judge(game).faults;
    // A drift that the fault itself began is not told apart from it.
    if (drift && (faults.empty() || drift->time < static_cast<double>(faults[0].from) * rules.step))
        comparison.partings.push_back(*drift);
    if (faults.empty()) return comparison;
    const GameFault& fault = faults[0];
    comparison.partings.push_back({fault.kind, static_cast<double>(fault.frame - 1) * rules.step, *fault.ball,
                                   fault.other, game.actors[*fault.ball].discAt(fault.frame)->center,
                                   fault.amount});
    return comparison;
}

} // namespace carom

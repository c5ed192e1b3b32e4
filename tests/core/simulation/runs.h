#pragma once

#include "core/simulation/simulation.h"
#include "tests/support/scenes.h"

namespace carom::test {

inline constexpr Segment ground{{-100, 0}, {100, 0}};

/// A simulation taken to a time, with the impacts on the way.
struct Run {
    Simulation simulation;
    std::vector<Impact> impacts;
    Halt halt = Halt::Reached;

    Run(const Scene& scene, double until) : simulation(scene) { advance(until); }

    void advance(double until) {
        halt = simulation.advance(until, {.onImpact = [this](const Impact& impact) { impacts.push_back(impact); }});
    }

    BallState ball(std::size_t index = 0) const { return simulation.ball(index); }

    /// The times of the impacts, with those that fall together counted once.
    std::vector<double> instants() const {
        std::vector<double> times;
        for (const Impact& impact : impacts)
            if (times.empty() || impact.time - times.back() > 1e-9) times.push_back(impact.time);
        return times;
    }
};

inline std::vector<Circle> discsOf(const Scene& scene, const Simulation& simulation) {
    std::vector<Circle> discs;
    for (std::size_t i = 0; i < simulation.ballCount(); ++i) {
        const BallState ball = simulation.ball(i);
        discs.push_back({ball.center, std::get<Ball>(scene.bodies[ball.body].shape).radius});
    }
    return discs;
}

} // namespace carom::test

#pragma once

#include "core/simulation/energy.h"
#include "core/simulation/simulation.h"

namespace carom {

/// Sums over all the balls at one moment.
struct Totals {
    double kinetic = 0;
    double potential = 0; ///< −m g·x, so 0 at the origin.
    Vec2 momentum;
    std::size_t impacts = 0;
    double spin = 0;

    double energy() const { return kinetic + potential + spin; }
};

inline Totals totalsOf(const Simulation& state, Vec2 gravity) {
    Totals totals{.impacts = state.impactCount()};
    for (std::size_t i = 0; i < state.ballCount(); ++i) {
        const MovingBall ball = state.movingBall(i);
        const Energy energy = energyOf(ballOf(ball), gravity);
        totals.spin += energy.spin;
        totals.kinetic += energy.kinetic;
        totals.potential += energy.potential;
        totals.momentum += ball.mass * ball.flight.velocity;
    }
    return totals;
}

} // namespace carom

#pragma once

#include "core/simulation/engine/relaxation.h"

namespace carom {

/// Solves a problem one island at a time: a set of its contacts, none of whose balls has a contact outside it.
class IslandSolver {
public:
    explicit IslandSolver(ContactProblem& problem)
        : m_balls(problem.balls), m_rough(!problem.drags.empty()), m_relaxation(problem) {}

    /// Until no speed is off by more than `precision`, or the work allowed is spent. Each island is solved once.
    void solveVelocities(std::span<SlowContact> island, double precision);

    /// Where the island just solved is a pile, gives its balls the shifts that `solveOverlaps` then goes on from.
    /// One pass of that would only move a deep pile's overlap from layer to layer.
    void spreadOverlaps(std::span<SlowContact> island);

private:
    std::span<SolverBall> m_balls;
    bool m_rough;
    Relaxation m_relaxation;
};

} // namespace carom

#pragma once

#include "core/simulation/engine/contact_problem.h"
#include "core/simulation/engine/lanes.h"

#include <span>

namespace carom {

/// Projected Gauss-Seidel over one island of a problem at a time, on a compact copy of it. Each sweep starts
/// further along the way that the last one went, by Nesterov's momentum.
class Relaxation {
public:
    explicit Relaxation(ContactProblem& problem) : m_problem(problem), m_moverOf(problem.balls.size()) {}

    /// Takes up an island: contacts of the problem, none of whose balls has a contact outside them.
    void take(std::span<SlowContact> island);

    /// Sweeps from the contacts' impulses until no speed changes by more than `precision`, and says whether that
    /// came about within `sweeps`. Either way it leaves the new velocities and impulses in the problem.
    bool relaxVelocities(std::size_t sweeps, double precision);

    /// Sets the balls' shifts, so that each contact opens by about its entry of `openings`, or more. All balls
    /// count as equally heavy.
    void relaxShifts(std::span<const double> openings, std::size_t sweeps);

private:
    struct Mover {
        Lanes velocity{};
        Lanes lastVelocity{};
        double rim = 0;
        double lastRim = 0;
        double inverseMass = 0;
        double inverseRimMass = 0;
    };

    struct PushRow {
        Lanes normal{};
        double leastSpeed = 0;
        double mass = 0;
        double inverseMass = 0;
        double impulse = 0;
        double lastImpulse = 0;
        std::uint32_t a = 0;
        std::uint32_t b = 0;
    };

    struct DragRow : Drag {
        double lastImpulse = 0;
    };

    template <bool Rough>
    static void apply(Mover* movers, const PushRow& row, double push, double drag);
    /// Returns the square of the greatest change of speed.
    template <bool Rough>
    double sweep(double momentum);
    template <bool Rough>
    bool sweepUntil(std::size_t sweeps, double precision);

    ContactProblem& m_problem;
    std::span<SlowContact> m_island;

    std::vector<std::uint32_t> m_moverOf; ///< By the problem's ball, for those of the islands taken so far.
    std::vector<std::uint32_t> m_ballOf;  ///< By mover. The first of both stands for the walls.
    std::vector<std::uint32_t> m_rowOf;   ///< By the island's contact.
    std::vector<std::uint64_t> m_colours; ///< By mover: a bit for each colour that its contacts have.

    std::vector<Mover> m_movers;
    std::vector<PushRow> m_pushes;
    std::vector<DragRow> m_drags;
};

} // namespace carom

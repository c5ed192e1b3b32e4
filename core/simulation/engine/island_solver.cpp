#include "core/simulation/engine/island_solver.h"

#include "core/geometry/box.h"
#include "core/simulation/engine/active_set.h"
#include "core/simulation/engine/push_out.h"
#include "core/simulation/engine/tuning.h"

namespace carom {
namespace {

/// A large island gets the least sweeps. A smaller one can afford more.
constexpr std::size_t leastSweeps = 20;
constexpr std::size_t leastRoughSweeps = 12;
constexpr std::size_t contactVisits = 10'000;
constexpr std::size_t overlapSweeps = 10;
/// Up to this many contacts, an island that the least sweeps do not settle is solved directly. With more it is a
/// pile.
constexpr std::size_t mostSolvedDirectly = 48;

void push(std::span<SolverBall> balls, const SlowContact& contact, double impulse) {
    balls[contact.a].velocity += impulse * balls[contact.a].inverseMass * contact.normal;
    balls[contact.b].velocity -= impulse * balls[contact.b].inverseMass * contact.normal;
}

/// Sweeps converge slowly under a heavy ball, and between two nearly opposite normals.
void solveDirectly(std::span<SolverBall> balls, std::span<SlowContact> contacts, double precision) {
    const auto share = [&](std::uint32_t ball, const SlowContact& contact) {
        return balls[ball].inverseMass * ((ball == contact.a ? 1 : 0) - (ball == contact.b ? 1 : 0));
    };
    std::vector<double> response;
    std::vector<double> needed;
    std::vector<double> impulses;
    for (const SlowContact& contact : contacts) push(balls, contact, -contact.impulse);
    for (const SlowContact& contact : contacts) {
        for (const SlowContact& other : contacts)
            response.push_back((share(contact.a, other) - share(contact.b, other)) *
                               dot(contact.normal, other.normal));
        needed.push_back(contact.leastSpeed -
                         dot(balls[contact.a].velocity - balls[contact.b].velocity, contact.normal));
        impulses.push_back(contact.impulse);
    }
    solveComplementarity(response, needed, impulses, precision);
    for (std::size_t i = 0; i < contacts.size(); ++i) push(balls, contacts[i], contacts[i].impulse = impulses[i]);
}

} // namespace

void IslandSolver::solveVelocities(std::span<SlowContact> island, double precision) {
    m_relaxation.take(island);
    if (island.size() > mostSolvedDirectly) {
        const std::size_t affordable = contactVisits / island.size();
        m_relaxation.relaxVelocities(
            m_rough ? std::max(leastRoughSweeps, affordable / 2) : std::max(leastSweeps, affordable), precision);
        return;
    }
    if (m_relaxation.relaxVelocities(m_rough ? 3 * leastSweeps : leastSweeps, precision)) return;
    if (!m_rough) return solveDirectly(m_balls, island, precision);

    // Whatever friction has come to, nothing may close. Pushes are only added: to take one back would leave its
    // friction outside the cone, and that feeds energy into a jammed pile.
    std::vector<SlowContact> further(island.begin(), island.end());
    for (SlowContact& contact : further) contact.impulse = 0;
    solveDirectly(m_balls, further, precision);
    for (std::size_t i = 0; i < island.size(); ++i) island[i].impulse += further[i].impulse;
}

void IslandSolver::spreadOverlaps(std::span<SlowContact> island) {
    if (island.size() <= mostSolvedDirectly) return;
    const bool deep = std::ranges::any_of(island, [&](const SlowContact& contact) {
        return contact.overlap > tuning::pileOverlapToSpread * m_balls[contact.a].radius;
    });
    for (SlowContact& contact : island) {
        if (contact.b == 0) continue;
        const double allowed = tuning::pileOverlap * m_balls[contact.a].radius;
        contact.overlap = deep ? contact.overlap - clamp(contact.overlap, 0.0, allowed) : -infinity;
    }
    if (!deep) return;
    std::vector<double> openings(island.size());
    std::ranges::transform(island, openings.begin(), [&](const SlowContact& contact) {
        return pushOut(contact.overlap, m_balls[contact.a].radius);
    });
    m_relaxation.relaxShifts(openings, overlapSweeps);
}

} // namespace carom

#include "core/simulation/engine/contact_solver.h"

#include <vector>

namespace carom {
namespace {

/// A large island gets the least sweeps. A small one can afford many, which a heavy ball on a light one needs.
constexpr std::size_t leastSweeps = 20;
constexpr std::size_t contactVisits = 10'000;

void push(std::span<SolverBall> balls, const SlowContact& contact, double impulse) {
    balls[contact.a].velocity += impulse * balls[contact.a].inverseMass * contact.normal;
    balls[contact.b].velocity -= impulse * balls[contact.b].inverseMass * contact.normal;
}

} // namespace

// Projected Gauss-Seidel, with each sweep carried further along the way that the last ones went: the nonsmooth
// nonlinear conjugate gradient method of Silcowitz-Hansen, Niebe and Erleben.
void solveVelocities(std::span<SolverBall> balls, std::span<SlowContact> contacts, double precision) {
    for (const SlowContact& contact : contacts) push(balls, contact, contact.impulse);
    std::vector<double> changes(contacts.size());
    const std::size_t sweeps = std::max(leastSweeps, contactVisits / contacts.size());
    double lastEffort = 0;
    for (std::size_t sweep = 1;; ++sweep) {
        double effort = 0;
        double worst = 0;
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            SlowContact& contact = contacts[i];
            const double speed = dot(balls[contact.a].velocity - balls[contact.b].velocity, contact.normal);
            const double change = std::max((contact.leastSpeed - speed) * contact.mass, -contact.impulse);
            contact.impulse += change;
            push(balls, contact, change);
            changes[i] = change;
            const double speedChange = change * (balls[contact.a].inverseMass + balls[contact.b].inverseMass);
            effort += change * speedChange;
            worst = std::max(worst, std::abs(speedChange));
        }
        if (worst <= precision || sweep == sweeps) return;

        const double momentum = effort < lastEffort ? effort / lastEffort : 0;
        lastEffort = effort;
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            SlowContact& contact = contacts[i];
            const double further = std::max(momentum * contact.drift, -contact.impulse);
            contact.impulse += further;
            push(balls, contact, further);
            contact.drift = further + changes[i];
        }
    }
}

void solveOverlaps(std::span<SolverBall> balls, std::span<const SlowContact> contacts) {
    for (const bool walls : {false, true, true}) {
        for (const SlowContact& contact : contacts) {
            SolverBall& a = balls[contact.a];
            SolverBall& b = balls[contact.b];
            if ((b.inverseMass == 0) != walls) continue;
            const double needed = std::max(contact.leastShift - dot(a.shift - b.shift, contact.normal), 0.0);
            // Shared equally: by mass, a heavy ball would take for ever to rise off a light one that a wall holds.
            a.shift += (walls ? needed : needed / 2) * contact.normal;
            if (!walls) b.shift -= needed / 2 * contact.normal;
        }
    }
}

} // namespace carom

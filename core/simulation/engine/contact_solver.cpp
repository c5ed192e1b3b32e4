#include "core/simulation/engine/contact_solver.h"

#include "core/geometry/box.h"
#include "core/simulation/engine/active_set.h"
#include "core/simulation/engine/tuning.h"
#include "core/trace/plain.h"

#include <vector>

namespace carom {
namespace {

/// A large island gets the least sweeps. A smaller one can afford more.
constexpr std::size_t leastSweeps = 20;
constexpr std::size_t leastRoughSweeps = 12;
constexpr std::size_t contactVisits = 10'000;
/// Up to this many contacts, an island that the least sweeps do not settle is solved directly.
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

double pushOut(double overlap, double radius) {
    return overlap <= 0 ? overlap : std::min(tuning::pushOutShare * overlap, tuning::pushOutLimit * radius);
}

/// Eases the deepest overlap with a wall, and deepens none past it. In a narrow wedge that takes a long shift, and
/// in a narrower channel none will do, so less is asked until a short one does.
void easeOffWalls(SolverBall& ball, std::span<const SlowContact> walls, std::vector<HalfPlane>& planes) {
    const double deepest = std::max(std::ranges::max(walls, {}, &SlowContact::overlap).overlap, 0.0);
    for (int halvings = 0; halvings <= 10; ++halvings) {
        const double level = deepest - (halvings < 10 ? std::ldexp(pushOut(deepest, ball.radius), -halvings) : 0);
        planes.clear();
        for (const SlowContact& wall : walls) planes.push_back({wall.normal, wall.overlap - level});
        const auto shift = nearestWithin(planes, ball.shift);
        if (!shift || length(*shift) > length(ball.shift) + tuning::longestShift * ball.radius) continue;
        ball.shift = *shift;
        return;
    }
    ball.shift = {};
}

} // namespace

// Seidel's incremental method: where a further half-plane excludes the answer so far, the new one is on its edge.
std::optional<Vec2> nearestWithin(std::span<const HalfPlane> planes, Vec2 wanted) {
    Vec2 nearest = wanted;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        const auto [normal, least] = planes[i];
        const double noise = 1e-14 * (magnitude(wanted) + std::abs(least));
        if (dot(nearest, normal) >= least - noise) continue;
        double low = -infinity;
        double high = infinity;
        for (const HalfPlane& earlier : planes.first(i)) {
            const double rate = cross(normal, earlier.normal);
            const double lack = earlier.least - least * dot(normal, earlier.normal);
            if (rate > 1e-12) low = std::max(low, lack / rate);
            if (rate < -1e-12) high = std::min(high, lack / rate);
            if (std::abs(rate) <= 1e-12 && lack > 100 * noise) return std::nullopt;
        }
        if (low > high + noise) return std::nullopt;
        nearest = least * normal + std::min(std::max(cross(normal, wanted), low), high) * perp(normal);
    }
    return nearest;
}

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
        if (sweep == leastSweeps && contacts.size() <= mostSolvedDirectly)
            return solveDirectly(balls, contacts, precision);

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

void solveRoughVelocities(std::span<SolverBall> balls, std::span<SolverRim> rims, std::span<SlowContact> contacts,
                          std::span<Drag> drags, double precision) {
    const auto pull = [&](const SlowContact& contact, double normal, double along) {
        const Vec2 impulse = normal * contact.normal + along * perp(contact.normal);
        balls[contact.a].velocity += balls[contact.a].inverseMass * impulse;
        balls[contact.b].velocity -= balls[contact.b].inverseMass * impulse;
        rims[contact.a].speed -= along * rims[contact.a].inverseMass;
        rims[contact.b].speed -= along * rims[contact.b].inverseMass;
    };
    // Makes as much of the two changes as the cone allows.
    const auto change = [&](SlowContact& contact, Vec2 wanted) {
        Drag& drag = drags[contact.drag];
        const double normal = std::max(wanted.x, -contact.impulse);
        const double limit = drag.friction * (contact.impulse += normal);
        const double along = clamp(drag.impulse + wanted.y, -limit, limit) - drag.impulse;
        drag.impulse += along;
        pull(contact, normal, along);
        return Vec2{normal, along};
    };
    for (const SlowContact& contact : contacts) pull(contact, contact.impulse, drags[contact.drag].impulse);

    std::vector<Vec2> changes(contacts.size());
    const bool small = contacts.size() <= mostSolvedDirectly;
    const std::size_t sweeps =
        small ? 3 * leastSweeps : std::max(leastRoughSweeps, contactVisits / 2 / contacts.size());
    double lastEffort = 0;
    for (std::size_t sweep = 1;; ++sweep) {
        double effort = 0;
        double worst = 0;
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            SlowContact& contact = contacts[i];
            const Drag& drag = drags[contact.drag];
            const Vec2 velocity = balls[contact.a].velocity - balls[contact.b].velocity;
            const double slip =
                cross(contact.normal, velocity) - drag.wallSpeed - rims[contact.a].speed - rims[contact.b].speed;
            changes[i] = change(
                contact, {(contact.leastSpeed - dot(velocity, contact.normal)) * contact.mass, -slip * drag.mass});
            const double inverseMass = balls[contact.a].inverseMass + balls[contact.b].inverseMass;
            effort += dot(changes[i], changes[i]) * inverseMass;
            worst = std::max(worst, magnitude(changes[i]) * inverseMass);
        }
        if (worst <= precision) return;
        if (sweep == sweeps) break;
        const double momentum = effort < lastEffort ? effort / lastEffort : 0;
        lastEffort = effort;
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            double& drift = drags[contacts[i].drag].drift;
            const Vec2 further =
                changes[i] +
                (momentum > 0 ? change(contacts[i], momentum * Vec2{contacts[i].drift, drift}) : Vec2{});
            std::tie(contacts[i].drift, drift) = std::pair(further.x, further.y);
        }
    }
    if (!small) return;
    // Whatever friction has come to, nothing may close. Pushes are only added: to take one back would leave its
    // friction outside the cone, and that feeds energy into a jammed pile.
    std::vector<SlowContact> further(contacts.begin(), contacts.end());
    for (SlowContact& contact : further) contact.impulse = 0;
    solveDirectly(balls, further, precision);
    for (std::size_t i = 0; i < contacts.size(); ++i) contacts[i].impulse += further[i].impulse;
}

void solveOverlaps(std::span<SolverBall> balls, std::span<const SlowContact> contacts) {
    for (const SlowContact& contact : contacts) {
        if (contact.b == 0) continue;
        SolverBall& a = balls[contact.a];
        SolverBall& b = balls[contact.b];
        const double needed =
            std::max(pushOut(contact.overlap, a.radius) - dot(a.shift - b.shift, contact.normal), 0.0);
        // Shared equally: by mass, a heavy ball would take for ever to rise off a light one that a wall holds.
        a.shift += needed / 2 * contact.normal;
        b.shift -= needed / 2 * contact.normal;
    }
    std::vector<HalfPlane> planes;
    for (auto first = contacts.begin(); first != contacts.end();) {
        const auto last = std::find_if(first + 1, contacts.end(), [&](const SlowContact& next) {
            return next.a != first->a || next.b != first->b;
        });
        if (first->b == 0) easeOffWalls(balls[first->a], {first, last}, planes);
        first = last;
    }
}

} // namespace carom

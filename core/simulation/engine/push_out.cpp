#include "core/simulation/engine/push_out.h"

#include "core/geometry/box.h"
#include "core/simulation/engine/tuning.h"

namespace carom {
namespace {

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

double pushOut(double overlap, double radius) {
    return overlap <= 0 ? overlap : std::min(tuning::pushOutShare * overlap, tuning::pushOutLimit * radius);
}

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

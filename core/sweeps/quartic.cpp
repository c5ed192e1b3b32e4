#include "core/sweeps/quartic.h"

// The squared distance is a quartic in time. Closed forms for its roots lose all their digits at a graze, so the
// roots are bracketed instead: the second derivative, a quadratic, separates the first derivative's roots, and
// those separate the quartic's. Everything is evaluated from the vectors, as expanded coefficients cancel.

namespace carom {
namespace {

struct Sample {
    double value;
    double slope;
};

/// The root of `f`, which is monotonic from `low` to `high` and has changed sign by `high`. Newton's method,
/// with bisection wherever that would leave the bracket.
double refine(const auto& f, double low, double high, bool rising) {
    double t = (low + high) / 2;
    for (int round = 0; round < 200; ++round) {
        const auto [value, slope] = f(t);
        if (value == 0) break;
        ((value > 0) == rising ? high : low) = t;
        const double newton = t - value / slope;
        if (std::abs(newton - t) <= 2e-16 * t) break;
        const double next = newton > low && newton < high ? newton : (low + high) / 2;
        if (next <= low || next >= high) break;
        t = next;
    }
    return t;
}

/// A cubic has three roots at most, and one more place is for the horizon.
class Times {
public:
    void add(double t) { m_times.at(m_count++) = t; }
    const double* begin() const { return m_times.data(); }
    const double* end() const { return m_times.data() + m_count; }

private:
    std::array<double, 4> m_times{};
    std::size_t m_count = 0;
};

/// The times before `horizon` at which the distance stops growing or shrinking, and then `horizon`.
Times turningPoints(const Flight& flight, double horizon) {
    const auto& [w, v, g] = flight;
    const auto rate = [&](double t) {
        const Flight now = flight.from(t);
        return Sample{dot(now.position, now.velocity), dot(now.velocity, now.velocity) + dot(now.position, g)};
    };
    Times bends;
    const double a = 1.5 * dot(g, g);
    const double b = 1.5 * dot(v, g);
    if (const double discriminant = b * b - a * (dot(v, v) + dot(w, g)); discriminant > 0)
        for (const double sign : {-1.0, 1.0})
            if (const double t = (-b + sign * std::sqrt(discriminant)) / a; t > 0 && t < horizon) bends.add(t);
    bends.add(horizon);

    Times turns;
    double from = 0;
    for (const double to : bends) {
        const bool rising = rate(to).value > 0;
        if ((rate(from).value > 0) != rising) turns.add(refine(rate, from, to, rising));
        from = to;
    }
    turns.add(horizon);
    return turns;
}

/// Most flights meet a circle from outside while they are still nearly straight. Then the roots of the osculating
/// quadratic lead to the quartic's in a few steps. Gives nothing unless that is shown to be the first, and no
/// graze.
std::optional<double> directCrossing(const Flight& flight, double radius, double graze) {
    const auto& [w, v, g] = flight;
    if (dot(w, w) <= radius * radius) return std::nullopt;
    double t = 0;
    for (int round = 0; round < 8; ++round) {
        const auto [position, velocity, acceleration] = flight.from(t);
        const double clearance = dot(position, position) - radius * radius;
        const double closing = -dot(position, velocity);
        const double bend = dot(velocity, velocity) + dot(position, g);
        const double discriminant = closing * closing - bend * clearance;
        if (closing <= 0 || discriminant <= 0) return std::nullopt;
        const double step = clearance / (closing + std::sqrt(discriminant));
        t += step;
        // What the quadratic leaves out is of the third order in the step.
        if (std::abs(step * step * step) * (magnitude(velocity) + t * magnitude(g)) * magnitude(g) >
            2e-17 * t * closing)
            continue;

        // The quartic is convex up to a time at which it is well below zero, so it has fallen all the way there.
        const double deep = t + closing / bend / 2;
        const double leastBend = dot(v, v) + dot(w, g) + 3 * deep * std::min(dot(v, g), 0.0);
        const Vec2 inside = flight.positionAt(deep);
        const bool sure = t > 0 && bend > 0 && leastBend > 0 && dot(inside, inside) - radius * radius < -2 * graze;
        return sure ? std::optional(t) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

std::optional<double> firstCrossing(const Flight& flight, double radius, RimSide side, double tolerance) {
    const double graze = 2 * radius * tolerance;
    if (const auto direct = side == RimSide::Outside ? directCrossing(flight, radius, graze) : std::nullopt)
        return direct;

    // By this time gravity has carried the point well outside the circle, for good.
    const double speed = length(flight.velocity);
    const double pull = length(flight.acceleration);
    const double horizon =
        1.5 * (speed + std::sqrt(speed * speed + 2 * pull * (length(flight.position) + radius))) / pull;
    if (!(horizon < infinity)) return std::nullopt;

    const double sign = side == RimSide::Outside ? 1 : -1;
    const auto clearance = [&](double t) {
        const Flight now = flight.from(t);
        return Sample{sign * (dot(now.position, now.position) - radius * radius),
                      sign * 2 * dot(now.position, now.velocity)};
    };
    double from = 0;
    for (const double to : turningPoints(flight, horizon)) {
        const double before = clearance(from).value;
        if (clearance(to).value < std::min(before, 0.0) - graze)
            return before <= 0 ? from : refine(clearance, from, to, false);
        from = to;
    }
    return std::nullopt;
}

} // namespace carom

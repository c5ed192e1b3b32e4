#pragma once

// A ray from p along m, as far as t = 1.

#include "core/queries/closest_point.h"
#include "core/sweeps/ball_terms.h"

namespace carom {

template <class Trace>
using Fraction = std::optional<ScalarOf<Trace>>;

/// `slack` is how far past 1 is still the end of the move.
template <class Trace>
inline Fraction<Trace> withinMove(Trace& trace, const ScalarOf<Trace>& t, double slack) {
    if (trace.check({"reached", Role::Arrives}, Text::tr("Is that within the move?"), between(0.0, t, 1.0), yesHit,
                    valueOf(t) < 0 ? Text::tr("no: it is behind the start") : Text::tr("no: the move ends first")))
        return t;
    if (!trace.guard("atLimit", Text::tr("Is it past the end by no more than rounding?"),
                     abs(t - 1.0) <= trace.slack(valueOf(t) > 1 ? slack : 0), yesHit))
        return std::nullopt;
    return trace.let(named::time, Text::tr("So it touches at the very end"), 1.0);
}

/// For a ray that is known to pass through `end`.
template <class Trace>
Fraction<Trace> rayToEnd(Trace& trace, const VectorOf<Trace>& p, const VectorOf<Trace>& m,
                         const VectorOf<Trace>& end, double tolerance) {
    return withinMove(
        trace, trace.let(named::time, Text::tr("Project that end onto the ray"), dot(end - p, m) / dot(m, m)),
        tolerance / length(valueOf(m)));
}

template <class Trace>
struct EdgeCrossing {
    ScalarOf<Trace> t;
    VectorOf<Trace> f;
    double along = 0;   ///< From 0 to 1.
    bool endOn = false; ///< The ray runs along the edge's line into its end.
};

/// With `solid`, the ray is a corner of something that glides: running along the edge is no hit, and starting on it
/// is. Otherwise it must not start on the edge.
template <class Trace>
inline std::optional<EdgeCrossing<Trace>> rayToEdge(Trace& trace, const VectorOf<Trace>& p,
                                                    const VectorOf<Trace>& m, const VectorOf<Trace>& a,
                                                    const VectorOf<Trace>& b, double tolerance, bool solid) {
    const auto f = trace.let(named::edge, Text::tr("The direction of the edge"), b - a);
    const auto w = trace.let(named::offset, Text::tr("From the ray's start to the edge's"), a - p);
    trace.arrow(w, p);
    const auto k = trace.let(named::product, Text::tr("The cross product, which is zero where they are parallel"),
                             cross(m, f));
    // Both edges at a joint measure it across the ray, with this same allowance, so no ray passes between them.
    const double across = tolerance * length(valueOf(m));
    const auto found = [&](const Fraction<Trace>& t, double along, bool endOn) {
        return t ? std::optional(EdgeCrossing<Trace>{*t, f, std::clamp(along, 0.0, 1.0), endOn}) : std::nullopt;
    };
    if (trace.guard("parallel", Text::tr("Is the ray parallel to the edge?"), abs(k) <= trace.slack(across),
                    Text::tr("yes: it cannot cross"))) {
        if (solid || !trace.guard("inLine", Text::tr("Does it run along the edge's own line?"),
                                  min(abs(cross(w, m)), abs(cross(b - p, m))) <= trace.slack(across),
                                  Text::tr("yes: it meets the nearer end")))
            return std::nullopt;
        const bool startFirst = valueOf(dot(f, m)) >= 0;
        return found(rayToEnd(trace, p, m, startFirst ? a : b, tolerance), startFirst ? 0 : 1, true);
    }
    if (solid) {
        const auto near = approach({valueOf(a), valueOf(b)}, valueOf(p));
        if (trace.guard("touching", Text::tr("Does it start on the edge?"),
                        trace.known(named::distance, near.distance) <= trace.slack(2 * tolerance), justYes))
            return found(trace.let(named::time, Text::tr("So they meet at the start"), 0.0), near.closest.along,
                         false);
    }
    const auto along =
        trace.let(named::along, Text::tr("How far along the edge the ray crosses its line"), cross(w, m) / k);
    if (trace.check({"within", Role::Within}, Text::tr("Is that within the edge?"), between(0.0, along, 1.0),
                    Text::tr("yes: it is between the ends"), Text::tr("no: it is past an end"))) {
        const auto t = trace.let(named::time, Text::tr("How far along the ray that is"), cross(w, f) / k);
        return found(withinMove(trace, t, tolerance * length(valueOf(f)) / std::abs(valueOf(k))), valueOf(along),
                     false);
    }
    const auto& end = valueOf(along) < 0 ? a : b;
    if (!trace.guard("atEnd", Text::tr("Is it past the end by no more than rounding?"),
                     abs(cross(end - p, m)) <= trace.slack(across), Text::tr("yes: it meets that end")))
        return std::nullopt;
    return found(rayToEnd(trace, p, m, end, tolerance), valueOf(along), false);
}

/// Solves |p + t m − o| = r: the earlier root from outside, and the later from inside. A graze stops only what is
/// not `solid`.
template <class Trace>
Fraction<Trace> rayToRim(Trace& trace, const VectorOf<Trace>& p, const VectorOf<Trace>& m, const VectorOf<Trace>& o,
                         const ScalarOf<Trace>& r, bool inside, double tolerance, bool solid) {
    const auto w = trace.let(named::offset, Text::tr("From the circle's centre to the ray's start"), p - o);
    trace.arrow(w, o);
    const auto b = trace.let({"b", Role::Second, "β"},
                             Text::tr("The quadratic is α t² − 2 β t + γ = 0. Its middle term"), -dot(w, m));
    if (!inside && !trace.check({"closing", Role::Closing}, Text::tr("Is the ray closing in?"), b > 0.0, justYes,
                                Text::tr("no: it points away")))
        return std::nullopt;
    const auto a = trace.let({"a", Role::First, "α"}, Text::tr("The square of the move's length"), dot(m, m));
    const auto delta =
        trace.let(named::discriminant, Text::tr("The discriminant, β² − α γ, written so as not to cancel"),
                  a * square(r) - square(cross(w, m)));
    const bool grazes =
        trace.guard({"graze", Role::Meets}, Text::tr("Is the ray a tangent?"),
                    abs(delta) <= trace.slack(2 * valueOf(a * r) * tolerance),
                    solid && !inside ? Text::tr("yes: it glides past") : Text::tr("yes: it touches"));
    if (!inside && (grazes ? solid
                           : !trace.check({"meets", Role::Meets}, Text::tr("Does it come close enough?"),
                                          delta > 0.0, justYes, Text::tr("no: it passes by"))))
        return std::nullopt;
    const auto t = [&] {
        if (grazes || valueOf(delta) < 0)
            return trace.let(named::time, Text::tr("The one root"), valueOf(b) < 0 ? max(b / a, 0.0) : b / a);
        const auto root = inside ? (b + sqrt(delta)) / a : (b - sqrt(delta)) / a;
        return trace.let(named::time,
                         inside ? Text::tr("From inside, the later root") : Text::tr("The earlier root"),
                         valueOf(root) < 0 ? max(root, 0.0) : root);
    }();
    return withinMove(trace, t, tolerance / length(valueOf(m)));
}

} // namespace carom

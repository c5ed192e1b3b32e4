#pragma once

#include "core/casts/rays.h"

namespace carom {

/// The interval of t for which a ray is between two parallel lines.
template <class Trace>
struct Slab {
    ScalarOf<Trace> enter;
    ScalarOf<Trace> exit;
    double slack = 0; ///< The tolerance, as a fraction of the move.
};

template <class Trace>
struct SlabEntry {
    ScalarOf<Trace> t;
    bool acrossX = false; ///< The slab that it enters last.
    bool tied = false;    ///< It enters both at once, at a corner.
};

/// For a ray that moves across this axis.
template <bool X, class Trace>
Slab<Trace> slabOf(Trace& trace, const VectorOf<Trace>& p, const VectorOf<Trace>& m, const VectorOf<Trace>& low,
                   const VectorOf<Trace>& high, double tolerance) {
    const auto of = [](const VectorOf<Trace>& vector) { return X ? xOf(vector) : yOf(vector); };
    const Role role = X ? Role::First : Role::Second;
    const bool rising = valueOf(of(m)) > 0;
    const auto reach = [&](const char* name, const Text& text, const VectorOf<Trace>& corner) {
        auto t = trace.let({name, role, nullptr, Dimension::Time}, text, (of(corner) - of(p)) / of(m));
        trace.draw(t, mark::Guide{valueOf(corner), X ? Vec2{0, 1} : Vec2{1, 0}});
        return t;
    };
    const auto enter = reach(X ? "t_x0" : "t_y0",
                             X ? Text::tr("When it enters the slab between the left and right sides")
                               : Text::tr("When it enters the slab between the other two sides"),
                             rising ? low : high);
    const auto exit = reach(X ? "t_x1" : "t_y1", Text::tr("When it leaves that slab"), rising ? high : low);
    trace.draw(Quantity(X ? "t_x" : "t_y", role, nullptr, Dimension::Time), [&] {
        const auto at = [&](double t) { return valueOf(p) + t * valueOf(m); };
        return mark::Span{{valueOf(p), valueOf(m)}, at(valueOf(enter)), at(valueOf(exit)), X ? 1 : -1};
    });
    return {enter, exit, tolerance / std::abs(valueOf(of(m)))};
}

/// For a ray that does not move across this axis.
template <bool X, class Trace>
bool staysInSlab(Trace& trace, const VectorOf<Trace>& p, const VectorOf<Trace>& low, const VectorOf<Trace>& high,
                 double tolerance, bool solid) {
    const auto of = [](const VectorOf<Trace>& vector) { return X ? xOf(vector) : yOf(vector); };
    if (trace.guard(X ? "onSideX" : "onSideY", Text::tr("Does it run along the line of a side?"),
                    min(abs(of(p) - of(low)), abs(of(p) - of(high))) <= trace.slack(tolerance),
                    solid ? Text::tr("yes: with no overlap across the move, it glides past")
                          : Text::tr("yes: for a ray, that is within the slab")))
        return !solid;
    return trace.check({X ? "withinX" : "withinY", Role::Within},
                       X ? Text::tr("Its x never changes: is it in that slab all along?")
                         : Text::tr("Its y never changes: is it in that slab all along?"),
                       between(of(low), of(p), of(high)), Text::tr("yes: only the other axis counts"), noMiss);
}

/// When a ray that starts outside a box enters it. For a `solid`, running along a side or through a corner is no
/// entry. The move must not be zero.
template <class Trace>
std::optional<SlabEntry<Trace>> enterBox(Trace& trace, const VectorOf<Trace>& p, const VectorOf<Trace>& m,
                                         const VectorOf<Trace>& low, const VectorOf<Trace>& high, double tolerance,
                                         bool solid) {
    const double least = speedNoiseFraction * magnitude(valueOf(m));
    const bool movesX = std::abs(valueOf(m).x) > least;
    const bool movesY = std::abs(valueOf(m).y) > least;
    if ((!movesX && !staysInSlab<true>(trace, p, low, high, tolerance, solid)) ||
        (!movesY && !staysInSlab<false>(trace, p, low, high, tolerance, solid)))
        return std::nullopt;
    const Slab<Trace> x =
        movesX ? slabOf<true>(trace, p, m, low, high, tolerance) : slabOf<false>(trace, p, m, low, high, tolerance);
    const bool both = movesX && movesY;
    const Slab<Trace> y = both ? slabOf<false>(trace, p, m, low, high, tolerance) : x;
    const auto enter =
        both ? trace.let(named::time, Text::tr("It is in the box from the latest entry"), max(x.enter, y.enter))
             : trace.let(named::time, Text::tr("It is in the box from that entry"), x.enter);
    const auto exit = both ? trace.let({"t_out", Role::None, nullptr, Dimension::Time},
                                       Text::tr("Until the earliest exit"), min(x.exit, y.exit))
                           : x.exit;

    // The time that it spends in the box when that is shrunk, or grown, by the tolerance.
    const auto exitWith = [&](double margin) {
        return std::min(valueOf(x.exit) + margin * x.slack, valueOf(y.exit) + margin * y.slack);
    };
    const auto stayWith = [&](double margin) {
        return exitWith(margin) -
               std::max(valueOf(x.enter) - margin * x.slack, valueOf(y.enter) - margin * y.slack);
    };
    const bool brushes = trace.guard({"graze", Role::Meets}, Text::tr("Does it only brush a corner?"),
                                     stayWith(-1) <= 0 && stayWith(1) >= 0,
                                     solid ? Text::tr("yes: that is no hit") : Text::tr("yes: that stops a ray"));
    if (brushes ? solid
                : both && !trace.check({"meets", Role::Meets}, Text::tr("Do the two intervals overlap?"),
                                       enter < exit, Text::tr("yes: it is in both slabs at once"),
                                       Text::tr("no: it leaves one slab before it enters the other")))
        return std::nullopt;

    const bool acrossX = both ? valueOf(x.enter) >= valueOf(y.enter) : movesX;
    const bool tied = both && std::abs(valueOf(x.enter) - valueOf(y.enter)) <= x.slack + y.slack;
    const bool touching = solid && valueOf(enter) < 0 && exitWith(-1) > 0;
    const Fraction<Trace> t = touching ? trace.let(named::time, Text::tr("They touch at the start"), 0.0)
                                       : withinMove(trace, enter, acrossX ? x.slack : y.slack);
    if (!t) return std::nullopt;
    return SlabEntry<Trace>{*t, acrossX, tied};
}

} // namespace carom

#pragma once

#include "core/casts/cast.h"
#include "core/casts/narrow_phase.h"

namespace carom {

/// A probe that hits.
struct Stop {
    Probe probe;
    Arrival<Silent> arrival;

    CastHit hit() const { return {arrival.t, probe.piece.body, arrival.point, arrival.normal}; }
};

/// The broad phase: calls `visit` with each probe that could hit by `limit`, which it may lower.
void forEachCandidate(const PieceTree& tree, const Stride& stride, const double& limit, const auto& visit) {
    const Box start = stride.bounds();
    tree.forEach({start.grown(4 * touchingFraction * magnitude(start)), stride.move}, limit,
                 [&](const Piece& piece, double entry) { forEachProbe(stride, piece, entry == 0, visit); });
}

/// The stride's first hit. Where hits tie, one along which a slide can go on.
std::optional<Stop> firstStop(const PieceTree& tree, const Stride& stride);

/// What is left of the move after a hit, projected onto the wall. It is m − (m·N) N, written along the tangent so
/// that no rounding is left across it.
template <class Trace>
VectorOf<Trace> slideOn(Trace& trace, const VectorOf<Trace>& move, const Arrival<Trace>& at) {
    const auto rest = trace.let({"rest", Role::Offset}, Text::tr("The rest of the move"), (1.0 - at.t) * move);
    trace.arrow(rest, at.point);
    const auto along = trace.let(named::tangent, Text::tr("The direction along the wall"), perp(at.normal));
    const auto amount =
        trace.let({"along", Role::Projection}, Text::tr("Project the rest onto the wall"), dot(rest, along));
    trace.draw(amount, mark::Shadow{valueOf(at.point), valueOf(along), valueOf(amount), valueOf(at.point + rest)});
    const auto next =
        trace.let({"next", Role::Direction}, Text::tr("The move to go on with: the part into the wall is dropped"),
                  amount * along);
    trace.arrow(next, at.point);
    return next;
}

/// A whole move and slide.
struct Journey {
    enum class End { Arrived, Spent, Wedged, Curved, Held, TooLong };

    struct Lap {
        Stride stride;
        std::optional<Stop> stop;
    };

    std::vector<Lap> rounds;
    End end = End::Arrived;
    Vec2 moved;
};

Journey journeyOf(const PieceTree& tree, const Stride& stride);

Cast castOf(const Stride& stride, const std::optional<Stop>& stop);
Cast castOf(const Journey& journey);

} // namespace carom

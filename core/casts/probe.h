#pragma once

#include "core/casts/mover.h"

namespace carom {

/// One test of the narrow phase: a part of the mover against a piece of an obstacle.
struct Probe {
    enum class Kind : std::uint8_t {
        Slabs,     ///< A point or an unturned box against a block.
        Ball,      ///< A circle against a face, an end or a rim.
        Vertex,    ///< The start or end of the mover's edge, or the point that it is, as a ray.
        Backwards, ///< An end of the piece, or its rim, backwards against the mover's edge.
        Lingering, ///< The mover has no inside, and starts in a touch that it does not leave.
        Cutting,   ///< The piece is inside the mover at the start.
    };
    enum class Part : std::uint8_t { Start, End, Face };

    Kind kind = Kind::Vertex;
    Piece piece;
    std::size_t edge = 0;
    Part part = Part::Start;
    bool inside = false;       ///< Of the rim.
    bool secondNormal = false; ///< Where a corner meets a corner, take the other one.
    Vec2 point{};              ///< This and the normal are found beforehand for the last two kinds.
    Vec2 normal{};

    bool atStart() const { return kind == Kind::Lingering || kind == Kind::Cutting; }
    friend bool operator==(const Probe&, const Probe&) = default;
};

/// How the mover lies to a piece that may be near it at the start.
struct Outset {
    std::optional<Probe> stop; ///< It cannot move at all.
    bool leaves = false;       ///< They touch and part, never to meet again.
};

/// For a solid, and an edge or a rim.
std::optional<Probe> cuttingAtStart(const Stride& stride, const Piece& piece);

/// For an edge of a mover with no inside, or the point that it is.
Outset touchAtStart(const Stride& stride, const Segment& own, const Piece& piece);

/// Whether an edge starts inside a rim. A point on the rim goes by where it heads.
bool startsWithin(const Stride& stride, const Segment& own, const Piece& rim);

/// The normals along which a piece's end stops a solid, when it comes to lie at `along` on the solid's edge: the
/// edge's own and the piece's. Neither, where the solid glides past.
struct Blocking {
    std::optional<Vec2> own;
    std::optional<Vec2> other;
};
Blocking blockingAt(const Stride& stride, const Probe& probe, double along);

namespace probing {

/// The mover's edge `index` against an edge or a rim.
void ofEdge(const Stride& stride, std::size_t index, const Piece& piece, bool near, const auto& visit) {
    using enum Probe::Part;
    const Mover& mover = stride.mover;
    const Segment own =
        mover.isPoint() ? Segment{stride.bounds().center(), stride.bounds().center()} : stride.edge(index);
    if (near && !mover.solid()) {
        const Outset outset = touchAtStart(stride, own, piece);
        if (outset.stop) visit(*outset.stop);
        if (outset.stop || outset.leaves) return;
    }
    const bool rim = piece.form == Piece::Form::Rim;
    const bool inside = rim && startsWithin(stride, own, piece);
    visit(Probe{Probe::Kind::Vertex, piece, index, Start, inside});
    if (mover.isPoint()) return;
    if (!mover.outline().filled() && index + 1 == mover.outline().edges().size())
        visit(Probe{Probe::Kind::Vertex, piece, index, End, inside});
    if (!inside) visit(Probe{Probe::Kind::Backwards, piece, index, Start});
    if (piece.edge.from != piece.edge.to) visit(Probe{Probe::Kind::Backwards, piece, index, End});
}

/// The whole mover against an edge or a rim.
void ofPiece(const Stride& stride, const Piece& piece, bool near, const auto& visit) {
    const Mover& mover = stride.mover;
    if (near && stride.first && mover.solid())
        if (const auto cutting = cuttingAtStart(stride, piece)) return visit(*cutting);
    if (mover.isPoint()) return ofEdge(stride, 0, piece, near, visit);
    if (mover.disc()) {
        const bool straight = piece.edge.from != piece.edge.to;
        const bool inside = mover.disc()->radius <= piece.radius &&
                            length(mover.disc()->center + stride.shift - piece.edge.from) < piece.radius;
        if (straight) visit(Probe{Probe::Kind::Ball, piece, 0, Probe::Part::Face});
        visit(Probe{Probe::Kind::Ball, piece, 0, Probe::Part::Start, inside});
        if (straight) visit(Probe{Probe::Kind::Ball, piece, 0, Probe::Part::End});
        return;
    }
    const Box box = piece.bounds().grown(4 * stride.tolerance(piece));
    const SweptBox backwards({box.low - stride.shift, box.high - stride.shift}, -stride.move);
    mover.outline().tree().forEach([&](const Box& edges) { return backwards.entry(edges) <= 1; },
                                   [&](std::size_t index) { ofEdge(stride, index, piece, near, visit); });
}

} // namespace probing

/// Calls `visit` with each test that could find the mover's first hit on the piece. `near` says that their boxes
/// meet at the start.
void forEachProbe(const Stride& stride, const Piece& piece, bool near, const auto& visit) {
    if (piece.form != Piece::Form::Block) return probing::ofPiece(stride, piece, near, visit);
    // Slabs serve only from outside.
    const double margin = (stride.mover.isBox() ? -2 : 2) * stride.tolerance(piece);
    if ((stride.mover.isBox() || stride.mover.isPoint()) && !stride.bounds().meets(piece.bounds().grown(margin)))
        return visit(Probe{Probe::Kind::Slabs, piece});
    for (const Piece& side : piece.sides()) probing::ofPiece(stride, side, near, visit);
}

} // namespace carom

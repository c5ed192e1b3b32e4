#pragma once

#include "core/geometry/shapes.h"
#include "core/trace/derivation.h"

#include <span>

namespace carom {

class PieceTree;

struct CastHit {
    double t = 0;          ///< The fraction of the move; in a slide, of that round's move.
    std::size_t other = 0; ///< Which obstacle.
    Vec2 point;
    Vec2 normal; ///< A unit vector, towards the shape that moves.
    friend bool operator==(const CastHit&, const CastHit&) = default;
};

struct Cast {
    std::optional<CastHit> hit; ///< The first.
    bool startsCutting = false; ///< An outline is inside the shape already: a hit at t = 0, and it does not move.
    Vec2 moved;
    std::vector<CastHit> hits; ///< Of a slide, all of them in order.
    friend bool operator==(const Cast&, const Cast&) = default;
};

/// Outlines, prepared for any number of casts. Immutable, and cheap to copy.
class Obstacles {
public:
    /// A hit names a shape by its place in `shapes`, or by its entry in `numbers` where those are given.
    explicit Obstacles(std::span<const Shape> shapes, std::span<const std::size_t> numbers = {});

    const PieceTree& tree() const { return *m_tree; }

private:
    std::shared_ptr<const PieceTree> m_tree;
};

/// Moves a shape, without turning, up to its first hit. It meets outlines from whichever side it is on. One with an
/// inside is stopped only where going on would put an outline inside it. A point, segment or polyline is stopped by
/// any touch, but for one that it starts in and leaves at once.
Cast cast(const Shape& shape, Vec2 move, const Obstacles& obstacles);

/// After each hit, goes on with the rest of the move along what was hit. A shape with no inside is kept 1e-11 of
/// its coordinates clear, so that it is still on its own side for the next move.
Cast moveAndSlide(const Shape& shape, Vec2 move, const Obstacles& obstacles);

struct ExplainedCast {
    Cast cast; ///< The same bits as without the explanation.
    Derivation derivation;
};

ExplainedCast explainCast(const Shape& shape, Vec2 move, const Obstacles& obstacles);
ExplainedCast explainSlide(const Shape& shape, Vec2 move, const Obstacles& obstacles);

} // namespace carom

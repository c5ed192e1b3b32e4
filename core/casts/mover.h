#pragma once

#include "core/casts/piece_tree.h"
#include "core/geometry/outline.h"
#include "core/geometry/tolerance.h"

namespace carom {

/// The shape that is cast, where it starts. Cheap to copy.
class Mover {
public:
    explicit Mover(const Shape& shape);

    /// A point or a circle; nothing for a shape that is made of edges.
    const std::optional<Circle>& disc() const { return m_disc; }
    /// With no edge of no length.
    const Outline& outline() const { return *m_outline; }
    const Box& bounds() const { return m_bounds; }
    /// Whether it has an inside of some area.
    bool solid() const { return m_solid; }
    bool isBox() const { return m_box; }
    bool isPoint() const { return m_disc && !m_solid; }

    /// The unit normal of an edge that points into the shape at that fraction of it. Nothing for an edge with no
    /// inside beside it.
    std::optional<Vec2> inward(std::size_t edge, double along) const;
    /// The edge before or after, round its ring.
    std::size_t neighbour(std::size_t edge, bool after) const;

private:
    std::optional<Circle> m_disc;
    std::optional<Outline> m_outline;
    Box m_bounds;
    bool m_solid = false;
    bool m_box = false;
};

/// One straight move of a mover that has already come some way.
struct Stride {
    Mover mover;
    Vec2 move;
    Vec2 shift{};
    bool first = true; ///< Only the first may start in a touch, or cutting.

    Box bounds() const { return {mover.bounds().low + shift, mover.bounds().high + shift}; }
    Segment edge(std::size_t index) const {
        const Segment& home = mover.outline().edges()[index];
        return {home.from + shift, home.to + shift};
    }
    /// The widest gap that is a touch. A long move does not widen it.
    double tolerance(const Piece& piece) const {
        return touchingFraction * std::max(magnitude(bounds()), magnitude(piece.bounds()));
    }
};

} // namespace carom

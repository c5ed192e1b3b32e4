#pragma once

#include "core/geometry/shapes.h"

#include <cstdint>
#include <map>
#include <span>

namespace carom {

/// Whether a shape is a box with some area and with its sides along the axes.
bool isUnturnedBox(const Shape& shape);

/// A part of an obstacle that is tested by itself.
struct Piece {
    enum class Form : std::uint8_t { Edge, Rim, Block };

    Segment edge; ///< Of a rim, both ends are its centre. Of a block, an unturned box, its diagonal.
    double radius = 0;
    std::size_t body = 0;
    std::uint32_t edgeIndex = 0;
    Form form = Form::Edge;

    Box bounds() const { return boundsOf(edge).grown(radius); }
    /// Of a block.
    std::array<Piece, 4> sides() const;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// A box on its way, for the broad phase.
class SweptBox {
public:
    SweptBox(const Box& start, Vec2 move) : m_start(start), m_inverse{inverse(move.x), inverse(move.y)} {}

    /// The fraction of the move at which it first meets `target`: 0 if it does at the start, infinite for never.
    double entry(const Box& target) const {
        const double x0 = (target.low.x - m_start.high.x) * m_inverse.x;
        const double x1 = (target.high.x - m_start.low.x) * m_inverse.x;
        const double y0 = (target.low.y - m_start.high.y) * m_inverse.y;
        const double y1 = (target.high.y - m_start.low.y) * m_inverse.y;
        const double enter = std::max({std::min(x0, x1), std::min(y0, y1), 0.0});
        return enter <= std::min(std::max(x0, x1), std::max(y0, y1)) ? enter : infinity;
    }

private:
    /// Finite, so that no product is 0 × ∞.
    static double inverse(double x) { return std::abs(x) < 1e-300 ? 1e300 : 1 / x; }

    Box m_start;
    Vec2 m_inverse;
};

/// A bounding volume hierarchy over the obstacles' pieces. Its boxes are grown by the pieces' tolerance.
class PieceTree {
public:
    PieceTree(std::span<const Shape> shapes, std::span<const std::size_t> numbers);

    const Shape& shapeOf(std::size_t body) const { return m_shapes.at(body); }

    /// Calls `visit(piece, entry)` for those that the box meets by `limit`, roughly in the order that it does.
    /// `visit` may lower the limit.
    void forEach(const SweptBox& swept, const double& limit, const auto& visit) const {
        if (m_pieces.empty()) return;
        std::array<Waiting, 40> stack; // NOLINT(*-member-init): clearing it would cost as much as a short cast.
        std::size_t size = 0;
        stack[size++] = {0, swept.entry(m_nodes[0].box)};
        while (size > 0) {
            const auto [index, entry] = stack[--size];
            if (entry > limit) continue;
            const Node& node = m_nodes[index];
            if (node.children == 0) {
                visit(m_pieces[node.piece], entry);
                continue;
            }
            Waiting near{node.children, swept.entry(m_nodes[node.children].box)};
            Waiting far{node.children + 1, swept.entry(m_nodes[node.children + 1].box)};
            if (far.entry < near.entry) std::swap(near, far);
            if (far.entry <= limit) stack[size++] = far;
            if (near.entry <= limit) stack[size++] = near;
        }
    }

private:
    struct Node {
        Box box;
        std::uint32_t children = 0; ///< The first of the two; 0 for a leaf.
        std::uint32_t piece = 0;
    };
    struct Waiting {
        std::uint32_t node;
        double entry;
    };

    void build(std::size_t node, std::span<Piece> pieces);

    std::map<std::size_t, Shape> m_shapes;
    std::vector<Piece> m_pieces;
    std::vector<Node> m_nodes;
};

} // namespace carom

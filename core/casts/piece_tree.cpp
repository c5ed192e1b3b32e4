#include "core/casts/piece_tree.h"

#include "core/geometry/tolerance.h"

namespace carom {

bool isUnturnedBox(const Shape& shape) {
    const auto* rect = std::get_if<Rect>(&shape);
    return rect && std::fmod(rect->angle, 180) == 0 &&
           std::min(std::abs(rect->size.x), std::abs(rect->size.y)) > 100 * touchingFraction * magnitude(shape);
}

std::array<Piece, 4> Piece::sides() const {
    const Vec2 second{edge.to.x, edge.from.y};
    const Vec2 fourth{edge.from.x, edge.to.y};
    return {{{{edge.from, second}, 0, body, 0},
             {{second, edge.to}, 0, body, 1},
             {{edge.to, fourth}, 0, body, 2},
             {{fourth, edge.from}, 0, body, 3}}};
}

PieceTree::PieceTree(std::span<const Shape> shapes, std::span<const std::size_t> numbers) {
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const std::size_t body = i < numbers.size() ? numbers[i] : i;
        const Shape& shape = shapes[i];
        m_shapes.emplace_hint(m_shapes.end(), body, shape);
        if (const auto disc = discOf(shape)) {
            m_pieces.push_back({{disc->center, disc->center},
                                disc->radius,
                                body,
                                0,
                                disc->radius > 0 ? Piece::Form::Rim : Piece::Form::Edge});
        } else if (isUnturnedBox(shape)) {
            const Points corners = cornersOf(std::get<Rect>(shape));
            m_pieces.push_back({{corners[0], corners[2]}, 0, body, 0, Piece::Form::Block});
        } else {
            for (std::uint32_t index = 0; const Segment& edge : edgesOf(shape))
                m_pieces.push_back({edge, 0, body, index++});
        }
    }
    if (m_pieces.empty()) return;
    m_nodes.reserve(2 * m_pieces.size());
    m_nodes.emplace_back();
    build(0, m_pieces);
}

void PieceTree::build(std::size_t node, std::span<Piece> pieces) {
    if (pieces.size() == 1) {
        const Box box = pieces[0].bounds();
        m_nodes[node] = {box.grown(4 * touchingFraction * magnitude(box)), 0,
                         static_cast<std::uint32_t>(pieces.data() - m_pieces.data())};
        return;
    }
    Box middles;
    for (const Piece& piece : pieces) middles.include(midpoint(piece.edge.from, piece.edge.to));
    const auto axis = middles.size().x >= middles.size().y ? &Vec2::x : &Vec2::y;
    const std::size_t half = pieces.size() / 2;
    std::ranges::nth_element(pieces, pieces.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Piece& piece) { return piece.edge.from.*axis + piece.edge.to.*axis; });
    const std::size_t children = m_nodes.size();
    m_nodes.resize(children + 2);
    build(children, pieces.first(half));
    build(children + 1, pieces.subspan(half));
    m_nodes[node] = {m_nodes[children].box, static_cast<std::uint32_t>(children)};
    m_nodes[node].box.include(m_nodes[children + 1].box);
}

} // namespace carom

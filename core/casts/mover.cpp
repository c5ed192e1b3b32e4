#include "core/casts/mover.h"

#include "core/queries/containment.h"

namespace carom {

Mover::Mover(const Shape& shape) : m_disc(discOf(shape)) {
    if (m_disc) {
        m_bounds = Box{m_disc->center, m_disc->center}.grown(m_disc->radius);
        m_solid = m_disc->radius > 4 * touchingFraction * magnitude(m_bounds);
        if (!m_solid) m_disc->radius = 0;
        return;
    }
    m_bounds = boundsOf(shape);
    std::vector<Points> rings = ringsOf(shape);
    for (Points& ring : rings) {
        ring.erase(std::ranges::unique(ring).begin(), ring.end());
        if (hasInside(shape) && ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    }
    std::erase_if(rings, [](const Points& ring) { return ring.size() < 2; });
    if (rings.empty()) {
        m_disc = Circle{m_bounds.low};
        return;
    }
    m_outline.emplace(hasInside(shape) ? Shape(Polygon{rings[0], {rings.begin() + 1, rings.end()}})
                                       : Polyline{rings[0]});
    for (std::size_t i = 0; hasInside(shape) && !m_solid && i < m_outline->edges().size(); ++i)
        m_solid = inward(i, 0.5).has_value();
    m_box = m_solid && isUnturnedBox(shape);
}

std::optional<Vec2> Mover::inward(std::size_t edge, double along) const {
    const auto& [from, to] = m_outline->edges()[edge];
    const Vec2 normal = unitOr(perp(to - from));
    const Vec2 point = from + std::clamp(along, 0.001, 0.999) * (to - from);
    const Vec2 step = touchingFraction * magnitude(m_bounds) * normal;
    const bool left = encloses(*m_outline, point + step);
    if (left == encloses(*m_outline, point - step)) return std::nullopt;
    return left ? normal : -normal;
}

std::size_t Mover::neighbour(std::size_t edge, bool after) const {
    std::size_t first = 0;
    for (const Points& ring : m_outline->rings()) {
        if (edge < first + ring.size()) return first + (edge - first + (after ? 1 : ring.size() - 1)) % ring.size();
        first += ring.size();
    }
    return edge;
}

} // namespace carom

#include "core/queries/region.h"

#include "core/queries/closest_point.h"
#include "core/queries/robust/robust.h"

namespace carom {

Vec2 anchorOf(const Shape& shape) {
    const auto disc = discOf(shape);
    return disc ? disc->center : boundsOf(shape).center();
}

RegionProbe::RegionProbe(const Shape& a, const Shape& b, bool aMoves, Method method)
    : m_fixed(aMoves ? b : a), m_moving(aMoves ? a : b), m_anchor(anchorOf(m_moving)), m_aMoves(aMoves),
      m_method(method) {
    if (!discOf(m_fixed)) m_outline.emplace(m_fixed);
}

Region RegionProbe::at(Vec2 position) const {
    const Shape moved = translated(m_moving, position - m_anchor);
    const double tolerance = touchingGap(m_fixed, moved);
    Region region;
    region.hit = m_outline ? touches(*m_outline, moved, tolerance) : touches(m_fixed, moved);
    if (m_method != Method::Robust && !whyNot(m_method, m_fixed, moved))
        region.wrong =
            region.hit != (m_aMoves ? query(moved, m_fixed, m_method) : query(m_fixed, moved, m_method)).hit;
    if (region.hit && m_outline) {
        region.edge = nearestEdge(*m_outline, position).index;
        const bool atEnd = approach(m_outline->edges()[region.edge], position).closest.atEnd();
        region.part = atEnd ? Region::Part::Corner : Region::Part::Face;
    }
    return region;
}

Box RegionProbe::bounds() const {
    const Box fixed = boundsOf(m_fixed);
    const Vec2 reach = 0.5 * boundsOf(m_moving).size();
    return {fixed.low - reach, fixed.high + reach};
}

} // namespace carom

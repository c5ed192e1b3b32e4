#pragma once

#include "core/geometry/outline.h"
#include "core/queries/query.h"

namespace carom {

/// What would happen with the moving shape at one position.
struct Region {
    enum class Part { Face, Corner, Rim };

    bool hit = false;
    bool wrong = false;    ///< The chosen method gives the other verdict.
    Part part = Part::Rim; ///< What kind of part of the fixed shape is nearest to the position.
    std::size_t edge = 0;  ///< Which edge that part belongs to.
};

/// The point by which a shape's position is told: the middle of its bounds.
Vec2 anchorOf(const Shape& shape);

/// Answers, for any position of one shape of a pair, what a test of the pair would find.
class RegionProbe {
public:
    /// `method` must apply to the pair.
    RegionProbe(const Shape& a, const Shape& b, bool aMoves, Method method);

    /// With the moving shape's anchor at `position`.
    Region at(Vec2 position) const;

    /// Holds every position that hits.
    Box bounds() const;

private:
    Shape m_fixed;
    Shape m_moving;
    std::optional<Outline> m_outline;
    Vec2 m_anchor;
    bool m_aMoves;
    Method m_method;
};

} // namespace carom

#pragma once

#include "core/geometry/hull.h"
#include "core/geometry/kinds.h"
#include "core/geometry/outline.h"
#include "tests/core/queries/geos_oracle.h"

namespace carom::test {

/// Knows nothing of times of impact: it asks whether the whole region swept between two shifts meets an outline.
class SweepOracle {
public:
    /// `parts` are convex, and together make the shape that moves. Those of a solid overlap where they join.
    SweepOracle(std::vector<Shape> parts, std::vector<Shape> obstacles, double margin)
        : m_parts(std::move(parts)), m_obstacles(std::move(obstacles)), m_margin(margin) {}

    /// For a solid, whether an outline gets inside it by the margin; otherwise, whether one comes that close.
    bool meets(Vec2 from, Vec2 to, std::optional<std::size_t> only = {}) const {
        for (const Shape& part : m_parts) {
            Points points = verticesOf(translated(part, from));
            for (const Vec2 vertex : verticesOf(part)) points.push_back(vertex + to);
            const double radius = discOf(part) ? discOf(part)->radius : 0;
            const bool solid = radius > 0 || hasInside(part);
            for (std::size_t i = 0; i < m_obstacles.size(); ++i)
                if (only.value_or(i) == i &&
                    meets(flattenedIfThin(convexHull(points), m_margin / 100), radius, solid, m_obstacles[i]))
                    return true;
        }
        return false;
    }

private:
    bool meets(const Points& hull, double radius, bool solid, const Shape& obstacle) const {
        const Shape swept = hull.size() > 2    ? Shape(Polygon{hull})
                            : hull.size() == 2 ? Shape(Segment{hull[0], hull[1]})
                                               : Point{hull[0]};
        const double reach = radius + (solid ? -m_margin : m_margin);
        if (const auto rim = discOf(obstacle)) {
            const double furthest =
                length(std::ranges::max(hull, {}, [&](Vec2 p) { return length(p - rim->center); }) - rim->center);
            return geosDistance(swept, Point{rim->center}) < rim->radius + reach && furthest > rim->radius - reach;
        }
        return std::ranges::any_of(edgesOf(obstacle), [&](const Segment& edge) {
            return reach > 0 ? geosDistance(swept, edge.from == edge.to ? Shape(Point{edge.from}) : edge) < reach
                             : isClippedInside(hull, edge);
        });
    }

    /// Whether anything is left of the edge after clipping it to each side, moved in by the margin.
    bool isClippedInside(const Points& hull, const Segment& edge) const {
        double low = 0;
        double high = 1;
        for (std::size_t i = 0; i < hull.size(); ++i) {
            const Vec2 side = hull[(i + 1) % hull.size()] - hull[i];
            if (length(side) < m_margin) continue;
            const double first = cross(unitOr(side), edge.from - hull[i]) - m_margin;
            const double second = cross(unitOr(side), edge.to - hull[i]) - m_margin;
            if (first < 0 && second < 0) return false;
            if (first < 0) low = std::max(low, first / (first - second));
            if (second < 0) high = std::min(high, first / (first - second));
        }
        return low <= high;
    }

    std::vector<Shape> m_parts;
    std::vector<Shape> m_obstacles;
    double m_margin;
};

} // namespace carom::test

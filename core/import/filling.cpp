#include "core/import/filling.h"

#include "core/geometry/outline.h"

#include <polyclipping/clipper.hpp>

namespace carom {
namespace {

namespace clip = ClipperLib;

/// How many pairs of edges pass through each other, or nothing for a tangle.
std::optional<std::size_t> crossingsOf(const std::vector<Points>& rings) {
    const Outline outline(Polygon{rings.front(), {rings.begin() + 1, rings.end()}});
    const std::size_t mostCompared = 100'000 + 200 * outline.edges().size();
    const auto parts = [](const Segment& line, const Segment& other) {
        return cross(line.to - line.from, other.from - line.from) *
                   cross(line.to - line.from, other.to - line.from) <
               0;
    };
    std::size_t crossings = 0;
    std::size_t compared = 0;
    for (const Segment& edge : outline.edges()) {
        outline.tree().forEach([bounds = boundsOf(edge)](const Box& box) { return box.meets(bounds); },
                               [&](std::size_t i) {
                                   ++compared;
                                   crossings +=
                                       parts(edge, outline.edges()[i]) && parts(outline.edges()[i], edge) ? 1 : 0;
                               });
        if (compared > mostCompared || crossings > 20'000 + outline.edges().size()) return std::nullopt;
    }
    return crossings / 2;
}

/// Clipper sweeps upwards, and at each vertex's height looks at every edge that spans it.
bool isTractable(const std::vector<Points>& rings) {
    constexpr std::ptrdiff_t mostLooks = 50'000'000;
    const Shape all = Polygon{rings.front(), {rings.begin() + 1, rings.end()}};
    std::vector<double> heights;
    std::ranges::transform(verticesOf(all), std::back_inserter(heights), &Vec2::y);
    std::ranges::sort(heights);
    std::ptrdiff_t looks = 0;
    for (const Segment& edge : edgesOf(all))
        looks += std::ranges::upper_bound(heights, boundsOf(edge).high.y) -
                 std::ranges::upper_bound(heights, boundsOf(edge).low.y);
    return looks <= mostLooks && crossingsOf(rings);
}

/// Clipper works in integers. A power of ten as the scale gives typed decimals back as they were.
class IntegerGrid {
public:
    explicit IntegerGrid(const std::vector<Points>& rings) {
        double largest = 1e-9;
        for (const Points& ring : rings)
            for (const Vec2 point : ring) largest = std::max(largest, magnitude(point));
        m_scale = std::pow(10, 12 - std::floor(std::log10(largest)));
    }

    clip::Path path(const Points& points) const {
        clip::Path path;
        for (const Vec2 point : points)
            path.emplace_back(std::llround(point.x * m_scale), std::llround(point.y * m_scale));
        return path;
    }

    /// Each ring starts at its least vertex, wherever Clipper began it.
    Points points(const clip::PolyNode& node) const {
        Points points;
        for (const clip::IntPoint& point : node.Contour)
            points.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / m_scale);
        const auto order = [](Vec2 point) { return std::pair(point.y, point.x); };
        if (!node.IsOpen())
            std::ranges::rotate(points, std::ranges::min_element(points, {}, order));
        else if (order(points.back()) < order(points.front()))
            std::ranges::reverse(points);
        return points;
    }

    Polygon polygon(const clip::PolyNode& outer) const {
        Polygon polygon{points(outer)};
        for (const clip::PolyNode* hole : outer.Childs) polygon.holes.push_back(points(*hole));
        return polygon;
    }

private:
    double m_scale = 1;
};

} // namespace

std::optional<std::vector<Polygon>> filledBy(const std::vector<Points>& rings, FillRule rule) {
    if (!isTractable(rings)) return std::nullopt;
    const IntegerGrid grid(rings);
    clip::Clipper clipper;
    for (const Points& ring : rings) clipper.AddPath(grid.path(ring), clip::ptSubject, true);
    clip::PolyTree tree;
    clipper.Execute(clip::ctUnion, tree, rule == FillRule::EvenOdd ? clip::pftEvenOdd : clip::pftNonZero);
    std::vector<Polygon> polygons;
    for (const clip::PolyNode* node = tree.GetFirst(); node; node = node->GetNext())
        if (!node->IsHole()) polygons.push_back(grid.polygon(*node));
    return polygons;
}

std::optional<std::vector<Shape>> partsWithin(const Shape& shape, const Points& window) {
    std::vector<Points> rings = ringsOf(shape);
    if (!isTractable(rings)) return std::nullopt;
    rings.push_back(window);
    const IntegerGrid grid(rings);
    clip::Clipper clipper;
    for (const Points& ring : rings)
        &ring == &rings.back() ? clipper.AddPath(grid.path(ring), clip::ptClip, true)
                               : clipper.AddPath(grid.path(ring), clip::ptSubject, hasInside(shape));
    clip::PolyTree tree;
    clipper.Execute(clip::ctIntersection, tree);
    std::vector<Shape> parts;
    for (const clip::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (const Points points = grid.points(*node); node->IsOpen())
            parts.push_back(points.size() == 2 ? Shape(Segment{points[0], points[1]}) : Polyline{points});
        else if (!node->IsHole())
            parts.emplace_back(grid.polygon(*node));
    }
    return parts;
}

bool crossesItself(const Points& ring) {
    return crossingsOf({ring}) != 0;
}

} // namespace carom

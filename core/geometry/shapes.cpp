#include "core/geometry/shapes.h"

namespace carom {

namespace {

std::array<Vec2, 4> cornerArray(const Rect& rect) {
    const Vec2 along = heading(rect.angle);
    const Vec2 width = rect.size.x * along;
    const Vec2 height = rect.size.y * perp(along);
    return {rect.corner, rect.corner + width, rect.corner + width + height, rect.corner + height};
}

} // namespace

Points cornersOf(const Rect& rect) {
    const std::array<Vec2, 4> corners = cornerArray(rect);
    return {corners.begin(), corners.end()};
}

std::optional<Circle> discOf(const Shape& shape) {
    if (const auto* point = std::get_if<Point>(&shape)) return Circle{point->at, 0};
    if (const auto* circle = std::get_if<Circle>(&shape)) return *circle;
    if (const auto* ball = std::get_if<Ball>(&shape)) return Circle{ball->center, ball->radius};
    return std::nullopt;
}

std::vector<Points> ringsOf(const Shape& shape) {
    if (const auto* segment = std::get_if<Segment>(&shape)) return {Points{segment->from, segment->to}};
    if (const auto* polyline = std::get_if<Polyline>(&shape)) return {polyline->points};
    if (const auto* rect = std::get_if<Rect>(&shape)) return {cornersOf(*rect)};
    std::vector<Points> rings;
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        rings.push_back(polygon->points);
        rings.insert(rings.end(), polygon->holes.begin(), polygon->holes.end());
    }
    return rings;
}

bool hasInside(const Shape& shape) {
    return std::holds_alternative<Rect>(shape) || std::holds_alternative<Polygon>(shape);
}

std::vector<Segment> edgesOf(const Shape& shape) {
    if (const auto* segment = std::get_if<Segment>(&shape)) return {*segment};
    std::vector<Segment> edges;
    for (const Points& ring : ringsOf(shape)) {
        for (std::size_t i = 1; i < ring.size(); ++i) edges.push_back({ring[i - 1], ring[i]});
        if (hasInside(shape) || ring.size() == 1) edges.push_back({ring.back(), ring.front()});
    }
    return edges;
}

Box boundsOf(const Shape& shape) {
    if (const auto disc = discOf(shape)) return Box{disc->center, disc->center}.grown(disc->radius);
    if (const auto* segment = std::get_if<Segment>(&shape)) return boundsOf(*segment);
    Box box;
    const auto include = [&](const auto& ring) {
        for (const Vec2 vertex : ring) box.include(vertex);
    };
    if (const auto* rect = std::get_if<Rect>(&shape)) include(cornerArray(*rect));
    if (const auto* polyline = std::get_if<Polyline>(&shape)) include(polyline->points);
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        include(polygon->points);
        std::ranges::for_each(polygon->holes, include);
    }
    return box;
}

Shape translated(Shape shape, Vec2 offset) {
    return withEachPosition(std::move(shape), [offset](Vec2 point) { return point + offset; });
}

Polygon regularPolygon(Vec2 center, Vec2 firstVertex, int sides) {
    const Vec2 spoke = firstVertex - center;
    Polygon polygon;
    for (int i = 0; i < sides; ++i) {
        const Vec2 turn = heading(360.0 * i / sides);
        polygon.points.push_back(center + (turn.x * spoke + turn.y * perp(spoke)));
    }
    return polygon;
}

} // namespace carom

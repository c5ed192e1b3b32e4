#include "core/geometry/kinds.h"

namespace carom {

namespace {

void forEachRing(const Shape& shape, const auto& visit) {
    visitKind(shape, [&](auto kind, const auto& own) {
        if constexpr (!requires { kind.disc(own); }) kind.forEachRing(own, visit);
    });
}

} // namespace

KindNames namesOf(const Shape& shape) {
    return visitKind(shape, [](auto kind, const auto&) { return kind.names; });
}

const std::vector<Shape>& blankShapes() {
    static const auto shapes = []<class... Kinds>(const std::variant<Kinds...>&) {
        return std::vector<Shape>{Kinds{}...};
    }(Shape{});
    return shapes;
}

Points cornersOf(const Rect& rect) {
    return ringsOf(rect).front();
}

std::optional<Circle> discOf(const Shape& shape) {
    return visitKind(shape, [](auto kind, const auto& own) -> std::optional<Circle> {
        if constexpr (requires { kind.disc(own); }) return kind.disc(own);
        return std::nullopt;
    });
}

std::vector<Points> ringsOf(const Shape& shape) {
    std::vector<Points> rings;
    forEachRing(shape, [&](const auto& ring) { rings.emplace_back(ring.begin(), ring.end()); });
    return rings;
}

bool hasInside(const Shape& shape) {
    return visitKind(shape, []<class Kind>(Kind, const auto&) { return requires { requires Kind::filled; }; });
}

std::vector<Segment> edgesOf(const Shape& shape) {

    std::vector<Segment> edges;
    forEachRing(shape, [&](const auto& ring) {
        for (std::size_t i = 1; i < ring.size(); ++i) edges.push_back({ring[i - 1], ring[i]});
        if (hasInside(shape) || ring.size() == 1) edges.push_back({ring.back(), ring.front()});
    });
    return edges;
}

Box boundsOf(const Shape& shape) {
    if (const auto disc = discOf(shape)) return Box{disc->center, disc->center}.grown(disc->radius);
    Box box;
    forEachRing(shape, [&](const auto& ring) {
        for (const Vec2 vertex : ring) box.include(vertex);
    });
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

#pragma once

#include "core/geometry/box.h"
#include "core/geometry/released.h"

#include <optional>
#include <variant>
#include <vector>

namespace carom {

using Points = std::vector<Vec2>;

struct Point {
    Vec2 at;
    friend bool operator==(const Point&, const Point&) = default;
};

struct Segment {
    Vec2 from;
    Vec2 to;
    friend bool operator==(const Segment&, const Segment&) = default;
};

/// An open chain of at least one point.
struct Polyline {
    Points points;
    friend bool operator==(const Polyline&, const Polyline&) = default;
};

struct Circle {
    Vec2 center;
    double radius = 0;
    friend bool operator==(const Circle&, const Circle&) = default;
};

struct Rect {
    Vec2 corner;
    Vec2 size;
    double angle = 0; ///< Degrees about `corner`, turning +x towards +y.
    friend bool operator==(const Rect&, const Rect&) = default;
};

/// Either winding, concave or not, and filled by the even-odd rule. Every ring has at least one point.
struct Polygon {
    Points points;
    std::vector<Points> holes;
    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// The only shape that moves freely. To queries it is a circle.
struct Ball {
    Vec2 center;
    double radius = 0;
    Vec2 velocity;
    double mass = 1;
    double spin = 0;      ///< Radians a second, turning +x towards +y.
    double inertia = 0.5; ///< I / (m r²): 0.5 for a disc, 0.4 for a solid sphere, 1 for a ring.
    friend bool operator==(const Ball&, const Ball&) = default;
};

using Shape = std::variant<Point, Segment, Polyline, Circle, Rect, Polygon, Ball>;

/// Joins lambdas into one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// In order around the rectangle, from `corner` along its width.
Points cornersOf(const Rect& rect);

/// A point, circle or ball as a circle; nothing for shapes that are made of edges.
std::optional<Circle> discOf(const Shape& shape);

/// The vertices, a list for each ring or chain; nothing for points, circles and balls.
std::vector<Points> ringsOf(const Shape& shape);

/// Whether the rings close and have an inside: true for rectangles and polygons.
bool hasInside(const Shape& shape);

/// The straight edges, ring by ring. A chain of one point gives one edge of no length.
std::vector<Segment> edgesOf(const Shape& shape);

inline Box boundsOf(const Segment& segment) {
    return Box::around(segment.from, segment.to);
}
Box boundsOf(const Shape& shape);

/// Passes each stored position through `map`. Sizes, angles and velocities stay.
Shape withEachPosition(Shape shape, const auto& map) {
    const auto mapAll = [&](Points& points) { std::ranges::transform(points, points.begin(), map); };
    std::visit(Overloaded{[&](Point& point) { point.at = map(point.at); },
                          [&](Segment& segment) { segment = {map(segment.from), map(segment.to)}; },
                          [&](Polyline& polyline) { mapAll(polyline.points); },
                          [&](Circle& circle) { circle.center = map(circle.center); },
                          [&](Rect& rect) { rect.corner = map(rect.corner); },
                          [&](Polygon& polygon) {
                              mapAll(polygon.points);
                              std::ranges::for_each(polygon.holes, mapAll);
                          },
                          [&](Ball& ball) { ball.center = map(ball.center); }},
               shape);
    return shape;
}

Shape translated(Shape shape, Vec2 offset);

Polygon regularPolygon(Vec2 center, Vec2 firstVertex, int sides);

} // namespace carom

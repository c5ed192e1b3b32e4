#include "tests/support/random_cases.h"

namespace carom::test {
namespace {

/// Draws numbers that are either tidy or not.
class Dice {
public:
    Dice(Random& random, double unit)
        : m_random(random), m_unit(unit), m_grid(std::array{1.0, 0.1, 0.0, 0.0}.at(random.below(4))) {}

    double number(double low, double high) {
        const double drawn = m_random.between(low, high);
        return m_unit * (m_grid > 0 ? std::round(drawn / m_grid) * m_grid : drawn);
    }
    Vec2 point(double reach) { return {number(-reach, reach), number(-reach, reach)}; }

    Shape shape() {
        const Vec2 at = point(3);
        switch (m_random.below(8)) {
        case 0: return Point{at};
        case 1: return Circle{at, number(1, 3)};
        case 2: return Rect{at, {number(1, 5), number(1, 4)}};
        case 3: return Rect{at, {number(1, 5), number(1, 4)}, 15.0 * static_cast<double>(m_random.below(12))};
        case 4: return Polygon{{at, at + Vec2{number(2, 5), number(-2, 0)}, at + Vec2{number(0, 2), number(2, 5)}}};
        case 5: return translated(randomStar(m_random, 7, m_unit, 4 * m_unit), at);
        case 6:
            return m_random.below(2) == 0 ? Shape(Polyline{{at, point(5), point(5)}}) : Circle{at, number(1, 2)};
        default: return Segment{at, point(5)};
        }
    }

private:
    Random& m_random;
    double m_unit;
    double m_grid;
};

} // namespace

Exercise randomPair(Random& random, double unit) {
    Dice dice(random, unit);
    Exercise exercise;
    exercise.shapes = {{"a", dice.shape()}, {"b", dice.shape()}};
    exercise.view.pair = {"a", "b"};
    do exercise.view.method = allMethods.at(random.below(allMethods.size()));
    while (whyNot(exercise.view.method, exercise.shapes[0].shape, exercise.shapes[1].shape));
    exercise.view.dotProduct =
        isSegment(exercise.shapes[0].shape) && isSegment(exercise.shapes[1].shape) && random.below(2) == 0;
    return exercise;
}

Scene randomTable(Random& random, double unit) {
    Dice dice(random, unit);
    const auto at = [&](double x, double y) { return unit * Vec2{x, y}; };
    const Vec2 gravity = random.below(2) == 0 ? Vec2{} : at(0, -9.81);
    const Shape room = random.below(2) == 0 ? Shape(Circle{{}, 8 * unit}) : Rect{at(-7, -7), at(14, 14)};
    return sceneWith({room, Circle{at(3, 3), unit}, Segment{at(-4, -2), at(-1, -3)}, Rect{at(1, -4), at(2, 1), 30},
                      Ball{at(0, 1), 0.5 * unit, dice.point(9)},
                      Ball{at(-2, 1), 0.5 * unit, {dice.number(1, 9), 0}}, Ball{at(-2, 5), unit, dice.point(9), 3}},
                     gravity, std::array{1.0, 1.0, 0.8, 0.0}.at(random.below(4)));
}

Scene randomRoughTable(Random& random, double unit) {
    Scene scene = randomTable(random, unit);
    scene.friction = random.between(0.05, 1);
    for (Body& body : scene.bodies) {
        if (auto* ball = std::get_if<Ball>(&body.shape)) {
            ball->spin = random.between(-10, 10);
        } else if (random.below(3) > 0) {
            if (random.below(2) == 0) body.drive.velocity = 0.2 * unit * random.direction();
            if (random.below(2) == 0) body.drive.spin = random.between(-0.5, 0.5);
            body.drive.reverseEvery = random.between(0.3, 1);
        }
    }
    return scene;
}

CastCase randomCast(Random& random, double unit, bool tidy) {
    const auto number = [&](double low, double high) {
        const double value = random.between(low, high);
        return unit * (tidy ? std::round(value) : value);
    };
    const auto point = [&](double reach) { return Vec2{number(-reach, reach), number(-reach, reach)}; };
    const auto shape = [&](std::size_t kind, double reach) -> Shape {
        const Vec2 at = point(reach);
        const Vec2 size{number(0.6, 3), number(0.6, 3)};
        switch (kind) {
        case 0: return Segment{at, at + point(4)};
        case 1: return Polyline{{at, at + point(3), at + point(3)}};
        case 2: return Circle{at, random.below(4) == 0 ? 3 * size.x : size.x};
        case 3: return Polygon{{at, at + Vec2{size.x, number(-1, 0)}, at + Vec2{number(0, 2), size.y}}};
        case 4: return Rect{at, size, tidy ? 90 : random.between(0, 360)};
        default: return Rect{at, random.below(8) == 0 ? 4 * size : size};
        }
    };
    CastCase found{random.below(6) == 0 ? Point{point(3)} : shape(random.below(7), 3), {}, point(9), {}};
    found.convexParts = {found.shape};
    if (std::holds_alternative<Polyline>(found.shape)) {
        const std::vector<Segment> edges = edgesOf(found.shape);
        found.convexParts = {edges.begin(), edges.end()};
    } else if (random.below(8) == 0) {
        const Vec2 at = point(3);
        Points ell{{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 3}, {0, 3}};
        for (Vec2& vertex : ell) vertex = at + unit * vertex;
        found.shape = Polygon{ell};
        found.convexParts = {Rect{at, unit * Vec2{3, 1}}, Rect{at, unit * Vec2{1, 3}}};
    }
    found.obstacles.resize(1 + random.below(6));
    for (Shape& obstacle : found.obstacles) obstacle = shape(random.below(7), 6);
    return found;
}

} // namespace carom::test

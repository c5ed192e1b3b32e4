#include "tests/support/scenes.h"

#include <numbers>

namespace carom::test {
namespace {

/// The first four bodies of every boxed scene.
Scene box(double width, double height, Vec2 gravity = {}, double restitution = 1) {
    Scene scene{{}, gravity, restitution};
    for (const Segment& side : edgesOf(Rect{{}, {width, height}})) scene.bodies.push_back({side});
    return scene;
}

struct Lattice {
    std::size_t count;
    std::size_t columns;
    double pitch;
    double bottom;
    double slowest;
    double fastest;
};

void addBalls(Scene& scene, const Lattice& lattice) {
    Random random(1);
    const double play = 0.9 * (lattice.pitch / 2 - crowdRadius);
    for (std::size_t i = 0; i < lattice.count; ++i) {
        const std::size_t row = i / lattice.columns;
        const Vec2 cell{static_cast<double>(i % lattice.columns) + 0.5, static_cast<double>(row) + 0.5};
        const Vec2 center = lattice.pitch * cell + Vec2{0, lattice.bottom} + random.point(-play, play);
        const double speed = random.between(lattice.slowest, lattice.fastest);
        scene.bodies.push_back({Ball{center, crowdRadius, speed * random.direction()}});
    }
}

} // namespace

Scene sceneWith(const std::vector<Shape>& shapes, Vec2 gravity, double restitution) {
    Scene scene{{}, gravity, restitution};
    for (const Shape& shape : shapes) scene.bodies.push_back({shape});
    return scene;
}

Polygon randomStar(Random& random, std::size_t vertices, double least, double most) {
    Polygon star;
    for (std::size_t i = 0; i < vertices; ++i) {
        const double angle =
            360 * (static_cast<double>(i) + random.between(0, 0.4)) / static_cast<double>(vertices);
        star.points.push_back(random.between(least, most) * heading(angle));
    }
    return star;
}

Scene gas(std::size_t count) {
    const double side = std::sqrt(static_cast<double>(count) * std::numbers::pi * crowdRadius * crowdRadius / 0.2);
    const double columns = std::ceil(std::sqrt(static_cast<double>(count)));
    Scene scene = box(side, side);
    addBalls(scene, {count, static_cast<std::size_t>(columns), side / columns, 0, 1.5, 2.5});
    return scene;
}

Scene giant(std::size_t count) {
    Scene scene = gas(count);
    const Vec2 middle = 0.5 * std::get<Segment>(scene.bodies[1].shape).to;
    const Ball huge{middle, middle.x / 2, {}, static_cast<double>(count)};
    std::erase_if(scene.bodies, [&](const Body& body) {
        return discOf(body.shape) && length(discOf(body.shape)->center - middle) <= huge.radius + crowdRadius;
    });
    scene.bodies.push_back({huge});
    return scene;
}

Scene spill(std::size_t count) {
    const double columns = std::floor(std::sqrt(static_cast<double>(count)));
    Scene scene = sceneWith({Segment{{}, {columns / 2, 0}}}, earth);
    addBalls(scene, {count, static_cast<std::size_t>(columns), 0.5, 0, 2, 2});
    return scene;
}

Scene galton() {
    Scene scene = box(20.8, 26, earth);
    for (int row = 0; row < 20; ++row)
        for (int column = 0; column < 25; ++column)
            scene.bodies.push_back({Circle{{0.6 + 0.8 * column + 0.4 * (row % 2), 3 + 0.7 * row}, 0.1}});
    addBalls(scene, {1000, 52, 0.4, 17, 0.5, 0.5});
    return scene;
}

Scene maze() {
    Scene scene = box(100, 100);
    Random random(1);
    for (int y = 0; y < 100; ++y) {
        for (int x = 0; x < 100; ++x) {
            const Vec2 middle{x + 0.5, y + 0.5};
            const Vec2 half = 0.25 * random.direction();
            scene.bodies.push_back({Segment{middle - half, middle + half}});
        }
    }
    for (int y = 5; y < 100; y += 10)
        for (int x = 5; x < 100; x += 10)
            scene.bodies.push_back({Ball{{x + 0.0, y + 0.0}, crowdRadius, 50 * random.direction()}});
    return scene;
}

Scene pile(std::size_t count) {
    Scene scene = box(6, 2 + 0.3 * std::ceil(static_cast<double>(count) / 20), earth, 0.5);
    addBalls(scene, {count, 20, 0.3, 0.5, 0.5, 0.5});
    return scene;
}

Scene mixedPile(std::size_t count) {
    constexpr double pitch = 0.3;
    const double columns = std::ceil(std::sqrt(2 * static_cast<double>(count)));
    Scene scene = box(pitch * columns, 2 + pitch * columns, earth, 0.5);
    Random random(1);
    for (std::size_t i = 0; i < count; ++i) {
        const double radius = random.between(0.03, 0.14);
        const double play = 0.9 * (pitch / 2 - radius);
        const auto place = static_cast<double>(i);
        const Vec2 cell{std::fmod(place, columns) + 0.5, std::floor(place / columns) + 2};
        scene.bodies.push_back({Ball{pitch * cell + random.point(-play, play), radius, 0.5 * random.direction(),
                                     radius * radius / (crowdRadius * crowdRadius)}});
    }
    return scene;
}

Scene drum() {
    Scene scene{{{regularPolygon({}, {4, 0}, 12), {}, {}, {.spin = 0.5, .pivot = Vec2{}}}}, earth, 0.3, 0.4};
    Random random(5);
    for (int row = 0; row < 20; ++row)
        for (int column = 0; column < 25; ++column)
            scene.bodies.push_back(
                {Ball{0.23 * Vec2{column - 12.0, row - 10.0} + random.point(-0.01, 0.01), crowdRadius}});
    return scene;
}

Scene galperin(int k) {
    return sceneWith({Segment{{0, -1}, {0, 1}}, Ball{{1, 0}, crowdRadius},
                      Ball{{2, 0}, crowdRadius, {-1, 0}, std::pow(100, k)}});
}

Scene scaled(Scene scene, double factor) {
    scene.gravity = factor * scene.gravity;
    for (Body& body : scene.bodies) {
        if (auto* ball = std::get_if<Ball>(&body.shape))
            *ball = {factor * ball->center, factor * ball->radius, factor * ball->velocity, ball->mass};
        else if (auto* circle = std::get_if<Circle>(&body.shape))
            *circle = {factor * circle->center, factor * circle->radius};
        else if (auto* rect = std::get_if<Rect>(&body.shape))
            *rect = {factor * rect->corner, factor * rect->size, rect->angle};
        else
            body.shape = withEachPosition(body.shape, [&](Vec2 point) { return factor * point; });
    }
    return scene;
}

double worstOverlap(std::vector<Circle> discs) {
    const auto left = [](const Circle& disc) { return disc.center.x - disc.radius; };
    std::ranges::sort(discs, {}, left);
    double worst = 0;
    for (std::size_t i = 0; i < discs.size(); ++i) {
        const Circle& a = discs[i];
        for (std::size_t j = i + 1; j < discs.size() && left(discs[j]) < a.center.x + a.radius; ++j)
            worst = std::max(worst, (a.radius + discs[j].radius - length(a.center - discs[j].center)) /
                                        std::min(a.radius, discs[j].radius));
    }
    return worst;
}

} // namespace carom::test

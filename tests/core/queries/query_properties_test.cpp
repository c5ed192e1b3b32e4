#include "core/files/exercise_file.h"
#include "core/geometry/hull.h"
#include "core/queries/robust/robust.h"
#include "tests/core/queries/geos_oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace carom::test {
namespace {

constexpr double close = 1e-8;

/// Small whole numbers give exact touching, shared lines and collapsed shapes; fractions give the general case.
class ShapeMaker {
public:
    explicit ShapeMaker(std::uint64_t seed) : m_random(seed), m_whole(m_random.below(2) == 0) {}

    bool whole() const { return m_whole; }

    Shape make() {
        switch (m_random.below(9)) {
        case 0: return Point{point()};
        case 1: return Segment{point(), point()};
        case 2: return Polyline{points(1 + m_random.below(5))};
        case 3: return Circle{point(), size()};
        case 4:
            return Rect{point(),
                        {size(), size()},
                        m_whole ? 90.0 * static_cast<double>(m_random.below(4)) : m_random.between(-400, 400)};
        case 5: return Polygon{convexHull(points(1 + m_random.below(7)))};
        case 6: return Ball{point(), size()};
        case 7: return Polygon{{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}, {star(1.5, 4).points}};
        default: return translated(star(1.5, 6), point());
        }
    }

    Polygon tangle() { return Polygon{points(4 + m_random.below(5))}; }

private:
    double snap(double x) const { return m_whole ? std::round(x) : x; }
    double size() { return snap(m_random.between(0, 4)); }
    Vec2 point() { return {snap(m_random.between(-4, 4)), snap(m_random.between(-4, 4))}; }

    Points points(std::size_t count) {
        Points all(count);
        std::ranges::generate(all, [&] { return point(); });
        return all;
    }

    Polygon star(double least, double most) {
        Polygon polygon = randomStar(m_random, 4 + m_random.below(5), least, most);
        for (Vec2& vertex : polygon.points) vertex = {snap(vertex.x), snap(vertex.y)};
        return polygon;
    }

    Random m_random;
    bool m_whole;
};

struct RandomPair {
    Shape a;
    Shape b;
    bool whole = false;
};

RandomPair anyCase(bool tangled = false) {
    ShapeMaker maker(*rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
    RandomPair made{tangled && *rc::gen::inRange(0, 4) == 0 ? maker.tangle() : maker.make(), maker.make(),
                    maker.whole()};
    RC_LOG() << serialise({{}, {{"a", made.a}, {"b", made.b}}}).toStdString();
    return made;
}

Shape mapped(const Shape& shape, double scale, Vec2 offset, bool reorder) {
    if (const auto disc = discOf(shape)) return Circle{scale * disc->center + offset, scale * disc->radius};
    std::vector<Points> rings = ringsOf(shape);
    for (Points& ring : rings) {
        for (Vec2& vertex : ring) vertex = scale * vertex + offset;
        if (reorder) std::ranges::reverse(ring);
        if (reorder && hasInside(shape)) std::ranges::rotate(ring, ring.begin() + std::ssize(ring) / 2);
    }
    if (!hasInside(shape)) return Polyline{rings.front()};
    return Polygon{rings.front(), {rings.begin() + 1, rings.end()}};
}

void assertSameMeasures(const Contact& got, const Contact& wanted, double scale = 1) {
    RC_ASSERT(got.hit == wanted.hit);
    RC_ASSERT(std::abs(got.distance / scale - wanted.distance) <= close);
    RC_ASSERT(std::abs(got.depth / scale - wanted.depth) <= close);
}

void assertConsistent(const Contact& contact, const Shape& a, const Shape& b) {
    RC_ASSERT(std::abs(length(contact.normal) - 1) <= 1e-12);
    RC_ASSERT(query(a, Point{contact.pointA}).distance <= close);
    RC_ASSERT(query(b, Point{contact.pointB}).distance <= close);
    RC_ASSERT(length(contact.pointB - contact.pointA - (contact.distance - contact.depth) * contact.normal) <=
              close);
}

/// For a property that returns whether it applied to the case. One that seldom does would show nothing.
bool holdsWhereItApplies(const auto& property) {
    int cases = 0;
    int applied = 0;
    const bool holds = rc::check([&] {
        ++cases;
        applied += property() ? 1 : 0;
    });
    return holds && 20 * applied >= cases;
}

class QueryPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Against trying every vertex. On whole numbers there are many exact ties.
    void theFurthestVertexIsTheFirstOfTheBest() {
        Random random(1);
        const auto whole = [&](double most) {
            const Vec2 point = random.point(-most, most);
            return Vec2{std::round(point.x), std::round(point.y)};
        };
        for (int round = 0; round < 3000; ++round) {
            Points points(1 + random.below(60));
            for (Vec2& point : points) point = round % 2 == 0 ? whole(6) : random.direction();
            const Points hull = convexHull(points);
            const Vec2 direction = whole(3);
            const auto best =
                std::ranges::max_element(hull, {}, [&](Vec2 vertex) { return dot(vertex, direction); });
            QCOMPARE(furthestAlong(hull, direction), static_cast<std::size_t>(best - hull.begin()));
        }
    }

    void agreesWithGeos() {
        QVERIFY(rc::check([] {
            const auto [a, b, whole] = anyCase();
            const double distance = geosDistance(a, b);
            const Contact contact = query(a, b);
            RC_ASSERT(contact.hit == (distance <= 1e-13));
            RC_ASSERT(std::abs(contact.distance - std::max(distance, 0.0)) <= 1e-12);
            RC_ASSERT(touches(a, b) == contact.hit);
        }));
    }

    void isSymmetric() {
        QVERIFY(rc::check([] {
            const auto [a, b, whole] = anyCase(true);
            assertSameMeasures(query(b, a), query(a, b));
        }));
    }

    void ignoresVertexOrderPlaceAndScale() {
        QVERIFY(rc::check([] {
            const auto [a, b, whole] = anyCase(true);
            const Contact contact = query(a, b);
            assertSameMeasures(query(mapped(a, 1, {}, true), mapped(b, 1, {}, true)), contact);
            const double scale = *rc::gen::element(1e-9, 1e-3, 0.1, 7.0, 1e8);
            const Vec2 offset = scale * Vec2{12.3, -45.6};
            assertSameMeasures(query(mapped(a, scale, offset, false), mapped(b, scale, offset, false)), contact,
                               scale);
        }));
    }

    void movingByTheDepthLeavesThemJustTouching() {
        QVERIFY(holdsWhereItApplies([] {
            const auto [a, b, whole] = anyCase();
            const Contact contact = query(a, b);
            assertConsistent(contact, a, b);
            if (!contact.hit) return false;
            const auto distanceAfter = [&](double move) {
                return geosDistance(a, translated(b, move * contact.normal));
            };
            RC_ASSERT(distanceAfter(contact.depth) <= close);
            RC_ASSERT(query(a, translated(b, contact.depth * contact.normal)).depth <= close);
            // On a lattice, a shape can come free while still sliding along another wall.
            if (whole) return false;
            // The least move may end in a wedge, which need not open along the normal.
            const Shape moved = translated(b, contact.depth * contact.normal);
            bool comesFree = distanceAfter(contact.depth + 1e-6) > 0;
            for (int tenths = 0; tenths < 3600 && !comesFree; ++tenths)
                comesFree = geosDistance(a, translated(moved, 1e-6 * heading(tenths / 10.0))) > 0;
            RC_ASSERT(comesFree);
            if (contact.depth > 1e-6) RC_ASSERT(distanceAfter(contact.depth - 1e-6) <= 1e-13);
            return true;
        }));
    }

    void noDirectionGetsConvexShapesOutSooner() {
        QVERIFY(holdsWhereItApplies([] {
            const auto [a, b, whole] = anyCase();
            const double depth = query(a, b).depth;
            if (whyNot(Method::Sat, a, b) || depth < 1e-6) return false;
            for (int degrees = 0; degrees < 360; degrees += 15)
                RC_ASSERT(geosDistance(a, translated(b, 0.999 * depth * heading(degrees))) <= 1e-13);
            return true;
        }));
    }

    void theDepthInAStarIsThatOfTheMinkowskiDifference() {
        std::ptrdiff_t overlapping = 0;
        for (const int seed : seeds(600)) {
            Random random(seed);
            const Polygon star = randomStar(random, 5 + random.below(seed % 10 == 0 ? 60 : 14), 1, 8);
            const Vec2 at = random.point(-4, 4);
            const std::array<Shape, 4> others{
                Circle{at, random.between(0.1, 2)}, Rect{at, random.point(0.2, 3), random.between(0, 90)},
                Segment{at, random.point(-4, 4)}, translated(randomStar(random, 4 + random.below(8), 0.3, 3), at)};
            const Shape& other = others.at(seed % 4);
            const Contact contact = query(star, other);
            if (!contact.hit) continue;
            ++overlapping;
            QVERIFY2(
                !contact.approximate &&
                    std::abs(contact.depth - geosDepth(star, other)) <= (discOf(other) ? 1e-4 : 1e-9),
                qPrintable(
                    QString("seed %1: %2 should be %3").arg(seed).arg(contact.depth).arg(geosDepth(star, other))));
            VERIFY_NEAR(query(other, star).depth, contact.depth, 1e-9);
        }
        QVERIFY(2 * overlapping >= std::ssize(seeds(600)) - 1);
    }

    void aPairTooLargeToSearchSaysSoAndIsStillParted() {
        Random random(1);
        const Polygon a = randomStar(random, 3000, 1, 1.2);
        const Shape b = translated(randomStar(random, 3000, 1, 1.2), {1, 0});
        const Contact contact = query(a, b);
        QVERIFY(contact.approximate && contact.depth > 1 && contact.depth < 1.4);
        QVERIFY(geosDistance(a, translated(b, contact.depth * contact.normal)) < 1e-9);
        QVERIFY(geosDistance(a, translated(b, (contact.depth + 1e-6) * contact.normal)) > 0);
    }

    void methodsAgree() {
        QVERIFY(holdsWhereItApplies([] {
            const auto [a, b, whole] = anyCase(true);
            if (whyNot(Method::Sat, a, b)) return false;
            for (const Method method : {Method::Sat, Method::Gjk}) {
                RC_LOG() << keyOf(method) << '\n';
                assertSameMeasures(query(a, b, method), query(a, b));
                assertConsistent(query(a, b, method), a, b);
            }
            return true;
        }));
    }

    void recordingChangesNoBitAndGivesNoNan() {
        QVERIFY(rc::check([] {
            const auto [first, second, whole] = anyCase(true);
            const double scale = *rc::gen::element(1.0, 1.0, 1e8, 1e-140, 1e-160, 1e-300);
            const Shape a = scale == 1 ? first : mapped(first, scale, {}, false);
            const Shape b = scale == 1 ? second : mapped(second, scale, {}, false);
            for (const Method method : allMethods) {
                if (whyNot(method, a, b)) continue;
                RC_LOG() << keyOf(method) << " at scale " << scale << '\n';
                const auto bits = [](const Contact& c) {
                    return std::bit_cast<std::array<std::uint64_t, 8>>(
                        std::array{c.distance, c.depth, c.pointA.x, c.pointA.y, c.pointB.x, c.pointB.y, c.normal.x,
                                   c.normal.y});
                };
                const Contact silent = query(a, b, method);
                const auto [recorded, derivation] = explain(a, b, method);
                RC_ASSERT(silent.hit == recorded.hit);
                RC_ASSERT(bits(silent) == bits(recorded));
                RC_ASSERT(
                    std::isfinite(silent.distance + silent.depth + length(silent.pointA) + length(silent.pointB)));
                RC_ASSERT(std::abs(length(silent.normal) - 1) <= 1e-12);
                for (const Step& step : stepsOf(derivation.section))
                    std::visit(Overloaded{[](Vec2 v) { RC_ASSERT(std::isfinite(v.x + v.y)); },
                                          [](double x) { RC_ASSERT(std::isfinite(x)); }, [](bool) {}},
                               step.value);
            }
        }));
    }
};

const bool queryPropertiesRegistered = registerSuite<QueryPropertiesTest>();

} // namespace
} // namespace carom::test

#include "query_properties_test.moc"

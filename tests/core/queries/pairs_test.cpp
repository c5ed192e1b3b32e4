#include "core/exercise/values.h"
#include "core/queries/query.h"
#include "core/queries/region.h"
#include "tests/support/scenes.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <numbers>

namespace carom::test {
namespace {

using std::numbers::sqrt2;

const Segment standardLine{{100, 300}, {500, 100}};
const Polygon notched{{{0, 0}, {10, 0}, {10, 10}, {7, 10}, {7, 3}, {3, 3}, {3, 10}, {0, 10}}};
const Polygon frame{{{-10, -10}, {20, -10}, {20, 20}, {-10, 20}}, {square10.points}};

class PairsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void standardExample() {
        const auto [contact, derivation] = explain(standardLine, Circle{{260, 150}, 30});
        VERIFY_NEAR(numberIn(derivation, "t"), 0.47, 1e-15);
        VERIFY_NEAR(vectorIn(derivation, "Q"), {288, 206}, 1e-12);
        VERIFY_NEAR(numberIn(derivation, "D"), 62.61, 0.005);
        VERIFY_NEAR(contact.distance, 32.61, 0.005);
        VERIFY_NEAR(contact.normal, Vec2{-1, -2} / std::sqrt(5), 1e-15);
        QVERIFY(!contact.hit);
    }

    void pastAnEndTheFootIsKeptAndThenClamped() {
        const Derivation derivation = explain(standardLine, Circle{{580, 60}, 30}).derivation;
        VERIFY_NEAR(numberIn(derivation, "t"), 1.2, 1e-15);
        QCOMPARE(numberIn(derivation, "t_c"), 1.0);
        QCOMPARE(vectorIn(derivation, "Q"), standardLine.to);
    }

    void faultsOfOtherLibraries_data() {
        QTest::addColumn<Shape>("a");
        QTest::addColumn<Shape>("b");
        QTest::addColumn<double>("distance");
        const auto row = [](const char* name, const Shape& a, const Shape& b, double distance) {
            QTest::newRow(name) << a << b << distance;
        };
        row("collinear overlap", Segment{{0, 0}, {4, 2}}, Segment{{2, 1}, {6, 3}}, 0);
        row("first polygon inside second", Polygon{{{4, 4}, {6, 4}, {5, 6}}}, square10, 0);
        row("ray through vertices", Point{}, Polygon{{{2, 0}, {0, 2}, {-2, 0}, {0, -2}}}, 0);
        row("point in hexagon", Point{{1, 1.1}}, Polygon{{{2, 1}, {2, 2}, {1, 3}, {0, 2}, {0, 1}, {1, 0}}}, 0);
        row("concave notch", Rect{{4, 5}, {2, 2}}, notched, 1);
        row("circle near segment", Segment{{0, 0}, {4, 0}}, Circle{{7, 4}, 4.5}, 0.5);
        row("zero-length segment", Segment{{454, 124}, {454, 124}}, Segment{{828, 81}, {828, 111}},
            std::hypot(374, 13));
        row("point on boundary", Point{{-42, 0}}, Rect{{-42, -42}, {84, 84}}, 0);
        row("collapsed triangle", Point{{0, 1.23456}}, Polygon{{{}, {}, {}}}, 1.23456);
        row("concentric circles", Circle{{3, 3}, 2}, Circle{{3, 3}, 1}, 0);
        row("typed decimals", Point{{0.9, 0.1}}, Segment{{1, 0}, {0, 1}}, 0);
        row("narrow miss", Point{{0.5, 1e-8}}, Segment{{0, 0}, {1, 0}}, 1e-8);
        row("collinear with a gap", Segment{{0.1, 0.2}, {0.3, 0.6}}, Segment{{0.4, 0.8}, {0.7, 1.4}},
            std::sqrt(0.05));
        row("in a hole", Circle{{5, 4}, 1}, frame, 3);
        row("centre of a pentagram", Point{},
            Polygon{{heading(0), heading(144), heading(288), heading(72), heading(216)}}, heading(72).x);
    }

    void faultsOfOtherLibraries() {
        QFETCH(Shape, a);
        QFETCH(Shape, b);
        QFETCH(double, distance);
        for (const Method method : {Method::Robust, Method::Sat, Method::Gjk}) {
            // Only a chain or a polygon can fail to be convex.
            if (vertexCount(a) + vertexCount(b) > 2 && whyNot(method, a, b)) continue;
            for (const Contact& contact : {query(a, b, method), query(b, a, method)}) {
                QCOMPARE(contact.hit, distance == 0);
                VERIFY_NEAR(contact.distance, distance, 1e-12);
                VERIFY_NEAR(length(contact.normal), 1, 1e-15);
            }
        }
    }

    void leastMove_data() {
        QTest::addColumn<Shape>("a");
        QTest::addColumn<Shape>("b");
        QTest::addColumn<Vec2>("move");
        const auto row = [](const char* name, const Shape& a, const Shape& b, Vec2 move) {
            QTest::newRow(name) << a << b << move;
        };
        row("circles", Circle{{0, 0}, 3}, Circle{{3, 4}, 3}, {0.6, 0.8});
        row("circle inside a square", square10, Circle{{8, 5}, 1}, {3, 0});
        row("centre on an edge", square10, Circle{{5, 0}, 1}, {0, -1});
        row("boxes", square10, Rect{{9, 2}, {4, 4}}, {1, 0});
        row("crossing segments", Segment{{0, 0}, {10, 0}}, Segment{{5, -1}, {5, 4}}, {0, 1});
        row("box in a notch's wall", notched, Rect{{2.5, 5}, {2, 2}}, {0.5, 0});
        row("box in a notch's corner", notched, Rect{{2.5, 2.75}, {2, 2}}, {0.5, 0.25});
        row("box sliding on a notch's floor", notched, Rect{{2.5, 3}, {2, 2}}, {0.5, 0});
        row("circle in a hole's corner", frame, Circle{{0.5, 0.75}, 1}, {0.5, 0.25});
        row("circle resting in a hole's corner", frame, Circle{{1, 1}, 1}, {0, 0});
        row("circle too wide for a notch", notched, Circle{{5, 10}, 2.5}, {0, 1.5});
        row("circle in a polyline's bend", Polyline{{{-5, 5}, {0, 0}, {5, 5}}}, Circle{{0, 1}, 1}, {0, sqrt2 - 1});
    }

    void leastMove() {
        QFETCH(Shape, a);
        QFETCH(Shape, b);
        QFETCH(Vec2, move);
        const Contact forward = query(a, b);
        const Contact backward = query(b, a);
        QVERIFY(forward.hit && backward.hit);
        VERIFY_NEAR(forward.depth * forward.normal, move, 1e-12);
        VERIFY_NEAR(backward.depth * backward.normal, -move, 1e-12);
    }

    void thousandVertexPolygons() {
        const Polygon a = regularPolygon({}, {1, 0}, 1000);
        for (const Method method : {Method::Robust, Method::Sat, Method::Gjk}) {
            VERIFY_NEAR(query(a, translated(a, {3, 0}), method).distance, 1, 1e-12);
            VERIFY_NEAR(query(a, translated(a, {1.5, 0}), method).depth, 0.5, 1e-5);
        }
        Random random(1);
        const Polygon star = randomStar(random, 1000, 0.9, 1);
        const Shape other = translated(randomStar(random, 1000, 0.9, 1), {1.5, 0});
        const Contact contact = query(star, other);
        QVERIFY(contact.depth > 0.3 && contact.depth <= 0.5);
        QVERIFY(query(star, translated(other, (contact.depth - 1e-7) * contact.normal)).hit);
        QVERIFY(!query(star, translated(other, (contact.depth + 1e-7) * contact.normal)).hit);
    }

    void methodsSayWhyTheyDoNotApply() {
        for (const Method method : {Method::Sat, Method::Gjk}) {
            QVERIFY(QByteArray(whyNot(method, notched, Point{})->source()).contains("first"));
            QVERIFY(QByteArray(whyNot(method, Point{}, frame)->source()).contains("second"));
            QVERIFY(!whyNot(method, Polyline{{{0, 0}, {1, 1}, {3, 3}}}, square10));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, query(notched, Point{}, method));
        }
        QVERIFY(QByteArray(whyNot(Method::Textbook, Rect{{}, {1, 1}, 30}, Point{})->source()).contains("rotated"));
        QVERIFY(whyNot(Method::Textbook, Point{}, Polyline{square10.points}));
        QVERIFY(whyNot(Method::Textbook, Point{}, frame));
    }

    void dotProduct() {
        const Derivation derivation = explainDotProduct({{1, 1}, {4, 5}}, {{7, 7}, {-3, 7}});
        QCOMPARE(numberIn(derivation, "k"), -30.0);
        VERIFY_NEAR(numberIn(derivation, "k_θ"), -30, 1e-12);
        VERIFY_NEAR(numberIn(derivation, "θ"), std::acos(-0.6) * 180 / std::numbers::pi, 1e-12);
        VERIFY_NEAR(vectorIn(derivation, "u"), {0.6, 0.8}, 1e-15);
        VERIFY_NEAR(numberIn(derivation, "s"), -6, 1e-14);
        VERIFY_NEAR(vectorIn(derivation, "p"), {-3.6, -4.8}, 1e-14);
        VERIFY_NEAR(vectorIn(derivation, "q"), {-6.4, 4.8}, 1e-14);
        QVERIFY(QByteArray(derivation.detail.source()).contains("obtuse"));
        QVERIFY(
            QByteArray(explainDotProduct({{}, {1, 2}}, {{}, {-2, 1}}).detail.source()).contains("right angles"));
        QCOMPARE(explainDotProduct({{}, {1, 2}}, {}).section.steps.back().name, "degenerate");
    }

    void regions() {
        const RegionProbe probe(square10, Circle{{50, 50}, 1}, false, Method::Textbook);
        QVERIFY(!probe.at({5, 11.5}).hit);
        QCOMPARE(probe.at({5, 10.5}).part, Region::Part::Face);
        QCOMPARE(probe.at({5, 10.5}).edge, 2U);
        QCOMPARE(probe.at({10.5, 10.5}).part, Region::Part::Corner);
        QVERIFY(!probe.at({5, 10.5}).wrong);
        QVERIFY(probe.at({5, 5}).hit && probe.at({5, 5}).wrong);
        QCOMPARE(probe.bounds(), (Box{{-1, -1}, {11, 11}}));
    }
};

const bool pairsRegistered = registerSuite<PairsTest>();

} // namespace
} // namespace carom::test

#include "pairs_test.moc"

#include "core/queries/query.h"
#include "tests/support/scenes.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

class TextbookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void standardExample() {
        const Derivation derivation =
            explain(Segment{{100, 300}, {500, 100}}, Circle{{260, 150}, 30}, Method::Textbook).derivation;
        VERIFY_NEAR(numberIn(derivation, "L"), std::sqrt(200000), 1e-12);
        VERIFY_NEAR(numberIn(derivation, "t"), 0.47, 1e-15);
        VERIFY_NEAR(vectorIn(derivation, "Q"), {288, 206}, 1e-12);
        VERIFY_NEAR(numberIn(derivation, "D"), 62.61, 0.005);
        QVERIFY(derivation.hit == false && !derivation.fault);
    }

    /// Every pair of these shapes meets at the origin, and none once the second has moved away.
    void allSixteenAreRightInPlainCases() {
        const std::vector<Shape> firsts{Point{},
                                        Circle{{1, 1}, 2},
                                        Rect{{-1, -1}, {4, 3}},
                                        Segment{{-5, -1}, {5, 1}},
                                        Polygon{{{-3, -0.5}, {2, -0.5}, {2.5, 3}, {-2, 1}}},
                                        Polygon{{{-2, -1}, {2, -1}, {0, 1}}}};
        const std::vector<Shape> seconds{Point{}, Circle{{-1, 0}, 2}, Rect{{-4, -4}, {4.5, 4.25}},
                                         Segment{{1, -6}, {-1, 6}},
                                         Polygon{{{-0.5, -5}, {1, -5}, {1, 5}, {-0.5, 5}}}};
        for (const Shape& a : firsts) {
            for (const Shape& b : seconds) {
                QVERIFY(query(a, b, Method::Textbook).hit && query(b, a, Method::Textbook).hit);
                const Shape away = translated(b, {20, 1});
                QVERIFY(!query(a, away, Method::Textbook).hit && !query(away, a, Method::Textbook).hit);
            }
        }
    }

    void faults_data() {
        QTest::addColumn<Shape>("a");
        QTest::addColumn<Shape>("b");
        QTest::addColumn<bool>("claimed");
        QTest::addColumn<QString>("step");
        const auto row = [](const char* name, const Shape& a, const Shape& b, bool claimed, const char* step) {
            QTest::newRow(name) << a << b << claimed << step;
        };
        row("rounded point", Point{{0.1 + 0.2, 0}}, Point{{0.3, 0}}, false, "hit");
        row("ellipse", Segment{{0, 0}, {1000, 0}}, Point{{500, 7}}, true, "onSegment");
        row("past a short segment's end", Segment{{0, 0}, {1, 0}}, Circle{{1.04, 0.04}, 0.05}, true, "onSegment");
        row("collinear overlap", Segment{{0, 0}, {10, 0}}, Segment{{5, 0}, {15, 0}}, false, "parallel");
        row("segment inside a rectangle", Segment{{2, 2}, {3, 4}}, Rect{{0, 0}, {10, 10}}, false, "hits");
        row("segment inside a polygon", square10, Segment{{2, 2}, {3, 4}}, false, "hits");
        row("circle inside a polygon", square10, Circle{{5, 5}, 1}, false, "hits");
        row("point on the far boundary", square10, Point{{10, 5}}, false, "inside");
        row("polygon inside a rectangle", square10, Rect{{-5, -5}, {20, 20}}, false, "inside");
        row("first polygon inside second", Polygon{{{4, 4}, {6, 4}, {5, 6}}}, square10, false, "inside");
        row("collapsed triangle", Polygon{{{}, {}, {}}}, Point{{0, 1}}, true, "hit");
    }

    void faults() {
        QFETCH(Shape, a);
        QFETCH(Shape, b);
        QFETCH(bool, claimed);
        QFETCH(QString, step);
        const Derivation derivation = explain(a, b, Method::Textbook).derivation;
        QCOMPARE(derivation.hit, claimed);
        QCOMPARE(query(a, b).hit, !claimed);
        QVERIFY(derivation.fault && !derivation.fault->reason.empty());
        QCOMPARE(stepNamed(derivation, derivation.fault->step).name, step.toStdString());
    }

    void triangleRejectsAboutASixthOfItsInside() {
        const Polygon triangle{{{300, 100}, {450, 300}, {150, 300}}};
        Random random(1);
        double inside = 0;
        double rejected = 0;
        while (inside < 5000) {
            const Point point{{random.between(150, 450), random.between(100, 300)}};
            if (!query(triangle, point).hit) continue;
            ++inside;
            rejected += query(triangle, point, Method::Textbook).hit ? 0 : 1;
        }
        VERIFY_NEAR(rejected / inside, 0.17, 0.03);
    }
};

const bool textbookRegistered = registerSuite<TextbookTest>();

} // namespace
} // namespace carom::test

#include "textbook_test.moc"

#include "core/casts/cast.h"
#include "core/definitions/workings.h"
#include "core/files/exercise_file.h"
#include "core/reports/derivation_report.h"
#include "tests/core/casts/cast_oracle.h"
#include "tests/support/random_cases.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

std::vector<Shape> tiledFloor() {
    std::vector<Shape> tiles(10);
    for (std::size_t i = 0; i < tiles.size(); ++i) tiles[i] = Rect{{static_cast<double>(i) - 2, -1}, {1, 1}};
    return tiles;
}

bool isSolid(const Shape& shape) {
    return hasInside(shape) || (discOf(shape) && discOf(shape)->radius > 0);
}

/// Calls `objection` for random cases, until it has one.
QByteArray
firstObjection(const std::function<const char*(const CastCase&, const SweepOracle&, double unit)>& objection) {
    for (const int seed : seeds(12)) {
        Random random(static_cast<std::uint64_t>(seed));
        const double unit = std::array{1.0, 0.1, 16.0}.at(static_cast<std::size_t>(seed % 3));
        for (int i = 0; i < 400; ++i) {
            const CastCase given = randomCast(random, unit, i % 4 > 0);
            const char* wrong =
                objection(given, SweepOracle(given.convexParts, given.obstacles, 1e-9 * unit), unit);
            if (!wrong) continue;
            Exercise scene;
            scene.shapes.emplace_back("mover", given.shape);
            for (const Shape& shape : given.obstacles)
                scene.shapes.emplace_back("b" + std::to_string(scene.shapes.size()), shape);
            return QString("seed %1: %2, by %3,%4 in ")
                       .arg(seed)
                       .arg(wrong)
                       .arg(given.move.x, 0, 'g', 17)
                       .arg(given.move.y, 0, 'g', 17)
                       .toUtf8() +
                   serialise(scene).simplified();
        }
    }
    return {};
}

QString slideText(const Shape& shape, Vec2 move, const std::vector<Shape>& shapes) {
    return QString::fromStdString(report(explainSlide(shape, move, Obstacles(shapes)).derivation, {}, {}));
}

class CastsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCastStopsWhereTheSweptRegionFirstMeetsAnOutline() {
        const QByteArray wrong =
            firstObjection([](const CastCase& given, const SweepOracle& oracle, double unit) -> const char* {
                const Cast found = cast(given.shape, given.move, Obstacles(given.obstacles));
                const Vec2 m = given.move;
                const bool solid = isSolid(given.shape);
                if (found.startsCutting != (solid && oracle.meets({}, {}))) return "startsCutting";
                if (found.startsCutting || m == Vec2{}) return found.moved == Vec2{} ? nullptr : "it moved";
                const double t = found.hit ? found.hit->t : 1;
                constexpr double nudge = 1e-3;
                if (solid ? oracle.meets({}, t * m)
                          : t > 2 * nudge && oracle.meets(nudge * m, (found.hit ? t - nudge : 1) * m))
                    return "it went through something";
                if (!found.hit) return nullptr;
                const double from = !solid && t == 0 ? nudge * nudge : t;
                if (!oracle.meets(from * m, (solid || t == 0 ? t + nudge : t) * m, found.hit->other))
                    return "nothing stops it there";
                if (geosDistance(translated(given.shape, found.moved), Point{found.hit->point}) > 1e-7 * unit)
                    return "the point is not on it";
                if (std::abs(length(found.hit->normal) - 1) > 1e-12) return "the normal's length";
                return t > 0 && dot(found.hit->normal, m) > 1e-6 * unit ? "the normal's side" : nullptr;
            });
        QVERIFY2(wrong.isEmpty(), wrong);
    }

    void aSlideFollowsItsHitsAndNeverEntersAnything() {
        const QByteArray wrong =
            firstObjection([](const CastCase& given, const SweepOracle& oracle, double unit) -> const char* {
                const Cast found = moveAndSlide(given.shape, given.move, Obstacles(given.obstacles));
                if (found.startsCutting || !isSolid(given.shape)) return nullptr;
                Vec2 at;
                Vec2 m = given.move;
                for (const CastHit& hit : found.hits) {
                    if (oracle.meets(at, at + hit.t * m)) return "a round went through something";
                    at += hit.t * m;
                    m = (1 - hit.t) * (m - dot(m, hit.normal) * hit.normal);
                }
                if (oracle.meets(at, found.moved)) return "the last round went through something";
                if (length(at + m - found.moved) < 1e-7 * unit) return nullptr;
                if (length(at - found.moved) > 1e-7 * unit) return "it ends off its path";
                return oracle.meets(at, at + 1e-3 * unit * unitOr(m)) ? nullptr : "it could have gone on";
            });
        QVERIFY2(wrong.isEmpty(), wrong);
    }

    void theExplanationIsOfTheSameResult() {
        const QByteArray wrong =
            firstObjection([](const CastCase& given, const SweepOracle&, double) -> const char* {
                const Obstacles obstacles(given.obstacles);
                const ExplainedCast explained = explainCast(given.shape, given.move, obstacles);
                if (explained.cast != cast(given.shape, given.move, obstacles)) return "the cast";
                return vectorIn(explained.derivation, "moved") == explained.cast.moved ? nullptr : "the last step";
            });
        QVERIFY2(wrong.isEmpty(), wrong);
    }

    /// Each ray is aimed at a joint, and each slide starts where the last one ended.
    void noRayLeaksFromAClosedOutline() {
        for (const int seed : seeds(30)) {
            Random random(static_cast<std::uint64_t>(seed));
            const Vec2 middle = std::pow(10, seed % 5) * random.direction();
            const Shape room = translated(randomStar(random, 3 + random.below(40), 3, 8), middle);
            if (geosDistance(room, Point{middle}) > 0) continue;
            const std::vector<Segment> edges = edgesOf(room);
            const Obstacles walls(std::vector<Shape>(edges.begin(), edges.end()));
            Vec2 at = middle;
            for (const Segment& edge : edges) {
                QVERIFY(cast(Point{middle}, 1.5 * (edge.from - middle), walls).hit);
                for (const Vec2 move : {2 * (edge.from - at), 20 * random.direction(), edge.to - edge.from}) {
                    at += moveAndSlide(Point{at}, move, walls).moved;
                    QVERIFY2(geosDistance(room, Point{at}) == 0, QByteArray::number(seed));
                }
            }
        }
    }

    /// As in a game, where each frame starts from the last one's result and a push dies away.
    void aShapeThatIsPressedOnForManyFramesNeverSinksIn() {
        const Obstacles slope(std::vector<Shape>{Polyline{{{-30, -9}, {0.1, 0.03}, {0.7, 0.21}, {30, 9}}}});
        for (Shape shape :
             std::vector<Shape>{Circle{{-1, 1}, 0.3}, Rect{{-1, 1}, {0.3, 0.7}}, Rect{{-1, 1}, {0.3, 0.7}, 20}}) {
            for (int frame = 0; frame < 1200; ++frame) {
                const Cast found = moveAndSlide(shape, std::pow(0.96, frame) * Vec2{0.3, -0.2}, slope);
                QVERIFY(!found.startsCutting);
                shape = translated(shape, found.moved);
            }
            QVERIFY(boundsOf(shape).low.x > 1);
        }
    }

    void aCircleThatGrazesAnEndIsStoppedByTheEdgeBehindIt() {
        const Obstacles wall(std::vector<Shape>{Segment{{0, 0}, {10, 0}}});
        QVERIFY(cast(Circle{{-1e-7, 1}, 1}, {9, -1e-6}, wall).hit);
        QVERIFY(!cast(Circle{{-1e-7, 1}, 1}, {9, 0}, wall).hit);
    }

    void everyKindGlidesOverTilesJoints() {
        for (const Shape& shape : std::vector<Shape>{Rect{{0, 0}, {1, 2}}, Circle{{0, 0.3}, 0.3},
                                                     Point{{0.5, 0.25}}, Polygon{{{0, 0}, {1, 0}, {1, 2}, {0, 2}}},
                                                     Polygon{{{0, 0}, {1, 1}, {0, 2}, {-1, 1}}}})
            VERIFY_NEAR(moveAndSlide(shape, {3, -0.5}, Obstacles(tiledFloor())).moved,
                        Vec2{3, isPoint(shape) ? -0.25 : 0}, 1e-9);
    }

    /// The slabs of x are (3 − 1)/4 to 5/4, and those of y (2 − 1)/4 to 4/4.
    void aBoxIsExplainedBySlabsOnTheMinkowskiSum() {
        const auto [found, derivation] =
            explainCast(Rect{{0, 0}, {1, 1}}, {4, 4}, Obstacles(std::vector<Shape>{Rect{{3, 2}, {2, 2}}}));
        QCOMPARE(vectorIn(derivation, "L'"), (Vec2{2.5, 1.5}));
        QCOMPARE(numberIn(derivation, "t_x0"), 0.5);
        QCOMPARE(numberIn(derivation, "t_y0"), 0.25);
        QCOMPARE(numberIn(derivation, "t_out"), 1.0);
        QVERIFY(found.hit == (CastHit{0.5, 0, {3, 2.5}, {-1, 0}}));
    }

    void eachUsualWayNamesWhereItParts() {
        const Rect box{{0, 0}, {1, 2}};
        QVERIFY(
            slideText(box, {3, -0.5}, tiledFloor()).contains("as a hit: it catches where a corner meets a corner"));
        QVERIFY(slideText(box, {30, 0}, {Segment{{11, -5}, {11, 5}}}).contains("push out: it steps over"));
        QVERIFY(slideText(box, {4, 0}, {Rect{{3, -5}, {1.5, 10}}}).contains("pushed out on the far side"));
        QVERIFY(slideText(Circle{{-2, 1}, 1}, {5, 0}, {Segment{{-4, -3}, {8, 6}}})
                    .contains("at a time: it stops on a slant"));
        QVERIFY(slideText(box, {4, 4}, {Rect{{3.5, 0}, {1, 2}}}).contains("meets what the straight move does not"));
        QCOMPARE(slideText(box, {2.2, 0.5}, {Rect{{3, -5}, {4, 10}}}).count("the same result here"), 3);
    }

    /// The circle meets the slope of 3 in 4 after a third of its move.
    void rowsCastAndSlideWithExactValues() {
        Exercise scene;
        scene.shapes = {{"disc", Circle{{-2, 1}, 1}}, {"slope", Segment{{-4, -3}, {8, 6}}}};
        scene.definitions = {{"m", "(5, 0)"}, {"P", "(0, 1)"}};
        const Workings workings(scene, {.exact = true});
        const auto exactly = [&](const char* formula) {
            const RowResult row = workings.workOut({{}, formula});
            return row.value ? exactJson(row.value->term->exact) : row.problem->text.source();
        };
        QCOMPARE(exactly("slide(disc, m)"), R"(["19/5", "8/5"])");
        QCOMPARE(exactly("cast(disc, m)"), R"(["5/3", "0"])");
        QCOMPARE(exactly("hitTime(disc, m)"), R"("1/3")");
        QCOMPARE(exactly("hitNormal(P, 2 m)"), R"(["-3/5", "4/5"])");
        QCOMPARE(exactly("hitPoint(P, m)"), R"(["4/3", "1"])");
        QCOMPARE(exactly("hitTime(disc, -m)"), "It hits nothing.");
    }
};

const bool castsRegistered = registerSuite<CastsTest>();

} // namespace
} // namespace carom::test

#include "casts_test.moc"

#include "core/definitions/rewriting.h"
#include "tests/support/driver.h"
#include "tests/support/random_cases.h"
#include "tests/support/suite.h"
#include "widgets/canvas/figure_layout.h"
#include "widgets/derivation/sheet_view.h"
#include "widgets/lesson/library.h"

namespace carom::test {
namespace {

using Style = Figure::Stroke::Style;

/// Empty where no label covers another, a point, the key or the close-up.
QString overlapIn(const Illustration& drawn) {
    std::vector<QRectF> taken{drawn.key.area(), drawn.closeUp ? drawn.closeUp->area : QRectF()};
    for (const Figure* figure : {&drawn.figure, drawn.closeUp ? &drawn.closeUp->figure : nullptr}) {
        if (!figure) break;
        for (const Figure::ScaleNumber& number : figure->numbers) taken.push_back(number.area);
        for (const Figure::Label& label : figure->labels) {
            const QRectF& area = label.place.area;
            if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(area); }) ||
                std::ranges::any_of(figure->dots, [&](const Figure::Dot& dot) { return area.contains(dot.at); }))
                return qt(label.name) + " covers something";
            if (figure != &drawn.figure && !drawn.closeUp->camera.frame().contains(area))
                return qt(label.name) + " is outside the close-up";
            taken.push_back(area);
        }
        taken = {CloseUp::captionArea()};
    }
    return {};
}

/// As it opens, at each stage, and whole.
QString overlapAtAnyStage(Driver& user) {
    Explanation& shown = user.workbench.shown();
    QString overlap = overlapIn(user.canvas.illustration());
    for (std::size_t stage = 0; stage <= shown.stageCount() && overlap.isEmpty(); ++stage) {
        stage < shown.stageCount() ? shown.openStage(stage) : shown.showAll();
        overlap = overlapIn(user.canvas.illustration());
        if (!overlap.isEmpty()) overlap += QString(" at stage %1").arg(stage + 1);
    }
    const DerivationSheet sheet(shown, 370);
    for (const auto& block : sheet.blocks())
        if (block.formulaAt.x() + block.formula.size().width() > 370) return "too wide: " + block.line->text;
    return overlap;
}

double arrowLength(const Figure& figure, const std::string& name, Style style = Style::Pointer) {
    const auto found = std::ranges::find_if(
        figure.strokes, [&](const Figure::Stroke& stroke) { return stroke.name == name && stroke.style == style; });
    return found == figure.strokes.end() ? 0 : found->line.length();
}

void useSmallScreen(Driver& user) {
    user.window.resize(1358, 736);
    user.settle();
}

class FiguresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noLabelsOverlapInRandomDerivations() {
        Driver user;
        useSmallScreen(user);
        for (const int seed : seeds(12)) {
            Random random(static_cast<std::uint64_t>(seed));
            const double unit = seed % 2 == 0 ? 1 : 60;
            for (int round = 0; round < 20; ++round) {
                user.document.replace(randomPair(random, unit));
                // The pair may be a small part of a large scene.
                if (round % 4 == 0) user.window.view().zoom(0.2);
                QCOMPARE(overlapAtAnyStage(user), "");
            }
            for (int round = 0; round < 6; ++round) {
                const CastCase given = randomCast(random, unit, round % 2 == 0);
                Exercise scene = exerciseOf(sceneWith(given.obstacles));
                scene.shapes.emplace_back("mover", given.shape);
                scene.definitions = {{"m", formulaFor(given.move)},
                                     {"travel", round % 3 == 0 ? "slide(mover, m)" : "cast(mover, m)"}};
                scene.definitions[0].tail = "middle(mover)";
                user.document.replace(scene);
                user.workbench.sheet().open(1);
                QCOMPARE(overlapAtAnyStage(user), "");
            }
            user.document.replace(
                exerciseOf(seed % 3 == 0 ? randomRoughTable(random, unit) : randomTable(random, unit)));
            for (int impact = 0; impact < 8; ++impact) {
                user.key(Qt::Key_BracketRight);
                QCOMPARE(overlapAtAnyStage(user), "");
            }
        }
    }

    void everyLessonPageHasClearLabelsAndRoomForFiveSteps() {
        Driver user;
        useSmallScreen(user);
        for (const QString& path : lessonPaths()) {
            user.window.files().open(path);
            for (std::size_t page = 0; page < user.window.file().lesson().pages.size(); ++page) {
                user.window.file().goTo(page);
                user.settle();
                const QByteArray where = QString("%1, page %2: ").arg(path).arg(page + 1).toUtf8();
                QVERIFY2(user.window.height() == 736 && user.window.width() == 1358, where);
                // A step with a column vector is 60 pixels high, and one with a fraction 70.
                if (user.explanation.content().derivation && user.document.exercise().view.marks)
                    QVERIFY2(user.find<SheetView>().height() >= 5 * 80, where);
                const QString overlap = overlapAtAnyStage(user);
                QVERIFY2(overlap.isEmpty(), where + overlap.toUtf8());
            }
        }
    }

    void velocitiesShareOneScaleAndAUnitVectorIsOneUnitLong() {
        Exercise exercise = exerciseWith({Segment{{0, 0}, {10, 0}}, Ball{{2, 5}, 1, {3, -4}}}, {}, 0.5);
        exercise.view.area = Box{{-1, -3}, {11, 8}};
        Driver user(exercise);
        user.key(Qt::Key_BracketRight);
        const Figure& figure = user.canvas.figure();
        const double scale = arrowLength(figure, "v") / 5;
        VERIFY_NEAR(arrowLength(figure, "v_N"), 4 * scale, 1e-9);
        VERIFY_NEAR(arrowLength(figure, "v'"), std::sqrt(13) * scale, 1e-9);
        VERIFY_NEAR(arrowLength(figure, "N"), user.canvas.camera().scale, 1e-9);
        const ArrowKey::Sample sample = user.canvas.illustration().key.samples().at(0);
        VERIFY_NEAR(sample.pixels, sample.text.section(' ', -1).toDouble() * scale, 1e-9);
        user.explanation.openStage(0);
        VERIFY_NEAR(arrowLength(user.canvas.figure(), "v"), 5 * scale, 1e-9);
    }

    void inPixelsAUnitVectorIsADirectionAndSaysSo() {
        Driver user;
        user.explanation.showAll();
        QVERIFY(arrowLength(user.canvas.figure(), "n") == 0 &&
                arrowLength(user.canvas.figure(), "n", Style::Direction) > 0);
        QCOMPARE(user.canvas.illustration().key.samples().at(0).text, "direction only");
    }

    void aTinyGapAndASmallBallGetACloseUp() {
        Driver user(exerciseWith({Circle{{200, 200}, 50}, Circle{{300.0002, 200}, 50}}));
        const auto& closeUp = user.canvas.illustration().closeUp;
        QVERIFY(closeUp && arrowLength(closeUp->figure, "gap", Style::Measure) > 40);
        QVERIFY(!closeUp->area.contains(user.pixelOf({250, 200})));
        user.drag({320, 200}, {400, 200});
        QVERIFY(!user.canvas.illustration().closeUp);

        user.window.file().open(exerciseWith({Rect{{300, 200}, {80, 30}}, Ball{{100, 197}, 5, {200, 0}}}));
        user.key(Qt::Key_BracketRight);
        QVERIFY(user.canvas.illustration().closeUp && closeUp->camera.visible().contains({300, 200}));
        QVERIFY(5 * closeUp->camera.scale > 40 && arrowLength(closeUp->figure, "v'") > 40);
        user.menu("closeUp");
        QVERIFY(!user.canvas.illustration().closeUp);
    }

    void twoQuantitiesAtOnePointShareALabel() {
        Driver user;
        user.drag({260, 150}, {560, 120});
        const auto& labels = user.canvas.figure().labels;
        QCOMPARE(std::ranges::count(labels, "B", &Figure::Label::name), 0);
        QCOMPARE(std::ranges::find(labels, "Q", &Figure::Label::name)->text.terms().back().quantity, "B");
    }

    /// One arm is level, and the other rises to the left.
    void anAnglesLabelStandsWithinIt() {
        const Camera camera{.center = {}, .scale = 30, .size = {600, 600}};
        for (const double degrees : {45, 60, 75}) {
            const mark::Angle angle{{}, {-1, 0}, heading(180 - degrees), degrees};
            const Figure figure = layOutFigure(
                {{"α", angle}, {"", mark::Arrow{{}, 9 * angle.first}}, {"", mark::Arrow{{}, 9 * angle.second}}}, {},
                {.camera = camera, .room = camera.frame()});
            const QRectF area = std::ranges::find(figure.labels, "α", &Figure::Label::name)->place.area;
            QVERIFY(camera.toWorld(area.bottomRight()).y > 0);
            QVERIFY(cross(angle.second, camera.toWorld(area.topRight())) > 0);
        }
    }

    void aQuarticIsDrawnWithItsRootOnTheCurve() {
        Driver user(exerciseWith({Circle{{300, 100}, 60}, Ball{{320, 350}, 20}}, {0, -200}));
        user.key(Qt::Key_BracketRight);
        user.explanation.openStage(0);
        const auto& blocks = user.find<SheetView>().sheet().blocks();
        const auto block =
            std::ranges::find_if(blocks, [](const DerivationSheet::Block& b) { return b.graph.has_value(); });
        QVERIFY(block != blocks.end());
        const auto distance = [&](QPointF point) { return lengthOf(point - block->graph->root()); };
        QVERIFY(distance(std::ranges::min(block->graph->curve(), {}, distance)) < 3);
    }
};

const bool figuresRegistered = registerSuite<FiguresTest>();

} // namespace
} // namespace carom::test

#include "figures_test.moc"

#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"
#include "widgets/derivation/sheet_view.h"

namespace carom::test {
namespace {

bool labelOf(Driver& user, const std::string& name) {
    return std::ranges::count(user.canvas.figure().labels, name, &Figure::Label::name) > 0;
}

class DerivationPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensOnTheStandardExample() {
        Driver user;
        QCOMPARE(user.document.settings().yAxis, YAxis::Down);
        VERIFY_NEAR(numberIn(user.derivation(), "t"), 0.47, 1e-15);
        VERIFY_NEAR(vectorIn(user.derivation(), "Q"), {288, 206}, 1e-12);
        QCOMPARE(user.verdict(), "No collision. The gap is 32.61.");
        for (const char* name : {"A", "B", "C", "Q", "d", "w", "t", "D"}) QVERIFY2(labelOf(user, name), name);
    }

    void aDragIsFollowedLiveAndAHitTurnsTheLineRed() {
        Driver user;
        const auto lineIsRed = [&] {
            return user.colorAt({440, 130}).red() > user.colorAt({440, 130}).blue() + 60;
        };
        QVERIFY(!lineIsRed());
        user.pull({260, 150}, {280, 190});
        // w = (180, −110), so t = (72000 + 22000) / 200000.
        VERIFY_NEAR(numberIn(user.derivation(), "t"), 0.47, 1e-15);
        QCOMPARE(user.verdict(), "Collision. They overlap by 12.11.");
        QVERIFY(lineIsRed());
    }

    void theCircleFollowsThePointerUntilAClick() {
        Driver user;
        user.key(Qt::Key_F);
        user.hover({400, 60});
        user.hover({200, 100});
        QVERIFY(user.shape("circle") == Shape(Circle{{200, 100}, 30}));
        user.click({200, 100});
        user.hover({300, 50});
        QVERIFY(user.shape("circle") == Shape(Circle{{200, 100}, 30}));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.shape("circle") == Shape(Circle{{260, 150}, 30}));
    }

    void pastAnEndTheFootStaysOnTheExtension() {
        Driver user;
        user.drag({260, 150}, {560, 120});
        QVERIFY(vectorIn(user.derivation(), "Q") == (Vec2{500, 100}));
        const auto& dots = user.canvas.figure().dots;
        const auto foot = std::ranges::find_if(dots, &Figure::Dot::hollow);
        QVERIFY(foot != dots.end());
        VERIFY_NEAR(user.canvas.camera().toWorld(foot->at), {540, 80}, 1e-9);
    }

    void backAndNextRevealStepByStep() {
        Driver user;
        user.press("next", "derivation");
        QCOMPARE(user.explanation.revealed(), 1U);
        QVERIFY(labelOf(user, "d") && !labelOf(user, "w"));
        user.key(Qt::Key_PageDown, {}, 2);
        QVERIFY(labelOf(user, "t") && !labelOf(user, "Q"));
        QCOMPARE(user.verdict(), "");
        user.press("back", "derivation");
        QVERIFY(!labelOf(user, "t"));
        user.drag({260, 150}, {280, 190});
        QCOMPARE(user.explanation.revealed(), 2U);
        QVERIFY(!user.workbench.showsHit());
        user.press("showAll");
        QVERIFY(user.verdict().startsWith("Collision."));
    }

    void hoveringEitherEndLightsTheOther() {
        Driver user;
        auto& view = user.find<SheetView>();
        const DerivationSheet::Block& block = view.sheet().blocks().at(2);
        const QPointF term = view.toViewport().map(block.formulaAt + block.formula.terms().front().area.center());
        QTest::mouseMove(user.window.windowHandle(), view.viewport()->mapTo(&user.window, term.toPoint()));
        QCOMPARE(user.explanation.lit(), "w");
        QCOMPARE(user.colorAt({140, 262.5}, {2, 3}), Theme::light().glow);

        const QPoint corner =
            (block.formulaAt + block.formula.terms().front().area.topLeft()).toPoint() + QPoint(3, 1);
        user.hover({50, 50});
        QCOMPARE(view.viewport()->grab().toImage().pixelColor(corner), Theme::light().paper);
        user.hover({140, 262.5});
        QCOMPARE(view.viewport()->grab().toImage().pixelColor(corner), Theme::light().glow);
    }

    void theTextbookMethodIsToldWhereItGoesWrong() {
        Driver user(exerciseWith({Rect{{100, 100}, {300, 200}}, Segment{{200, 150}, {300, 250}}}));
        user.choose("method", "Textbook method");
        QVERIFY(user.verdict().startsWith(
            "No collision. That is wrong: the robust method finds that they touch. Step 1 is at fault."));
        user.choose("method", "GJK and EPA");
        QCOMPARE(user.verdict(), "Collision. They overlap by 150.");
        QVERIFY(user.canvas.camera().visible().contains({0, 0}) && labelOf(user, "M"));
    }

    void aMethodThatDoesNotApplySaysWhy() {
        Driver user;
        user.click({260, 150});
        user.click({500, 280}, Qt::ShiftModifier);
        QCOMPARE(user.find<QLabel>("title").text(), "Circle against polygon");
        user.choose("method", "Separating axes");
        QVERIFY(user.explanation.content().message.contains("convex"));
    }

    void twoLinesOfferTheirDotProduct() {
        Driver user(exerciseWith({Segment{{100, 100}, {400, 100}}, Segment{{200, 200}, {100, 300}}}));
        user.choose("method", "Dot product");
        QVERIFY(user.verdict().startsWith("The dot product is -30000. Negative"));
        VERIFY_NEAR(numberIn(user.derivation(), "θ"), 135, 1e-12);
        QVERIFY(labelOf(user, "θ") && labelOf(user, "p") && labelOf(user, "q"));
    }

    void aLongTableListsAFewRowsAndOpensOneOnAClick() {
        Driver user(exerciseWith({regularPolygon({300, 200}, {450, 200}, 1000), Circle{{300, 380}, 10}}));
        const auto openRow = [&] {
            return std::ranges::find_if(user.explanation.lines(), &Explanation::Line::open)->row;
        };
        QVERIFY(user.explanation.lines().size() < 60);
        QVERIFY(openRow() == 249 || openRow() == 250);
        auto& view = user.find<SheetView>();
        const auto block = std::ranges::find_if(
            view.sheet().blocks(), [](const auto& b) { return b.line->kind == Explanation::Line::Kind::Row; });
        const std::size_t row = block->line->row;
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, block->area.center().toPoint());
        QCOMPARE(openRow(), row);
    }

    void theDigitsAreTheUsersChoice() {
        Driver user;
        for (QAction* action : user.window.findChildren<QAction*>("digits"))
            if (action->text() == "8") action->trigger();
        QCOMPARE(user.verdict(), "No collision. The gap is 32.609903.");
    }

    void theRegionMapShadesHitsAndWrongAnswers() {
        Driver user(
            exerciseWith({Polygon{{{100, 100}, {400, 100}, {400, 300}, {100, 300}}}, Circle{{520, 380}, 30}}));
        const auto shade = [&](Vec2 at) {
            user.canvas.regionMap().refine(QDeadlineTimer::Forever);
            return user.colorAt(at);
        };
        const QColor paper = shade({250, 50});
        user.key(Qt::Key_A);
        QCOMPARE(shade({250, 50}), paper);
        QVERIFY(shade({250, 85}).blue() > shade({250, 85}).green());
        QVERIFY(shade({90, 90}).green() > shade({90, 90}).blue());
        QVERIFY(shade({250, 190}).blue() > shade({250, 190}).red());
        user.choose("method", "Textbook method");
        QVERIFY(shade({250, 190}).red() > shade({250, 190}).blue());
    }

    void labelsCoverNoOtherAndNoPointAndFormulasFitThePanel() {
        Random random(1);
        Driver user;
        for (int round = 0; round < 150; ++round) {
            const Vec2 at = Vec2{300, 200} + random.point(-90, 90);
            const std::vector<Shape> shapes{Point{at},
                                            Segment{at, random.point(100, 350)},
                                            Circle{at, 50},
                                            Rect{at, {90, 50}, 20},
                                            translated(randomStar(random, 5, 60, 70), {300, 200}),
                                            translated(randomStar(random, 9, 20, 90), at)};
            Exercise exercise =
                exerciseWith({shapes[random.below(6)], translated(shapes[random.below(6)], random.point(-40, 40))});
            exercise.view.method = allMethods.at(random.below(4));
            user.document.replace(exercise);
            const Figure& figure = user.canvas.figure();
            for (const Figure::Label& label : figure.labels) {
                for (const Figure::Label& other : figure.labels)
                    QVERIFY(&label == &other || !label.place.area.intersects(other.place.area));
                for (const Figure::Dot& dot : figure.dots) QVERIFY(!label.place.area.contains(dot.at));
            }
            const DerivationSheet sheet(user.explanation, 370);
            for (const auto& block : sheet.blocks())
                QVERIFY(block.formulaAt.x() + block.formula.size().width() <= 370);
        }
    }
};

const bool derivationPanelRegistered = registerSuite<DerivationPanelTest>();

} // namespace
} // namespace carom::test

#include "derivation_panel_test.moc"

#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"
#include "widgets/derivation/sheet_view.h"

#include <QScrollBar>

namespace carom::test {
namespace {

bool labelOf(Driver& user, const std::string& name) {
    return std::ranges::count(user.canvas.figure().labels, name, &Figure::Label::name) > 0;
}

QStringList headings(Driver& user) {
    QStringList texts;
    for (const DerivationSheet::Block& block : user.find<SheetView>().sheet().blocks())
        if (block.line->kind == Explanation::Line::Kind::Heading) texts << DerivationSheet::readableText(block);
    return texts;
}

void clickLine(Driver& user, const QString& text) {
    auto& view = user.find<SheetView>();
    const auto& blocks = view.sheet().blocks();
    const auto block =
        std::ranges::find(blocks, text, [](const DerivationSheet::Block& b) { return b.line->text; });
    QVERIFY(block != blocks.end());
    view.setCursorLine(static_cast<std::size_t>(block - blocks.begin()));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.toViewport().map(block->area.center()).toPoint());
    user.settle();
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
        const DerivationSheet::Block& block = view.sheet().blocks().at(3);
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
            return std::ranges::find_if(user.explanation.lines(),
                                        [](const Explanation::Line& line) {
                                            return line.open && line.kind == Explanation::Line::Kind::Row;
                                        })
                ->row;
        };
        clickLine(user, "The nearest edge");
        QVERIFY(user.explanation.lines().size() < 60);
        QVERIFY(openRow() == 249 || openRow() == 250);
        auto& view = user.find<SheetView>();
        const auto block = std::ranges::find_if(
            view.sheet().blocks(), [](const auto& b) { return b.line->kind == Explanation::Line::Kind::Row; });
        const std::size_t row = block->line->row;
        view.verticalScrollBar()->setValue(0);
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

    void aHeadingOpensItsStageAloneAndTheFigureFollows() {
        Driver user;
        QCOMPARE(headings(user),
                 QStringList({"The projection: t = 0.47", "The closest point: Q = (288, 206)",
                              "Gap or overlap: gap = 32.61", "The normal: n = (-0.4472, -0.8944)"}));
        QVERIFY(labelOf(user, "w") && !labelOf(user, "n"));
        clickLine(user, "The normal");
        QVERIFY(!labelOf(user, "w") && labelOf(user, "n") && labelOf(user, "Q"));
        user.drag({260, 150}, {280, 120});
        QVERIFY(!labelOf(user, "w") && labelOf(user, "n"));
    }

    void anImpactReadsAsWhenWhereAndTheBounce() {
        Driver user(corridor());
        user.key(Qt::Key_BracketRight);
        QCOMPARE(headings(user),
                 QStringList({"When: t = 1", "Where: P = (410, 200)", "The bounce: v' = (-100, 0)"}));
        QVERIFY(user.verdict().startsWith("It hits the face, and leaves at (-100, 0)."));
        clickLine(user, "When");
        const auto asksIfClosing = [&] {
            return std::ranges::count(user.explanation.lines(), "Is the ball closing in?",
                                      &Explanation::Line::text) > 0;
        };
        QVERIFY(!asksIfClosing());
        clickLine(user, "Show the routine steps (2)");
        QVERIFY(asksIfClosing());
        user.key(Qt::Key_BracketRight);
        QVERIFY(labelOf(user, "s") && !labelOf(user, "v'"));
    }

    void steppingStopsAtTheLastStep() {
        Driver user(corridor());
        user.key(Qt::Key_BracketRight);
        user.key(Qt::Key_PageDown, {}, 40);
        QCOMPARE(user.explanation.currentStep()->step->name, "v'");
        QVERIFY(!user.verdict().isEmpty());
    }

    void aPairThatWasNotAskedForGoesAndAnyCanBeCleared() {
        Driver user(Exercise{});
        user.document.add({{"a", Circle{{1, 1}, 1}}, {"b", Circle{{4, 1}, 1}}}, {});
        QVERIFY(user.document.pair());
        user.document.add({{"c", Circle{{8, 1}, 1}}}, {});
        QVERIFY(!user.document.pair() && user.canvas.figure().labels.empty());
        user.document.select({0, 2});
        user.key(Qt::Key_Escape);
        QVERIFY(user.document.pair());
        user.key(Qt::Key_Escape);
        QVERIFY(!user.document.pair());

        user.window.file().open(exerciseWith({Circle{{100, 100}, 10}, Circle{{200, 100}, 10}}));
        user.press("clearPair");
        user.window.file().open(user.window.file().toSave(user.canvas.camera().visible()));
        QVERIFY(!user.document.pair());
    }
};

const bool derivationPanelRegistered = registerSuite<DerivationPanelTest>();

} // namespace
} // namespace carom::test

#include "derivation_panel_test.moc"

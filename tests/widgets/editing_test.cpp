#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QSpinBox>

namespace carom::test {
namespace {

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachToolMakesItsShapeAndEveryEditUndoes() {
        Driver user(exerciseWith({}));
        const auto clicks = [&](Qt::Key tool, const Points& points) {
            user.key(tool);
            for (const Vec2 point : points) user.click(point);
        };
        clicks(Qt::Key_P, {{52, 48}});
        QVERIFY(user.newest() == Shape(Point{{50, 50}}));
        user.key(Qt::Key_L);
        user.drag({100, 100}, {200, 150});
        QVERIFY(user.newest() == Shape(Segment{{100, 100}, {200, 150}}));
        QCOMPARE(user.find<QLabel>("title").text(), "Point against segment");
        clicks(Qt::Key_C, {{300, 300}, {330, 340}});
        QVERIFY(user.newest() == Shape(Circle{{300, 300}, 50}));
        user.key(Qt::Key_R);
        user.drag({500, 300}, {400, 250});
        QVERIFY(user.newest() == Shape(Rect{{400, 250}, {100, 50}}));
        const Points concave{{300, 20}, {500, 20}, {500, 200}, {400, 120}, {300, 200}};
        clicks(Qt::Key_G, concave);
        user.click(concave[0]);
        QVERIFY(user.newest() == Shape(Polygon{concave}));
        const Points hole{{350, 40}, {450, 40}, {400, 90}};
        clicks(Qt::Key_H, hole);
        user.key(Qt::Key_Return);
        QVERIFY(user.newest() == Shape(Polygon{concave, {hole}}));
        clicks(Qt::Key_Y, {{20, 200}, {60, 260}, {90, 90}});
        user.key(Qt::Key_Backspace);
        user.doubleClick({100, 200});
        QVERIFY(user.newest() == Shape(Polyline{{{20, 200}, {60, 260}, {100, 200}}}));
        clicks(Qt::Key_T, {{20, 300}, {80, 300}, {50, 380}});
        QCOMPARE(vertexCount(user.newest()), 3U);
        user.key(Qt::Key_N);
        user.type("sides", "4");
        user.drag({180, 330}, {220, 330});
        QVERIFY(user.newest() == Shape(Polygon{{{220, 330}, {180, 370}, {140, 330}, {180, 290}}}));
        user.key(Qt::Key_B);
        user.drag({550, 100}, {570, 170});
        QVERIFY(user.newest() == Shape(Ball{{550, 100}, 10, {20, 70}}));

        user.document.setPair(ShapePair{0, 1});
        const Exercise drawn = user.document.exercise();
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.key(Qt::Key_Delete);
        QVERIFY(user.document.shapes().empty());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.document.exercise() == drawn);
        QCOMPARE(user.find<QLabel>("title").text(), "Point against segment");
        user.key(Qt::Key_Z, Qt::ControlModifier, 10);
        QVERIFY(user.document.shapes().empty() && !user.window.isWindowModified());
        user.key(Qt::Key_Y, Qt::ControlModifier, 10);
        QVERIFY(user.document.exercise() == drawn);
    }

    void escapeDropsAHalfDrawnShapeAndUndoesADrag() {
        Driver user;
        const Exercise before = user.document.exercise();
        user.key(Qt::Key_G);
        user.click({50, 50});
        user.key(Qt::Key_Escape, {}, 2);
        user.pull({260, 150}, {100, 100});
        QVERIFY(user.document.exercise() != before);
        user.key(Qt::Key_Escape);
        user.letGo({100, 100});
        QVERIFY(user.document.exercise() == before && user.document.undoStack().isClean());
    }

    /// A dialog or another window can take the release of the button.
    void aSecondPressEndsADragThatWasNeverLetGo() {
        Driver user(exerciseWith({Circle{{100, 100}, 30}, Circle{{400, 100}, 30}}));
        user.pull({100, 100}, {100, 300});
        // The pointer stays on the first circle until the press.
        user.pressAt({400, 100}, Qt::ShiftModifier);
        user.hover({500, 200});
        user.letGo({500, 200});
        QVERIFY(user.shape("a") == Shape(Circle{{100, 300}, 30}));
        QVERIFY(user.shape("b") == Shape(Circle{{400, 100}, 30}));
    }

    void aDragEndsWhenTheButtonIsFoundUp() {
        Driver user(exerciseWith({Circle{{100, 100}, 30}}));
        user.pull({100, 100}, {100, 300});
        user.letGoElsewhere();
        user.hover({500, 200});
        QVERIFY(user.shape("a") == Shape(Circle{{100, 300}, 30}));
    }

    void anotherEditEndsADrag() {
        Driver user(exerciseWith({Circle{{100, 100}, 30}}));
        user.pull({100, 100}, {100, 300});
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.hover({500, 200});
        user.letGo({500, 200});
        QVERIFY(user.shape("a") == Shape(Circle{{100, 100}, 30}));
        user.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(user.shape("a") == Shape(Circle{{100, 300}, 30}));

        user.pull({100, 300}, {200, 300});
        user.menu("lockShape");
        user.hover({300, 300});
        user.key(Qt::Key_Escape);
        QVERIFY(user.shape("a") == Shape(Circle{{200, 300}, 30}) && user.document.shapes()[0].locked);
    }

    void followingThePointerEndsADragOfAHandle() {
        Driver user;
        user.pull({500, 100}, {550, 60});
        user.workbench.setOption(&Options::following, true);
        user.hover({300, 200});
        user.workbench.setOption(&Options::following, false);
        const Exercise left = user.document.exercise();
        user.hover({100, 100});
        QVERIFY(user.document.exercise() == left);
    }

    void undoingAShapeBringsBackThePairBeforeIt() {
        Driver user;
        user.key(Qt::Key_P);
        user.click({50, 50});
        user.click({260, 150}, Qt::ShiftModifier);
        QCOMPARE(user.find<QLabel>("title").text(), "Point against circle");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.find<QLabel>("title").text(), "Segment against circle");
    }

    void aNumberTooLongForItsBoxIsRoundedUntilItIsEdited() {
        Driver user(exerciseWith({Circle{{1.23456789012e-9, 100}, 30}}));
        user.key(Qt::Key_J);
        auto& field = user.find<QLineEdit>("center.x");
        QVERIFY2(field.text().startsWith("≈1.2") && field.text().endsWith("9"), qPrintable(field.text()));
        QVERIFY(field.fontMetrics().horizontalAdvance(field.text()) < field.width());
        QCOMPARE(user.find<QLineEdit>("center.y").text(), "100");
        field.setFocus();
        QCOMPARE(field.text().toDouble(), 1.23456789012e-9);
        user.key(Qt::Key_Return);
        QVERIFY(field.text().startsWith("≈") && user.document.undoStack().isClean());
    }

    void handlesReshape() {
        Driver user;
        user.drag({500, 100}, {550, 60});
        QVERIFY(user.shape("line") == Shape(Segment{{100, 300}, {550, 60}}));
        user.click({260, 150});
        user.drag({290, 150}, {260, 100});
        QVERIFY(user.shape("circle") == Shape(Circle{{260, 150}, 50}));
        user.drag({360, 250}, {210, 340});
        QVERIFY(std::get<Ball>(user.shape("ball")).velocity == (Vec2{-100, -20}));
        QCOMPARE(user.document.undoStack().count(), 3);
    }

    void verticesAreInsertedAndRemoved() {
        Driver user(exerciseWith({Polygon{{{100, 100}, {300, 100}, {200, 300}}}}));
        user.click({200, 150});
        user.drag({200, 100}, {200, 50});
        QVERIFY(user.newest() == Shape(Polygon{{{100, 100}, {200, 50}, {300, 100}, {200, 300}}}));
        QCOMPARE(user.find<QSpinBox>("vertex").value(), 2);
        user.doubleClick({100, 100});
        user.doubleClick({300, 100});
        QVERIFY(user.newest() == Shape(Polygon{{{200, 50}, {300, 100}, {200, 300}}}));
    }

    void aRectangleTurnsAndKeepsItsOppositeCorner() {
        Driver user(exerciseWith({Rect{{300, 100}, {200, 100}}}));
        user.click({400, 150});
        user.drag({500 + 24 * user.canvas.camera().pixel(), 100}, {300, 300});
        QVERIFY(user.newest() == Shape(Rect{{300, 100}, {200, 100}, 90}));
        user.drag({300, 100}, {330, 150});
        QVERIFY(user.newest() == Shape(Rect{{330, 150}, {150, 130}, 90}));
    }

    void aBandSelectsManyAndTheyMoveTogether() {
        Driver user(
            exerciseWith({Circle{{100, 100}, 20}, Point{{200, 100}}, Point{{0.1, 0.7}}, Point{{500, 300}}}));
        user.drag({-20, -20}, {250, 150}, Qt::ShiftModifier);
        QCOMPARE(user.document.selection().size(), 3U);
        user.drag({100, 100}, {130, 200});
        user.key(Qt::Key_Up);
        QVERIFY(user.shape("c") == Shape(Point{{30.1, 110.7}}) && user.shape("d") == Shape(Point{{500, 300}}));
    }

    void withoutSnappingAMoveIsToThePixel() {
        Driver user(exerciseWith({Circle{{100, 100}, 20}}));
        user.key(Qt::Key_S);
        user.drag({100, 100}, {134, 166});
        VERIFY_NEAR(std::get<Circle>(user.newest()).center, {134, 166}, 1.5);
    }

    void theInspectorTakesExactValues() {
        Driver user;
        user.click({310, 360});
        for (const auto& [field, text] : {std::pair("center.x", "0.1"),
                                          {"velocity.y", "-1e3"},
                                          {"mass", "2,5"},
                                          {"restitution", "0.25"},
                                          {"name", "<b>puck"}})
            user.type(field, text);
        QVERIFY(user.document.shapes().at(3) ==
                (NamedShape{"<b>puck", Ball{{0.1, 360}, 14, {50, -1000}, 2.5}, 0.25}));
        user.type("restitution", "");
        QVERIFY(!user.document.shapes().at(3).restitution);

        user.click({500, 280});
        QTest::keyClick(&user.find<QSpinBox>("vertex"), Qt::Key_Up);
        user.type("points.y", "222");
        QVERIFY(std::get<Polygon>(user.shape("polygon")).points[1] == (Vec2{540, 222}));
        user.key(Qt::Key_Escape);
        user.type("gravity.y", "500");
        user.type("restitution", "0.5");
        QVERIFY(user.document.settings().gravity == (Vec2{0, 500}) && user.document.settings().restitution == 0.5);
    }

    void aBadValueIsRefusedWithItsCause() {
        Driver user;
        user.click({260, 150});
        user.type("radius", "-3");
        QCOMPARE(user.banner(), "Radius must be from 0 to 1000000000.");
        user.type("radius", "nan");
        QCOMPARE(user.banner(), "Radius: “nan” is not a number.");
        user.type("name", "line");
        QCOMPARE(user.banner(), "Another shape is already named “line”.");
        QVERIFY(user.document.undoStack().isClean());
    }

    void theViewPansZoomsAboutThePointerAndFits() {
        Driver user;
        const Camera fitted = user.canvas.camera();
        const QPointF pivot(200, 300);
        QWheelEvent wheel(pivot, pivot, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&user.window.view(), &wheel);
        VERIFY_NEAR(user.canvas.camera().scale / fitted.scale, 1.44, 1e-12);
        VERIFY_NEAR(user.canvas.camera().toWorld(pivot), fitted.toWorld(pivot), 1e-9);
        QWidget* viewport = &user.window.view();
        const Vec2 held = user.canvas.camera().toWorld({100, 100});
        QTest::mousePress(viewport, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(viewport, {150, 180});
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, {150, 180});
        VERIFY_NEAR(user.canvas.camera().toWorld({150, 180}), held, 1e-9);
        user.key(Qt::Key_0);
        QVERIFY(user.canvas.camera() == fitted);
    }

    void flippingTheAxisChangesNoNumber() {
        Driver user;
        const auto shapes = user.document.shapes();
        QVERIFY(user.pixelOf({0, 400}).y() > user.pixelOf({0, 0}).y());
        user.press("yDown");
        QVERIFY(user.pixelOf({0, 400}).y() < user.pixelOf({0, 0}).y());
        QVERIFY(user.document.shapes() == shapes);
        QCOMPARE(user.verdict(), "No collision. The gap is 32.61.");
    }

    void aVastWallIsDrawnUnderACloseZoom() {
        Exercise exercise =
            exerciseWith({Segment{{-1e9, 0}, {1e9, 0}}, Circle{{0, 1e8 + 0.5}, 1e8}, Point{{5, 5}}});
        exercise.view.area = Box{{-1, -1}, {1, 1}};
        Driver user(exercise);
        QVERIFY(std::min(user.colorAt({0.33, 0}).lightness(), user.colorAt({0.33, 0}, {0, -1}).lightness()) < 190);
        QVERIFY(user.colorAt({0.33, 0.53}) != Theme::light().paper &&
                user.colorAt({0.33, 0.47}) == Theme::light().paper);
    }

    void aRegionIsFilledWithBallsThatCutNothing() {
        Driver user;
        user.key(Qt::Key_M);
        user.type("count", "300");
        user.drag({10, 10}, {590, 390});
        QCOMPARE(user.playback.balls().size(), 301U);
        QVERIFY(std::ranges::count(user.canvas.balls().cutting(), true) == 0);
        user.type("mass", "3");
        QCOMPARE(std::get<Ball>(user.newest()).mass, 3);
    }

    void aBallThatStartsCuttingIsMarked() {
        Driver user;
        user.drag({310, 360}, {420, 140});
        user.settle();
        QCOMPARE(user.canvas.balls().legend().at(0).text, "Starts cutting an outline or a ball: 1");
    }
};

const bool editingRegistered = registerSuite<EditingTest>();

} // namespace
} // namespace carom::test

#include "editing_test.moc"

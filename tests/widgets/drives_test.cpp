// Casts, spin and driven walls, in the window.

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "widgets/debugger/run_data.h"

namespace carom::test {
namespace {

class DrivesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWallIsDrivenFromTheSecondPageOfValues() {
        Driver user(exerciseWith({Rect{{100, 100}, {100, 20}}, Ball{{500, 300}, 10}}));
        user.click({120, 110});
        user.press("valuesPage");
        user.type("velocity.x", "50");
        user.type("pivot.x", "100");
        user.type("oneWay.y", "1");
        user.type("breaksAfter", "1.5");
        user.type("reverseEvery", "2");
        QVERIFY(user.document.shapes()[0].drive == (Drive{{50, 0}, 0, Vec2{100, 110}, 2, Vec2{0, 1}, {}}));
        user.type("oneWay.y", "0");
        QVERIFY(!user.document.shapes()[0].drive.oneWay);

        user.drag({120, 105}, {140, 105});
        QVERIFY(user.document.shapes()[0].drive.pivot == (Vec2{120, 110}));
        user.playback.seek(Moment::at(3));
        user.settle();
        QVERIFY(user.colorAt({255, 110}) != user.colorAt({255, 210}));
        user.workbench.startFromHere();
        QVERIFY(user.shape("a") == Shape(Rect{{170, 100}, {100, 20}}));
        QCOMPARE(user.document.shapes()[0].drive.velocity, (Vec2{-50, 0}));
    }

    /// A quarter turn of the handle is a spin of 4.1.
    void handlesSetSpinAndVelocity() {
        Driver user(exerciseWith({Circle{{150, 200}, 60}, Ball{{400, 200}, 30}}));
        const double pixel = user.canvas.camera().pixel();
        user.click({400, 200});
        user.drag({400, 230 + 26 * pixel}, {300, 200});
        VERIFY_NEAR(std::get<Ball>(user.shape("b")).spin, 4, 0.3);
        QVERIFY(curvesOf(user.document, user.playback).spin);

        user.click({120, 200});
        user.drag({150, 200 + 40 * pixel}, {250, 200});
        user.drag(Vec2{150, 200} + 24 * pixel * heading(-60), {150, 100});
        VERIFY_NEAR(user.document.shapes()[0].drive.spin, -4, 0.3);
        QCOMPARE(user.document.shapes()[0].drive.velocity, (Vec2{0, -100}));
    }

    void aBrokenWallIsGoneUntilTheRunGoesBack() {
        Exercise scene = exerciseWith({Rect{{400, 150}, {60, 100}}, Ball{{300, 200}, 10, {100, 0}}});
        scene.shapes[0].drive.breaksAfter = 1;
        Driver user(scene);
        const QColor whole = user.colorAt({435, 175});
        user.playback.seek(Moment::at(1.5));
        user.settle();
        QVERIFY(user.playback.isGone(0));
        user.workbench.startFromHere();
        QCOMPARE(user.document.shapes().size(), 1U);
        QVERIFY(user.colorAt({435, 175}) != whole);
        user.document.undoStack().undo();
        QVERIFY(user.document.shapes() == scene.shapes);
    }

    void aCirclesMoveIsNotDrawnAsAVelocity() {
        Driver user(exerciseWith({Circle{{100, 200}, 20}, Segment{{300, 0}, {300, 400}}, Point{{550, 350}}}));
        user.key(Qt::Key_U);
        user.drag({100, 200}, {400, 200});
        user.workbench.sheet().open(1);
        const std::vector<Mark> marks = user.workbench.shown().allMarks();
        QVERIFY(marks.size() > 3);
        for (const Mark& mark : marks) QVERIFY(mark.meaning.dimension != Dimension::Speed);
    }

    void theCastToolsWriteRowsThatFollowTheScene() {
        Driver user(exerciseWith({Rect{{100, 200}, {40, 40}}, Segment{{0, 100}, {600, 100}}, Point{{550, 350}}}));
        const auto valueOfRow = [&](std::size_t row) {
            return asVector(user.workbench.sheet().result(row).value->value());
        };
        user.key(Qt::Key_U, Qt::ShiftModifier);
        user.drag({120, 220}, {320, 20});
        QCOMPARE(user.document.rows().at(1).formula, "slide(a, m)");
        VERIFY_NEAR(valueOfRow(1), Vec2{200, -100}, 1e-9);
        user.drag({105, 230}, {105, 280});
        VERIFY_NEAR(valueOfRow(1), Vec2{200, -150}, 1e-9);

        user.key(Qt::Key_U);
        user.drag({450, 300}, {450, 50});
        VERIFY_NEAR(valueOfRow(4), Vec2{0, -200}, 1e-9);
    }
};

const bool drivesRegistered = registerSuite<DrivesTest>();

} // namespace
} // namespace carom::test

#include "drives_test.moc"

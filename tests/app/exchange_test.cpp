#include "core/files/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "widgets/export/figure_file.h"
#include "widgets/style/progress.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QPrinter>
#include <QSvgRenderer>
#include <QThread>

namespace carom::test {
namespace {

constexpr auto twoShapes =
    "<svg><circle id='a' cx='30' cy='40' r='5'/><rect id='wall' width='9' height='4'/><text>Hi</text></svg>";

class ExchangeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() { saveBytes(twoShapes, m_folder.filePath("é.SVG")); }

    void anImportIsOneStepWithAReport() {
        Driver user{Exercise{}};
        user.answer({m_folder.filePath("é.SVG")});
        user.key(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(user.shape("a"), Shape(Circle{{30, 40}, 5}));
        QCOMPARE(user.document.settings().yAxis, YAxis::Down);
        VERIFY_CONTAINS(user.banner(), "Shapes imported: 2.\nText was skipped: 1");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.document.exercise() == Exercise{} && !user.window.isWindowModified());
    }

    void aMapsLayersAreChosenBeforeItIsImported() {
        saveBytes("<map tilewidth='10' tileheight='10' width='3' height='1'><tileset firstgid='1'/>"
                  "<layer name='Ground' width='3' height='1' visible='0'><data encoding='csv'>1,1,0</data></layer>"
                  "</map>",
                  m_folder.filePath("level.tmx"));
        Driver user{Exercise{}};
        // At first nothing collides, so the button does nothing.
        user.answer({m_folder.filePath("level.tmx"), "Import", "Ground (hidden)", "Import"});
        user.key(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(user.shape("Ground"), Shape(Polygon{{{0, 0}, {20, 0}, {20, 10}, {0, 10}}}));
    }

    void aDroppedFileJoinsTheSceneUnderNamesOfItsOwn() {
        Driver user(corridor());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_folder.filePath("é.SVG"))});
        const QPoint at = user.window.view().mapTo(&user.window, QPoint(200, 200));
        // Qt 6.4 takes only whole pixels here, and Qt 6.12 only fractions.
        const std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                         Qt::MouseButtons, Qt::KeyboardModifiers>,
                                 QPointF, QPoint>
            where = at;
        QDragEnterEvent enter(where, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(user.window.windowHandle(), &enter);
        QApplication::sendEvent(user.window.windowHandle(), &drop);
        QTRY_COMPARE(user.document.shapes().size(), 5U);
        QCOMPARE(user.shape("a_2"), Shape(Circle{{30, 40}, 5}));
        VERIFY_CONTAINS(user.banner(), "upside down");
    }

    void pastedCoordinatesAreJoinedAsAsked() {
        Driver user(corridor());
        QApplication::clipboard()->setText("x\ty\n0\t0\n1,5\t0\n0\t2\n");
        user.answer({"As a Polyline", "As a Polygon", "Cancel"});
        user.key(Qt::Key_V, Qt::ControlModifier, 3);
        const Points points{{0, 0}, {1.5, 0}, {0, 2}};
        QCOMPARE(user.shape("polyline1"), Shape(Polyline{points}));
        QCOMPARE(user.shape("polygon1"), Shape(Polygon{points}));
        QApplication::clipboard()->setText("hello");
        user.key(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(user.banner(), "The pasted text: no row holds two numbers");
        QCOMPARE(user.document.shapes().size(), 5U);
    }

    void shapesGoFromOneWindowToAnother() {
        Exercise exercise = corridor();
        exercise.shapes[2].restitution = 0.1 + 0.2;
        Driver first(exercise);
        first.key(Qt::Key_A, Qt::ControlModifier);
        first.key(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(first.document.shapes().empty());
        Driver second(exerciseWith({}));
        second.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(second.document.shapes() == exercise.shapes);
        second.key(Qt::Key_V, Qt::ControlModifier);
        const Vec2 offset = anchorOf(second.shape("a_2")) - anchorOf(second.shape("a"));
        QVERIFY(offset.x >= 10 && offset.x <= 30 && offset.y == -offset.x);
        QCOMPARE(second.shape("c_2"), translated(second.shape("c"), offset));
    }

    void theFigureGoesToTheClipboardWithOrWithoutItsSteps() {
        Driver user;
        const auto copied = [&] {
            user.menu("copyFigure");
            return QApplication::clipboard()->mimeData();
        };
        const QByteArray svg = copied()->data("image/svg+xml");
        QVERIFY(svg.contains("<circle") && !svg.contains("<image") &&
                QSvgRenderer(svg).viewBox().width() > user.window.view().width());
        QVERIFY(copied()->data("application/pdf").startsWith("%PDF") &&
                !copied()->data("application/pdf").contains("/Subtype /Image"));
        user.menu("withSteps");
        QCOMPARE(copied()->imageData().value<QImage>().size(), 2 * user.window.view().size());
        user.menu("paste");
        VERIFY_CONTAINS(user.banner(), "nothing to paste");
    }

    void thePrinterGetsOnePageOfLines() {
        Driver user;
        QPrinter printer;
        printer.setOutputFileName(m_folder.filePath("printed.pdf"));
        printFigure(user.canvas, true, printer);
        const QByteArray pdf = readBytes(m_folder.filePath("printed.pdf"));
        QVERIFY(pdf.contains("/Count 1") && pdf.size() > 10'000 && !pdf.contains("/Subtype /Image"));
    }

    void theDerivationGoesOutAsTextAndLatex() {
        Driver user(exerciseWith({Segment{{0, 0}, {100, 0}}, Circle{{25, 30}, 10}}));
        user.menu("copyText");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "2500 / 10000 = 0.25");
        user.menu("copyLatex");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), R"(\frac{2500}{10000} = 0.25)");
        user.answer({m_folder.filePath("steps")});
        user.menu("exportDerivation");
        QVERIFY(readBytes(m_folder.filePath("steps.tex")).startsWith(R"(\documentclass)"));
    }

    void longWorkCanBeCancelled() {
        Driver user;
        user.answer({"Cancel"});
        QVERIFY(!withProgress(user.window, "Waiting", [](const Meter& meter) {
            for (;; QThread::msleep(5)) meter.at(0.5);
        }));
    }

    void aCrowdOfShapesIsDrawnAndFollowsEdits() {
        std::vector<Shape> shapes(3000, Segment{{0, 0}, {10, 0}});
        shapes.emplace_back(Rect{{100, 100}, {100, 100}});
        Exercise exercise = exerciseOf(sceneWith(shapes));
        exercise.view.area = Box{{-30, -30}, {630, 430}};
        Driver user(exercise);
        const auto isShaded = [&](Vec2 point) {
            user.settle();
            user.settle();
            return user.colorAt(point) != user.colorAt({553, 353});
        };
        QVERIFY(isShaded({153, 153}));
        user.drag({150, 150}, {350, 150});
        user.key(Qt::Key_Escape);
        QVERIFY(isShaded({353, 153}) && !isShaded({153, 153}));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isShaded({153, 153}) && !isShaded({353, 153}));
    }
};

const bool exchangeRegistered = registerSuite<ExchangeTest>();

} // namespace

} // namespace carom::test

#include "exchange_test.moc"

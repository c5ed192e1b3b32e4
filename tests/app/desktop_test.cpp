#include "core/files/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/help/manual.h"
#include "widgets/inspector/shape_list.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QSplitter>
#include <QStatusBar>

namespace carom::test {
namespace {

class DesktopTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theSelectionTurnsAsOne() {
        const Exercise exercise = exerciseWith({Rect{{100, 100}, {200, 100}}, Ball{{450, 150}, 10, {30, 0}}});
        Driver user(exercise);
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.answer({"OK"});
        user.menu("turnBy");
        // A quarter turn about (250, 150), the mean of four corners and a centre.
        QCOMPARE(user.shape("a"), Shape(Rect{{300, 0}, {200, 100}, 90}));
        QCOMPARE(user.shape("b"), Shape(Ball{{250, 350}, 10, {0, 30}}));
        user.key(Qt::Key_R, Qt::ControlModifier, 6);
        VERIFY_NEAR(anchorOf(user.shape("b")), {450, 150}, 1e-9);
        QCOMPARE(std::get<Rect>(user.shape("a")).angle, 0);
    }

    void shiftDrawsInStepsOfFifteenDegrees() {
        Driver user(exerciseWith({}));
        user.key(Qt::Key_L);
        user.click({100, 100});
        user.click({276, 196}, Qt::ShiftModifier);
        VERIFY_NEAR(std::get<Segment>(user.newest()).to, {100 + 100 * std::sqrt(3), 200}, 1e-9);
        user.key(Qt::Key_L);
        user.click({300, 100});
        user.click({404, 193}, Qt::ShiftModifier);
        QCOMPARE(std::get<Segment>(user.newest()).to, (Vec2{400, 200}));
    }

    void theListRenamesHidesLocksAndColours() {
        Driver user(corridor());
        user.openTab("Shapes");
        auto& list = user.find<ShapeList>();
        const auto clickCell = [&](int row, int column, Qt::KeyboardModifiers modifiers = {}) {
            const QRect cell = list.visualRect(list.model()->index(row, column));
            QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers, {cell.left() + 10, cell.center().y()});
        };
        clickCell(2, ShapeModel::Name);
        clickCell(0, ShapeModel::Name, Qt::ControlModifier);
        QCOMPARE(user.document.pair(), (ShapePair{2, 0}));
        user.click({410, 300});
        QCOMPARE(list.selectionModel()->selectedRows().at(0).row(), 1);

        list.setFocus();
        user.key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "wall");
        user.key(Qt::Key_Return);
        clickCell(1, ShapeModel::Locked);
        user.drag({410, 300}, {500, 300});
        user.key(Qt::Key_Delete);
        VERIFY_CONTAINS(user.banner(), "wall is locked");
        QCOMPARE(user.shape("wall"), corridor().shapes[1].shape);

        user.window.findChildren<QAction*>("color").at(3)->trigger();
        QVERIFY(user.colorAt({410, 50}).green() > user.colorAt({410, 50}).red() + 60);
        clickCell(1, ShapeModel::Shown);
        QVERIFY(user.colorAt({410, 53}).lightness() > 200);
        user.key(Qt::Key_BracketRight);
        QCOMPARE(user.playback.time(), 1);
        user.document.undoStack().setIndex(0);
        QVERIFY(user.document.shapes() == corridor().shapes);
    }

    void aTeachersRenameReachesThePage() {
        Driver user;
        user.window.files().open(CAROM_SOURCE "/tests/data/lessons/line-circle.carom");
        user.window.file().goTo(1);
        user.menu("editLesson");
        user.document.select({1});
        user.settle();
        user.type("name", "disc");
        const Page& page = user.window.file().page();
        QVERIFY(page.view.pair->back() == "disc" && page.locked.back() == "disc" &&
                page.ranges[0].value == "disc.center.x");
        QCOMPARE(user.window.file().lesson().pages[0].view.pair->back(), "circle");
    }

    void aDuplicateIsSelectedBesideItsOriginal() {
        Driver user(corridor());
        user.click({300, 200});
        user.key(Qt::Key_D, Qt::ControlModifier, 2);
        QCOMPARE(user.document.selection(), ShapeIndices{4});
        const auto x = [&](const char* id) { return anchorOf(user.shape(id)).x; };
        QVERIFY(x("c_2") > x("c") && x("c_3") > x("c_2"));
    }

    void recentFilesAndTheLayoutAreRemembered() {
        saveExercise(corridor(), m_folder.filePath("R&D.carom"));
        int usual = 0;
        {
            Driver user;
            user.window.files().open(m_folder.filePath("R&D.carom"));
            user.menu("new");
            usual = user.find("panels").width();
            user.find<QSplitter>("panes").setSizes({0, 500, 800});
            user.menu("presenting");
            QVERIFY(user.window.close());
        }
        Driver user{Driver::Relaunch{}};
        QVERIFY(user.find("panels").width() > usual + 100 && user.window.statusBar()->isVisible());
        auto* recent = user.window.findChild<QMenu*>("recent");
        Q_EMIT static_cast<QMenu*>(recent->parent())->aboutToShow();
        recent->actions().at(0)->trigger();
        QVERIFY(user.document.shapes() == corridor().shapes);
        user.menu("resetLayout");
        QVERIFY(user.find("panels").width() <= usual);
    }

    void aPresentationIsLargerAndStillWorks() {
        Driver user(exerciseWith({Segment{{0, 0}, {100, 0}}, Circle{{300, 200}, 50}}));
        const int usual = user.find<QLabel>("title").fontMetrics().height();
        user.key(Qt::Key_F11);
        QVERIFY(user.window.isFullScreen() && user.find<QLabel>("title").fontMetrics().height() > 1.4 * usual);
        VERIFY_NEAR(1.5 * user.canvas.camera().size.width(), user.window.view().width(), 1.5);
        user.key(Qt::Key_0);
        user.drag({300, 200}, {200, 100});
        QCOMPARE(anchorOf(user.shape("b")), (Vec2{200, 100}));
        user.key(Qt::Key_F11);
        QCOMPARE(user.find<QLabel>("title").fontMetrics().height(), usual);
    }

    void aPresentationShowsAllThatWasInSight() {
        Driver user(exerciseWith({Segment{{0, 0}, {100, 0}}, Circle{{300, 200}, 50}}));
        user.click({300, 200});
        user.window.view().zoom(1.2);
        const Camera before = user.canvas.camera();
        const QSize windowSize = user.window.size();
        user.key(Qt::Key_F11);
        user.settle();
        const Box shown = user.canvas.camera().visible().grown(before.pixel());
        QVERIFY(shown.contains(before.visible().low) && shown.contains(before.visible().high));
        user.key(Qt::Key_F11);
        // A window manager would do this.
        user.window.resize(windowSize);
        user.settle();
        VERIFY_NEAR(magnitude(user.canvas.camera().center - before.center), 0, before.pixel());
        VERIFY_NEAR(user.canvas.camera().scale, before.scale, before.scale / 100);
    }

    void everyFontIsItsUsualSizeAfterAPresentation() {
        Driver user;
        user.menu("showCode");
        QList<std::pair<QPointer<QWidget>, int>> usual;
        for (QWidget* widget : user.window.findChildren<QWidget*>())
            if (widget->isVisible()) usual.emplace_back(widget, widget->fontMetrics().height());
        user.key(Qt::Key_F11, {}, 2);
        user.settle();
        QStringList changed;
        for (const auto& [widget, height] : usual)
            if (widget && widget->fontMetrics().height() != height)
                changed << QString("%1 in %2")
                               .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className());
        QCOMPARE(changed.join(", "), QString());
    }

    void aPresentationLeavesTheLessonItsRoom() {
        const auto lessonWidth = [](int presses) {
            Driver user;
            const QSize windowSize = user.window.size();
            user.key(Qt::Key_F11, {}, presses);
            user.window.resize(windowSize);
            user.window.file().open(loadExercise(CAROM_SOURCE "/tests/data/lessons/length.carom").exercise, true);
            user.settle();
            return user.find<QWidget>("lesson").width();
        };
        const int usual = lessonWidth(0);
        QCOMPARE(lessonWidth(2), usual);
    }

    void theKeyboardStaysInTheLesson() {
        Driver user;
        user.window.file().open(loadExercise(CAROM_SOURCE "/tests/data/lessons/length.carom").exercise, true);
        user.settle();
        const auto focused = [&] { return user.window.focusWidget()->objectName(); };
        const auto press = [&](Qt::Key key) { QTest::keyClick(user.window.focusWidget(), key); };
        user.find("nextPage").setFocus();
        press(Qt::Key_Return);
        QTRY_COMPARE(focused(), "answer");
        press(Qt::Key_Tab);
        QCOMPARE(focused(), "check");

        user.find("nextPage").setFocus();
        press(Qt::Key_Return);
        QTRY_COMPARE(focused(), "choice1");
        press(Qt::Key_Space);
        user.find("check").setFocus();
        press(Qt::Key_Space);
        QTRY_COMPARE(focused(), "another");
    }

    void noKeyHasTwoMeaningsAndTheSheetListsThem() {
        Driver user;
        QList<QKeySequence> keys;
        for (const QAction* action : user.window.findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts())
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
            keys << action->shortcuts();
        }
        user.menu("shortcuts");
        const QString sheet = user.find("shortcutSheet").findChild<QTextBrowser*>()->toPlainText().simplified();
        for (const char* line :
             {"Ctrl+D Duplicate", "L Line segment", "Space Play or Pause", "F7 Find a Counterexample"})
            VERIFY_CONTAINS(sheet, line);
    }

    void theManualHasEveryPageAndItsLinksLeadSomewhere() {
        Manual manual;
        const QStringList pages = QDir(":/docs").entryList({"*.md"});
        QCOMPARE(manual.findChild<QListWidget*>()->count(), pages.size());
        for (const QString& page : pages) {
            for (const auto& link : QRegularExpression(R"(\]\(([\w-]*\.md)?#([\w-]+)\)|\]\(([\w.-]+)\))")
                                        .globalMatch(readBytes(":/docs/" + page))) {
                const QString target = link.captured(1) + link.captured(3);
                const QString text =
                    QString::fromUtf8(readBytes(CAROM_SOURCE "/docs/" + (target.isEmpty() ? page : target)));
                QVERIFY2(link.captured(2).isEmpty() ||
                             text.toLower().replace(' ', '-').contains("#-" + link.captured(2)),
                         qPrintable(link.captured()));
            }
        }
        manual.follow(QUrl("lessons.md#text"));
        VERIFY_CONTAINS(manual.findChild<QTextBrowser*>()->toPlainText(), "Text is Markdown");
        VERIFY_CONTAINS(manual.findChild<QTextBrowser*>()->toPlainText(), "[[ramp|the slope]]");
    }
};

const bool desktopRegistered = registerSuite<DesktopTest>();

} // namespace

} // namespace carom::test

#include "desktop_test.moc"

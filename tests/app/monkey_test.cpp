#include "core/io/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace carom::test {
namespace {

/// Does at random all that a user can do to a scene without opening another.
class Monkey {
public:
    Monkey(Driver& user, std::uint64_t seed) : m_user(user), m_random(seed) {}

    /// Any but those that open a dialog or another file, and the slowest.
    QList<QAction*> actions() const {
        static const QStringList leftAlone{"new",
                                           "open",
                                           "standardExample",
                                           "saveAs",
                                           "import",
                                           "exportFigure",
                                           "exportDerivation",
                                           "print",
                                           "quit",
                                           "turnBy",
                                           "browseLessons",
                                           "browseGallery",
                                           "editLesson",
                                           "stepToTask",
                                           "worksheet",
                                           "grade",
                                           "exportCases",
                                           "manual",
                                           "shortcuts",
                                           "about",
                                           "aboutQt",
                                           "findCounterexample",
                                           "exportImpacts",
                                           "exportCurves",
                                           "exportHistogram",
                                           "resetLayout",
                                           "presenting",
                                           "dark",
                                           "copyFigure"};
        QList<QAction*> all = m_user.window.findChildren<QAction*>();
        all.removeIf([](const QAction* action) {
            const bool reachable =
                action->isEnabled() && std::ranges::any_of(action->associatedObjects(), [](const QObject* owner) {
                    const auto* widget = static_cast<const QWidget*>(owner);
                    return widget->isEnabled() && (widget->isVisible() || widget->inherits("QMenu"));
                });
            return !reachable || action->objectName().isEmpty() || leftAlone.contains(action->objectName());
        });
        return all;
    }

    void act() {
        const std::size_t choice = m_random.below(100);
        if (choice < 30)
            mouse();
        else if (choice < 55)
            key();
        else if (choice < 82)
            pick(actions())->trigger();
        else if (choice < 88)
            type();
        else if (choice < 92)
            choose();
        else if (choice < 95)
            m_user.playback.elapse(m_random.between(0, 0.3));
        else
            m_random.below(3) == 0 ? m_user.document.undoStack().redo() : m_user.document.undoStack().undo();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <class List>
    List::value_type pick(const List& list) {
        return *std::next(list.begin(),
                          static_cast<std::ptrdiff_t>(m_random.below(static_cast<std::size_t>(list.size()))));
    }

    template <class Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = m_user.window.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : pick(widgets);
    }

    /// Often on a shape's vertex or centre, where there is something to take hold of.
    Vec2 point() {
        const auto& shapes = m_user.document.shapes();
        const Camera& camera = m_user.canvas.camera();
        const Vec2 anywhere =
            camera.toWorld({m_random.between(0, camera.size.width()), m_random.between(0, camera.size.height())});
        if (shapes.empty() || m_random.below(2) == 0) return anywhere;
        const Shape shape = pick(shapes).shape;
        const Vec2 on = discOf(shape) ? discOf(shape)->center : pick(ringsOf(shape).front());
        return camera.visible().contains(on) ? on : anywhere;
    }

    Qt::KeyboardModifiers modifiers() {
        return pick(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier});
    }

    /// Presses and releases come apart, so that anything else may happen in the middle of a drag.
    void mouse() {
        const Vec2 from = point();
        const Vec2 to = point();
        switch (m_random.below(6)) {
        case 0: return m_user.pull(from, to, modifiers());
        case 1: return m_user.letGo(to);
        case 2: return m_user.doubleClick(from);
        case 3: return m_user.drag(from, from, modifiers());
        default: return m_user.drag(from, to, modifiers());
        }
    }

    void key() {
        m_user.window.view().setFocus();
        const Qt::Key key = pick(std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_Return, Qt::Key_Return,
                                            Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Space, Qt::Key_BracketRight,
                                            Qt::Key_BracketLeft, Qt::Key_Period, Qt::Key_PageDown, Qt::Key_V,
                                            Qt::Key_V, Qt::Key_B, Qt::Key_G, Qt::Key_J, Qt::Key_0});
        QTest::keyClick(m_user.window.windowHandle(), key, modifiers());
    }

    void type() {
        if (auto* field = anyVisible<QLineEdit>()) {
            field->selectAll();
            QTest::keyClicks(field, pick(std::array{"0", "1", "-3", "0,5", "12", "250", "1e-9", "x", "a"}));
            QTest::keyClick(field, Qt::Key_Return);
        }
    }

    void choose() {
        if (auto* table = anyVisible<QTableView>())
            QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers(),
                              QPointF(m_random.between(1, 370), m_random.between(1, 120)).toPoint());
        // The choice of a function's shapes is part of the code, which has an undo of its own.
        if (auto* box = anyVisible<QComboBox>(); box && !box->objectName().startsWith("argument"))
            QTest::keyClick(box, m_random.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
    }

    Driver& m_user;
    Random m_random;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingEverythingRestoresTheFirstFile_data() {
        QTest::addColumn<int>("seed");
        const int seeds =
            qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 5;
        for (int seed = 1; seed <= seeds; ++seed) QTest::addRow("seed %d", seed) << seed;
    }

    void undoingEverythingRestoresTheFirstFile() {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        const QString path = folder.filePath("table.carom");
        Exercise first = exerciseWith({Rect{{0, 0}, {600, 400}}, Circle{{200, 200}, 40},
                                       Polygon{{{350, 100}, {500, 120}, {420, 250}}}, Segment{{50, 80}, {250, 40}},
                                       Ball{{100, 300}, 12, {180, 40}}, Ball{{400, 330}, 15, {-90, 0}}},
                                      {0, -200}, 0.8);
        first.code = {"const f = (a, b, c, d, x, y, r) => dist(a, b, x, y) <= r;", "f"};
        saveExercise(first, path);
        Driver user;
        user.window.files().open(path);
        // With nothing to answer with, any dialog fails the test.
        user.answer({});
        QApplication::clipboard()->clear();

        Monkey monkey(user, static_cast<std::uint64_t>(seed));
        for (int step = 0; step < 1000; ++step) monkey.act();
        user.playback.play(Direction::Paused);
        user.menu("save");
        QVERIFY(loadExercise(path).exercise.shapes == user.document.shapes());
        QVERIFY(user.document.undoStack().index() > 20);

        user.document.undoStack().setIndex(0);
        user.menu("save");
        // Where the scene is being looked at from is saved, and is no edit.
        Exercise last = loadExercise(path).exercise;
        last.view = first.view;
        QCOMPARE(serialise(last), serialise(first));
    }
};

const bool registered = registerSuite<MonkeyTest>();

} // namespace

} // namespace carom::test

#include "monkey_test.moc"

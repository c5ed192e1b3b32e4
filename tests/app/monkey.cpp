#include "tests/app/monkey.h"

#include "tests/support/rows.h"
#include "tests/support/suite.h"

#include "widgets/debugger/timeline.h"
#include "widgets/definitions/row_list.h"
#include "widgets/derivation/sheet_view.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPaintEngine>
#include <QPainter>
#include <QRadioButton>
#include <QScreen>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

namespace carom::test {

Exercise monkeysTable() {
    Exercise exercise = exerciseWith({Rect{{0, 0}, {600, 400}}, Circle{{200, 200}, 40},
                                      Polygon{{{350, 100}, {500, 120}, {420, 250}}}, Segment{{50, 80}, {250, 40}},
                                      Ball{{100, 300}, 12, {180, 40}}, Ball{{400, 330}, 15, {-90, 0}}},
                                     {0, -200}, 0.8);
    exercise.code = {"const f = (a, b, c, d, x, y, r) => dist(a, b, x, y) <= r;", "f"};
    return withRows({"P = (300, 300)", "u = (80, 120)", "Q = closest(d, P)"}, exercise);
}

void addSeeds(int usual) {
    QTest::addColumn<int>("seed");
    for (const int seed : seeds(usual)) QTest::addRow("seed %d", seed) << seed;
}

Monkey::Monkey(Driver& user, std::uint64_t seed, QStringList leftAlone)
    : m_user(user), m_random(seed), m_leftAlone(std::move(leftAlone)) {
    // Those that open a dialog or another file, and the slowest.
    m_leftAlone += QString("new open standardExample saveAs import exportFigure exportDerivation print quit turnBy "
                           "takeCourse browseLessons browseGallery browseExercises addReady worksheet grade "
                           "gradeZip exportCases manual shortcuts about aboutQt "
                           "findCounterexample exportImpacts exportCurves exportHistogram resetLayout presenting "
                           "dark copyFigure openCode saveFault browseGlossary practiseMistakes")
                       .split(' ');
    QApplication::clipboard()->clear();
    m_user.playback.setClocked(false);
}

Monkey::~Monkey() {
    m_user.playback.play(Direction::Paused);
    m_user.playback.setClocked(true);
}

template <class List>
List::value_type Monkey::pick(const List& list) {
    return *std::next(list.begin(),
                      static_cast<std::ptrdiff_t>(m_random.below(static_cast<std::size_t>(list.size()))));
}

template <class Widget>
Widget* Monkey::anyVisible() {
    QList<Widget*> widgets = m_user.window.findChildren<Widget*>();
    // These are part of the code, which has an undo of its own.
    static const QStringList ofCode{"codeKind", "argument1", "argument2", "returns", "call", "eitherTouch"};
    widgets.removeIf([](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || ofCode.contains(widget->objectName());
    });
    return widgets.isEmpty() ? nullptr : pick(widgets);
}

void Monkey::act() {
    const std::size_t choice = m_random.below(100);
    if (choice < 30)
        mouse();
    else if (choice < 52)
        key();
    else if (choice < 77)
        pick(reachable(m_user.window.findChildren<QAction*>()))->trigger();
    else if (choice < 79)
        contextMenu();
    else if (choice < 85)
        type();
    else if (choice < 89)
        choose();
    else if (choice < 92)
        clickPanel();
    else if (choice < 95)
        m_user.playback.elapse(m_random.between(0, 0.3));
    else
        m_random.below(3) == 0 ? m_user.document.undoStack().redo() : m_user.document.undoStack().undo();
    if (m_user.playback.busy() || m_user.playback.direction() != Direction::Paused) m_user.playback.elapse(0.02);
    // A game has a clock of its own, so it gets only a moment at a time.
    if (GamePlayer& game = m_user.workbench.game(); game.direction() != Direction::Paused) {
        game.elapse(0.1);
        game.play(Direction::Paused);
    }
    // Left to itself, this waits for a pause.
    m_user.workbench.sheet().tryClaims();
    // The learner's code answers from another process, in its own time.
    do QApplication::processEvents();
    while (m_user.workbench.trial().busy() || m_user.workbench.game().busy());
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool Monkey::canvasIsFresh() const {
    CanvasView& view = m_user.window.view();
    CanvasScene& shown = m_user.canvas;
    // A change of layout takes a turn of the event loop for each level of widgets.
    for (int turn = 0; turn < 4; ++turn) QApplication::processEvents();
    CanvasScene fresh(m_user.workbench);
    fresh.setCamera(shown.camera());
    fresh.setTool(shown.tool());
    fresh.setDragging(shown.dragging());
    // A drag keeps the scale and the close-up that it began with, and the maps are filled in bit by bit.
    const auto hasHistory = [](const Illustration& drawn) {
        return drawn.closeUp || drawn.arrows.pixelsPerSpeed > 0 || drawn.arrows.seconds != 1;
    };
    const bool held = shown.dragging() && (hasHistory(shown.illustration()) || hasHistory(fresh.illustration()));
    if (held || m_user.workbench.options().regionMap) return true;

    const QRect area(view.mapTo(&m_user.window, QPoint()), view.size());
    const QImage window = view.screen()->grabWindow(m_user.window.winId()).toImage();
    QImage onScreen = window.copy(area);
    // Dashes and smoothing depend on where a line is clipped, so it is painted where the window paints it.
    QImage wanted(window.size(), window.format());
    wanted.paintEngine()->setSystemClip(area);
    QPainter painter(&wanted);
    painter.translate(area.topLeft());
    fresh.paint(painter);
    if (const auto* banner = view.findChild<Banner*>(); banner->isVisible()) {
        painter.fillRect(banner->geometry(), Qt::black);
        QPainter(&onScreen).fillRect(banner->geometry(), Qt::black);
    }
    painter.end();
    wanted = wanted.copy(area);
    // Blending in another order may round another way.
    const bool same =
        onScreen == wanted || std::ranges::equal(std::span(onScreen.constBits(), onScreen.sizeInBytes()),
                                                 std::span(wanted.constBits(), wanted.sizeInBytes()),
                                                 [](int a, int b) { return std::abs(a - b) <= 2; });
    return same;
}

QStringList Monkey::staleControls() const {
    const auto offered = [this] {
        QApplication::processEvents();
        QStringList names;
        for (const QWidget* widget : m_user.window.findChildren<QWidget*>())
            if (widget->isVisible() && widget->isEnabled() && !widget->objectName().startsWith("qt_"))
                names << widget->objectName();
        for (const QAction* action : m_user.window.findChildren<QAction*>())
            if (action->isEnabled()) names << action->objectName();
        names.removeAll(QString());
        names.sort();
        return names;
    };
    const QStringList before = offered();
    Q_EMIT m_user.workbench.stagingChanged();
    QStringList stale;
    std::ranges::set_symmetric_difference(before, offered(), std::back_inserter(stale));
    return stale;
}

QList<QAction*> Monkey::reachable(QList<QAction*> actions) const {
    actions.removeIf([this](const QAction* action) {
        const bool shown = std::ranges::any_of(action->associatedObjects(), [](const QObject* owner) {
            const auto* widget = qobject_cast<const QWidget*>(owner);
            return widget && widget->isEnabled() && (widget->isVisible() || widget->inherits("QMenu"));
        });
        return !shown || !action->isEnabled() || action->objectName().isEmpty() ||
               m_leftAlone.contains(action->objectName());
    });
    return actions;
}

/// Often on a shape's vertex or centre, where there is something to take hold of.
Vec2 Monkey::point() {
    const auto& shapes = m_user.document.shapes();
    const Camera& camera = m_user.canvas.camera();
    const Vec2 anywhere = camera.toWorld(placeIn(m_user.window.view()));
    if (shapes.empty() || m_random.below(2) == 0) return anywhere;
    const Shape shape = pick(shapes).shape;
    const Vec2 on = discOf(shape) ? discOf(shape)->center : pick(ringsOf(shape).front());
    return camera.visible().contains(on) ? on : anywhere;
}

QPoint Monkey::placeIn(const QWidget& widget) {
    return QPointF{m_random.between(1, widget.width()), m_random.between(1, widget.height())}.toPoint();
}

Qt::KeyboardModifiers Monkey::modifiers() {
    return pick(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier});
}

/// Presses, moves and releases come apart, so that anything else may happen in the middle of a drag.
void Monkey::mouse() {
    const Vec2 from = point();
    const Vec2 to = point();
    const Qt::KeyboardModifiers held = modifiers();
    switch (m_random.below(12)) {
    case 0:
    case 1: return m_user.pull(from, to, held);
    case 2: return m_user.pressAt(from, held);
    case 3: return m_user.hover(to);
    case 4: return m_user.letGo(to);
    case 5: return m_user.letGoElsewhere();
    case 6: return m_user.doubleClick(from);
    case 7:
    case 8: return m_user.drag(from, from, held);
    default: return m_user.drag(from, to, held);
    }
}

void Monkey::contextMenu() {
    const QPoint at = m_user.pixelOf(point());
    QWidget* viewport = &m_user.window.view();
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, viewport->mapToGlobal(at));
    QApplication::sendEvent(viewport, &event);
    QWidget* menu = QApplication::activePopupWidget();
    menu->close();
    pick(reachable(menu->actions()))->trigger();
}

void Monkey::key() {
    m_user.window.view().setFocus();
    const Qt::Key key =
        pick(std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace,
                        Qt::Key_Space, Qt::Key_BracketRight, Qt::Key_BracketLeft, Qt::Key_Period, Qt::Key_PageDown,
                        Qt::Key_V, Qt::Key_V, Qt::Key_B, Qt::Key_G, Qt::Key_U, Qt::Key_J, Qt::Key_0});
    QTest::keyClick(m_user.window.windowHandle(), key, modifiers());
}

void Monkey::type() {
    if (auto* field = anyVisible<QLineEdit>()) {
        field->selectAll();
        QTest::keyClicks(
            field, pick(std::array{"0", "1", "-3", "0,5", "12", "250", "1e-9", "x", "a", "1/3", "u = (90, 60)",
                                   "k = 2", "k u", "|u| > 5", "e.velocity = u", "closest(b, u)"}));
        QTest::keyClick(field, Qt::Key_Return);
    }
}

void Monkey::choose() {
    if (auto* table = anyVisible<QTableView>()) {
        const QPoint at = QPointF{m_random.between(1, 370), m_random.between(1, 120)}.toPoint();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers(), at);
    }
    if (auto* box = anyVisible<QComboBox>())
        QTest::keyClick(box, m_random.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
}

void Monkey::clickPanel() {
    if (auto* sheet = anyVisible<SheetView>()) {
        // Left to itself, it scrolls by the clock.
        sheet->verticalScrollBar()->setValue(static_cast<int>(m_random.below(400)));
        QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {}, placeIn(*sheet->viewport()));
    }
    if (auto* timeline = anyVisible<Timeline>(); timeline && m_random.below(2) == 0)
        QTest::mouseClick(timeline, Qt::LeftButton, {}, placeIn(*timeline));
    if (auto* rows = anyVisible<RowList>())
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, placeIn(*rows->viewport()));
    if (auto* box = anyVisible<QCheckBox>()) box->click();
    if (auto* choice = anyVisible<QRadioButton>()) choice->click();
}

} // namespace carom::test

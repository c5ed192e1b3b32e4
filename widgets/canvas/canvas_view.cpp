#include "widgets/canvas/canvas_view.h"

#include "widgets/style/controls.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace carom {

CanvasView::CanvasView(Workbench& workbench) : m_canvas(new CanvasScene(workbench)) {
    m_canvas->setParent(this);
    setNames(this, "canvas", tr("Canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(320, 240);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(m_canvas, &CanvasScene::changed, this, qOverload<>(&QWidget::update));
    connect(&workbench.document(), &Document::replaced, this,
            [this, &workbench] { frame(workbench.document().exercise().view.area); });
    const GamePlayer& game = workbench.game();
    connect(&game, &GamePlayer::areaWanted, this, [this, &game] {
        frame({});
        if (game.isSteered()) setFocus();
    });
    connect(&game, &Player::stateChanged, this, [this, &game] {
        if (game.showsSketch() != (m_tool == &m_gameTool)) setTool(m_chosenTool);
        if (m_tool) afterTool();
    });
    // Undo in the middle of a drag can take the dragged shape away.
    connect(&workbench.document(), &Document::listChanged, this, [this] {
        if (!m_tool) return;
        m_tool->cancel();
        afterTool();
    });
}

void CanvasView::setTool(Tool* tool) {
    if (m_tool) m_tool->cancel();
    m_chosenTool = tool;
    m_tool = tool && m_canvas->workbench().game().showsSketch() ? &m_gameTool : tool;
    m_canvas->setTool(m_tool);
    if (tool) afterTool();
}

void CanvasView::frame(const std::optional<carom::Box>& area) {
    m_framedArea = area;
    area ? m_canvas->setCamera(m_canvas->camera().fitted(*area, 0)) : m_canvas->fit();
    m_framedCamera = m_canvas->camera();
    // With nothing to fit, shapes that are drawn later must not make the view jump at a resize.
    if (!area && !m_canvas->workbench().game().started() && m_canvas->workbench().document().shapes().empty() &&
        m_canvas->workbench().document().rows().empty())
        m_framedArea = m_framedCamera.visible();
}

void CanvasView::zoom(double factor) {
    m_canvas->setCamera(m_canvas->camera().zoomed(factor, m_canvas->camera().frame().center()));
}

bool CanvasView::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress ||
                       event->type() == QEvent::KeyRelease;
    if (isKey && m_gameTool.steer(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    // Backspace takes back a vertex here, before it can mean Delete to the window.
    if (event->type() == QEvent::ShortcutOverride && m_tool && m_tool->engaged()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::StyleChange && m_magnification != magnification()) fitCameraToWidget();
    if (event->type() == QEvent::Leave) m_canvas->workbench().shown().setLit({});
    return QWidget::event(event);
}

void CanvasView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.scale(m_magnification, m_magnification);
    m_canvas->paint(painter);
}

void CanvasView::resizeEvent(QResizeEvent* /*event*/) {
    fitCameraToWidget();
}

void CanvasView::fitCameraToWidget() {
    if (m_magnification != magnification()) {
        // A presentation leaves room for far fewer of the camera's pixels, and must not cut off what was in sight.
        if (m_canvas->camera() != m_framedCamera) frame(m_canvas->camera().visible());
        m_magnification = magnification();
    }
    const QSizeF size = (QSizeF(this->size()) / magnification() + QSizeF(0.499, 0.499)).toSize();
    Camera camera = m_canvas->camera();
    const bool framed = camera == m_framedCamera;
    // The top left corner stays, so that nothing moves under the pointer when a bar comes or goes.
    const QSizeF growth = size - camera.size;
    camera = camera.panned(-QPointF(growth.width(), growth.height()) / 2);
    camera.size = size;
    m_canvas->setCamera(camera);
    if (framed) frame(m_framedArea);
}

Mouse CanvasView::mouseOf(const QMouseEvent& event) const {
    const QPointF pixel = event.position() / magnification();
    return {pixel, m_canvas->camera().toWorld(pixel), event.modifiers(), event.buttons().testFlag(Qt::LeftButton)};
}

void CanvasView::afterTool() {
    setCursor(m_panFrom ? Qt::ClosedHandCursor : m_tool->cursor());
    m_canvas->update();
    Q_EMIT toolUsed();
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    m_framedCamera = {};
    if (event->button() == Qt::MiddleButton) m_panFrom = mouseOf(*event).pixel;
    if (event->button() == Qt::LeftButton) m_tool->press(mouseOf(*event));
    afterTool();
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return mousePressEvent(event);
    m_tool->doubleClick(mouseOf(*event));
    afterTool();
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    const Mouse mouse = mouseOf(*event);
    if (m_panFrom)
        m_canvas->setCamera(m_canvas->camera().panned(mouse.pixel - *std::exchange(m_panFrom, mouse.pixel)));
    else
        m_tool->move(mouse);
    Workbench& workbench = m_canvas->workbench();
    const bool hovering = !mouse.held && !m_panFrom && !workbench.options().following;
    workbench.shown().setLit(hovering ? m_canvas->illustration().quantityAt(mouse.pixel) : std::string());
    Q_EMIT pointerMoved(mouse.at);
    afterTool();
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) m_panFrom.reset();
    if (event->button() == Qt::LeftButton) m_tool->release(mouseOf(*event));
    afterTool();
}

void CanvasView::wheelEvent(QWheelEvent* event) {
    const Camera& camera = m_canvas->camera();
    m_canvas->setCamera(
        camera.zoomed(std::pow(1.2, event->angleDelta().y() / 120.0), event->position() / magnification()));
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !m_tool->engaged())
        Q_EMIT escaped();
    else if (!m_tool->key(event->key(), event->modifiers()))
        event->ignore();
    setAccessibleDescription(m_tool->prompt());
    afterTool();
}

void CanvasView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QPointF pixel = QPointF(event->pos()) / magnification();
    // From the keyboard, the menu is about the selection and not about what happens to be in the middle.
    if (event->reason() == QContextMenuEvent::Mouse)
        m_tool->fillMenu(*menu, {pixel, m_canvas->camera().toWorld(pixel), event->modifiers()});
    afterTool();
    menu->addSeparator();
    Q_EMIT menuRequested(*menu);
    menu->popup(event->globalPos());
}

} // namespace carom

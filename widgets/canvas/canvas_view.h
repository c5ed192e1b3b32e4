#pragma once

#include "widgets/canvas/canvas_scene.h"
#include "widgets/canvas/game_tool.h"

#include <QWidget>

namespace carom {

/// Shows the canvas, pans and zooms it, and passes the left button and the keys to the current tool.
class CanvasView : public QWidget {
    Q_OBJECT

public:
    explicit CanvasView(Workbench& workbench);

    CanvasScene& canvas() { return *m_canvas; }
    /// While a sketch is shown, the game's own tool takes its place.
    void setTool(Tool* tool);
    QString prompt() const { return m_tool->prompt(); }

    /// Shows this area, or fits all where there is none; and again at each resize, until the user pans or zooms.
    void frame(const std::optional<carom::Box>& area);
    void zoom(double factor);

Q_SIGNALS:
    void pointerMoved(carom::Vec2 at);
    /// The tool has had an event, so its prompt may have changed.
    void toolUsed();
    /// Escape was pressed with nothing half done.
    void escaped();
    /// A chance to add to the context menu.
    void menuRequested(QMenu& menu);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Mouse mouseOf(const QMouseEvent& event) const;
    void afterTool();
    void fitCameraToWidget();

    CanvasScene* m_canvas;
    GameTool m_gameTool{m_canvas->workbench().game(), m_canvas->camera()};
    Tool* m_chosenTool = nullptr;
    Tool* m_tool = nullptr;
    std::optional<QPointF> m_panFrom;
    std::optional<carom::Box> m_framedArea;
    Camera m_framedCamera;
    double m_magnification = 1;
};

} // namespace carom

#pragma once

#include "widgets/canvas/surface.h"

#include <QGraphicsItem>

// The scene's coordinates are the view's pixels, and items map the user's units through the camera as they paint.
// Qt's own transforms pass through integers, which cannot hold a wall 1e9 long under a close zoom.

namespace carom {

class CanvasScene;

/// Covers the view, for whatever is painted in one go.
class LayerItem : public QGraphicsItem {
public:
    LayerItem(const CanvasScene& canvas, std::function<void(const Surface&)> paint)
        : m_canvas(canvas), m_paint(std::move(paint)) {}

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const CanvasScene& m_canvas;
    std::function<void(const Surface&)> m_paint;
};

} // namespace carom

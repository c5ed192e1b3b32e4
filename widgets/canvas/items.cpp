#include "widgets/canvas/items.h"

#include "widgets/canvas/canvas_scene.h"

namespace carom {

QRectF LayerItem::boundingRect() const {
    return m_canvas.camera().frame();
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    m_paint(Surface(*painter, m_canvas.camera(), m_canvas.theme()));
}

} // namespace carom

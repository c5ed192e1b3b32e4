#include "widgets/canvas/items.h"

#include "widgets/canvas/canvas_scene.h"

namespace carom {

QRectF ShapeItem::boundingRect() const {
    const auto& shapes = m_canvas.workbench().document().shapes();
    if (m_index >= shapes.size()) return {};
    const Camera& camera = m_canvas.camera();
    return camera.toScreen(boundsOf(shapes[m_index].shape)).adjusted(-6, -6, 6, 6).intersected(camera.frame());
}

void ShapeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const Document& document = m_canvas.workbench().document();
    const Theme& theme = m_canvas.theme();
    const auto pair = m_canvas.workbench().featured();
    const bool featured = pair && (pair->front() == m_index || pair->back() == m_index);
    const bool selected = document.isSelected(m_index);
    const Shape& shape = document.shapes()[m_index].shape;
    const Surface surface(*painter, m_canvas.camera(), theme);
    // One shape alone shows that it is selected by its handles.
    if (selected && (document.selection().size() > 1 || std::holds_alternative<Point>(shape)))
        surface.shape(shape, solidPen(withAlpha(theme.blue, 50), 7));
    const bool hit = featured && m_canvas.workbench().showsHit();
    const QColor color = hit ? theme.red : featured || selected ? theme.blue : theme.outline;
    double width = m_canvas.isCrowded() && !featured ? 1 : 1.8;
    if (hit) width = 2.4;
    if (std::holds_alternative<Point>(shape)) width = hit ? 10 : 4;
    surface.shape(shape, solidPen(color, width), withAlpha(color, featured ? 26 : 32));
}

QRectF LayerItem::boundingRect() const {
    return m_canvas.camera().frame();
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    m_paint(Surface(*painter, m_canvas.camera(), m_canvas.theme()));
}

} // namespace carom

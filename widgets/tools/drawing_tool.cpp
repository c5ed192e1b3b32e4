#include "widgets/tools/drawing_tool.h"

#include "core/io/wording.h"

namespace carom {
namespace {

/// In pixels.
constexpr double leastDrag = 6;
constexpr double closingReach = 8;

} // namespace

void DrawingTool::press(const Mouse& mouse) {
    m_pressedAt = mouse.pixel;
    take(mouse);
}

void DrawingTool::move(const Mouse& mouse) {
    m_mouse = mouse;
}

void DrawingTool::release(const Mouse& mouse) {
    if (taken() == 1 && lengthOf(mouse.pixel - m_pressedAt) >= leastDrag) take(mouse);
}

void DrawingTool::doubleClick(const Mouse& mouse) {
    press(mouse);
    if (taken() >= count().least) finish();
}

void DrawingTool::take(const Mouse& mouse) {
    m_mouse = mouse;
    const Vec2 point = snapping().point(mouse.at);
    const bool closes =
        taken() >= 3 && lengthOf(m_canvas.camera().toScreen(m_points.front()) - mouse.pixel) <= closingReach;
    if (closes && !hasInside(shapeOf(m_points))) m_points.push_back(m_points.front());
    if (!closes && (m_points.empty() || point != m_points.back() || acceptsRepeat())) m_points.push_back(point);
    if (closes || taken() == count().most) finish();
}

void DrawingTool::finish() {
    commit(std::exchange(m_points, {}));
    m_done();
}

void DrawingTool::commit(const Points& points) {
    const Shape shape = shapeOf(points);
    document().add({{.shape = shape}}, tr("Add %1").arg(Wording::shapeKind(shape).toLower()));
}

bool DrawingTool::key(int key, Qt::KeyboardModifiers /*modifiers*/) {
    if (!engaged()) return false;
    if (key == Qt::Key_Escape)
        m_points.clear();
    else if (key == Qt::Key_Backspace || key == Qt::Key_Delete)
        m_points.pop_back();
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && taken() >= count().least)
        finish();
    else
        return false;
    return true;
}

void DrawingTool::cancel() {
    m_points.clear();
    m_mouse.reset();
}

void DrawingTool::paint(const Surface& surface) const {
    if (!m_mouse) return;
    const Theme& theme = surface.theme();
    const Camera& camera = surface.camera();
    Points points = m_points;
    points.push_back(snapping().point(m_mouse->at));
    const Shape shape = shapeOf(points);
    surface.shape(shape, dashedPen(theme.blue, 1.6), withAlpha(theme.blue, 22));
    if (const auto* ball = std::get_if<Ball>(&shape))
        surface.arrow({camera.toScreen(ball->center), camera.toScreen(ball->center + ball->velocity)},
                      solidPen(theme.blue, 1.6));
    for (const Vec2 point : points)
        surface.dot(camera.toScreen(point), 3.5, theme.paper, solidPen(theme.blue, 1.5));
    surface.caption(camera.toScreen(points.back()) + QPointF(12, 18), vectorText(points.back(), 10),
                    theme.quietInk);
}

} // namespace carom

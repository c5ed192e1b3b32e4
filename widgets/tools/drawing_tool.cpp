#include "widgets/tools/drawing_tool.h"

#include "core/reports/wording.h"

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
    m_byKeys = false;
}

void DrawingTool::release(const Mouse& mouse) {
    if (taken() == 1 && lengthOf(mouse.pixel - m_pressedAt) >= leastDrag) take(mouse);
}

void DrawingTool::doubleClick(const Mouse& mouse) {
    press(mouse);
    if (taken() >= m_recipe.least) finish();
}

void DrawingTool::take(const Mouse& mouse) {
    m_mouse = mouse;
    const Vec2 point = aim();
    const bool closes =
        taken() >= 3 && lengthOf(m_canvas.camera().toScreen(m_points.front()) - mouse.pixel) <= closingReach;
    if (closes && !hasInside(m_recipe.shapeOf(m_points, snapping()))) m_points.push_back(m_points.front());
    m_pointed.resize(taken());
    m_pointed.push_back(mouse.at);
    if (!closes && (m_points.empty() || point != m_points.back() || m_recipe.acceptsRepeat))
        m_points.push_back(point);
    if (closes || isComplete()) finish();
}

void DrawingTool::finish() {
    commit(Points(m_points));
    m_points.clear();
    m_done();
}

void DrawingTool::commit(const Points& points) {
    const Shape shape = m_recipe.shapeOf(points, snapping());
    document().add({{"", shape}}, tr("Add %1").arg(Wording::shapeKind(shape).toLower()));
}

Vec2 DrawingTool::aim() const {
    return m_points.empty() ? snapping().point(m_mouse->at) : snapping().pointFrom(m_points.back(), m_mouse->at);
}

void DrawingTool::moveCrosshair(Vec2 step) {
    Camera camera = m_canvas.camera();
    const Vec2 at = snapping().vector(m_mouse.value_or(Mouse{.at = camera.center}).at + step);
    if (!camera.frame().adjusted(20, 20, -20, -20).contains(camera.toScreen(at))) camera.center += step;
    m_canvas.setCamera(camera);
    m_mouse = {camera.toScreen(at), at};
    m_byKeys = true;
}

bool DrawingTool::key(int key, Qt::KeyboardModifiers modifiers) {
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!arrowWay(key).isNull()) {
        moveCrosshair(keyStep(m_canvas.camera(), arrowWay(key), modifiers));
        return true;
    }
    // Enter places a point, and on the last point again it finishes.
    if (enter && (!engaged() || (m_byKeys && (aim() != m_points.back() || m_recipe.acceptsRepeat)))) {
        moveCrosshair({});
        press(Mouse(*m_mouse));
        m_byKeys = true;
        return true;
    }
    if (!engaged()) return false;
    if (key == Qt::Key_Escape)
        m_points.clear();
    else if (key == Qt::Key_Backspace || key == Qt::Key_Delete)
        m_points.pop_back();
    else if (enter && taken() >= m_recipe.least)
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
    points.push_back(aim());
    if (m_byKeys)
        for (const QPointF arm : {QPointF(16, 0), QPointF(0, 16)})
            surface.line({camera.toScreen(aim()) - arm, camera.toScreen(aim()) + arm}, solidPen(theme.ink, 1.2));
    const Shape shape = m_recipe.shapeOf(points, snapping());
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

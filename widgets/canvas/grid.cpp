#include "widgets/canvas/grid.h"

#include "widgets/model/numbers.h"
#include "widgets/style/shaped_text.h"

namespace carom {
namespace {

std::vector<double> multiples(RoundStep step, double low, double high) {
    const double first = std::ceil(low / step.length());
    std::vector<double> values;
    for (int i = 0; i < 2000 && step.times(first + i) <= high; ++i) values.push_back(step.times(first + i));
    return values;
}

void paintGrid(const Surface& surface) {
    const Camera& camera = surface.camera();
    const Theme& theme = surface.theme();
    const Box view = camera.visible();
    QPainter& painter = surface.painter();
    const QSize size = camera.size.toSize();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRect({}, size), theme.paper);
    const auto rule = [&](const std::vector<double>& xs, const std::vector<double>& ys, const QColor& color) {
        for (const double x : xs)
            painter.fillRect(qFloor(camera.toScreen(Vec2{x, 0}).x()), 0, 1, size.height(), color);
        for (const double y : ys)
            painter.fillRect(0, qFloor(camera.toScreen(Vec2{0, y}).y()), size.width(), 1, color);
    };
    const auto ruleEvery = [&](RoundStep step, const QColor& color) {
        rule(multiples(step, view.low.x, view.high.x), multiples(step, view.low.y, view.high.y), color);
    };
    ruleEvery(GridSteps::of(camera).minor, theme.minorGrid);
    ruleEvery(GridSteps::of(camera).major, theme.majorGrid);
    ruleEvery({1, 30}, withAlpha(theme.outline, 110));
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void GridLayer::paint(const Surface& surface) {
    QPainter& painter = surface.painter();
    if (painter.device()->devType() != QInternal::Widget) return paintGrid(surface);
    const double density = surface.density();
    if (m_camera != surface.camera() || m_theme != &surface.theme() || m_picture.devicePixelRatio() != density) {
        m_camera = surface.camera();
        m_theme = &surface.theme();
        m_picture = QImage((m_camera.size * density).toSize(), QImage::Format_ARGB32_Premultiplied);
        m_picture.setDevicePixelRatio(density);
        QPainter recorder(&m_picture);
        paintGrid(Surface(recorder, m_camera, *m_theme));
    }
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(QPoint(), m_picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void paintGridNumbers(const Surface& surface) {
    const Camera& camera = surface.camera();
    const Box view = camera.visible();
    const RoundStep step = GridSteps::of(camera).major;
    QPainter& painter = surface.painter();
    painter.setFont(textFont(11));
    painter.setPen(surface.theme().quietInk);
    double free = 24;
    for (const double x : multiples(step, view.low.x, view.high.x)) {
        const double left = std::floor(camera.toScreen(Vec2{x, 0}).x()) + 4;
        const QStaticText text = shapedText(numberText(x, 14), painter.font());
        if (left < free) continue;
        painter.drawStaticText(QPointF(left, 3), text);
        free = left + text.size().width() + 10;
    }
    for (const double y : multiples(step, view.low.y, view.high.y))
        if (const double top = std::floor(camera.toScreen(Vec2{0, y}).y()) - 14; top > 17)
            drawShaped(painter, {5, top}, numberText(y, 14));
}

} // namespace carom

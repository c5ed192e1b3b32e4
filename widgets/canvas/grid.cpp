#include "widgets/canvas/grid.h"

#include "widgets/document/numbers.h"

namespace carom {
namespace {

std::vector<double> multiples(RoundStep step, double low, double high) {
    const double first = std::ceil(low / step.length());
    std::vector<double> values;
    for (int i = 0; i < 2000 && step.times(first + i) <= high; ++i) values.push_back(step.times(first + i));
    return values;
}

} // namespace

void paintGrid(const Surface& surface) {
    const Camera& camera = surface.camera();
    const Theme& theme = surface.theme();
    const Box view = camera.visible();
    QPainter& painter = surface.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(camera.frame(), theme.paper);
    const auto rule = [&](const std::vector<double>& xs, const std::vector<double>& ys, const QColor& color) {
        for (const double x : xs)
            painter.fillRect(QRectF(std::floor(camera.toScreen(Vec2{x, 0}).x()), 0, 1, camera.size.height()),
                             color);
        for (const double y : ys)
            painter.fillRect(QRectF(0, std::floor(camera.toScreen(Vec2{0, y}).y()), camera.size.width(), 1), color);
    };
    const auto ruleEvery = [&](RoundStep step, const QColor& color) {
        rule(multiples(step, view.low.x, view.high.x), multiples(step, view.low.y, view.high.y), color);
    };
    ruleEvery(GridSteps::of(camera).minor, theme.minorGrid);
    ruleEvery(GridSteps::of(camera).major, theme.majorGrid);
    ruleEvery({1, 30}, withAlpha(theme.outline, 110));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintGridNumbers(const Surface& surface) {
    const Camera& camera = surface.camera();
    const Box view = camera.visible();
    const RoundStep step = GridSteps::of(camera).major;
    QPainter& painter = surface.painter();
    painter.setFont(textFont(11));
    painter.setPen(surface.theme().quietInk);
    const QFontMetricsF metrics(painter.font());
    double free = 24;
    for (const double x : multiples(step, view.low.x, view.high.x)) {
        const double left = std::floor(camera.toScreen(Vec2{x, 0}).x()) + 4;
        const QString text = numberText(x, 14);
        if (left < free) continue;
        painter.drawText(QPointF(left, 14), text);
        free = left + metrics.horizontalAdvance(text) + 10;
    }
    for (const double y : multiples(step, view.low.y, view.high.y))
        if (const double baseline = std::floor(camera.toScreen(Vec2{0, y}).y()) - 3; baseline > 28)
            painter.drawText(QPointF(5, baseline), numberText(y, 14));
}

} // namespace carom

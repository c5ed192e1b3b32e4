#include "widgets/canvas/arrow_scales.h"

#include "widgets/canvas/figure.h"
#include "widgets/model/numbers.h"

#include <QFontMetricsF>
#include <QPainter>

namespace carom {
namespace {

/// In pixels.
constexpr double shortestUnit = 28;
constexpr double leastLongestArrow = 50;
constexpr double sampleGap = 8;

/// The most pixels to a unit at which every arrow of the dimension fits; 0 where none has a length.
double fittingScale(const std::vector<Mark>& marks, Dimension dimension, const Camera& camera, double mostPixels,
                    bool inView) {
    const QRectF room = camera.frame().adjusted(16, 28, -16, -16);
    double longest = 0;
    double scale = infinity;
    for (const Mark& mark : marks) {
        const auto* arrow = std::get_if<mark::Pointer>(&mark.figure);
        if (!arrow || mark.meaning.dimension != dimension || arrow->vector == Vec2{}) continue;
        longest = std::max(longest, length(arrow->vector));
        const QPointF from = camera.toScreen(arrow->from);
        const QLineF full(from, from + mostPixels * directionOf(camera.along(arrow->vector)));
        const double pixels =
            inView && room.contains(from) ? clipped(full, room).value_or(full).length() : mostPixels;
        scale = std::min(scale, pixels / length(arrow->vector));
    }
    return longest == 0 ? 0 : std::max(scale, std::min(2 * leastLongestArrow, mostPixels) / longest);
}

double roundedDown(double value) {
    const RoundStep above = RoundStep::atLeast(value * (1 + 1e-9));
    return above.length() / (above.digit == 5 ? 2.5 : 2);
}

} // namespace

ArrowScales ArrowScales::toFit(const std::vector<Mark>& marks, const Camera& camera, double mostPixels,
                               bool inView) {
    ArrowScales scales{.pixelsPerForce =
                           fittingScale(marks, Dimension::Force, camera, std::min(mostPixels, 130.0), inView)};
    const double most = fittingScale(marks, Dimension::Speed, camera, mostPixels, inView) / camera.scale;
    if (most <= 0 || !std::isfinite(most)) return scales;
    // A second is kept while it will do, as a ball's own arrow has that scale where there are no marks.
    if (inView)
        scales.seconds = most >= 1 && most <= mostPixels / leastLongestArrow ? 1 : roundedDown(most);
    else
        scales.seconds = most;
    scales.pixelsPerSpeed = scales.seconds * camera.scale;
    return scales;
}

std::optional<double> ArrowScales::pixelsFor(Dimension dimension, const Camera& camera) const {
    if (dimension == Dimension::Speed) return pixelsPerSpeed;
    if (dimension == Dimension::Force) return pixelsPerForce;
    const bool fits =
        camera.scale >= shortestUnit && camera.scale <= 0.35 * std::min(camera.size.width(), camera.size.height());
    return fits ? std::optional(camera.scale) : std::nullopt;
}

ArrowKey::ArrowKey(const ArrowScales& scales, bool hasDirections, const QRectF& frame) {
    for (const auto& [text, scale] : {std::pair(tr("a speed of %1"), scales.pixelsPerSpeed),
                                      std::pair(tr("a force of %1"), scales.pixelsPerForce)}) {
        if (scale == 0) continue;
        const double amount = RoundStep::atLeast(shortestUnit / scale).length();
        m_samples.push_back({text.arg(numberText(amount)), amount * scale});
    }
    if (hasDirections) m_samples.push_back({tr("direction only"), shortestUnit, false});
    if (m_samples.empty()) return;
    double width = 0;
    for (const Sample& sample : m_samples)
        width += sample.pixels + QFontMetricsF(textFont(12)).horizontalAdvance(sample.text) + 3 * sampleGap;
    m_area = {std::floor(frame.right() - width - 6), frame.bottom() - 28, width, 22};
}

void ArrowKey::paint(const Surface& surface) const {
    if (m_samples.empty()) return;
    const Theme& theme = surface.theme();
    QPainter& painter = surface.painter();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.paper, 225));
    painter.drawRoundedRect(m_area, 5, 5);
    painter.setFont(textFont(12));
    QPointF at(m_area.left() + sampleGap, m_area.center().y());
    for (const Sample& sample : m_samples) {
        const QLineF arrow(at, at + QPointF(sample.pixels, 0));
        sample.toScale ? surface.arrow(arrow, solidPen(theme.quietInk, 1.6))
                       : paintDirection(surface, arrow, theme.quietInk);
        painter.setPen(theme.quietInk);
        painter.drawText(arrow.p2() + QPointF(sampleGap, 4), sample.text);
        at.rx() += sample.pixels + QFontMetricsF(painter.font()).horizontalAdvance(sample.text) + 3 * sampleGap;
    }
}

} // namespace carom

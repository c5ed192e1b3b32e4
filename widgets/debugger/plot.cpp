#include "widgets/debugger/plot.h"

#include "widgets/canvas/surface.h"
#include "widgets/model/numbers.h"

#include <QMouseEvent>

namespace carom {

QSize Plot::minimumSizeHint() const {
    return {0, qRound((isEmpty() ? 24 : 96) * magnification())};
}

void Plot::showCurves(const QString& title, std::vector<Curve> curves, double cursor) {
    m_title = title;
    const bool wasEmpty = isEmpty();
    m_curves = std::move(curves);
    if (isEmpty() != wasEmpty) updateGeometry();
    m_cursor = cursor;
    // With zero in the range, a constant's rounding cannot be blown up to look like a change.
    m_range = {{0, 0}, {std::max(cursor, 1.0), 0}};
    for (const Curve& curve : m_curves)
        for (const Vec2 point : curve.points) m_range.include(point);
    if (m_range.size().y == 0) m_range.high.y = 1;
    QStringList values;
    for (const Curve& curve : m_curves) values << QString("%1 %2").arg(curve.name, numberText(curve.now)).trimmed();
    setAccessibleName(title);
    setAccessibleDescription(values.join("; "));
    update();
}

void Plot::showHistogram(const QString& title, Histogram histogram) {
    m_title = title;
    if (isEmpty()) updateGeometry();
    m_histogram = std::move(histogram);
    m_range = {{0, 0},
               {m_histogram.binWidth * static_cast<double>(m_histogram.counts.size()),
                static_cast<double>(std::max<std::size_t>(std::ranges::max(m_histogram.counts), 1))}};
    setAccessibleName(title);
    update();
}

QRectF Plot::chartArea() const {
    // Never empty, even before the layout has made room: the axes' steps are lengths divided by its size.
    return {QPointF(52, 26), (QSizeF(size()) / magnification() - QSizeF(64, 44)).expandedTo({10, 10})};
}

QPointF Plot::toScreen(Vec2 point) const {
    const QRectF area = chartArea();
    const Vec2 offset = point - m_range.low;
    return {area.left() + offset.x / m_range.size().x * area.width(),
            area.bottom() - offset.y / m_range.size().y * area.height()};
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (m_curves.empty()) return;
    const double x = event->position().x() / magnification();
    Q_EMIT timeChosen(m_range.high.x * std::clamp((x - chartArea().left()) / chartArea().width(), 0.0, 1.0));
}

void Plot::paintAxes(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const QRectF area = chartArea();
    painter.setFont(textFont(10));
    painter.setPen(theme.quietInk);
    const RoundStep up =
        RoundStep::atLeast(std::max(m_range.size().y * 17 / area.height(), m_curves.empty() ? 1 : 1e-300));
    for (int i = qCeil(m_range.low.y / up.length()); up.times(i) <= m_range.high.y; ++i) {
        const double y = std::floor(toScreen({0, up.times(i)}).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), i == 0 ? theme.outline : theme.majorGrid);
        const double value = up.times(i);
        painter.drawText(QRectF(0, y - 7, area.left() - 5, 14), Qt::AlignRight | Qt::AlignVCenter,
                         std::abs(value) < 1e6 ? numberText(value) : QLocale().toString(value, 'g', 3));
    }
    const RoundStep across = RoundStep::atLeast(m_range.size().x * 50 / area.width());
    for (int i = 0; across.times(i) <= m_range.high.x; ++i) {
        const QString text =
            m_curves.empty() ? numberText(across.times(i)) : tr("%1 s").arg(numberText(across.times(i)));
        painter.drawText(QRectF(toScreen({across.times(i), 0}).x() - 30, area.bottom() + 2, 60, 14),
                         Qt::AlignCenter, text);
    }
}

/// Each column of pixels keeps only its least and greatest value, however many samples fall in it.
void Plot::paintCurve(QPainter& painter, const Curve& curve, const QPen& pen) const {
    QPolygonF path;
    for (auto first = curve.points.begin(); first != curve.points.end();) {
        const double end = toScreen(*first).x() + 1;
        const auto last = std::partition_point(first + 1, curve.points.end(),
                                               [&](Vec2 point) { return toScreen(point).x() < end; });
        const auto [low, high] = std::ranges::minmax_element(first, last, {}, &Vec2::y);
        path << toScreen(*std::min(low, high));
        if (low != high) path << toScreen(*std::max(low, high));
        first = last;
    }
    painter.setPen(pen);
    painter.drawLines(linesThrough(path));
}

/// Curves differ in weight as well as in colour.
QPen Plot::penOfCurve(std::size_t index) {
    const Theme& theme = Theme::current();
    return std::array{solidPen(theme.blue, 2.8), solidPen(theme.orange, 1.9), solidPen(theme.green, 1.2),
                      solidPen(theme.purple, 1.6)}
        .at(index);
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.scale(magnification(), magnification());
    if (!isEmpty()) paintAxes(painter);
    for (std::size_t bin = 0; bin < m_histogram.counts.size(); ++bin) {
        const double low = m_histogram.binWidth * static_cast<double>(bin);
        painter.fillRect(QRectF(toScreen({low, static_cast<double>(m_histogram.counts[bin])}),
                                toScreen({low + m_histogram.binWidth, 0}) - QPointF(1, 0)),
                         withAlpha(theme.blue, 170));
    }
    if (!m_curves.empty())
        painter.fillRect(
            QRectF(std::floor(toScreen({m_cursor, 0}).x()), chartArea().top(), 1, chartArea().height()), theme.ink);

    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < m_curves.size(); ++i) paintCurve(painter, m_curves[i], penOfCurve(i));
    paintKey(painter);
}

void Plot::paintKey(QPainter& painter) const {
    const QFont titleFont = textFont(12, QFont::DemiBold);
    const QFontMetricsF metrics(textFont(11));
    const double sample = m_curves.size() > 1 ? 13 : 0;
    std::vector<std::pair<double, QString>> entries;
    double x = QFontMetricsF(titleFont).horizontalAdvance(m_title) + 2;
    for (const Curve& curve : m_curves) {
        entries.emplace_back(x + 10, QString("%1 %2").arg(curve.name, numberText(curve.now)).trimmed());
        x += 10 + sample + metrics.horizontalAdvance(entries.back().second);
    }
    // A number that is cut short reads as another number.
    const double shrink = std::min(1.0, width() / magnification() / (x + 2));
    painter.scale(shrink, shrink);
    painter.setFont(titleFont);
    painter.setPen(Theme::current().ink);
    painter.drawText(QPointF(0, 15), m_title);
    painter.setFont(textFont(11));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto& [left, text] = entries[i];
        painter.setPen(penOfCurve(i));
        if (sample > 0) painter.drawLine(QPointF(left, 11), QPointF(left + 9, 11));
        painter.drawText(QPointF(left + sample, 15), text);
    }
}

} // namespace carom

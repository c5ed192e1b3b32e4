#pragma once

#include "widgets/canvas/surface.h"

namespace carom {

struct LegendEntry {
    std::function<void(const Surface&, QPointF)> paintSample; ///< About 14 pixels across, around the point.
    QString text;
};
using Legend = std::vector<LegendEntry>;

/// In the top right corner, as balls come to rest at the bottom.
inline void paintLegend(const Surface& surface, const Legend& legend) {
    if (legend.empty()) return;
    QPainter& painter = surface.painter();
    const QFontMetricsF metrics(textFont(12));
    double width = 0;
    for (const LegendEntry& entry : legend) width = std::max(width, metrics.horizontalAdvance(entry.text));
    QRectF box(0, 0, std::ceil(width) + 42, 20.0 * static_cast<double>(legend.size()) + 8);
    box.moveTopRight(surface.camera().frame().topRight() + QPointF(-8.5, 22.5));
    painter.setPen(surface.theme().border);
    painter.setBrush(withAlpha(surface.theme().paper, 235));
    painter.drawRoundedRect(box, 5, 5);
    QPointF at = box.topLeft() + QPointF(16, 14);
    for (const LegendEntry& entry : legend) {
        entry.paintSample(surface, at);
        painter.setFont(textFont(12));
        painter.setPen(surface.theme().ink);
        painter.drawText(at + QPointF(16, 4), entry.text);
        at.ry() += 20;
    }
}

/// One line at the bottom, above the buttons that it is about.
inline void paintNotice(const Surface& surface, const QString& text) {
    QPainter& painter = surface.painter();
    painter.setFont(textFont(13, QFont::Medium));
    const QRectF pill(44, surface.camera().size.height() - 38, painter.fontMetrics().horizontalAdvance(text) + 24,
                      28);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(surface.theme().ink, 225));
    painter.drawRoundedRect(pill, 14, 14);
    painter.setPen(surface.theme().paper);
    painter.drawText(pill, Qt::AlignCenter, text);
}

} // namespace carom

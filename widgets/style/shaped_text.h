#pragma once

#include <QPainter>
#include <QStaticText>

namespace carom {

/// Plain text, ready to paint in `font`, and wrapped if it is wider than `mostWidth`. It is cached: shaping a
/// sentence costs more than typesetting a formula, and from frame to frame most text stays the same.
QStaticText shapedText(const QString& text, const QFont& font, double mostWidth = 1e6);

/// In the painter's font and pen, with its top left at `at`.
inline void drawShaped(QPainter& painter, QPointF at, const QString& text) {
    painter.drawStaticText(at, shapedText(text, painter.font()));
}

} // namespace carom

#pragma once

#include "widgets/canvas/camera.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace carom {

inline double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}
inline QPointF quarterTurn(QPointF vector) {
    return {-vector.y(), vector.x()};
}
inline QPointF directionOf(QPointF vector) {
    return lengthOf(vector) > 0 ? vector / lengthOf(vector) : QPointF(1, 0);
}

/// The part of a line that is within the frame, if any.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& frame);

/// A path as few lines as look the same: points within a third of a pixel of a straight run are left out.
QList<QLineF> linesThrough(const QPolygonF& points);

QPen solidPen(const QColor& color, double width);
QPen dashedPen(const QColor& color, double width);

/// Paints in pixels. It clips first, as Qt is slow or wrong with lines that run far outside its device.
class Surface {
public:
    /// It paints up to `overhang` pixels past the camera's frame, so that no cut end of a wide line shows.
    Surface(QPainter& painter, const Camera& camera, const Theme& theme, double overhang = 30);

    QPainter& painter() const { return m_painter; }
    const Camera& camera() const { return m_camera; }
    const Theme& theme() const { return m_theme; }
    /// The device's pixels to one of the camera's, for pictures that are kept.
    double density() const { return m_painter.deviceTransform().m11(); }

    void line(const QLineF& line, const QPen& pen) const;
    /// Apart, which is many times quicker than joined.
    void lines(const QList<QLineF>& lines, const QPen& pen) const;
    void arrow(const QLineF& line, const QPen& pen) const;
    void shaft(const QLineF& line, const QPen& pen) const;
    void arrowhead(const QLineF& line, const QPen& pen) const;
    void dot(QPointF at, double radius, const QBrush& fill, const QPen& pen = Qt::NoPen) const;
    void shape(const Shape& shape, const QPen& pen, const QBrush& fill = {}) const;

    /// Small text on a patch of paper, with the middle of its left side at `at`.
    void caption(QPointF at, const QString& text, const QColor& color) const;

private:
    void circle(const Circle& circle, const QPen& pen, const QBrush& fill) const;
    void rings(const std::vector<Points>& rings, bool closed, const QPen& pen, const QBrush& fill) const;

    QPainter& m_painter;
    const Camera& m_camera;
    const Theme& m_theme;
    QRectF m_reach;
    bool m_tight; ///< Nothing else will clip what it paints.
};

} // namespace carom

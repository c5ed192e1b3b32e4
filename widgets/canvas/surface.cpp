#include "widgets/canvas/surface.h"

#include <QPainterPath>

namespace carom {
namespace {

/// With more vertices than this, an outline is drawn as separate lines.
constexpr qsizetype mostJoined = 12;
/// Qt draws a circle as four cubics, which past this radius in pixels stray by half a pixel.
constexpr double largestEllipse = 2000;

/// From the base of an arrow's head to its tip.
QPointF headOf(const QLineF& line, const QPen& pen) {
    return std::min(6 + 3 * pen.widthF(), 0.6 * line.length()) * directionOf(line.p2() - line.p1());
}

/// Sutherland and Hodgman's clipping of a ring to a frame.
QPolygonF clippedRing(QPolygonF ring, const QRectF& frame) {
    if (frame.contains(ring.boundingRect())) return ring;
    const std::array<std::pair<QPointF, QPointF>, 4> sides{{{frame.topLeft(), {1, 0}},
                                                            {frame.topLeft(), {0, 1}},
                                                            {frame.bottomRight(), {-1, 0}},
                                                            {frame.bottomRight(), {0, -1}}}};
    for (const auto& [through, inward] : sides) {
        QPolygonF kept;
        for (qsizetype i = 0; i < ring.size(); ++i) {
            const QPointF from = ring[i];
            const QPointF to = ring[(i + 1) % ring.size()];
            const double a = QPointF::dotProduct(from - through, inward);
            const double b = QPointF::dotProduct(to - through, inward);
            if (a >= 0) kept << from;
            if ((a >= 0) != (b >= 0)) kept << from + a / (a - b) * (to - from);
        }
        ring = kept;
    }
    return ring;
}

} // namespace

std::optional<QLineF> clipped(const QLineF& line, const QRectF& frame) {
    double enter = 0;
    double leave = 1;
    const auto narrow = [&](double start, double run, double low, double high) {
        if (run == 0) return start >= low && start <= high;
        enter = std::max(enter, std::min((low - start) / run, (high - start) / run));
        leave = std::min(leave, std::max((low - start) / run, (high - start) / run));
        return enter <= leave;
    };
    if (!narrow(line.x1(), line.dx(), frame.left(), frame.right()) ||
        !narrow(line.y1(), line.dy(), frame.top(), frame.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(enter), line.pointAt(leave));
}

QList<QLineF> linesThrough(const QPolygonF& points) {
    QList<QLineF> lines;
    QPointF way;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QPointF run = lines.isEmpty() ? QPointF() : points[i] - lines.back().p1();
        const bool goesOn = !lines.isEmpty() && std::abs(QPointF::dotProduct(run, quarterTurn(way))) < 0.3 &&
                            QPointF::dotProduct(points[i] - points[i - 1], way) >= 0;
        if (goesOn) {
            lines.back().setP2(points[i]);
        } else {
            lines.emplace_back(points[i - 1], points[i]);
            way = directionOf(points[i] - points[i - 1]);
        }
    }
    return lines;
}

QPen solidPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen dashedPen(const QColor& color, double width) {
    QPen pen(color, width, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({5 / width, 4 / width});
    return pen;
}

Surface::Surface(QPainter& painter, const Camera& camera, const Theme& theme, double overhang)
    : m_painter(painter), m_camera(camera), m_theme(theme),
      m_reach(camera.frame().adjusted(-overhang, -overhang, overhang, overhang)), m_tight(overhang <= 0) {
    painter.setRenderHint(QPainter::Antialiasing);
}

void Surface::line(const QLineF& line, const QPen& pen) const {
    lines({line}, pen);
}

void Surface::lines(const QList<QLineF>& lines, const QPen& pen) const {
    m_painter.setPen(pen);
    for (const QLineF& line : lines)
        if (const auto shown = clipped(line, m_reach)) m_painter.drawLine(*shown);
}

void Surface::arrow(const QLineF& line, const QPen& pen) const {
    shaft(line, pen);
    arrowhead(line, pen);
}

void Surface::shaft(const QLineF& line, const QPen& pen) const {
    this->line({line.p1(), line.p2() - headOf(line, pen)}, pen);
}

void Surface::arrowhead(const QLineF& line, const QPen& pen) const {
    if (!m_reach.contains(line.p2())) return;
    const QPointF base = line.p2() - headOf(line, pen);
    const QPointF across = 0.36 * quarterTurn(headOf(line, pen));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(pen.color());
    m_painter.drawConvexPolygon(QPolygonF({line.p2(), base + across, base - across}));
}

void Surface::dot(QPointF at, double radius, const QBrush& fill, const QPen& pen) const {
    const double margin = m_tight ? 0 : radius;
    if (!m_reach.adjusted(-margin, -margin, margin, margin).contains(at)) return;
    m_painter.setPen(pen);
    m_painter.setBrush(fill);
    m_painter.drawEllipse(at, radius, radius);
}

void Surface::shape(const Shape& shape, const QPen& pen, const QBrush& fill) const {
    const QRectF bounds = m_camera.toScreen(boundsOf(shape));
    if (bounds.width() + bounds.height() < 1) return dot(bounds.center(), 2 + pen.widthF() / 2, pen.color());
    if (const auto* segment = std::get_if<Segment>(&shape))
        return line({m_camera.toScreen(segment->from), m_camera.toScreen(segment->to)}, pen);
    if (const auto disc = discOf(shape)) return circle(*disc, pen, fill);
    rings(ringsOf(shape), hasInside(shape), pen, fill);
}

void Surface::circle(const Circle& circle, const QPen& pen, const QBrush& fill) const {
    const bool sticksOut = m_tight && !m_reach.contains(m_camera.toScreen(boundsOf(circle)));
    if (circle.radius * m_camera.scale <= largestEllipse && !sticksOut)
        return dot(m_camera.toScreen(circle.center), circle.radius * m_camera.scale, fill, pen);
    // Fine steps on the arc that faces the view, and coarse ones for the rest.
    const Vec2 facing = circle.radius * unitOr(m_camera.center - circle.center);
    const double arc = std::min(120.0, 90 * length(m_camera.visible().size()) / circle.radius);
    Points ring;
    const auto add = [&](double degrees) {
        ring.push_back(circle.center + heading(degrees).x * facing + heading(degrees).y * perp(facing));
    };
    for (int i = -48; i <= 48; ++i) add(arc * i / 48);
    for (int i = 1; i < 32; ++i) add(arc + (360 - 2 * arc) * i / 32);
    rings({ring}, true, pen, fill);
}

void Surface::rings(const std::vector<Points>& rings, bool closed, const QPen& pen, const QBrush& fill) const {
    QPainterPath area;
    std::vector<QPolygonF> outlines;
    for (const Points& ring : rings) {
        QPolygonF& outline = outlines.emplace_back();
        for (const Vec2 vertex : ring) outline << m_camera.toScreen(vertex);
        if (!closed) continue;
        if (fill != Qt::NoBrush) area.addPolygon(clippedRing(outline, m_reach));
        outline << outline.constFirst();
    }
    // The outline hides the fill's ragged edge.
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    if (!area.isEmpty()) m_painter.fillPath(area, fill);
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const QPolygonF& outline : outlines) {
        if (outline.size() <= mostJoined && m_reach.contains(outline.boundingRect())) {
            m_painter.setPen(pen);
            m_painter.drawPolyline(outline);
            continue;
        }
        QPen butted = pen;
        if (outline.size() > mostJoined) butted.setCapStyle(Qt::SquareCap);
        lines(linesThrough(outline), butted);
    }
}

void Surface::caption(QPointF at, const QString& text, const QColor& color) const {
    m_painter.setFont(textFont(12));
    const QRectF patch(at.x(), at.y() - 9, QFontMetricsF(m_painter.font()).horizontalAdvance(text) + 8, 18);
    if (!m_reach.intersects(patch)) return;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(withAlpha(m_theme.paper, 220));
    m_painter.drawRoundedRect(patch, 4, 4);
    m_painter.setPen(color);
    m_painter.drawText(patch, Qt::AlignCenter, text);
}

} // namespace carom

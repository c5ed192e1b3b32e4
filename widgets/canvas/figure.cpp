#include "widgets/canvas/figure.h"

#include "core/queries/closest_point.h"
#include "widgets/style/shaped_text.h"

#include <ranges>

namespace carom {

using Style = Figure::Stroke::Style;

void paintDirection(const Surface& surface, const QLineF& line, const QColor& color) {
    const QPointF back = 9 * directionOf(line.p1() - line.p2());
    surface.line(line, dashedPen(color, 1.8));
    for (const double side : {-0.5, 0.5})
        surface.line({line.p2(), line.p2() + back + side * quarterTurn(back)}, solidPen(color, 1.8));
}

void Figure::paintLines(const Surface& surface, std::string_view lit) const {
    const Theme& theme = surface.theme();
    surface.painter().setRenderHint(QPainter::Antialiasing, false);
    for (const Stroke& stroke : strokes)
        if (stroke.slight) surface.line(stroke.line, QPen(theme.colorOf(stroke.role), 0));
    surface.painter().setRenderHint(QPainter::Antialiasing);
    for (const Ghost& ghost : ghosts) {
        const QColor color = theme.colorOf(ghost.role);
        // A large circle shows a distance, and would tint all that it goes round.
        const bool isRing = discOf(ghost.shape) && discOf(ghost.shape)->radius * surface.camera().scale > 130;
        if (ghost.name == lit) surface.shape(ghost.shape, solidPen(theme.glow, 8));
        surface.shape(ghost.shape, ghost.solid ? solidPen(color, 2) : dashedPen(withAlpha(color, 190), 1.4),
                      withAlpha(color, ghost.solid ? 26
                                       : isRing    ? 0
                                                   : 14));
    }
    for (const Stroke& stroke : strokes)
        if (!lit.empty() && stroke.name == lit && stroke.style != Style::Guide && stroke.style != Style::Tick)
            surface.line(stroke.line, solidPen(theme.glow, stroke.style == Style::Band ? 17 : 10));
    for (const Stroke& stroke : strokes) {
        const QColor color = theme.colorOf(stroke.role);
        if (stroke.slight) continue;
        switch (stroke.style) {
        case Style::Band:
            surface.line(stroke.line, QPen(withAlpha(color, 80), 11, Qt::SolidLine, Qt::FlatCap));
            break;
        case Style::Guide:
            surface.line(stroke.line, dashedPen(stroke.role == Role::WrongAnswer ? color : theme.outline, 1));
            break;
        case Style::Tick: surface.line(stroke.line, solidPen(theme.quietInk, 1)); break;
        case Style::Measure: surface.line(stroke.line, dashedPen(color, 1.8)); break;
        case Style::Line:
        case Style::Arc: surface.line(stroke.line, solidPen(color, 1.8)); break;
        case Style::Arrow: surface.shaft(stroke.line, solidPen(color, 2.2)); break;
        case Style::Pointer:
        case Style::Direction: break;
        }
    }
}

void Figure::paintPointsAndLabels(const Surface& surface, std::string_view lit) const {
    const Theme& theme = surface.theme();
    QPainter& painter = surface.painter();
    for (const Stroke& stroke : strokes)
        if (stroke.style == Style::Arrow)
            surface.arrowhead(stroke.line, solidPen(theme.colorOf(stroke.role), stroke.slight ? 1 : 2.2));
    for (const Dot& dot : dots)
        if (dot.name == lit) surface.dot(dot.at, 11, theme.glow);
    for (const Dot& dot : dots) {
        const QColor color = theme.colorOf(dot.role);
        if (dot.slight)
            painter.fillRect(QRect(dot.at.toPoint() - QPoint(2, 2), QSize(5, 5)), color);
        else
            surface.dot(dot.at, 4.2, dot.hollow || color == theme.ink ? theme.paper : color, solidPen(color, 1.6));
    }
    for (const Stroke& stroke : strokes) {
        if (stroke.style == Style::Direction) paintDirection(surface, stroke.line, theme.colorOf(stroke.role));
        if (stroke.style != Style::Pointer || stroke.line.length() < 6) continue;
        const QPointF start = stroke.line.pointAt(5 / stroke.line.length());
        surface.arrow({start, stroke.line.p2()}, solidPen(theme.colorOf(stroke.role), 2.2));
    }
    painter.setFont(textFont(11));
    painter.setPen(theme.quietInk);
    for (const ScaleNumber& number : numbers)
        drawShaped(painter, number.area.topLeft() - QPointF(0, 1), number.text);
    for (const Label& label : labels) {
        if (label.place.leader)
            surface.line(*label.place.leader, solidPen(withAlpha(theme.colorOf(label.role), 140), 1));
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.paper, 170));
        painter.drawRoundedRect(label.place.area.adjusted(-1, 0, 1, 0), 4, 4);
        label.text.paint(painter, label.place.area.topLeft(), theme, lit);
    }
}

std::string Figure::quantityAt(QPointF point) const {
    for (const Label& label : labels)
        if (label.place.area.contains(point)) return label.name;
    for (const Dot& dot : dots | std::views::reverse)
        if (lengthOf(dot.at - point) <= 8) return dot.name;
    // A shadow lies under the arrow that it falls on, and is the wider of the two.
    for (const auto& [name, role, style, line, slight] : strokes | std::views::reverse) {
        if (style == Style::Guide || style == Style::Tick) continue;
        const double distance =
            approach({{line.x1(), line.y1()}, {line.x2(), line.y2()}}, {point.x(), point.y()}).distance;
        if (distance <= (style == Style::Band ? 8 : 4)) return name;
    }
    return {};
}

} // namespace carom

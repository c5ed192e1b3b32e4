#include "widgets/derivation/root_graph.h"

#include "core/trace/notation.h"
#include "widgets/canvas/surface.h"

#include <QPainter>

#include <ranges>

namespace carom {

RootGraph::RootGraph(const Step& step, NumberStyle style, const QRectF& area)
    : m_area(area.adjusted(14, 2, 0, -2)), m_role(step.meaning.role) {
    const double root = std::get<double>(shownValue(step, style));
    const double end = root > 0 ? 1.6 * root : 1;
    const auto valueAt = [&](double x) {
        double sum = 0;
        for (const ExpressionPtr& coefficient : step.polynomial | std::views::reverse)
            sum = sum * x + std::get<double>(coefficient->value);
        return sum;
    };

    // The height is that of the way to the root, as a quartic soon outgrows it afterwards.
    constexpr int pieces = 96;
    double reach = 0;
    for (int i = 0; i <= pieces; ++i)
        if (const double x = end * i / pieces; x <= root || root == 0)
            reach = std::abs(valueAt(x)) > std::abs(reach) ? valueAt(x) : reach;
    m_falls = reach >= 0;
    const double axis = m_area.top() + (m_falls ? 0.75 : 0.25) * m_area.height();
    const auto toScreen = [&](double x) {
        return QPointF(m_area.left() + x / end * m_area.width(),
                       axis - (reach == 0 ? 0 : valueAt(x) / std::abs(reach)) * 0.72 * m_area.height());
    };
    for (int i = 0; i <= pieces; ++i) m_curve << toScreen(end * i / pieces);
    m_root = {toScreen(root).x(), axis};
    m_label = Formula({.parts = {symbolFor(step.name, false, step.meaning),
                                 {Notation::Kind::Relation, "="},
                                 writeValue(root, step.name, style, m_role)}},
                      15);
}

void RootGraph::paint(QPainter& painter, const Theme& theme) const {
    painter.setPen(solidPen(theme.outline, 1));
    painter.drawLine(m_area.topLeft(), m_area.bottomLeft());
    painter.drawLine(QPointF(m_area.left() - 3, m_root.y()), QPointF(m_area.right(), m_root.y()));
    painter.setFont(textFont(11));
    painter.setPen(theme.quietInk);
    painter.drawText(QPointF(m_area.left() - 13, m_root.y() + 4), "0");

    painter.setPen(solidPen(theme.blue, 1.8));
    for (const QLineF& piece : linesThrough(m_curve))
        if (const auto shown = clipped(piece, m_area)) painter.drawLine(*shown);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.colorOf(m_role));
    painter.drawEllipse(m_root, 4, 4);
    // The curve comes from the other side of the axis.
    const QSizeF size = m_label.size();
    m_label.paint(painter, m_root + QPointF(-size.width() - 2, m_falls ? 7 : -size.height() - 7), theme);
}

} // namespace carom

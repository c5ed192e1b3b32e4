#pragma once

#include "core/trace/derivation.h"
#include "widgets/style/theme.h"
#include "widgets/typeset/formula.h"

#include <QPolygonF>

namespace carom {

/// A small graph of the polynomial that a step solves, from 0 to beyond its root, with the root marked.
class RootGraph {
public:
    RootGraph(const Step& step, NumberStyle style, const QRectF& area);

    QPointF root() const { return m_root; }
    const QPolygonF& curve() const { return m_curve; }
    void paint(QPainter& painter, const Theme& theme) const;

private:
    QRectF m_area;
    QPolygonF m_curve;
    QPointF m_root;
    Formula m_label;
    Meaning::Role m_role;
    bool m_falls = true; ///< It comes down to the root, and not up.
};

} // namespace carom

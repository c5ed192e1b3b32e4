#pragma once

#include "widgets/style/theme.h"
#include "widgets/typeset/math_box.h"

class QPainter;

namespace carom {

/// Typeset maths that is ready to paint, with its origin at its top left.
class Formula {
public:
    Formula() = default;

    /// Wraps before a relation where it can and before an operator where it must. What cannot be broken is set
    /// smaller.
    Formula(const Notation& notation, int pixelSize, double mostWidth = infinity);

    QSizeF size() const { return {m_box.width, m_box.descent}; }
    /// From the last line's baseline to the bottom.
    double descent() const { return m_box.descent - m_end.y(); }
    /// The right end of the last line's baseline.
    QPointF end() const { return m_end; }

    /// Each quantity takes its colour, and the one named `lit` glows.
    void paint(QPainter& painter, QPointF origin, const Theme& theme, std::string_view lit = {}) const;

    /// Empty where there is none.
    std::string quantityAt(QPointF point) const;
    const std::vector<MathBox::Term>& terms() const { return m_box.terms; }

private:
    void wrap(const Notation& notation, int pixelSize, double mostWidth);

    MathBox m_box;
    QPointF m_end;
};

} // namespace carom

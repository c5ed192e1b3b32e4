#pragma once

#include "widgets/canvas/arrow_scales.h"
#include "widgets/canvas/figure.h"

namespace carom {

/// Where, and at which scales, marks are to be laid out.
struct FigureSetting {
    Camera camera;
    NumberStyle style;
    ArrowScales arrows;
    QRectF room;                   ///< For labels.
    std::vector<QRectF> covered{}; ///< By other things, which no label may go under.
    Box leftOut{};                 ///< What lies within is in a close-up instead.
};

/// `shapes` are those that the marks are about: labels keep off their outlines where they can.
Figure layOutFigure(const std::vector<Mark>& marks, const std::vector<Shape>& shapes, const FigureSetting& setting);

/// Holds all that is drawn to scale.
Box boundsOf(const Mark& mark);
Box boundsOf(const std::vector<Mark>& marks);

/// The area with room for the marks, but at most three times as wide and high, so that what it held stays legible.
Box widenedFor(Box area, const std::vector<Mark>& marks);

} // namespace carom

#pragma once

#include "widgets/canvas/figure.h"

namespace carom {

/// `shapes` are those that the marks are about: labels keep off their outlines where they can.
Figure layOutFigure(const std::vector<Mark>& marks, const std::vector<Shape>& shapes, const Camera& camera,
                    NumberStyle style);

/// Holds all that is drawn to scale.
Box boundsOf(const std::vector<Mark>& marks);

} // namespace carom

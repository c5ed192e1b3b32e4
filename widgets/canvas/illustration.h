#pragma once

#include "core/trace/number_style.h"
#include "widgets/canvas/arrow_scales.h"
#include "widgets/canvas/close_up.h"

namespace carom {

/// All that the canvas draws for a derivation.
struct Illustration {
    Figure figure;
    std::optional<CloseUp> closeUp;
    ArrowScales arrows;
    ArrowKey key;

    /// Empty where there is none.
    std::string quantityAt(QPointF point) const;
};

struct IllustrationRequest {
    std::vector<Mark> marks;
    std::vector<Mark> allMarks; ///< Of every stage, so that arrows keep their scale from one to the next.
    std::vector<Mark> rowMarks; ///< Drawn too, but never the reason for a close-up.
    std::vector<QRectF> notes;  ///< No label goes under these.
    std::vector<Shape> shapes;  ///< Those that the marks are about.
    Camera camera;
    NumberStyle style;
    bool closeUp = true;
    const Illustration* steady =
        nullptr; ///< In a drag, the one before, whose scale and close-up stay where they are.
};

Illustration illustrate(const IllustrationRequest& request);

} // namespace carom

#pragma once

#include "widgets/canvas/surface.h"
#include "widgets/model/workbench.h"

#include <QStaticText>

namespace carom {

// What the canvas shows of rows and shapes besides their marks.

struct PlacedNote {
    std::size_t row = 0;
    QStaticText text;
    QRectF area;
};

std::vector<PlacedNote> placeNotes(const RowSheet& sheet, const Camera& camera);
void paintNotes(const Surface& surface, const RowSheet& sheet, const std::vector<PlacedNote>& notes);
void paintTraces(const Surface& surface, const RowSheet& sheet);

/// A label for each shape in view, where the view asks for names.
std::vector<Mark> shapeNames(const Workbench& workbench, const Camera& camera);

} // namespace carom

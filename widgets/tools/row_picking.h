#pragma once

#include "widgets/canvas/canvas_scene.h"
#include "widgets/tools/snapping.h"

namespace carom {

/// A row as the pointer finds it on the canvas.
struct RowGrip {
    /// From the first to be picked to the last.
    enum class Part { Point, Tip, Note, Shaft, Line, Label };

    std::size_t row = 0;
    Part part = Part::Point;
    bool movable = false;
    Vec2 at{}; ///< The point that a drag moves: the tail, for a shaft.
};

/// One that can be moved comes before one that cannot.
std::optional<RowGrip> rowAt(const CanvasScene& canvas, Vec2 point);

/// What the arrow keys move of a row.
std::optional<RowGrip> gripOfRow(const RowSheet& sheet, std::size_t row);

/// The name of the row or the shape that is a point just here.
std::optional<std::string> pointNamedAt(const RowSheet& sheet, Vec2 point);

/// The row with its grip moved. A tail that is put on a named point stays with that point.
Definition draggedRow(const RowSheet& sheet, const RowGrip& grip, Vec2 to, const Snapping& snapping);

} // namespace carom

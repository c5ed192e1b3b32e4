#pragma once

#include "widgets/canvas/canvas_scene.h"

namespace carom {

/// The unlocked shape that a click at this point means: a ball, else the nearest outline, else the smallest shape
/// around it.
std::optional<std::size_t> shapeAt(const CanvasScene& canvas, Vec2 point);

/// The shapes that lie wholly within the box.
ShapeIndices shapesWithin(const CanvasScene& canvas, const Box& box);

} // namespace carom

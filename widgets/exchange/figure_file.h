#pragma once

#include "widgets/canvas/canvas_scene.h"

namespace carom {

/// Whether the name ends in .png, .svg or .pdf, in any case.
bool isFigurePath(const QString& path);

/// Writes what the canvas shows, with the steps of the shown derivation beside it if there is one and `withSteps`.
/// SVG and PDF keep lines as lines. Throws FileError, and then any old file stays whole.
void saveFigure(CanvasScene& canvas, bool withSteps, const QString& path);

} // namespace carom

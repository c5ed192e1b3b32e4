#pragma once

#include "widgets/canvas/canvas_scene.h"

#include <QMimeData>
#include <QPagedPaintDevice>

namespace carom {

// What the canvas shows, with the steps of the shown derivation beside it if there is one and `withSteps`. In all
// but PNG, lines stay lines.

/// Whether the name ends in .png, .svg or .pdf, in any case.
bool isFigurePath(const QString& path);

/// Throws FileError, and then any old file stays whole.
void saveFigure(CanvasScene& canvas, bool withSteps, const QString& path);

/// Marks the clipboard's contents as a figure, which is no source of shapes.
inline constexpr auto figureMimeType = "application/x-carom-figure";

/// As SVG, PDF and a picture, so that each program can paste what suits it.
std::unique_ptr<QMimeData> figureForClipboard(CanvasScene& canvas, bool withSteps);

/// On one page, as large as fits. Throws FileError.
void printFigure(CanvasScene& canvas, bool withSteps, QPagedPaintDevice& printer);

} // namespace carom

#pragma once

#include "widgets/canvas/surface.h"

namespace carom {

/// The paper, the grid's lines and the axes.
void paintGrid(const Surface& surface);

/// The numbers along the top and left edges.
void paintGridNumbers(const Surface& surface);

} // namespace carom

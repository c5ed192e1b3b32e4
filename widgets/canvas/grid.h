#pragma once

#include "widgets/canvas/surface.h"

namespace carom {

/// The paper, the grid's lines and the axes. On screen they are kept as a picture until the camera moves.
class GridLayer {
public:
    void paint(const Surface& surface);

private:
    QImage m_picture;
    Camera m_camera;
    const Theme* m_theme = nullptr;
};

/// The numbers along the top and left edges.
void paintGridNumbers(const Surface& surface);

} // namespace carom

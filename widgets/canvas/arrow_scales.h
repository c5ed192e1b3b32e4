#pragma once

#include "core/trace/marks.h"
#include "core/trace/quantity.h"
#include "widgets/canvas/surface.h"

#include <QCoreApplication>

namespace carom {

/// How long arrows are drawn. All velocities share one scale, and so do all forces.
struct ArrowScales {
    double seconds = 1;        ///< The travel that a velocity's arrow shows, outside a close-up.
    double pixelsPerSpeed = 0; ///< This and the next are 0 where there are no such arrows.
    double pixelsPerForce = 0;

    /// With round scales at which the longest arrows are at most `mostPixels` long, and stay in view if they can.
    static ArrowScales toFit(const std::vector<Mark>& marks, const Camera& camera, double mostPixels, bool inView);

    /// Nothing for a unit vector that would be too long or too short to see: it is drawn as a direction only.
    std::optional<double> pixelsFor(Dimension dimension, const Camera& camera) const;
};

/// Says in a corner of the canvas what the arrows' lengths mean.
class ArrowKey {
    Q_DECLARE_TR_FUNCTIONS(carom::ArrowKey)

public:
    struct Sample {
        QString text;
        double pixels = 0;
        bool toScale = true;
    };

    ArrowKey() = default;
    ArrowKey(const ArrowScales& scales, bool hasDirections, const QRectF& frame);

    const std::vector<Sample>& samples() const { return m_samples; }
    QRectF area() const { return m_area; }
    void paint(const Surface& surface) const;

private:
    std::vector<Sample> m_samples;
    QRectF m_area;
};

} // namespace carom

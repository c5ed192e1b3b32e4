#pragma once

#include "core/exercise/exercise.h"

#include <QRectF>

namespace carom {

/// Maps the user's units to pixels. It works in doubles from the centre of the view, so that a detail far from the
/// origin is as steady as one near it.
struct Camera {
    Vec2 center;
    double scale = 1; ///< Pixels to a unit.
    YAxis yAxis = YAxis::Up;
    QSizeF size{800, 600};

    QRectF frame() const { return {{}, size}; }
    /// The length of a pixel, in the user's units.
    double pixel() const { return 1 / scale; }

    /// A displacement, in pixels.
    QPointF along(Vec2 vector) const { return {scale * vector.x, ySign() * scale * vector.y}; }
    QPointF toScreen(Vec2 point) const { return frame().center() + along(point - center); }
    QRectF toScreen(const Box& box) const { return QRectF(toScreen(box.low), toScreen(box.high)).normalized(); }
    Vec2 toWorld(QPointF point) const {
        const QPointF offset = point - frame().center();
        return center + Vec2{offset.x(), ySign() * offset.y()} / scale;
    }
    Box visible() const { return Box::around(toWorld({}), toWorld(frame().bottomRight())); }

    /// Showing all of the box, with so many pixels around it.
    Camera fitted(const Box& box, double margin) const;
    /// Keeping what is at `pivot` there.
    Camera zoomed(double factor, QPointF pivot) const;
    Camera panned(QPointF offset) const;

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    double ySign() const { return yAxis == YAxis::Down ? 1 : -1; }
};

/// A round length: 1, 2 or 5 times a power of ten.
struct RoundStep {
    int digit = 1;
    int exponent = 0;

    static RoundStep atLeast(double length);

    /// The double nearest to the decimal: three steps of 0.1 are 0.3.
    double times(double count) const;
    double length() const { return times(1); }
    double nearest(double value) const { return times(std::round(value / length())) + 0.0; }
    Vec2 nearest(Vec2 point) const { return {nearest(point.x), nearest(point.y)}; }
};

struct GridSteps {
    RoundStep major; ///< Numbered.
    RoundStep minor;
    RoundStep snap;

    static GridSteps of(const Camera& camera);
};

} // namespace carom

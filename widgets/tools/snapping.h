#pragma once

#include "widgets/canvas/canvas_scene.h"

namespace carom {

/// Turns positions of the pointer into numbers that a person would have typed.
class Snapping {
public:
    /// Alt turns snapping off for the moment. Even then, numbers get no more digits than a pixel can tell.
    Snapping(const CanvasScene& canvas, const Mouse& mouse);

    double number(double value) const { return m_step.nearest(value); }
    Vec2 vector(Vec2 value) const { return m_step.nearest(value); }
    /// A nearby vertex or centre of a shape other than `except`, and otherwise a point of the grid.
    Vec2 point(Vec2 value, std::optional<std::size_t> except = {}) const;
    double angle(double degrees) const;

    /// Clears away the rounding that a move by a decimal leaves: 0.1 moved by 0.2 is 0.3.
    Shape moved(const Shape& shape, Vec2 offset) const;
    double tidy(double value) const;

private:
    const CanvasScene& m_canvas;
    bool m_on;
    RoundStep m_step;
};

} // namespace carom

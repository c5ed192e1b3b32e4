#pragma once

#include "widgets/canvas/canvas_scene.h"

namespace carom {

/// Where an arrow key points on screen; null for any other key.
QPointF arrowWay(int key);
/// How far it moves something: a step of the snapping, or with Shift one of the numbered grid.
Vec2 keyStep(const Camera& camera, QPointF way, Qt::KeyboardModifiers modifiers);

/// Turns positions of the pointer into numbers that a person would have typed.
class Snapping {
public:
    /// Alt turns snapping off for the moment. Even then, numbers get no more digits than a pixel can tell.
    Snapping(const CanvasScene& canvas, const Mouse& mouse);

    bool byAngle() const { return m_byAngle; }

    double number(double value) const { return m_step.nearest(value); }
    Vec2 vector(Vec2 value) const { return m_step.nearest(value); }
    /// A nearby vertex or centre of a shape other than `except`, and otherwise a point of the grid.
    Vec2 point(Vec2 value, std::optional<std::size_t> except = {}) const;
    /// The same, or a nearby point or tip of a row that does not move with row `except`.
    Vec2 pointOrRow(Vec2 value, std::optional<std::size_t> except = {}) const;
    /// As `point`; but with Shift held, a round distance from `from` at a multiple of 15°.
    Vec2 pointFrom(Vec2 from, Vec2 value, std::optional<std::size_t> except = {}) const;
    /// With round components, or where it is `polar` a round length and angle.
    Vec2 vectorLike(Vec2 value, bool polar) const;
    double angle(double degrees) const;

    /// Clears away the rounding that a move by a decimal leaves: 0.1 moved by 0.2 is 0.3.
    Shape moved(const Shape& shape, Vec2 offset) const;
    /// The same, with its pivot.
    void move(Body& body, Vec2 offset) const;
    /// From +x towards +y, about `center`. Its velocity, pivot and one way turn with it.
    void turn(Body& body, double degrees, Vec2 center) const;
    double tidy(double value) const;

private:
    const CanvasScene& m_canvas;
    bool m_on;
    bool m_byAngle;
    RoundStep m_step;
};

} // namespace carom

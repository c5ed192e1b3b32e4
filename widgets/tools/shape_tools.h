#pragma once

#include "widgets/tools/drawing_tool.h"

// The tools that make one shape from the points taken.

namespace carom {

class Recipes {
    Q_DECLARE_TR_FUNCTIONS(carom::Recipes)

public:
    using Recipe = DrawingTool::Recipe;

    const Recipe point{1,
                       1,
                       {tr("Click to place a point, or use the arrow keys and Enter.")},
                       [](const Points& points, const Snapping&) { return Point{points[0]}; }};
    const Recipe segment{
        2, 2,
        QStringList{tr("Drag from one end of the line to the other, or click each."),
                    tr("Now its other end. Hold Shift for steps of 15°.")},
        [](const Points& points, const Snapping&) { return Segment{points.front(), points.back()}; }};
    const Recipe polyline{
        .least = 2,
        .prompts = {tr("Click each vertex. Double-click or press Enter to finish; Backspace takes one back.")},
        .shapeOf = [](const Points& points, const Snapping&) { return Polyline{points}; }};
    const Recipe circle{
        2, 2,
        QStringList{tr("Drag from the circle’s centre to its rim, or click each."), tr("Now a point on its rim.")},
        [](const Points& points, const Snapping& snapping) {
            return Circle{points.front(), snapping.number(length(points.back() - points.front()))};
        }};
    const Recipe rect{
        2, 2,
        QStringList{tr("Drag from one corner to the opposite one, or click each."), tr("Now the opposite corner.")},
        [](const Points& points, const Snapping& snapping) {
            const Box box = Box::around(points.front(), points.back());
            return Rect{box.low, {snapping.tidy(box.size().x), snapping.tidy(box.size().y)}};
        }};
    const Recipe polygon{
        .least = 3,
        .prompts = {tr(
            "Click each vertex. Click the first again or press Enter to finish; Backspace takes one back.")},
        .shapeOf = [](const Points& points, const Snapping&) { return Polygon{points}; }};
    const QString corner = tr("Click corner %1 of 3.");
    const Recipe triangle{3, 3, {corner.arg(1), corner.arg(2), corner.arg(3)}, polygon.shapeOf};
};

class RegularPolygonTool : public DrawingTool {
public:
    RegularPolygonTool(CanvasScene& canvas, std::function<void()> done)
        : DrawingTool(
              canvas, std::move(done),
              {2, 2,
               QStringList{Phrase::tr("Set the number of sides above, then drag from the centre to a vertex."),
                           Phrase::tr("Now one of its vertices.")},
               [this](const Points& points, const Snapping& snapping) {
                   return snapping.moved(regularPolygon(points.front(), points.back(), m_sides), {});
               }}) {}

    Fields fields() override {
        return {{"sides", Phrase::tr("Sides"), [this] { return m_sides; },
                 [this](std::optional<double> sides) { m_sides = static_cast<int>(*sides); }, 3, 10'000, true}};
    }

private:
    int m_sides = 6;
};

class BallTool : public DrawingTool {
public:
    BallTool(CanvasScene& canvas, std::function<void()> done)
        : DrawingTool(
              canvas, std::move(done),
              {2, 2,
               QStringList{
                   Phrase::tr("Drag from the ball’s centre along its velocity."),
                   Phrase::tr("Now where it would be after one second. Click on the ball to leave it at rest.")},
               [this](const Points& points, const Snapping& snapping) {
                   return Ball{points.front(), radius(), snapping.vector(points.back() - points.front())};
               },
               true}) {}

    Fields fields() override {
        return {{"radius", Phrase::tr("Radius"), [this] { return radius(); },
                 [this](std::optional<double> radius) { m_radius = radius; }, 0}};
    }

private:
    /// Until one is typed, a round radius that looks right at this zoom.
    double radius() const { return m_radius.value_or(RoundStep::atLeast(10 * canvas().camera().pixel()).length()); }

    std::optional<double> m_radius;
};

} // namespace carom

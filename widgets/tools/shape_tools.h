#pragma once

#include "widgets/tools/drawing_tool.h"

// The tools that make one shape from the points taken.

namespace carom {

class PointTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::PointTool)

public:
    using DrawingTool::DrawingTool;
    QString prompt() const override { return tr("Click to place a point, or use the arrow keys and Enter."); }

private:
    Count count() const override { return {1, 1}; }
    Shape shapeOf(const Points& points) const override { return Point{points[0]}; }
};

class SegmentTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::SegmentTool)

public:
    using DrawingTool::DrawingTool;
    QString prompt() const override {
        return engaged() ? tr("Now its other end. Hold Shift for steps of 15°.")
                         : tr("Drag from one end of the line to the other, or click each.");
    }

private:
    Count count() const override { return {2, 2}; }
    Shape shapeOf(const Points& points) const override { return Segment{points.front(), points.back()}; }
};

class PolylineTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::PolylineTool)

public:
    using DrawingTool::DrawingTool;
    QString prompt() const override {
        return tr("Click each vertex. Double-click or press Enter to finish; Backspace takes one back.");
    }

private:
    Count count() const override { return {2, any}; }
    Shape shapeOf(const Points& points) const override { return Polyline{points}; }
};

class CircleTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::CircleTool)

public:
    using DrawingTool::DrawingTool;
    QString prompt() const override {
        return engaged() ? tr("Now a point on its rim.")
                         : tr("Drag from the circle’s centre to its rim, or click each.");
    }

private:
    Count count() const override { return {2, 2}; }
    Shape shapeOf(const Points& points) const override {
        return Circle{points.front(), snapping().number(length(points.back() - points.front()))};
    }
};

class RectTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::RectTool)

public:
    using DrawingTool::DrawingTool;
    QString prompt() const override {
        return engaged() ? tr("Now the opposite corner.")
                         : tr("Drag from one corner to the opposite one, or click each.");
    }

protected:
    Count count() const override { return {2, 2}; }
    Shape shapeOf(const Points& points) const override {
        const Box box = Box::around(points.front(), points.back());
        return Rect{box.low, {snapping().tidy(box.size().x), snapping().tidy(box.size().y)}};
    }
};

class PolygonTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::PolygonTool)

public:
    using DrawingTool::DrawingTool;
    QString prompt() const override {
        return tr("Click each vertex. Click the first again or press Enter to finish; Backspace takes one back.");
    }

protected:
    Count count() const override { return {3, any}; }
    Shape shapeOf(const Points& points) const override { return Polygon{points}; }
};

class TriangleTool : public PolygonTool {
    Q_DECLARE_TR_FUNCTIONS(carom::TriangleTool)

public:
    using PolygonTool::PolygonTool;
    QString prompt() const override { return tr("Click corner %1 of 3.").arg(taken() + 1); }

private:
    Count count() const override { return {3, 3}; }
};

class RegularPolygonTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::RegularPolygonTool)

public:
    using DrawingTool::DrawingTool;
    QString prompt() const override {
        return engaged() ? tr("Now one of its vertices.")
                         : tr("Set the number of sides above, then drag from the centre to a vertex.");
    }
    Fields fields() override {
        return {{"sides", tr("Sides"), [this] { return m_sides; },
                 [this](std::optional<double> sides) { m_sides = static_cast<int>(*sides); }, 3, 10'000, true}};
    }

private:
    Count count() const override { return {2, 2}; }
    Shape shapeOf(const Points& points) const override {
        return snapping().moved(regularPolygon(points.front(), points.back(), m_sides), {});
    }

    int m_sides = 6;
};

class BallTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::BallTool)

public:
    using DrawingTool::DrawingTool;
    QString prompt() const override {
        return engaged() ? tr("Now where it would be after one second. Click on the ball to leave it at rest.")
                         : tr("Drag from the ball’s centre along its velocity.");
    }
    Fields fields() override {
        return {{"radius", tr("Radius"), [this] { return radius(); },
                 [this](std::optional<double> radius) { m_radius = radius; }, 0}};
    }

private:
    Count count() const override { return {2, 2}; }
    bool acceptsRepeat() const override { return true; }
    Shape shapeOf(const Points& points) const override {
        return Ball{points.front(), radius(), snapping().vector(points.back() - points.front())};
    }
    /// Until one is typed, a round radius that looks right at this zoom.
    double radius() const { return m_radius.value_or(RoundStep::atLeast(10 * canvas().camera().pixel()).length()); }

    std::optional<double> m_radius;
};

} // namespace carom

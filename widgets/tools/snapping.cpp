#include "widgets/tools/snapping.h"

namespace carom {
namespace {

constexpr double vertexPull = 7;
constexpr std::size_t mostShapesSnappedTo = 2000;

} // namespace

Snapping::Snapping(const CanvasScene& canvas, const Mouse& mouse)
    : m_canvas(canvas), m_on(canvas.workbench().options().snapping && !mouse.modifiers.testFlag(Qt::AltModifier)),
      m_step(m_on ? GridSteps::of(canvas.camera()).snap
                  : RoundStep{1, RoundStep::atLeast(canvas.camera().pixel()).exponent}) {}

Vec2 Snapping::point(Vec2 value, std::optional<std::size_t> except) const {
    const auto& shapes = m_canvas.workbench().document().shapes();
    Vec2 best = vector(value);
    if (!m_on || shapes.size() > mostShapesSnappedTo) return best;
    double least = vertexPull * m_canvas.camera().pixel();
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const Shape& shape = shapes[i].shape;
        if (i == except || std::holds_alternative<Ball>(shape)) continue;
        for (const Points& ring :
             discOf(shape) ? std::vector<Points>{Points{discOf(shape)->center}} : ringsOf(shape))
            for (const Vec2 vertex : ring)
                if (length(vertex - value) < least)
                    std::tie(least, best) = std::pair(length(vertex - value), vertex);
    }
    return best;
}

double Snapping::angle(double degrees) const {
    return (m_on ? RoundStep{5, 0} : RoundStep{1, -1}).nearest(degrees);
}

double Snapping::tidy(double value) const {
    const double round = RoundStep{1, m_step.exponent - 4}.nearest(value);
    return std::abs(round - value) <= 1e-14 * std::max(std::abs(value), 1000 * m_step.length()) ? round : value;
}

Shape Snapping::moved(const Shape& shape, Vec2 offset) const {
    return withEachPosition(shape,
                            [&](Vec2 point) { return Vec2{tidy(point.x + offset.x), tidy(point.y + offset.y)}; });
}

} // namespace carom

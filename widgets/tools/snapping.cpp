#include "widgets/tools/snapping.h"

#include "core/geometry/transform.h"
#include "core/trace/exact/exact.h"
#include "core/trace/plain.h"
#include "widgets/tools/row_picking.h"

namespace carom {
namespace {

constexpr double vertexPull = 7;
constexpr double angleStep = 15;
constexpr std::size_t mostShapesSnappedTo = 2000;

} // namespace

QPointF arrowWay(int key) {
    const auto along = [key](Qt::Key less, Qt::Key more) { return key == more ? 1.0 : key == less ? -1.0 : 0.0; };
    return {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
}

Vec2 keyStep(const Camera& camera, QPointF way, Qt::KeyboardModifiers modifiers) {
    const GridSteps steps = GridSteps::of(camera);
    return (modifiers.testFlag(Qt::ShiftModifier) ? steps.major : steps.snap).length() *
           Vec2{way.x(), camera.yAxis == YAxis::Down ? way.y() : -way.y()};
}

Snapping::Snapping(const CanvasScene& canvas, const Mouse& mouse)
    : m_canvas(canvas), m_on(canvas.workbench().options().snapping && !mouse.modifiers.testFlag(Qt::AltModifier)),
      m_byAngle(mouse.modifiers.testFlag(Qt::ShiftModifier)),
      m_step(m_on ? GridSteps::of(canvas.camera()).snap
                  : RoundStep{1, RoundStep::atLeast(canvas.camera().pixel()).exponent}) {}

Vec2 Snapping::point(Vec2 value, std::optional<std::size_t> except) const {
    const auto& shapes = m_canvas.workbench().document().shapes();
    Vec2 best = vector(value);
    if (!m_on || shapes.size() > mostShapesSnappedTo) return best;
    double least = vertexPull * m_canvas.camera().pixel();
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const Shape& shape = shapes[i].shape;
        if (i == except || shapes[i].style.hidden || moves(shape)) continue;
        for (const Vec2 vertex : verticesOf(shape))
            if (length(vertex - value) < least) std::tie(least, best) = std::pair(length(vertex - value), vertex);
    }
    return best;
}

Vec2 Snapping::pointOrRow(Vec2 value, std::optional<std::size_t> except) const {
    const RowSheet& sheet = m_canvas.workbench().sheet();
    Vec2 best = point(value);
    double least = vertexPull * m_canvas.camera().pixel();
    for (std::size_t row = 0; row < sheet.document().rows().size(); ++row) {
        const auto grip = gripOfRow(sheet, row);
        if (!grip || grip->part == RowGrip::Part::Note || (except && (row == except || !sheet.result(row).free)))
            continue;
        if (length(grip->at - value) < least) std::tie(least, best) = std::pair(length(grip->at - value), grip->at);
    }
    return best;
}

Vec2 Snapping::vectorLike(Vec2 value, bool polar) const {
    if (polar)
        return number(length(value)) * heading(RoundStep{1, m_on ? 0 : -1}.nearest(atan2Degrees(value.y, value.x)));
    const Vec2 tidied{tidy(value.x), tidy(value.y)};
    return exactAsTyped(tidied) ? tidied : vector(value);
}

Vec2 Snapping::pointFrom(Vec2 from, Vec2 value, std::optional<std::size_t> except) const {
    if (!m_byAngle) return point(value, except);
    const Vec2 arm = value - from;
    const double degrees = angleStep * std::round(std::atan2(arm.y, arm.x) * 180 / std::numbers::pi / angleStep);
    const Vec2 way = heading(degrees);
    // A diagonal stays on the grid.
    const Vec2 step =
        std::abs(std::fmod(degrees, 90)) == 45 ? Vec2{std::copysign(1.0, way.x), std::copysign(1.0, way.y)} : way;
    const Vec2 end = from + number(dot(arm, step) / dot(step, step)) * step;
    return {tidy(end.x), tidy(end.y)};
}

void Snapping::move(Body& body, Vec2 offset) const {
    body.shape = moved(body.shape, offset);
    if (auto& pivot = body.drive.pivot) pivot = Vec2{tidy(pivot->x + offset.x), tidy(pivot->y + offset.y)};
}

void Snapping::turn(Body& body, double degrees, Vec2 center) const {
    const Transform turning = Transform::turning(degrees, center);
    const auto turnVector = [&](Vec2& vector) {
        vector = {tidy(turning.along(vector).x), tidy(turning.along(vector).y)};
    };
    body.shape = withEachPosition(body.shape, turning);
    if (body.drive.pivot) body.drive.pivot = turning(*body.drive.pivot);
    move(body, {});
    if (auto* rect = std::get_if<Rect>(&body.shape)) rect->angle = std::remainder(rect->angle + degrees, 360) + 0.0;
    if (auto* ball = std::get_if<Ball>(&body.shape)) turnVector(ball->velocity);
    if (body.drive.moves()) turnVector(body.drive.velocity);
    if (body.drive.oneWay) turnVector(*body.drive.oneWay);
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

#include "widgets/tools/handles.h"
#include "core/simulation/drive.h"
#include "widgets/canvas/motion_marks.h"

namespace carom {
namespace {

/// In pixels.
constexpr double standOff = 24;
constexpr double shortestSplitEdge = 36;

Points* ringOf(Shape& shape, std::size_t number) {
    Points* found = nullptr;
    forEachStoredRing(shape, [&](Points& ring) { found = number-- == 0 ? &ring : found; });
    return found;
}

Rect draggedRect(Rect rect, const Handle& handle, Vec2 to, const Snapping& snapping) {
    if (handle.role == Handle::Role::Turn) {
        const Vec2 arm = (rect.size.x < 0 ? -1 : 1) * (to - rect.corner);
        rect.angle = snapping.angle(std::atan2(arm.y, arm.x) * 180 / std::numbers::pi);
        return rect;
    }
    // In the rectangle's own axes, with the opposite corner held still.
    const Vec2 along = heading(rect.angle);
    const Vec2 offset = (rect.angle == 0 ? snapping.vector(to) : to) - rect.corner;
    const Vec2 local = rect.angle == 0 ? offset : snapping.vector({dot(offset, along), dot(offset, perp(along))});
    Vec2 start;
    Vec2 end = rect.size;
    (handle.vertex == 1 || handle.vertex == 2 ? end : start).x = local.x;
    (handle.vertex >= 2 ? end : start).y = local.y;
    const Box box = Box::around(start, end);
    const Vec2 corner = rect.corner + box.low.x * along + box.low.y * perp(along);
    return {{snapping.tidy(corner.x), snapping.tidy(corner.y)},
            {snapping.tidy(box.size().x), snapping.tidy(box.size().y)},
            rect.angle};
}

Shape reshaped(Shape shape, std::size_t index, const Handle& handle, Vec2 to, const Snapping& snapping) {
    if (const auto* rect = std::get_if<Rect>(&shape)) return draggedRect(*rect, handle, to, snapping);
    if (auto* circle = std::get_if<Circle>(&shape)) {
        circle->radius = snapping.number(length(to - circle->center));
    } else if (auto* ball = std::get_if<Ball>(&shape)) {
        ball->radius = snapping.tidy(snapping.number(5 * length(to - ball->center)) / 5);
    } else if (auto* segment = std::get_if<Segment>(&shape)) {
        (handle.vertex == 0 ? segment->from : segment->to) =
            snapping.pointFrom(handle.vertex == 0 ? segment->to : segment->from, to, index);
    } else if (Points* ring = ringOf(shape, handle.ring)) {
        if (handle.role == Handle::Role::NewVertex)
            ring->emplace(ring->begin() + static_cast<std::ptrdiff_t>(handle.vertex));
        const Vec2 neighbour =
            ring->at(handle.vertex > 0 ? handle.vertex - 1 : std::min<std::size_t>(1, ring->size() - 1));
        ring->at(handle.vertex) = snapping.pointFrom(neighbour, to, index);
    }
    return shape;
}

} // namespace

std::vector<Handle> handlesOf(const Shape& shape, double pixel, double arrowSeconds) {
    std::vector<Handle> handles;
    if (const auto* ball = std::get_if<Ball>(&shape)) {
        // A slow ball's handle would be in the way of moving it.
        const double least = ball->radius + standOff / 2 * pixel;
        const Vec2 arrow = arrowSeconds * ball->velocity;
        const bool slow = length(arrow) < 8 * pixel;
        handles.push_back({Handle::Role::Velocity, ball->center + (slow ? least * unitOr(arrow) : arrow)});
        if (ball->radius > 8 * pixel)
            handles.push_back({Handle::Role::Radius, ball->center - ball->radius * unitOr(ball->velocity)});
    } else if (const auto* circle = std::get_if<Circle>(&shape)) {
        handles.push_back(
            {Handle::Role::Radius, circle->center + Vec2{std::max(circle->radius, standOff / 2 * pixel), 0}});
    } else if (const auto* rect = std::get_if<Rect>(&shape)) {
        handles.push_back(
            {Handle::Role::Turn,
             rect->corner + (rect->size.x + std::copysign(standOff * pixel, rect->size.x)) * heading(rect->angle)});
    }
    const std::vector<Points> rings = ringsOf(shape);
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        const Points& points = rings[ring];
        for (std::size_t i = 0; i < points.size(); ++i) {
            handles.push_back({Handle::Role::Vertex, points[i], ring, i});
            const Vec2 next = points[(i + 1) % points.size()];
            const bool hasEdge = vertexCount(shape) > 0 && (hasInside(shape) || i + 1 < points.size());
            if (hasEdge && length(next - points[i]) >= shortestSplitEdge * pixel)
                handles.push_back({Handle::Role::NewVertex, midpoint(points[i], next), ring, i + 1});
        }
    }
    return handles;
}

std::vector<Handle> motionHandlesOf(const Body& body, double pixel, double arrowSeconds) {
    if (isPoint(body.shape)) return {};
    const SpinArc arc = SpinArc::of(body, pixel);
    if (const auto own = motionOf(body.shape)) return {{Handle::Role::Spin, arc.tipFor(own->spin)}};
    const Vec2 arrow = arrowSeconds * body.drive.velocity;
    std::vector<Handle> handles{
        {Handle::Role::Velocity,
         arc.center + (length(arrow) < 8 * pixel ? standOff * pixel * heading(-60) : arrow)},
        {Handle::Role::Spin, arc.tipFor(body.drive.spin)}};
    if (body.drive.spin != 0) handles.push_back({Handle::Role::Pivot, arc.center});
    return handles;
}

NamedShape dragged(NamedShape held, std::size_t index, const Handle& handle, Vec2 to, const Snapping& snapping,
                   double arrowSeconds) {
    auto* ball = std::get_if<Ball>(&held.shape);
    const SpinArc arc = SpinArc::of(held, 0);
    if (handle.role == Handle::Role::Spin) {
        const double spin = arc.spinTowards(to);
        (ball ? ball->spin : held.drive.spin) =
            RoundStep::atLeast(std::max(std::abs(spin) / 20, 0.1)).nearest(spin);
    } else if (handle.role == Handle::Role::Pivot) {
        held.drive.pivot = snapping.point(to);
    } else if (handle.role == Handle::Role::Velocity) {
        const Vec2 arrow = to - arc.center;
        (ball ? ball->velocity : held.drive.velocity) =
            (snapping.byAngle() ? snapping.pointFrom({}, arrow) : snapping.vector(arrow)) / arrowSeconds;
    } else {
        held.shape = reshaped(std::move(held.shape), index, handle, to, snapping);
    }
    return held;
}

std::optional<Shape> withoutVertex(Shape shape, const Handle& handle) {
    Points* ring = ringOf(shape, handle.ring);
    if (!ring || handle.role != Handle::Role::Vertex) return std::nullopt;
    if (ring->size() > (hasInside(shape) ? 3U : 2U)) {
        ring->erase(ring->begin() + static_cast<std::ptrdiff_t>(handle.vertex));
        return shape;
    }
    if (handle.ring == 0) return std::nullopt;
    auto& holes = std::get<Polygon>(shape).holes;
    holes.erase(holes.begin() + static_cast<std::ptrdiff_t>(handle.ring - 1));
    return shape;
}

Shape withVertexAfter(Shape shape, const Handle& handle) {
    Points& ring = *ringOf(shape, handle.ring);
    const std::size_t next = handle.vertex + 1;
    const bool extends = next == ring.size() && !hasInside(shape) && ring.size() > 1;
    const Vec2 added = extends ? 2 * handle.at - ring[next - 2] : midpoint(handle.at, ring[next % ring.size()]);
    ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(next), added);
    return shape;
}

void paintHandle(const Surface& surface, const Handle& handle, bool lit) {
    const Theme& theme = surface.theme();
    const QPointF at = surface.camera().toScreen(handle.at);
    if (!surface.camera().frame().contains(at)) return;
    const QPen pen = solidPen(theme.blue, 1.4);
    const QColor fill = lit ? theme.blue : theme.paper;
    QPainter& painter = surface.painter();
    switch (handle.role) {
    case Handle::Role::NewVertex:
        surface.dot(at, 5, theme.paper, solidPen(withAlpha(theme.blue, lit ? 255 : 110), 1));
        for (const QPointF arm : {QPointF(2.5, 0), QPointF(0, 2.5)})
            surface.line({at - arm, at + arm}, solidPen(theme.blue, 1));
        break;
    case Handle::Role::Pivot:
        surface.dot(at, 7, withAlpha(fill, 150), pen);
        surface.dot(at, 2, theme.blue);
        break;
    case Handle::Role::Spin:
    case Handle::Role::Turn: {
        const QColor color = handle.role == Handle::Role::Spin ? theme.orange : theme.blue;
        surface.dot(at, 7, lit ? color : theme.paper, solidPen(color, 1.4));
        painter.setPen(solidPen(lit ? theme.paper : color, 1.3));
        painter.drawArc(QRectF(at - QPointF(3.5, 3.5), QSizeF(7, 7)), 30 * 16, 270 * 16);
        break;
    }
    case Handle::Role::Velocity: surface.dot(at, 5.5, withAlpha(fill, lit ? 255 : 150), pen); break;
    case Handle::Role::Vertex:
    case Handle::Role::Radius:
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawRect(QRectF(at - QPointF(4, 4), QSizeF(8, 8)));
    }
}

} // namespace carom

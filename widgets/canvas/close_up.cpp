#include "widgets/canvas/close_up.h"

#include "widgets/canvas/figure_layout.h"
#include "widgets/model/numbers.h"

#include <QPainter>

#include <ranges>

namespace carom {
namespace {

/// In pixels: what is smaller than these cannot be read.
constexpr double leastMeasure = 12;
constexpr double leastBallRadius = 22;
constexpr double leastFigure = 70;

constexpr double leastSide = 140;
constexpr double leastEnlargement = 1.5;

/// Where a dot or an arrow's tail is.
std::optional<Vec2> footOf(const Mark& mark) {
    if (const auto* dot = std::get_if<mark::Dot>(&mark.figure)) return dot->at;
    const auto* pointer = std::get_if<mark::Pointer>(&mark.figure);
    return pointer ? std::optional(pointer->from) : std::nullopt;
}

std::optional<Circle> ballOf(const Mark& mark, double mostRadius) {
    const auto* ghost = std::get_if<mark::Ghost>(&mark.figure);
    const auto ball = ghost ? discOf(ghost->shape) : std::nullopt;
    return ball && ball->radius > 0 && ball->radius < mostRadius ? ball : std::nullopt;
}

/// A small ball that has several marks on it, with any that touches it.
Box crowdedBall(const Circle& ball, const std::vector<Mark>& marks) {
    const auto reaches = [&](Vec2 point, double radius) {
        return length(point - ball.center) <= 1.01 * (ball.radius + radius);
    };
    const auto isOnIt = [&](const Mark& mark) { return footOf(mark) && reaches(*footOf(mark), 0); };
    Box box;
    for (const Mark& mark : marks)
        if (const auto other = ballOf(mark, 4 * ball.radius); other && reaches(other->center, other->radius))
            box.include(boundsOf(*other));
    if (std::ranges::count_if(marks, isOnIt) < 3) return {};
    return box.grown(std::max(2.6 * ball.radius - magnitude(box.size()) / 2, magnitude(box.size()) / 7));
}

/// What the close-up must hold: the latest thing that is too small, or all of a figure that is.
Box detailOf(const std::vector<Mark>& marks, const Camera& camera) {
    const Box whole = boundsOf(marks);
    const double size = whole.empty() ? 0 : magnitude(whole.size());
    const bool allSmall = size > 0 && size * camera.scale < leastFigure;
    for (const Mark& mark : marks | std::views::reverse) {
        Box detail;
        if (const auto ball = ballOf(mark, leastBallRadius * camera.pixel())) detail = crowdedBall(*ball, marks);
        if (const auto* measure = std::get_if<mark::Measure>(&mark.figure); measure && measure->value != 0) {
            const double span = length(measure->to - measure->from);
            const Vec2 middle = midpoint(measure->from, measure->to);
            if (span * camera.scale < leastMeasure && (!allSmall || span <= size / 10))
                detail = Box{middle, middle}.grown(2 * span);
        }
        if (!detail.empty() && camera.visible().meets(detail)) return detail;
    }
    return allSmall && camera.visible().meets(whole) ? whole.grown(0.3 * size) : Box{};
}

/// How much of the figure an area would hide.
double costOfCovering(const QRectF& area, const std::vector<Mark>& marks, const std::vector<Shape>& shapes,
                      const Camera& camera) {
    const auto share = [&](const Box& box) {
        if (box.empty()) return 0.0;
        const QRectF whole = camera.toScreen(box).adjusted(-20, -20, 20, 20);
        const QRectF hidden = whole.intersected(area);
        return hidden.width() * hidden.height() / (whole.width() * whole.height());
    };
    double cost = 0;
    for (const Mark& mark : marks) cost += share(boundsOf(mark));
    for (const Shape& shape : shapes) cost += 2 * share(boundsOf(shape));
    return cost;
}

} // namespace

std::optional<CloseUp> CloseUp::of(const std::vector<Mark>& marks, const std::vector<Shape>& shapes,
                                   const Camera& canvas, const QRectF& usualArea) {
    const Box detail = detailOf(marks, canvas);
    if (detail.empty() || magnitude(detail.size()) == 0) return std::nullopt;
    std::optional<CloseUp> best;
    double leastCost = infinity;
    // A smaller one is taken only where a large one would hide the very place that it shows.
    for (const double share : {0.5, 0.42, 0.34}) {
        const double side = std::floor(share * std::min({600.0, canvas.size.width(), canvas.size.height()}));
        const Camera camera = Camera{.yAxis = canvas.yAxis, .size = {side, side}}.fitted(detail, 0);
        if (side < leastSide || camera.scale < leastEnlargement * canvas.scale) break;
        const QRectF source = canvas.toScreen(detail).adjusted(-6, -6, 6, 6);
        // Clear of the grid's numbers and the arrows' key.
        const QRectF places = canvas.frame().adjusted(36, 22, -side - 8, -side - 32);
        for (const QPointF corner :
             {places.topLeft(), places.bottomRight(), places.bottomLeft(), places.topRight()}) {
            const QRectF area(corner, camera.size);
            const double cost = costOfCovering(area, marks, shapes, canvas) + 25 * (0.5 - share) +
                                (area.intersects(source) ? 100 : 0) - (area == usualArea ? 1.5 : 0);
            if (cost < leastCost) std::tie(leastCost, best) = std::pair(cost, CloseUp{area, camera});
        }
    }
    return best;
}

void CloseUp::paint(const Surface& canvas, std::string_view lit,
                    const std::function<void(const Surface&)>& paintShapes) const {
    QPainter& painter = canvas.painter();
    const Theme& theme = canvas.theme();
    const QPen pen = solidPen(theme.quietInk, 1);

    QRectF source = canvas.camera().toScreen(camera.visible());
    const double shortfall = std::max(0.0, 7 - source.width() / 2);
    source.adjust(-shortfall, -shortfall, shortfall, shortfall);
    const QLineF between(source.center(), area.center());
    canvas.line({clipped(between, source).value_or(between).p2(), clipped(between, area).value_or(between).p1()},
                solidPen(withAlpha(theme.quietInk, 110), 1));
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(source, 3, 3);
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(area, 4, 4);

    painter.save();
    painter.translate(area.topLeft());
    // Qt writes no clipping into SVG, so the surface does its own.
    const Surface inset(painter, camera, theme, -2);
    paintShapes(inset);
    figure.paintLines(inset, lit);
    figure.paintPointsAndLabels(inset, lit);
    inset.caption(captionArea().topLeft() + QPointF(4, 13),
                  tr("Close-up, ×%1").arg(numberText(camera.scale / canvas.camera().scale, 2)), theme.quietInk);
    painter.restore();
}

} // namespace carom

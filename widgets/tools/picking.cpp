#include "widgets/tools/picking.h"

#include "core/queries/closest_point.h"
#include "core/queries/containment.h"

namespace carom {
namespace {

constexpr double reachInPixels = 6;

double areaOf(const Box& box) {
    return box.size().x * box.size().y;
}

Box boundsNow(const CanvasScene& canvas, std::size_t index) {
    const NamedShape& named = canvas.workbench().document().shapes()[index];
    if (canvas.workbench().playback().isGone(index)) return {};
    if (!moves(named.shape) && !named.drive.moves()) return boundsOf(named.shape);
    const std::optional<Shape> shown = canvas.workbench().shapeShown(index);
    return shown ? boundsOf(*shown) : Box{};
}

} // namespace

std::optional<std::size_t> shapeAt(const CanvasScene& canvas, Vec2 point) {
    enum class Claim { Ball, Outline, Inside, None };
    const double reach = reachInPixels * canvas.camera().pixel();
    // The tip of a velocity's arrow belongs to its ball, wherever such arrows are drawn.
    const Playback& playback = canvas.workbench().playback();
    const Document& document = canvas.workbench().document();
    if (!playback.state() && !canvas.workbench().game().started() &&
        playback.balls().size() <= Playback::fewBalls) {
        for (const std::size_t index : playback.balls()) {
            const auto& ball = std::get<Ball>(document.shapes()[index].shape);
            if (length(ball.center + canvas.arrowSeconds() * ball.velocity - point) <= reach &&
                !document.isLocked(index, "velocity") && !document.shapes()[index].style.hidden)
                return index;
        }
    }
    std::pair best{Claim::None, 0.0};
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < canvas.workbench().document().shapes().size(); ++i) {
        const Box bounds = boundsNow(canvas, i);
        if (!bounds.grown(reach).contains(point) || document.isLocked(i) || document.shapes()[i].style.hidden)
            continue;
        const Shape shape = canvas.workbench().shapeShown(i).value();
        double distance = 0;
        bool inside = false;
        if (const auto disc = discOf(shape)) {
            distance = std::abs(length(point - disc->center) - disc->radius);
            inside = length(point - disc->center) <= disc->radius;
        } else {
            const Outline outline(shape);
            distance = approach(outline.edges()[nearestEdge(outline, point).index], point).distance;
            inside = encloses(outline, point);
        }
        // A small disc is taken by its middle even where a line runs through it. The inside of an arena is for
        // panning.
        const bool small = discOf(shape) && (moves(document.shapes()[i].shape) ||
                                             areaOf(bounds) < areaOf(canvas.camera().visible()) / 20);
        std::pair claim{Claim::None, 0.0};
        if (inside && small)
            claim = {Claim::Ball, areaOf(bounds)};
        else if (distance <= reach)
            claim = {Claim::Outline, distance};
        else if (inside && areaOf(bounds) < areaOf(canvas.camera().visible()) / 3)
            claim = {Claim::Inside, areaOf(bounds)};
        if (claim.first == Claim::None || claim > best) continue;
        best = claim;
        picked = i;
    }
    return picked;
}

ShapeIndices shapesWithin(const CanvasScene& canvas, const Box& box) {
    ShapeIndices within;
    for (std::size_t i = 0; i < canvas.workbench().document().shapes().size(); ++i)
        if (const Box bounds = boundsNow(canvas, i); box.contains(bounds.low) && box.contains(bounds.high) &&
                                                     !canvas.workbench().document().shapes()[i].style.hidden)
            within.push_back(i);
    return within;
}

} // namespace carom

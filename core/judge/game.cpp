#include "core/judge/game.h"

namespace carom {
namespace {

/// Two points that are fixed to a shape. They are the same point where it cannot be seen to turn.
Segment handleOf(const Shape& shape) {
    const auto firstTwo = [](const Points& points) {
        return Segment{points[0], points[points.size() > 1 ? 1 : 0]};
    };
    return std::visit(
        Overloaded{[](const Segment& segment) { return segment; },
                   [&](const Polyline& chain) { return firstTwo(chain.points); },
                   [&](const Polygon& polygon) { return firstTwo(polygon.points); },
                   [&](const Rect& rect) { return firstTwo(cornersOf(rect)); },
                   [&](const auto&) { return Segment{discOf(shape)->center, discOf(shape)->center}; }},
        shape);
}

} // namespace

const Shape* Actor::at(Frame frame) const {
    const auto showing = std::ranges::lower_bound(showings, frame, {}, &Showing::last);
    return showing != showings.end() && showing->first <= frame ? &showing->shape : nullptr;
}

const Shape* Actor::asWallAt(Frame frame) const {
    const Shape* shape = at(frame);
    return shape ? shape : at(frame - 1);
}

std::optional<Circle> Actor::discAt(Frame frame) const {
    const Shape* shape = at(frame);
    if (!shape) return std::nullopt;
    if (const auto disc = discOf(*shape)) return disc;
    const Box box = boundsOf(*shape);
    return Circle{box.center(), std::min(box.size().x, box.size().y) / 2};
}

Vec2 Actor::stepAt(Frame frame, Vec2 point) const {
    const Shape* now = at(frame);
    const Shape* before = at(frame - 1);
    if (!now || !before || now == before) return {};
    const Segment from = handleOf(*before);
    const Segment to = handleOf(*now);
    const Vec2 oldWay = unitOr(from.to - from.from);
    const Vec2 newWay = unitOr(to.to - to.from);
    const Vec2 offset = point - to.from;
    return point - (from.from + dot(offset, newWay) * oldWay + cross(newWay, offset) * perp(oldWay));
}

bool Actor::show(Frame frame, Shape shape) {
    const bool stays = !showings.empty() && last() + 1 == frame && showings.back().shape == shape;
    if (stays)
        showings.back().last = frame;
    else
        showings.push_back({frame, frame, std::move(shape)});
    return !stays;
}

} // namespace carom

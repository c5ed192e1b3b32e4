#include "core/queries/textbook/textbook.h"

#include "core/queries/textbook/polygons.h"
#include "core/queries/textbook/rectangles.h"
#include "core/trace/recorder.h"

#include <stdexcept>

namespace carom::textbook {
namespace {

constexpr Text noPolylines = Text::tr("The textbook has no test for polylines.");

std::optional<Text> whyNot(const Shape& shape) {
    if (std::holds_alternative<Polyline>(shape)) return noPolylines;
    if (const auto* rect = std::get_if<Rect>(&shape); rect && std::fmod(rect->angle, 360) != 0)
        return Text::tr("The textbook's rectangles have no angle, so it cannot test a rotated one.");
    if (const auto* polygon = std::get_if<Polygon>(&shape); polygon && !polygon->holes.empty())
        return Text::tr("The textbook has no test for polygons with holes.");
    return std::nullopt;
}

using TextbookShape = std::variant<Point, Segment, Circle, Rect, Polygon>;

TextbookShape inTextbookTerms(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Ball& ball) -> TextbookShape { return Circle{ball.center, ball.radius}; },
                   [](const Polyline&) -> TextbookShape { throw std::invalid_argument(noPolylines.source()); },
                   [](const auto& same) -> TextbookShape { return same; }},
        shape);
}

} // namespace

std::optional<Text> whyNot(const Shape& a, const Shape& b) {
    const auto reason = whyNot(a);
    return reason ? reason : whyNot(b);
}

template <class Trace>
Verdict test(Trace& trace, const Shape& a, const Shape& b) {
    trace.showRounding();
    return std::visit(
        [&](const auto& first, const auto& second) {
            if constexpr (requires { testPair(trace, first, second); })
                return testPair(trace, first, second);
            else
                return testPair(trace, second, first);
        },
        inTextbookTerms(a), inTextbookTerms(b));
}

template Verdict test(Silent&, const Shape&, const Shape&);
template Verdict test(Recorder&, const Shape&, const Shape&);

} // namespace carom::textbook

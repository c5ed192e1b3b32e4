#include "core/queries/robust/robust.h"

#include "core/queries/robust/disc_disc.h"
#include "core/queries/robust/disc_outline.h"
#include "core/queries/robust/outline_outline.h"
#include "core/trace/recorder.h"

namespace carom {

template <class Trace>
Contact robustContact(Trace& trace, const Shape& a, const Shape& b) {
    const double tolerance = touchingGap(a, b);
    const auto discA = discOf(a);
    const auto discB = discOf(b);
    if (discA && discB) return discAgainstDisc(trace, *discA, *discB, tolerance);
    if (!discA && !discB) return outlineAgainstOutline(trace, Outline(a), Outline(b), tolerance);
    const DiscInPair disc{discA ? *discA : *discB, discA.has_value(), tolerance};
    const Shape& other = discA ? b : a;
    if (const auto* segment = std::get_if<Segment>(&other)) return discAgainstSegment(trace, disc, *segment);
    return discAgainstOutline(trace, disc, Outline(other));
}

template Contact robustContact(Silent&, const Shape&, const Shape&);
template Contact robustContact(Recorder&, const Shape&, const Shape&);

bool touches(const Shape& a, const Shape& b) {
    if (!discOf(a)) return touches(Outline(a), b, touchingGap(a, b));
    return discOf(b) ? robustContact(silent, a, b).hit : touches(b, a);
}

bool touches(const Outline& a, const Shape& b, double tolerance) {
    if (const auto disc = discOf(b))
        return nearestEdge(a, disc->center).value - disc->radius <= tolerance || encloses(a, disc->center);
    const Outline other(b);
    return enclosedVertex(a, other) || enclosedVertex(other, a) || touchingEdges(a, other, tolerance);
}

} // namespace carom

#include "core/queries/robust/nearest_edges.h"

#include "core/queries/robust/segment_segment.h"

namespace carom {

EdgeTree::Least nearestEdge(const Outline& outline, const Segment& edge, double tolerance, double limit) {
    const auto measure = [&](std::size_t i) { return distanceBetween(edge, outline.edges()[i], tolerance); };
    return outline.tree().nearest(boundsOf(edge), measure, limit);
}

std::size_t edgeNearestTo(const Outline& from, const Outline& to, double tolerance) {
    // The tree takes the edges nearest to the other's bounds first, so most are ruled out by their boxes.
    double best = infinity;
    const auto measure = [&](std::size_t i) {
        return best = nearestEdge(to, from.edges()[i], tolerance, best).value;
    };
    return from.tree().nearest(to.tree().bounds(), measure).index;
}

bool touchingEdges(const Outline& a, const Outline& b, double tolerance) {
    const double limit = std::nextafter(tolerance, infinity);
    return std::ranges::any_of(
        b.edges(), [&](const Segment& edge) { return nearestEdge(a, edge, tolerance, limit).value < limit; });
}

} // namespace carom

#include "core/queries/robust/barriers.h"

#include "core/queries/closest_point.h"

namespace carom {
namespace {

/// Crossings are sought among this many of the nearest barriers, as their number grows with its square.
constexpr std::size_t crossedBarriers = 96;

/// A straight barrier with the side that is free, or a round one, which is free outside.
struct Barrier {
    Segment line;
    Vec2 freeSide;
    double radius = 0;
    double distance = 0;

    bool round() const { return radius > 0; }
    Vec2 center() const { return line.from; }
    Vec2 along() const { return line.to - line.from; }
    Vec2 normalAt(Vec2 point) const { return round() ? unitOr(point - center()) : freeSide; }
};

bool onSegment(double fraction) {
    return between(-1e-9, fraction, 1 + 1e-9);
}

void forEachCrossing(const Barrier& a, const Barrier& b, const auto& found) {
    if (a.round() && !b.round()) return forEachCrossing(b, a, found);
    const Vec2 w = b.line.from - a.line.from;
    const Vec2 d = a.along();
    if (!b.round()) {
        const double k = cross(d, b.along());
        if (k != 0 && onSegment(cross(w, b.along()) / k) && onSegment(cross(w, d) / k))
            found(a.line.from + cross(w, b.along()) / k * d);
        return;
    }
    // A chord of the circle b: along the straight barrier, or midway between two circles of one radius.
    const Vec2 start = a.round() ? midpoint(a.center(), b.center()) : a.line.from;
    const Vec2 chord = a.round() ? perp(w) : d;
    const double size = dot(chord, chord);
    const double discriminant = size * square(b.radius) - square(cross(b.center() - start, chord));
    if (size == 0 || discriminant < 0) return;
    for (const double sign : {-1.0, 1.0}) {
        const double fraction = (dot(b.center() - start, chord) + sign * std::sqrt(discriminant)) / size;
        if (a.round() || onSegment(fraction)) found(start + fraction * chord);
    }
}

class Barriers {
public:
    Barriers(double tolerance, double limit) : m_tolerance(tolerance), m_limit(limit) {}

    void addStraight(const Segment& line, Vec2 freeSide) {
        const double distance = approach(line, {}).distance;
        if (distance >= m_limit) return;
        m_barriers.push_back({line, freeSide, 0, distance});
        const double foot = dot(line.from, freeSide);
        if (foot >= -m_tolerance && distance <= foot + slackFor(m_tolerance))
            m_candidates.push_back({distance, {freeSide}});
    }

    void addRound(Vec2 center, double radius) {
        const double depth = radius - length(center);
        if (radius == 0 || std::abs(depth) >= m_limit) return;
        m_barriers.push_back({{center, center}, {}, radius, std::abs(depth)});
        if (depth >= -m_tolerance) m_candidates.push_back({std::abs(depth), {unitOr(-center)}});
    }

    std::vector<Candidate> candidates() {
        std::ranges::sort(m_barriers, {}, &Barrier::distance);
        m_barriers.resize(std::min(m_barriers.size(), crossedBarriers));
        for (std::size_t i = 0; i < m_barriers.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                forEachCrossing(m_barriers[i], m_barriers[j],
                                [&](Vec2 at) { addWedge(at, m_barriers[i], m_barriers[j]); });
        std::ranges::stable_sort(m_candidates, {}, &Candidate::distance);
        return std::move(m_candidates);
    }

private:
    void addWedge(Vec2 tip, const Barrier& a, const Barrier& b) {
        const double distance = length(tip);
        const Vec2 first = a.normalAt(tip);
        const Vec2 second = b.normalAt(tip);
        // Barriers that run on into each other make no wedge, and the move must arrive on both free sides.
        if (distance >= m_limit || std::abs(cross(first, second)) < 1e-7 ||
            std::min(dot(tip, first), dot(tip, second)) < -m_tolerance)
            return;
        const Vec2 opening = unitOr(first + second);
        if (distance <= slackFor(m_tolerance)) {
            m_candidates.push_back({distance, {opening}});
            return;
        }
        const Vec2 direction = tip / distance;
        m_candidates.push_back(
            {distance, {direction, std::copysign(4 * m_tolerance, cross(direction, opening)) * perp(direction)}});
    }

    double m_tolerance;
    double m_limit;
    std::vector<Barrier> m_barriers;
    std::vector<Candidate> m_candidates;
};

/// Calls `found(vertex, edge, normal)` wherever a vertex sticks out furthest, among its neighbours, along a
/// normal of an edge.
void forEachRestingVertex(const Outline& vertices, const Outline& edges, double tolerance, const auto& found) {
    for (const Segment& edge : edges.edges()) {
        if (edge.from == edge.to) continue;
        const Vec2 normal = unitOr(perp(edge.to - edge.from));
        for (const Points& ring : vertices.rings()) {
            const std::size_t last = ring.size() - 1;
            for (std::size_t i = 0; i <= last; ++i) {
                const std::size_t before = i > 0 ? i - 1 : (vertices.filled() ? last : i);
                const std::size_t after = i < last ? i + 1 : (vertices.filled() ? 0 : i);
                const double back = dot(ring[before] - ring[i], normal);
                const double ahead = dot(ring[after] - ring[i], normal);
                if (std::max(back, ahead) <= tolerance) found(ring[i], edge, normal);
                if (std::min(back, ahead) >= -tolerance) found(ring[i], edge, -normal);
            }
        }
    }
}

} // namespace

std::vector<Candidate> candidateMoves(const Outline& fixed, const Outline& moving, double tolerance, double limit) {
    Barriers barriers(tolerance, limit);
    forEachRestingVertex(fixed, moving, tolerance, [&](Vec2 vertex, const Segment& edge, Vec2 normal) {
        barriers.addStraight({vertex - edge.from, vertex - edge.to}, normal);
    });
    forEachRestingVertex(moving, fixed, tolerance, [&](Vec2 vertex, const Segment& edge, Vec2 normal) {
        barriers.addStraight({edge.from - vertex, edge.to - vertex}, -normal);
    });
    return barriers.candidates();
}

std::vector<Candidate> candidateMoves(const Outline& fixed, const Circle& moving, double tolerance, double limit) {
    Barriers barriers(tolerance, limit);
    for (const Segment& edge : fixed.edges()) {
        if (edge.from == edge.to) continue;
        const Vec2 normal = unitOr(perp(edge.to - edge.from));
        for (const Vec2 side : {normal, -normal}) {
            const Vec2 offset = moving.radius * side - moving.center;
            barriers.addStraight({edge.from + offset, edge.to + offset}, side);
        }
    }
    for (const Vec2 vertex : fixed.vertices()) barriers.addRound(vertex - moving.center, moving.radius);
    return barriers.candidates();
}

} // namespace carom

#include "core/queries/robust/slide.h"

#include "core/queries/containment.h"
#include "core/queries/robust/nearest_edges.h"
#include "core/queries/robust/segment_segment.h"

// Each pair of parts is in contact over one stretch of the slide. The shape is free at the first gap between
// stretches in which neither shape lies inside the other.

namespace carom {
namespace {

/// Bounds the memory of a slide, which may keep a stretch for each pair of edges.
constexpr std::size_t mostPairsForGaps = 2'000'000;

struct Stretch {
    double from = infinity;
    Exit last{.depth = -infinity};

    void include(const Exit& contact, double tolerance) {
        from = std::min(from, contact.depth);
        // Of contacts that end together, one that is square on has the plainest derivation.
        const bool tied = std::abs(contact.depth - last.depth) <= tolerance / 100;
        if (tied ? contact.squareOn && !last.squareOn : contact.depth > last.depth) last = contact;
    }
};

class Blockage {
public:
    Blockage(double tolerance, double limit, bool seeksGaps = true)
        : m_tolerance(tolerance), m_slack(slackFor(tolerance)), m_limit(limit), m_seeksGaps(seeksGaps) {}

    bool matters(double from, double to) const {
        return (from <= m_limit || !m_seeksGaps) && to >= reach() - m_slack && reach() < m_limit;
    }

    void add(const Stretch& stretch) {
        if (!matters(stretch.from, stretch.last.depth)) return;
        if (stretch.from <= reach() + m_slack || !m_seeksGaps)
            m_blocked.include(stretch.last, m_tolerance);
        else
            m_later.push_back(stretch);
    }

    /// `isInside(s)` is asked where the outlines are apart. `touching()` gives the contact of a pair that is free
    /// from the start.
    std::optional<Exit> firstExit(const auto& isInside, const auto& touching) {
        std::erase_if(m_later, [&](const Stretch& stretch) { return !matters(stretch.from, stretch.last.depth); });
        std::ranges::sort(m_later, {}, &Stretch::from);
        const auto freeBefore = [&](double next) {
            return next > reach() + m_slack && !isInside((reach() + next) / 2);
        };
        const auto exit = [&] { return m_blocked.last.depth > -infinity ? m_blocked.last : touching(); };
        for (const Stretch& stretch : m_later) {
            if (freeBefore(stretch.from)) return exit();
            m_blocked.include(stretch.last, m_tolerance);
        }
        if (m_limit == infinity || freeBefore(m_limit)) return exit();
        return std::nullopt;
    }

private:
    double reach() const { return std::max(m_blocked.last.depth, 0.0); }

    double m_tolerance;
    double m_slack;
    double m_limit;
    bool m_seeksGaps;
    Stretch m_blocked;
    std::vector<Stretch> m_later;
};

/// An edge with x along the slide and y across it.
Segment turned(const Segment& edge, Vec2 direction, Vec2 offset = {}) {
    const auto turn = [&](Vec2 p) { return Vec2{dot(p + offset, direction), cross(direction, p + offset)}; };
    return {turn(edge.from), turn(edge.to)};
}

struct TurnedEdge {
    const Segment& original;
    const Segment& turned;
};

void addVertexContacts(Stretch& stretch, TurnedEdge vertices, TurnedEdge edge, Exit contact, double tolerance) {
    const auto [from, to] = edge.turned;
    const Vec2 along = to - from;
    for (const auto end : {&Segment::from, &Segment::to}) {
        const Vec2 vertex = vertices.turned.*end;
        if (vertex.y < std::min(from.y, to.y) - tolerance || vertex.y > std::max(from.y, to.y) + tolerance)
            continue;
        contact.vertex = vertices.original.*end;
        const auto meetAt = [&](double x, const Segment& part, bool squareOn) {
            contact.depth = contact.edgeMoves ? vertex.x - x : x - vertex.x;
            contact.edge = part;
            contact.squareOn = squareOn;
            stretch.include(contact, tolerance);
        };
        if (std::abs(along.y) > tolerance) {
            const double fraction = clamp((vertex.y - from.y) / along.y, 0.0, 1.0);
            meetAt(from.x + fraction * along.x, edge.original, std::abs(along.x) <= tolerance / 100);
        } else {
            meetAt(from.x, {edge.original.from, edge.original.from}, false);
            meetAt(to.x, {edge.original.to, edge.original.to}, false);
        }
    }
}

/// The stretch over which a disc at the origin, sliding along x, cuts an edge.
Stretch discStretch(TurnedEdge edge, double radius, Vec2 direction) {
    Stretch stretch;
    const auto meetAt = [&](double x, const Segment& part) { stretch.include({direction, x, part}, 0); };
    for (const auto end : {&Segment::from, &Segment::to}) {
        const Vec2 corner = edge.turned.*end;
        if (std::abs(corner.y) > radius) continue;
        const double half = std::sqrt(square(radius) - square(corner.y));
        for (const double x : {corner.x - half, corner.x + half})
            meetAt(x, {edge.original.*end, edge.original.*end});
    }
    const Vec2 along = edge.turned.to - edge.turned.from;
    if (along.y == 0) return stretch;
    for (const double side : {-radius, radius}) {
        const Vec2 start = edge.turned.from + side * unitOr(perp(along));
        const double fraction = -start.y / along.y;
        if (between(0, fraction, 1)) meetAt(start.x + fraction * along.x, edge.original);
    }
    return stretch;
}

} // namespace

std::optional<Exit> exitAlong(const Outline& fixed, const Outline& moving, Vec2 direction, double tolerance,
                              double limit) {
    std::vector<Segment> walls;
    walls.reserve(fixed.edges().size());
    for (const Segment& edge : fixed.edges()) walls.push_back(turned(edge, direction));
    const EdgeTree tree(walls);

    const bool seeksGaps = fixed.edges().size() * moving.edges().size() <= mostPairsForGaps;
    Blockage blockage(tolerance, limit, seeksGaps);
    // The rearmost edges are the last to come free, and rule out most of the others.
    std::vector<Segment> sliders = moving.edges();
    if (!seeksGaps)
        std::ranges::sort(sliders, {}, [&](const Segment& edge) {
            return std::min(dot(edge.from, direction), dot(edge.to, direction));
        });
    for (const Segment& edge : sliders) {
        const Segment slider = turned(edge, direction);
        const Box swept = boundsOf(slider).grown(tolerance);
        tree.forEach(
            [&](const Box& box) {
                return box.low.y <= swept.high.y && swept.low.y <= box.high.y &&
                       blockage.matters(box.low.x - swept.high.x, box.high.x - swept.low.x);
            },
            [&](std::size_t i) {
                Stretch stretch;
                const TurnedEdge wall{fixed.edges()[i], walls[i]};
                addVertexContacts(stretch, {edge, slider}, wall, {.direction = direction}, tolerance);
                addVertexContacts(stretch, wall, {edge, slider}, {.direction = direction, .edgeMoves = true},
                                  tolerance);
                blockage.add(stretch);
            });
    }
    return blockage.firstExit(
        [&](double s) {
            const Vec2 offset = s * direction;
            return enclosedVertex(fixed, moving, offset) || enclosedVertex(moving, fixed, -offset);
        },
        [&] {
            const Segment& wall = fixed.edges()[edgeNearestTo(fixed, moving, tolerance)];
            const Segment& slider = moving.edges()[nearestEdge(moving, wall, tolerance).index];
            const auto pair = segmentAgainstSegment(silent, wall, slider, tolerance);
            return Exit{direction, 0, {pair.onFirst, pair.onFirst}, pair.onSecond};
        });
}

std::optional<Exit> exitAlong(const Outline& fixed, const Circle& moving, Vec2 direction, double tolerance,
                              double limit) {
    // A disc may brush past a wall, but a point must not slip between two edges at their shared vertex.
    const double radius = std::max(moving.radius - 2 * tolerance, tolerance);
    Blockage blockage(tolerance, limit);
    for (const Segment& edge : fixed.edges())
        blockage.add(discStretch({edge, turned(edge, direction, -moving.center)}, radius, direction));
    return blockage.firstExit([&](double s) { return encloses(fixed, moving.center + s * direction); },
                              [&] {
                                  const Segment& edge = fixed.edges()[nearestEdge(fixed, moving.center).index];
                                  const Vec2 touch = approach(edge, moving.center).closest.point;
                                  return Exit{direction, 0, {touch, touch}};
                              });
}

} // namespace carom

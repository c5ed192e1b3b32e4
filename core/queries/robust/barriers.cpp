#include "core/queries/robust/barriers.h"

#include "core/queries/closest_point.h"
#include "core/queries/containment.h"
#include "core/queries/robust/nearest_edges.h"

#include <map>
#include <numeric>

namespace carom {
namespace {

/// In tests of a barrier or an edge: about half a second.
constexpr std::size_t mostWork = 20'000'000;
/// A square of moves with no more barriers than this is not divided further.
constexpr std::size_t fewBarriers = 10;

/// A straight barrier with the side that is free, or a round one, which is free outside.
struct Barrier {
    Segment line;
    Vec2 freeSide;
    double radius = 0;
    Exit contact; ///< The parts that touch there.

    bool round() const { return radius > 0; }
    Vec2 center() const { return line.from; }
    Vec2 along() const { return line.to - line.from; }
    double distanceTo(Vec2 point) const {
        return round() ? std::abs(length(point - center()) - radius) : approach(line, point).distance;
    }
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

/// Branch and bound over squares of moves, the nearest first. `Overlap::throughout(move, reach, work)` says that
/// all moves within reach of one are surely blocked, and `Overlap::at(move, work)` whether the shapes touch after
/// it.
template <class Overlap>
class MoveSearch {
public:
    MoveSearch(Overlap overlap, double tolerance, double limit)
        : m_overlap(overlap), m_tolerance(tolerance), m_limit(limit - slackFor(tolerance)) {}

    void add(const Barrier& barrier) {
        if (barrier.distanceTo({}) < m_limit) m_barriers.push_back(barrier);
    }

    LeastMove run() {
        Square all{{}, m_limit, std::vector<std::uint32_t>(m_barriers.size())};
        std::iota(all.barriers.begin(), all.barriers.end(), 0U);
        std::multimap<double, Square> open{{0, std::move(all)}};
        while (!open.empty() && open.begin()->first < m_limit) {
            if (m_work > mostWork) return {m_best, false};
            const Square square = std::move(open.extract(open.begin()).mapped());
            if (m_overlap.throughout(square.center, square.reach(), m_work)) continue;
            // Barriers that meet in one point are never parted by dividing.
            if (square.barriers.size() <= fewBarriers ||
                square.half <= std::max(1e-5 * m_limit, slackFor(m_tolerance))) {
                tryAllIn(square);
                continue;
            }
            for (const Vec2 corner : Box{{-1, -1}, {1, 1}}.corners()) {
                Square part{square.center + square.half / 2 * corner, square.half / 2};
                std::ranges::copy_if(square.barriers, std::back_inserter(part.barriers), [&](std::uint32_t i) {
                    return m_barriers[i].distanceTo(part.center) <= part.reach();
                });
                m_work += square.barriers.size();
                if (!part.barriers.empty())
                    open.emplace(distance(part.box(), Box{{0, 0}, {0, 0}}), std::move(part));
            }
        }
        return {m_best, m_work <= mostWork};
    }

private:
    struct Square {
        Vec2 center;
        double half = 0;
        std::vector<std::uint32_t> barriers;

        Box box() const { return Box{center, center}.grown(1.001 * half); }
        double reach() const { return 1.42 * half; }
    };

    void tryAllIn(const Square& square) {
        for (std::size_t i = 0; i < square.barriers.size() && m_work <= mostWork; ++i) {
            const Barrier& a = m_barriers[square.barriers[i]];
            tryFoot(a, square.box());
            m_work += i;
            for (const std::uint32_t other : std::span(square.barriers).first(i))
                forEachCrossing(a, m_barriers[other], [&](Vec2 tip) {
                    if (square.box().contains(tip)) tryWedge(tip, a, m_barriers[other]);
                });
        }
    }

    void tryFoot(const Barrier& barrier, const Box& box) {
        const Vec2 normal = barrier.normalAt({});
        const double depth = dot(barrier.line.from, normal) + barrier.radius;
        if (depth < -m_tolerance || !box.contains(depth * normal) ||
            barrier.distanceTo(depth * normal) > slackFor(m_tolerance))
            return;
        Exit exit = barrier.contact;
        exit.squareOn = true;
        tryMove(exit, normal, depth, normal);
    }

    void tryWedge(Vec2 tip, const Barrier& a, const Barrier& b) {
        const Vec2 first = a.normalAt(tip);
        const Vec2 second = b.normalAt(tip);
        const double turn = cross(first, second);
        // The tip is the wedge's nearest point only where it lies between the two normals.
        const double noise = slackFor(m_tolerance) * std::abs(turn);
        if (std::abs(turn) < 1e-7 || cross(tip, second) * turn < -noise || cross(first, tip) * turn < -noise)
            return;
        const Vec2 opening = (first + second) / (1 + dot(first, second));
        const Vec2 direction = unitOr(length(tip) > slackFor(m_tolerance) ? tip : opening);
        tryMove(dot(direction, first) >= dot(direction, second) ? a.contact : b.contact, direction,
                dot(tip, direction), opening);
    }

    /// The shapes touch after the move itself, so what is tested is a little further into the `opening`.
    void tryMove(Exit exit, Vec2 direction, double depth, Vec2 opening) {
        if (depth >= m_limit || m_overlap.at(depth * direction + 100 * m_tolerance * opening, m_work)) return;
        exit.direction = direction;
        exit.depth = depth;
        m_best = exit;
        m_limit = depth - slackFor(m_tolerance);
    }

    Overlap m_overlap;
    double m_tolerance;
    double m_limit;
    std::vector<Barrier> m_barriers;
    std::optional<Exit> m_best;
    std::size_t m_work = 0;
};

struct DiscOverlap {
    const Outline& fixed;
    Circle disc;
    double tolerance;

    bool throughout(Vec2 move, double reach, std::size_t& work) const {
        work += 50;
        const double away = nearestEdge(fixed, disc.center + move).value;
        return away + reach < disc.radius || (away + disc.radius > reach && encloses(fixed, disc.center + move));
    }
    bool at(Vec2 move, std::size_t& work) const { return throughout(move, -tolerance, work); }
};

struct OutlineOverlap {
    const Outline& fixed;
    const Outline& moving;
    double tolerance;
    std::size_t witness = 0; ///< The edge that last showed an overlap, which is likely to again.

    /// Whether `holds` for some edge of `moving`, moved.
    bool anyEdge(Vec2 move, std::size_t& work, const auto& holds) {
        for (std::size_t tried = 0; tried < moving.edges().size();
             ++tried, witness = (witness + 1) % moving.edges().size()) {
            work += 10;
            if (holds(Segment{moving.edges()[witness].from + move, moving.edges()[witness].to + move})) return true;
        }
        return false;
    }

    bool throughout(Vec2 move, double reach, std::size_t& work) {
        const auto straddles = [&](const Segment& line, const Segment& other) {
            const Vec2 along = unitOr(line.to - line.from);
            const auto [low, high] =
                std::minmax({cross(along, other.from - line.from), cross(along, other.to - line.from)});
            return low < -reach && high > reach;
        };
        const auto isDeepIn = [&](const Outline& outline, Vec2 point) {
            return encloses(outline, point) && nearestEdge(outline, point).value > reach;
        };
        const auto cutsDeep = [&](const Segment& edge) {
            bool found = isDeepIn(fixed, edge.from);
            fixed.tree().forEach([&](const Box& box) { return !found && box.meets(boundsOf(edge)); },
                                 [&](std::size_t i) {
                                     ++work;
                                     found = straddles(edge, fixed.edges()[i]) && straddles(fixed.edges()[i], edge);
                                 });
            return found;
        };
        return isDeepIn(moving, fixed.edges()[witness % fixed.edges().size()].from - move) ||
               anyEdge(move, work, cutsDeep);
    }

    bool at(Vec2 move, std::size_t& work) {
        return anyEdge(move, work,
                       [&](const Segment& edge) {
                           return nearestEdge(fixed, edge, tolerance, tolerance).value < tolerance;
                       }) ||
               enclosedVertex(fixed, moving, move) || enclosedVertex(moving, fixed, -move);
    }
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

LeastMove leastMove(const Outline& fixed, const Outline& moving, double tolerance, double limit) {
    MoveSearch search(OutlineOverlap{fixed, moving, tolerance}, tolerance, limit);
    forEachRestingVertex(fixed, moving, tolerance, [&](Vec2 vertex, const Segment& edge, Vec2 normal) {
        search.add({{vertex - edge.from, vertex - edge.to},
                    normal,
                    0,
                    {.edge = edge, .vertex = vertex, .edgeMoves = true}});
    });
    forEachRestingVertex(moving, fixed, tolerance, [&](Vec2 vertex, const Segment& edge, Vec2 normal) {
        search.add({{edge.from - vertex, edge.to - vertex}, -normal, 0, {.edge = edge, .vertex = vertex}});
    });
    return search.run();
}

LeastMove leastMove(const Outline& fixed, const Circle& moving, double tolerance, double limit) {
    MoveSearch search(DiscOverlap{fixed, moving, tolerance}, tolerance, limit);
    for (const Segment& edge : fixed.edges()) {
        if (edge.from == edge.to) continue;
        const Vec2 normal = unitOr(perp(edge.to - edge.from));
        for (const Vec2 side : {normal, -normal}) {
            const Vec2 offset = moving.radius * side - moving.center;
            search.add({{edge.from + offset, edge.to + offset}, side, 0, {.edge = edge}});
        }
    }
    for (const Vec2 vertex : moving.radius > 0 ? fixed.vertices() : Points())
        search.add(
            {{vertex - moving.center, vertex - moving.center}, {}, moving.radius, {.edge = {vertex, vertex}}});
    return search.run();
}

} // namespace carom

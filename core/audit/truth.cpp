#include "core/audit/truth.h"

#include "core/geometry/hull.h"
#include "core/geometry/kinds.h"
#include "core/queries/closest_point.h"
#include "core/queries/query.h"
#include "core/queries/robust/robust.h"

namespace carom {
namespace {

constexpr double largestSmallNumber = 1000;

bool isSmallWhole(Vec2 v) {
    return magnitude(v) <= largestSmallNumber && v.x == std::round(v.x) && v.y == std::round(v.y);
}

double nudgeFor(const Shape& a, const Shape& b) {
    return borderlineFraction * std::max(magnitude(a), magnitude(b));
}

/// Whether two outlines meet, and only just. The usual test asks whether edges cross or else a vertex is inside,
/// and here rounding can fail both, however deep the overlap.
bool outlinesGraze(const Shape& a, const Shape& b) {
    const double nudge = nudgeFor(a, b);
    bool grazes = false;
    for (const Segment& first : edgesOf(a)) {
        for (const Segment& second : edgesOf(b)) {
            const double clearance =
                std::min({approach(first, second.from).distance, approach(first, second.to).distance,
                          approach(second, first.from).distance, approach(second, first.to).distance});
            if (clearance > nudge && touches(first, second)) return false;
            grazes = grazes || clearance <= nudge;
        }
    }
    return grazes;
}

/// Whether two edges are in line only to within rounding, so that each is on a side of the other by mere chance.
bool nearlyInLine(const Shape& a, const Shape& b) {
    const auto isWhole = [](Vec2 v) { return v.x == std::round(v.x) && v.y == std::round(v.y); };
    for (const Segment& first : edgesOf(a)) {
        const Vec2 way = first.to - first.from;
        if (way.x == 0 || way.y == 0) continue;
        const auto isOnLine = [&](Vec2 point) {
            return std::abs(cross(unitOr(way), point - first.from)) <= nudgeFor(a, b);
        };
        for (const Segment& second : edgesOf(b))
            if (isOnLine(second.from) && isOnLine(second.to) &&
                !std::ranges::all_of(std::array{first.from, first.to, second.from, second.to}, isWhole))
                return true;
    }
    return false;
}

/// Whether the verdict would change under a nudge.
bool isMarginal(const Shape& a, const Shape& b, const Contact& contact) {
    const double nudge = nudgeFor(a, b);
    if (!contact.hit) return contact.distance <= nudge;
    if (contact.depth <= nudge) return true;
    // Between concave shapes the depth found is not always the least.
    constexpr int ways = 8;
    for (int way = 0; way < ways; ++way)
        if (!touches(a, translated(b, nudge * heading(360.0 * way / ways)))) return true;
    return false;
}

/// Whether every usual way of testing `shape` against `other` stays in numbers that a double holds exactly.
bool isExactAgainst(const Shape& shape, const Shape& other) {
    const Points vertices = verticesOf(shape);
    if (!std::ranges::all_of(vertices, isSmallWhole)) return false;
    if (const auto disc = discOf(shape)) return isSmallWhole({disc->radius, 0});

    // Barycentric coordinates divide by twice the area.
    int exponent = 0;
    if (vertices.size() == 3 &&
        std::abs(std::frexp(cross(vertices[1] - vertices[0], vertices[2] - vertices[0]), &exponent)) != 0.5)
        return false;
    return std::ranges::all_of(edgesOf(shape), [&](const Segment& edge) {
        const Vec2 d = edge.to - edge.from;
        if (d == Vec2{} || !touches(edge, other)) return true;
        return (d.x == 0 || d.y == 0) && std::ranges::all_of(verticesOf(other), [&](Vec2 vertex) {
                   const double t = dot(vertex - edge.from, d) / dot(d, d);
                   return t < 0 || t > 1 || (isSmallWhole(t * d) && isSmallWhole((1 - t) * d));
               });
    });
}

bool hasNoSize(const Shape& shape) {
    return !isPoint(shape) && boundsOf(shape).size() == Vec2{};
}

/// For shapes that touch: whether `inner` keeps clear of the outline of `outer`, and so lies inside it.
bool liesInside(const Shape& inner, const Shape& outer) {
    if (const auto disc = discOf(outer)) {
        const double reach = discOf(inner) ? discOf(inner)->radius : 0;
        return std::ranges::all_of(
            verticesOf(inner), [&](Vec2 vertex) { return length(vertex - disc->center) + reach < disc->radius; });
    }
    return hasInside(outer) &&
           std::ranges::none_of(edgesOf(outer), [&](const Segment& edge) { return touches(edge, inner); });
}

bool areParallel(const Segment& a, const Segment& b) {
    return std::abs(cross(a.to - a.from, b.to - b.from)) <= 1e-9 * length(a.to - a.from) * length(b.to - b.from);
}

bool areCollinear(const Segment& a, const Segment& b) {
    return areParallel(a, b) && areParallel(a, {a.from, b.from}) && areParallel(a, {a.from, b.to});
}

Situation situationOfMiss(const Shape& a, const Shape& b, const Contact& contact) {
    const auto* first = std::get_if<Segment>(&a);
    const auto* second = std::get_if<Segment>(&b);
    if (first && second && areParallel(*first, *second))
        return areCollinear(*first, *second) ? Situation::CollinearApart : Situation::Parallel;
    const auto wraps = [](const Shape& shape, const Shape& other) {
        return hasInside(shape) && touches(Polygon{convexHull(verticesOf(shape))}, other);
    };
    if (wraps(a, b) || wraps(b, a)) return Situation::InNotch;

    const auto isVertex = [&](const Shape& shape, Vec2 point) {
        return discOf(shape) || std::ranges::any_of(verticesOf(shape), [&](Vec2 v) {
                   return length(v - point) <= 100 * touchingGap(a, b);
               });
    };
    if ((discOf(a) && discOf(b)) || !isVertex(a, contact.pointA) || !isVertex(b, contact.pointB))
        return Situation::Beside;
    return first || second ? Situation::PastEnd : Situation::OffCorner;
}

} // namespace

Truth truthOf(const Shape& a, const Shape& b, bool eitherTouch) {
    const Contact contact = query(a, b);
    const bool close = isMarginal(a, b, contact) || (contact.hit ? outlinesGraze(a, b) : nearlyInLine(a, b));
    if (eitherTouch) return {contact.hit, close || (contact.hit && (hasNoSize(a) || hasNoSize(b)))};
    return {contact.hit, close && !(contact.hit && isExactAgainst(a, b) && isExactAgainst(b, a))};
}

bool touchOnSlant(const Shape& a, const Shape& b) {
    const auto isWhole = [](const Shape& shape) { return std::ranges::all_of(verticesOf(shape), isSmallWhole); };
    const auto slantMeets = [](const Shape& shape, const Shape& other) {
        return !discOf(shape) && std::ranges::any_of(edgesOf(shape), [&](const Segment& edge) {
            return edge.from.x != edge.to.x && edge.from.y != edge.to.y && touches(edge, other);
        });
    };
    return isWhole(a) && isWhole(b) && (slantMeets(a, b) || slantMeets(b, a));
}

Situation situationOf(const Shape& a, const Shape& b) {
    const Contact contact = query(a, b);
    if (hasNoSize(a) || hasNoSize(b)) return contact.hit ? Situation::ZeroSizeHit : Situation::ZeroSizeMiss;
    if (!contact.hit) return situationOfMiss(a, b, contact);
    if (liesInside(a, b)) return Situation::FirstInside;
    if (liesInside(b, a)) return Situation::SecondInside;
    if (!isMarginal(a, b, contact)) return Situation::Overlap;
    for (const Segment& first : edgesOf(a))
        for (const Segment& second : edgesOf(b))
            if (!(hasInside(a) && hasInside(b)) && areCollinear(first, second) &&
                query(first, Point{midpoint(second.from, second.to)}).distance <
                    length(second.to - second.from) / 2)
                return Situation::CollinearOverlap;
    return Situation::Touching;
}

std::string_view keyOf(Situation situation) {
    constexpr std::array keys{
        "missed-zero-size", "missed-first-inside", "missed-second-inside", "missed-collinear-overlap",
        "missed-touching",  "missed-overlap",      "false-zero-size",      "false-collinear",
        "false-parallel",   "false-in-notch",      "false-past-end",       "false-off-corner",
        "false-beside",     "passes-through",      "ends-inside",          "stops-short",
        "moves-away",       "passes-by",           "stands-still"};
    return keys.at(static_cast<std::size_t>(situation));
}

Text faultIn(Situation situation) {
    constexpr std::array faults{Text::tr("Misses a hit where a length or radius is zero"),
                                Text::tr("Misses the first shape lying inside the second"),
                                Text::tr("Misses the second shape lying inside the first"),
                                Text::tr("Misses an overlap along one line"),
                                Text::tr("Misses shapes that exactly touch"),
                                Text::tr("Misses shapes that overlap"),
                                Text::tr("Reports a false hit where a length or radius is zero"),
                                Text::tr("Reports a false hit for segments that are apart on one line"),
                                Text::tr("Reports a false hit for parallel segments"),
                                Text::tr("Reports a false hit in the notch of a concave polygon"),
                                Text::tr("Reports a false hit past the end of a segment"),
                                Text::tr("Reports a false hit off a corner"),
                                Text::tr("Reports a false hit beside the outline")};
    return faults.at(static_cast<std::size_t>(situation));
}

Text whereIs(Situation situation) {
    constexpr std::array places{Text::tr("Wrong for an overlap where a length or radius is zero"),
                                Text::tr("Wrong where the first shape lies inside the second"),
                                Text::tr("Wrong where the second shape lies inside the first"),
                                Text::tr("Wrong for an overlap along one line"),
                                Text::tr("Wrong where the shapes exactly touch"),
                                Text::tr("Wrong where the shapes overlap"),
                                Text::tr("Wrong where a length or radius is zero"),
                                Text::tr("Wrong for segments that are apart on one line"),
                                Text::tr("Wrong for parallel segments"),
                                Text::tr("Wrong in the notch of a concave polygon"),
                                Text::tr("Wrong past the end of a segment"),
                                Text::tr("Wrong off a corner"),
                                Text::tr("Wrong where the shapes are apart"),
                                Text::tr("Wrong where the move goes through and ends clear"),
                                Text::tr("Wrong where the move ends in an overlap"),
                                Text::tr("Wrong where the move stops short of a hit"),
                                Text::tr("Wrong where the move leads away"),
                                Text::tr("Wrong where the move passes by"),
                                Text::tr("Wrong where the move is zero")};
    return places.at(static_cast<std::size_t>(situation));
}

} // namespace carom

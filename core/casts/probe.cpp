// Touches are decided by the directions that leave them, and never by a small trial move.

#include "core/casts/probe.h"

#include "core/queries/closest_point.h"
#include "core/queries/containment.h"

namespace carom {
namespace {

Vec2 directionOf(const Segment& segment) {
    return segment.to - segment.from;
}

/// The normal of an edge that has `vector` on its side.
Vec2 normalTowards(const Segment& edge, Vec2 vector) {
    const Vec2 normal = unitOr(perp(directionOf(edge)), unitOr(vector));
    return dot(normal, vector) < 0 ? -normal : normal;
}

double furthestEnd(const Segment& segment, Vec2 from) {
    return std::max(length(segment.from - from), length(segment.to - from));
}

Probe stopAt(Probe::Kind kind, const Piece& piece, Vec2 point, Vec2 normal) {
    return {.kind = kind, .piece = piece, .point = point, .normal = normal};
}

Vec2 nearestOn(const Piece& piece, Vec2 point) {
    if (piece.form == Piece::Form::Edge) return approach(piece.edge, point).closest.point;
    return piece.edge.from + piece.radius * unitOr(point - piece.edge.from);
}

/// The fractions of the piece, along an edge or round a rim, at which it may pass into or out of the outline.
std::vector<double> partingsOf(const Outline& outline, const Piece& piece, double tolerance) {
    std::vector<double> partings{0, 1};
    const Vec2 start = piece.edge.from;
    const Vec2 f = directionOf(piece.edge);
    const auto addAt = [&](Vec2 point) {
        const Vec2 arm = point - start;
        const double turn = atan2Degrees(-arm.y, -arm.x) / 360 + 0.5;
        partings.push_back(piece.radius > 0 ? turn : approach(piece.edge, point).closest.along);
    };
    const Box near = piece.bounds().grown(tolerance);
    outline.tree().forEach(
        [&](const Box& box) { return box.meets(near); },
        [&](std::size_t i) {
            const Segment& edge = outline.edges()[i];
            const Vec2 d = directionOf(edge);
            const Vec2 w = start - edge.from;
            const auto addAlong = [&](double along) { addAt(edge.from + std::clamp(along, 0.0, 1.0) * d); };
            addAt(edge.from);
            if (piece.radius > 0) {
                const double root =
                    std::sqrt(std::max(0.0, dot(d, d) * square(piece.radius) - square(cross(w, d))));
                for (const double sign : {-1, 1}) addAlong((dot(w, d) + sign * root) / dot(d, d));
            } else if (cross(d, f) != 0) {
                addAlong(cross(w, f) / cross(d, f));
            }
        });
    std::ranges::sort(partings);
    return partings;
}

/// A point of the piece that is inside the outline, and not merely on it.
std::optional<Vec2> pointInside(const Outline& outline, const Piece& piece, double tolerance) {
    const std::vector<double> partings = partingsOf(outline, piece, tolerance);
    for (std::size_t i = 1; i < partings.size(); ++i) {
        const double middle = (partings[i - 1] + partings[i]) / 2;
        const Vec2 point = piece.edge.from + (piece.radius > 0 ? piece.radius * heading(360 * middle)
                                                               : middle * directionOf(piece.edge));
        if (encloses(outline, point) && nearestEdge(outline, point).value > tolerance) return point;
    }
    return std::nullopt;
}

/// Where two segments touch or cross, if they do.
std::optional<Vec2> commonPoint(const Segment& a, const Segment& b, double tolerance) {
    for (const auto& [end, other] : {std::pair{a.from, b}, {a.to, b}, {b.from, a}, {b.to, a}})
        if (approach(other, end).distance <= tolerance) return end;
    const double k = cross(directionOf(a), directionOf(b));
    if (k == 0) return std::nullopt;
    const Vec2 point = a.from + std::clamp(cross(b.from - a.from, directionOf(b)) / k, 0.0, 1.0) * directionOf(a);
    return approach(b, point).distance <= tolerance ? std::optional(point) : std::nullopt;
}

/// Two segments are convex, so they part for good if the move opens a gap along any axis that separates them.
Outset touchOfEdges(const Stride& stride, const Segment& own, const Piece& piece, double tolerance) {
    const auto point = commonPoint(own, piece.edge, tolerance);
    if (!point) return {};
    const Vec2 m = stride.move;
    const Vec2 d = directionOf(own);
    const Vec2 f = directionOf(piece.edge);
    std::optional<Vec2> normal;
    for (const Vec2 axis : {perp(f), -perp(f), perp(d), -perp(d), f, -f, d, -d, m}) {
        const Vec2 n = unitOr(axis, {});
        const double gap = std::min(dot(own.from - *point, n), dot(own.to - *point, n)) -
                           std::max(dot(piece.edge.from - *point, n), dot(piece.edge.to - *point, n));
        if (n == Vec2{} || gap < -2 * tolerance) continue;
        const double noise = axis == m ? 0 : tolerance / length(axis) * length(m);
        if (stride.first && dot(m, n) > noise) return {.leaves = true};
        if (!normal) normal = n;
    }
    return {stopAt(Probe::Kind::Lingering, piece, *point, normal.value_or(normalTowards(piece.edge, -m)))};
}

Outset touchOfRim(const Stride& stride, const Segment& own, const Piece& rim, double tolerance) {
    const Vec2 center = rim.edge.from;
    const Vec2 m = stride.move;
    const auto near = approach(own, center);
    if (near.distance > rim.radius + tolerance || furthestEnd(own, center) < rim.radius - tolerance) return {};
    const double noise = tolerance / rim.radius * length(m);
    const auto stop = [&](Vec2 point, double side) {
        return Outset{stopAt(Probe::Kind::Lingering, rim, nearestOn(rim, point), side * unitOr(point - center))};
    };
    if (startsWithin(stride, own, rim)) {
        for (const Vec2 end : {own.from, own.to})
            if (length(end - center) >= rim.radius - tolerance &&
                (!stride.first || dot(m, unitOr(end - center)) >= -noise))
                return stop(end, -1);
        return {};
    }
    const Vec2 q = near.closest.point;
    if (near.distance < rim.radius - tolerance) {
        const Vec2 outer = length(own.from - center) > length(own.to - center) ? own.from : own.to;
        const Vec2 along = unitOr(outer - q);
        const Vec2 arm = q - center;
        return stop(q + (std::sqrt(square(rim.radius) - square(cross(arm, along))) - dot(arm, along)) * along, 1);
    }
    const Vec2 out = unitOr(q - center);
    // Moving along the tangent, it stays in touch only if more of it is coming along that line.
    const auto follows = [&](Vec2 end) {
        return dot(end - q, out) <= tolerance && dot(end - q, m) < -tolerance * length(m);
    };
    const bool parts =
        dot(m, out) > noise || (m != Vec2{} && dot(m, out) >= -noise && !follows(own.from) && !follows(own.to));
    return parts && stride.first ? Outset{.leaves = true} : stop(q, 1);
}

} // namespace

std::optional<Probe> cuttingAtStart(const Stride& stride, const Piece& piece) {
    const double tolerance = 2 * stride.tolerance(piece);
    const Vec2 middle = stride.mover.bounds().center();
    std::optional<Vec2> point;
    if (const auto& disc = stride.mover.disc()) {
        point = nearestOn(piece, disc->center);
        if (length(*point - disc->center) >= disc->radius - tolerance) return std::nullopt;
        if (*point != disc->center)
            return stopAt(Probe::Kind::Cutting, piece, *point, unitOr(disc->center - *point));
    } else {
        point = pointInside(stride.mover.outline(), piece, tolerance);
    }
    if (!point) return std::nullopt;
    const Segment tangent = piece.radius > 0 ? Segment{{}, perp(*point - piece.edge.from)} : piece.edge;
    return stopAt(Probe::Kind::Cutting, piece, *point, normalTowards(tangent, middle - *point));
}

Outset touchAtStart(const Stride& stride, const Segment& own, const Piece& piece) {
    return (piece.form == Piece::Form::Rim ? touchOfRim : touchOfEdges)(stride, own, piece,
                                                                        stride.tolerance(piece));
}

bool startsWithin(const Stride& stride, const Segment& own, const Piece& rim) {
    const double tolerance = stride.tolerance(rim);
    const double excess = furthestEnd(own, rim.edge.from) - rim.radius;
    if (own.from != own.to || std::abs(excess) > tolerance) return excess <= 2 * tolerance;
    return dot(stride.move, own.from - rim.edge.from) < -tolerance * length(stride.move);
}

Blocking blockingAt(const Stride& stride, const Probe& probe, double along) {
    const double tolerance = stride.tolerance(probe.piece);
    const auto closes = [&](Vec2 normal, Vec2 edge) {
        return dot(stride.move, normal) < -tolerance / length(edge) * length(stride.move);
    };
    const Mover& mover = stride.mover;
    const Vec2 d = directionOf(mover.outline().edges()[probe.edge]);
    const std::optional<Vec2> inward = mover.inward(probe.edge, along);
    if (!inward) return {};
    const Blocking byFace{closes(*inward, d) ? inward : std::nullopt, {}};
    if (std::min(along, 1 - along) * length(d) > tolerance) return byFace;

    // The two edges that leave the corner, and the piece that leaves its end.
    const bool atEnd = along > 0.5;
    const std::size_t next = mover.neighbour(probe.edge, atEnd);
    const Vec2 u = atEnd ? -d : d;
    const Vec2 w = (atEnd ? 1.0 : -1.0) * directionOf(mover.outline().edges()[next]);
    const Vec2 f = (probe.part == Probe::Part::Start ? 1.0 : -1.0) * directionOf(probe.piece.edge);
    const std::optional<Vec2> nextInward = mover.inward(next, atEnd ? 0 : 1);
    if (!nextInward || dot(w, *inward) <= tolerance) return byFace;

    // At a convex corner it is stopped only if the move closes along every axis that separates them.
    const auto lies = [&](Vec2 arm, Vec2 normal, Vec2 edge) {
        return dot(arm, normal) >= -tolerance * std::max(1.0, length(arm) / length(edge));
    };
    if (lies(-f, *nextInward, w) && !closes(*nextInward, w)) return {};
    Blocking found;
    if (lies(-f, *inward, u)) {
        if (!byFace.own) return {};
        found.own = inward;
    }
    if (f == Vec2{}) return found;
    for (const Vec2 normal : {unitOr(perp(f)), -unitOr(perp(f))}) {
        if (!lies(u, normal, f) || !lies(w, normal, f)) continue;
        if (!closes(normal, f)) return {};
        found.other = normal;
    }
    return found;
}

} // namespace carom

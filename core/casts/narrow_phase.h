#pragma once

#include "core/casts/probe.h"
#include "core/casts/slabs.h"
#include "core/sweeps/face.h"
#include "core/sweeps/round.h"

namespace carom {

namespace named {
inline constexpr Quantity move{"m", Role::Velocity};
inline constexpr Quantity shift{"moved", Role::Rebound, nullptr, Dimension::Length};
} // namespace named

template <class Trace>
struct Arrival {
    ScalarOf<Trace> t;
    VectorOf<Trace> point;
    VectorOf<Trace> normal;
    bool twoNormals = false; ///< A corner meets a corner, and `Probe::secondNormal` gives the other.
};

/// Works out one probe.
template <class Trace>
class NarrowPhase {
public:
    using Result = std::optional<Arrival<Trace>>;

    NarrowPhase(Trace& trace, const Stride& stride, const Probe& probe, const Quantity& move = named::move)
        : m_trace(trace), m_stride(stride), m_probe(probe), m_moveName(move) {}

    Result operator()() const {
        if (m_probe.atStart()) return atStart();
        if (m_stride.move == Vec2{}) return std::nullopt;
        m_trace.stage(stage::when);
        const bool rim = m_piece.form == Piece::Form::Rim;
        switch (m_probe.kind) {
        case Probe::Kind::Slabs: return slabs();
        case Probe::Kind::Ball: return ball();
        case Probe::Kind::Vertex: return rim ? vertexToRim() : vertexToEdge();
        default: return rim ? rimBackwards() : endBackwards();
        }
    }

private:
    using Scalar = ScalarOf<Trace>;
    using Vector = VectorOf<Trace>;

    /// A point of the mover, where it is at the start of this stride. `home` names it where it first was.
    Vector placed(const char* name, const char* home, Vec2 at) const {
        if (m_stride.shift == Vec2{}) return m_trace.givenPoint(name, at);
        return m_trace.letPoint(name, Text::tr("Where it has got to"),
                                m_trace.given({home, Role::None, nullptr, Dimension::Length}, at) +
                                    m_trace.known(named::shift, m_stride.shift));
    }

    Vector vertex() const {
        const Mover& mover = m_stride.mover;
        if (mover.disc()) return placed("V", "V_0", mover.disc()->center);
        const Segment& edge = mover.outline().edges()[m_probe.edge];
        return placed("V", "V_0", m_probe.part == Probe::Part::Start ? edge.from : edge.to);
    }

    Vector carried(const Vector& point, const Scalar& t) const {
        m_trace.stage(stage::where);
        return m_trace.letPoint(named::point, Text::tr("The point of contact"), point + t * m_move);
    }

    Result arrive(const Scalar& t, const Vector& point, const Text& text, const Vector& normal,
                  bool two = false) const {
        const auto n = m_trace.let(named::contactNormal, text, normal);
        m_trace.unitVector(n, point);
        return Arrival<Trace>{t, point, n, two};
    }

    static Vector normalOf(const Vector& edge, Vec2 side) {
        return (dot(perp(valueOf(edge)), side) >= 0 ? perp(edge) : -perp(edge)) / length(edge);
    }

    Result atStart() const {
        m_trace.stage(stage::when);
        const auto t = m_trace.let(named::time,
                                   m_probe.kind == Probe::Kind::Cutting
                                       ? Text::tr("This outline is inside it at the start, so it cannot move")
                                       : Text::tr("It starts in a touch that it does not leave, so it cannot move"),
                                   0.0);
        m_trace.stage(stage::where);
        return arrive(t, m_trace.letPoint(named::point, Text::tr("A point that they share"), m_probe.point),
                      Text::tr("The outline's normal there"), m_probe.normal);
    }

    Result slabs() const {
        const Box block = m_piece.bounds();
        const Box& own = m_stride.mover.bounds();
        const auto low = m_trace.givenPoint("L", block.low);
        const auto high = m_trace.givenPoint("U", block.high);
        const auto normalAt = [&](const SlabEntry<Trace>& entry, const Vector& point) {
            const bool acrossX = entry.acrossX != m_probe.secondNormal;
            const Vec2 m = m_stride.move;
            const auto against = [](double part) { return Scalar(part > 0 ? -1.0 : 1.0); };
            return arrive(
                entry.t, point,
                entry.tied ? Text::tr("It enters both slabs at once: take the side that it can slide along")
                           : Text::tr("The normal of the side that it crosses last"),
                acrossX ? vectorOf(against(m.x), Scalar(0.0)) : vectorOf(Scalar(0.0), against(m.y)), entry.tied);
        };
        if (!m_solid) {
            const auto v = vertex();
            const auto entry = enterBox(m_trace, v, m_move, low, high, m_tolerance, false);
            return entry ? normalAt(*entry, carried(v, entry->t)) : std::nullopt;
        }
        const auto a = placed("A", "A_0", own.low);
        const auto h = m_trace.let("h", Text::tr("Half the size of the box that moves"),
                                   (placed("B", "B_0", own.high) - a) / 2.0);
        const auto c = m_trace.letPoint("C", Text::tr("Its centre"), a + h);
        const auto grownLow =
            m_trace.letPoint("L'", Text::tr("Grow the other box by that: the Minkowski sum"), low - h);
        const auto grownHigh = m_trace.letPoint("U'", Text::tr("Against that, the centre is a ray"), high + h);
        m_trace.draw(Quantity("sum", Role::Projection),
                     [&] { return mark::Ghost{Rect{valueOf(grownLow), valueOf(grownHigh) - valueOf(grownLow)}}; });
        const auto entry = enterBox(m_trace, c, m_move, grownLow, grownHigh, m_tolerance, true);
        if (!entry) return std::nullopt;
        m_trace.stage(stage::where);
        const auto center = m_trace.letPoint("C'", Text::tr("Where its centre is then"), c + entry->t * m_move);
        return normalAt(*entry, m_trace.letPoint(named::point, Text::tr("The other box's closest point to that"),
                                                 vectorOf(clamp(xOf(center), xOf(low), xOf(high)),
                                                          clamp(yOf(center), yOf(low), yOf(high)))));
    }

    bool runsAlong(const Segment& edge) const {
        return m_trace.guard("parallel", Text::tr("Is the move parallel to the edge?"),
                             std::abs(cross(m_stride.move, edge.to - edge.from)) <=
                                 m_tolerance * length(m_stride.move),
                             Text::tr("yes: this face is not hit"));
    }

    /// The move's whole length is the unit of time.
    std::optional<Touch<Trace>> reached(std::optional<Touch<Trace>> touch) const {
        if (!touch) return touch;
        const double closing = std::abs(dot(m_stride.move, valueOf(touch->normal)));
        const auto t = withinMove(m_trace, touch->time, std::min(m_tolerance / closing, 1e-6));
        if (!t) return std::nullopt;
        touch->time = *t;
        return touch;
    }

    bool isTangent(const Circle& circle, Vec2 point) const {
        const double passing = std::abs(cross(point - circle.center, m_stride.move)) / length(m_stride.move);
        return std::abs(passing - circle.radius) <= 2 * m_tolerance;
    }

    /// Whether an edge, whose start a circle only touches in passing, leads on from there into its way.
    bool leadsIntoWay(Vec2 center, Vec2 move, const Segment& edge) const {
        const Vec2 d = edge.to - edge.from;
        const double inwards = cross(move, edge.from - center) > 0 ? -cross(move, d) : cross(move, d);
        // At a wider angle, the face's own test finds the hit.
        return inwards > m_tolerance * length(move) && inwards < 1e-4 * dot(d, move);
    }

    Result alongTangent(const Vector& c, Vec2 touched, Vec2 farEnd) const {
        const Vec2 m = m_stride.move;
        const bool intrudes = leadsIntoWay(valueOf(c), m, {touched, farEnd});
        m_trace.guard("graze", Text::tr("Is its path a tangent?"), true,
                      intrudes ? Text::tr("yes, but the edge leads on into its way")
                               : Text::tr("yes: it glides past"));
        if (!intrudes) return std::nullopt;
        const auto a = m_trace.givenPoint("A", touched);
        const auto t = rayToEnd(m_trace, c, m_move, a, m_tolerance);
        if (!t) return std::nullopt;
        m_trace.stage(stage::where);
        return arrive(*t, m_trace.letPoint(named::point, Text::tr("The point of contact"), a),
                      Text::tr("The edge's unit normal, turned against the move"),
                      normalOf(m_trace.givenPoint("B", farEnd) - a, -m));
    }

    Result ball() const {
        const Circle& disc = *m_stride.mover.disc();
        const auto c = placed("C", "C_0", disc.center);
        const Vec2 center = valueOf(c);
        m_trace.given(named::radius, disc.radius);
        const MovingBall ball{{center, m_stride.move, {}}, disc.radius};
        const Wall wall{.edge = m_piece.edge,
                        .radius = m_piece.radius,
                        .kind = m_probe.part == Probe::Part::End ? Wall::Kind::End : Wall::Kind::Start};
        const bool face = m_probe.part == Probe::Part::Face;
        if (face && runsAlong(wall.edge)) return std::nullopt;
        if (!face && !m_probe.inside && isTangent({center, disc.radius + wall.radius}, wall.center()))
            return alongTangent(c, wall.center(), m_probe.part == Probe::Part::End ? wall.edge.from : wall.edge.to);
        const auto touch = reached(face ? sweepFace(m_trace, ball, wall.edge, FaceSide::Near, m_moveName)
                                        : sweepRound(m_trace, ball, wall, m_moveName));
        return touch ? Result({touch->time, touch->point, touch->normal}) : std::nullopt;
    }

    Result vertexToRim() const {
        const auto v = vertex();
        const auto o = m_trace.givenPoint("O", m_piece.edge.from);
        const auto r = m_trace.given(named::radius, m_piece.radius);
        const auto t = rayToRim(m_trace, v, m_move, o, r, m_probe.inside, m_tolerance, m_solid);
        if (!t) return std::nullopt;
        const auto p = carried(v, *t);
        const auto radial = m_probe.inside ? o - p : p - o;
        return arrive(*t, p, Text::tr("The normal runs along the radius"),
                      valueOf(radial) == Vec2{} ? -m_move / length(m_move) : radial / length(radial));
    }

    Result vertexToEdge() const {
        const auto v = vertex();
        const auto a = m_trace.givenPoint("A", m_piece.edge.from);
        const auto b = m_trace.givenPoint("B", m_piece.edge.to);
        const auto crossing = rayToEdge(m_trace, v, m_move, a, b, m_tolerance, m_solid);
        if (!crossing || (m_solid && !isStoppedByFace(*crossing))) return std::nullopt;
        const auto p = carried(v, crossing->t);
        if (crossing->endOn)
            return arrive(crossing->t, p, Text::tr("End on, the normal opposes the move"),
                          -m_move / length(m_move));
        return arrive(crossing->t, p, Text::tr("The edge's unit normal, turned against the move"),
                      normalOf(crossing->f, -m_stride.move));
    }

    /// For a solid's corner that comes to lie on the piece.
    bool isStoppedByFace(const EdgeCrossing<Trace>& crossing) const {
        const Vec2 f = valueOf(crossing.f);
        if (m_trace.guard("corner", Text::tr("Does it meet the edge at its very end?"),
                          std::min(crossing.along, 1 - crossing.along) * length(f) <= m_tolerance,
                          Text::tr("yes: that end's own ray decides")))
            return false;
        const Mover& mover = m_stride.mover;
        const Segment& after = mover.outline().edges()[m_probe.edge];
        const Segment& before = mover.outline().edges()[mover.neighbour(m_probe.edge, false)];
        const Vec2 inward = mover.inward(m_probe.edge, 0).value_or(Vec2{});
        const Vec2 body = unitOr(after.to - after.from) + unitOr(before.from - before.to);
        const Vec2 side = length(body) > 0.5 ? body : inward;
        return !m_trace.guard("leaving", Text::tr("Is the shape on the side that it moves towards?"),
                              cross(f, side) * cross(f, m_stride.move) >= 0, Text::tr("yes: it is leaving"));
    }

    Vector backwards() const {
        return m_trace.let({"back", Role::Second},
                           Text::tr("As the moving shape sees it, the other comes backwards"), -m_move);
    }

    Result endBackwards() const {
        const bool start = m_probe.part == Probe::Part::Start;
        const auto e = m_trace.givenPoint("E", start ? m_piece.edge.from : m_piece.edge.to);
        const Segment& edge = m_stride.mover.outline().edges()[m_probe.edge];
        const auto a = placed("A", "A_0", edge.from);
        const auto b = placed("B", "B_0", edge.to);
        const auto back = backwards();
        m_trace.arrow(back, e);
        const auto crossing = rayToEdge(m_trace, e, back, a, b, m_tolerance, m_solid);
        if (!crossing) return std::nullopt;
        const Blocking blocking =
            m_solid ? blockingAt(m_stride, m_probe, crossing->along) : Blocking{-m_stride.move, {}};
        if (m_trace.guard("glides", Text::tr("Can it go on without overlapping?"), !blocking.own && !blocking.other,
                          Text::tr("yes: it glides past, or leaves")))
            return std::nullopt;
        m_trace.stage(stage::where);
        const auto p = m_trace.letPoint(named::point,
                                        Text::tr("In truth that end stays still: it is the point of contact"), e);
        const bool two = blocking.own && blocking.other;
        if (crossing->endOn)
            return arrive(crossing->t, p, Text::tr("End on, the normal opposes the move"), back / length(back));
        if (blocking.own && !m_probe.secondNormal)
            return arrive(crossing->t, p, Text::tr("The edge's unit normal, turned against the move"),
                          normalOf(crossing->f, *blocking.own), two);
        const auto far = m_trace.given("G", start ? m_piece.edge.to : m_piece.edge.from);
        return arrive(crossing->t, p, Text::tr("A corner meets a corner: take the normal of the other's edge"),
                      normalOf(far - e, *blocking.other), two);
    }

    Result rimBackwards() const {
        const Segment edge = m_stride.edge(m_probe.edge);
        const auto c = m_trace.givenPoint("C", m_piece.edge.from);
        m_trace.given(named::radius, m_piece.radius);
        const auto back = backwards();
        const MovingBall ball{{m_piece.edge.from, valueOf(back), {}}, m_piece.radius};
        if (runsAlong(edge)) return std::nullopt;
        for (const Segment& way : {edge, Segment{edge.to, edge.from}}) {
            if (!isTangent({valueOf(c), m_piece.radius}, way.from) ||
                !leadsIntoWay(valueOf(c), valueOf(back), way) || dot(way.from - valueOf(c), valueOf(back)) < 0)
                continue;
            m_trace.guard("graze", Text::tr("Is its path a tangent?"), true,
                          Text::tr("yes, but the edge leads on into its way"));
            const auto a = m_trace.givenPoint("A", way.from);
            const auto t = rayToEnd(m_trace, c, back, a, m_tolerance);
            if (!t) return std::nullopt;
            const auto p = carried(a, *t);
            return arrive(*t, p, Text::tr("The edge's unit normal, turned against the move"),
                          normalOf(m_trace.givenPoint("B", way.to) - a, valueOf(back)));
        }
        const auto touch = reached(sweepFace(m_trace, ball, edge, FaceSide::Near, {"back", Role::Second}));
        if (!touch) return std::nullopt;
        const auto p =
            m_trace.letPoint({"P'", Role::Point}, Text::tr("In truth the edge moves, and carries that point on"),
                             touch->point + touch->time * m_move);
        const auto n = m_trace.let({"N'", Role::Normal, "n'"}, Text::tr("The normal towards the moving shape"),
                                   -touch->normal);
        m_trace.unitVector(n, p);
        return Arrival<Trace>{touch->time, p, n};
    }

    Trace& m_trace;
    const Stride& m_stride;
    const Probe& m_probe;
    Quantity m_moveName;
    const Piece& m_piece = m_probe.piece;
    Vector m_move = m_trace.known(m_moveName, m_stride.move);
    double m_tolerance = m_stride.tolerance(m_piece);
    bool m_solid = m_stride.mover.solid();
};

} // namespace carom

#include "core/formula/functions.h"
#include "core/geometry/kinds.h"
#include "core/queries/closest_point.h"
#include "core/queries/query.h"
#include "core/trace/named_steps.h"

namespace carom {
namespace {

class LineCall {
public:
    LineCall(const Expression& call, Evaluation& evaluation) : m_call(call), m_evaluation(evaluation) {}

    Worked line() const {
        const VectorTerm a = point(operand(0), "A");
        const VectorTerm d =
            m_trace.let(named::direction, Text::tr("The direction of the line"), point(operand(1), "B") - a);
        if (isZero(*d.expression()))
            throw UndefinedError(Text::tr("The two points are the same, so the line has a zero direction."));
        m_trace.arrow(d, a);
        return along(Worked::Kind::Line, a, d);
    }

    Worked ray() const {
        const VectorTerm a = point(operand(0), "A");
        const VectorTerm d =
            m_trace.let(named::direction, Text::tr("The direction of the ray"), operand(1).vector());
        if (isZero(*d.expression())) throw UndefinedError(Text::tr("The zero vector has no direction."));
        m_trace.arrow(d, a);
        return along(Worked::Kind::Ray, a, d);
    }

    Worked closest() const {
        const Thing target = thingAt(0);
        if (!target.shape && !target.worked->isLine())
            throw FormulaError(Text::tr("The line, ray or shape comes first: closest(thing, P)."));
        return closestOn(target, point(operand(1), named::point));
    }

    Worked intersect() const {
        const Worked l = straight(0);
        const Worked m = straight(1);
        const VectorTerm a(l.term);
        const VectorTerm d(l.direction);
        const VectorTerm e(m.direction);
        const auto k = m_trace.let(named::product,
                                   Text::tr("The directions' cross product, which is zero where they are parallel"),
                                   cross(d, e));
        if (isZero(*k.expression()))
            throw UndefinedError(Text::tr("The lines are parallel, so they have no one point in common."));
        const auto w =
            m_trace.let(named::offset, Text::tr("From the first's start to the second's"), VectorTerm(m.term) - a);
        m_trace.arrow(w, a);
        const auto t =
            m_trace.let(named::fraction, Text::tr("How far along the first they cross"), cross(w, e) / k);
        requireOn(l, 0, t);
        if (m.kind == Worked::Kind::Ray || shape(1))
            requireOn(m, 1, m_trace.let(named::alongSecond, Text::tr("How far along the second"), cross(w, d) / k));
        return {Worked::Kind::Point,
                m_trace.letPoint({"X", Role::Point}, Text::tr("They cross here"), a + t * d).expression()};
    }

    Worked distance() const {
        if (shape(0) && shape(1)) return ofPair(*shape(0), *shape(1), false);
        const Thing first = thingAt(0);
        const Thing second = thingAt(1);
        const bool pointIsSecond = isPlace(second);
        const Thing& target = pointIsSecond ? first : second;
        const Thing& place = pointIsSecond ? second : first;
        if (!isPlace(place)) return betweenLines(first, second);
        const VectorTerm p = place.shape ? startOf(*place.shape) : point(*place.worked, named::point);
        if (target.shape && query(*target.shape, Point{valueOf(p)}).hit)
            return ofPair(*target.shape, Point{valueOf(p)}, false);
        return measured(closestOn(target, p), p);
    }

    Worked touches() const { return ofPair(requireShape(0), requireShape(1), true); }

    Worked wrong() const {
        const Shape a = requireShape(0);
        const Shape b = requireShape(1);
        const bool errs = !whyNot(Method::Textbook, a, b) && query(a, b, Method::Textbook).hit != query(a, b).hit;
        m_trace.check("wrong", Text::tr("Does the textbook's test differ from the robust one?"), errs, justYes,
                      justNo);
        return makeExpression(Operation::Constant, errs);
    }

private:
    /// A shape, or else a line or a point.
    struct Thing {
        std::optional<Shape> shape;
        std::optional<Worked> worked{};
    };

    Worked operand(std::size_t i) const { return m_evaluation(*m_call.operands[i]); }

    std::optional<Shape> shape(std::size_t i) const {
        const Expression& name = *m_call.operands[i];
        const Scope& scope = m_evaluation.scope();
        return name.operation == Operation::Named && scope.shape ? scope.shape(name.name) : std::nullopt;
    }

    Shape requireShape(std::size_t i) const {
        if (const auto found = shape(i)) return *found;
        throw UnknownNameError(Text::tr("There is no shape “%1”."), m_call.operands[i]->name);
    }

    Thing thingAt(std::size_t i) const { return shape(i) ? Thing{shape(i)} : Thing{{}, operand(i)}; }
    static bool isPlace(const Thing& thing) {
        return thing.shape ? isPoint(*thing.shape) : !thing.worked->isLine();
    }

    VectorTerm point(Worked given, const Quantity& quantity) const {
        given.vector();
        given.kind = Worked::Kind::Point;
        return m_evaluation.named(quantity, Text::tr("The point"), given).vector();
    }

    VectorTerm startOf(const Shape& disc) const { return m_trace.givenPoint("C", discOf(disc)->center); }

    static Worked along(Worked::Kind kind, const VectorTerm& start, const VectorTerm& direction) {
        Worked line(kind, start.expression());
        line.direction = direction.expression();
        return line;
    }

    /// A line, a ray, or the line that a segment lies on.
    Worked straight(std::size_t i) const {
        const Thing thing = thingAt(i);
        if (thing.worked && thing.worked->isLine()) return *thing.worked;
        if (!thing.shape || !isSegment(*thing.shape))
            throw FormulaError(Text::tr("A line, a ray or a segment is needed here."));
        const auto& [from, to] = std::get<Segment>(*thing.shape);
        if (from == to) throw UndefinedError(Text::tr("The segment has no length, and so a zero direction."));
        const VectorTerm a = m_trace.givenPoint("A", from);
        return along(
            Worked::Kind::Line, a,
            m_trace.let(named::direction, Text::tr("The direction of the line"), m_trace.givenPoint("B", to) - a));
    }

    void requireOn(const Worked& line, std::size_t i, const ScalarTerm& t) const {
        const bool before = valueOf(t) < 0 && !isZero(*t.expression());
        if (line.kind == Worked::Kind::Ray && before)
            throw UndefinedError(Text::tr("They would cross behind the start of the ray."));
        if (shape(i) && (before || (valueOf(t) > 1 && !isZero(*(t - 1.0).expression()))))
            throw UndefinedError(Text::tr("They would cross past an end of the segment."));
    }

    /// With the perpendicular from `p`, and its right angle where the foot is on a straight part.
    static Worked foot(const VectorTerm& q, const VectorTerm& p, std::optional<Vec2> straightAlong) {
        Worked result(Worked::Kind::Point, q.expression());
        result.figure = {straightAlong ? unlabelled(mark::Shadow{valueOf(q), unitOr(*straightAlong), 0, valueOf(p)})
                                       : unlabelled(mark::Measure{valueOf(q), valueOf(p)})};
        return result;
    }

    Worked closestOn(const Thing& thing, const VectorTerm& p) const {
        if (thing.shape)
            return discOf(*thing.shape) ? closestOnRim(*thing.shape, p)
                                        : closestOnOutline(Outline(*thing.shape), p);
        if (!thing.worked->isLine()) return {Worked::Kind::Point, point(*thing.worked, "A").expression()};
        const VectorTerm a(thing.worked->term);
        const VectorTerm d(thing.worked->direction);
        const auto w = m_trace.let(named::offset, Text::tr("From its start to the point being tested"), p - a);
        m_trace.arrow(w, a);
        const auto t =
            m_trace.let(named::fraction, Text::tr("Project that onto the direction"), dot(w, d) / dot(d, d));
        m_trace.draw(t, mark::Shadow{valueOf(a), valueOf(d), valueOf(t), valueOf(p), true});
        if (thing.worked->kind == Worked::Kind::Ray &&
            m_trace.check("behind", Text::tr("Does the shadow fall behind the ray's start?"), t < 0.0,
                          Text::tr("yes: the start is closest"), Text::tr("no: it is on the ray")))
            return foot(m_trace.letPoint(named::closest, Text::tr("The closest point"), a), p, {});
        return foot(m_trace.letPoint(named::closest, Text::tr("The closest point"), a + t * d), p, valueOf(d));
    }

    Worked closestOnRim(const Shape& disc, const VectorTerm& p) const {
        const VectorTerm c = startOf(disc);
        if (discOf(disc)->radius == 0) return {Worked::Kind::Point, c.expression()};
        const auto r = m_trace.given(named::radius, discOf(disc)->radius);
        const auto w = m_trace.let(named::offset, Text::tr("From the centre to the point"), p - c);
        if (isZero(*w.expression()))
            throw UndefinedError(Text::tr("From the centre, every point of the rim is as close."));
        m_trace.arrow(w, c);
        return foot(m_trace.letPoint(named::closest, Text::tr("Go one radius that way"), c + r / length(w) * w), p,
                    {});
    }

    Worked closestOnOutline(const Outline& outline, const VectorTerm& p) const {
        const Vec2 from = valueOf(p);
        const std::size_t nearest = nearestEdge(outline, from).index;
        if (outline.edges().size() > 1) {
            m_trace.let(named::edgeNumber, Text::tr("Find the nearest edge"), ordinal(nearest));
            m_trace.rows(
                outline.edges().size(),
                [outline, name = p.expression()](auto& row, std::size_t i) {
                    const auto a = row.givenPoint("A", outline.edges()[i].from);
                    const auto b = row.givenPoint("B", outline.edges()[i].to);
                    const Quantity own(name->name.empty() ? "P" : name->name.c_str(), name->meaning.role);
                    return valueOf(approachSegment(row, a, b, row.knownPoint(own, asVector(name->value))).distance);
                },
                [outline](std::size_t i, double distance) {
                    return RowHeading{Text::tr("Edge %1").arg(ordinal(i)), Text::tr("%1 away").arg(distance),
                                      outline.edges()[i]};
                });
        }
        const Segment& edge = outline.edges()[nearest];
        const VectorTerm a = m_trace.givenPoint("A", edge.from);
        const auto found = closestOnSegment(m_trace, a, m_trace.givenPoint("B", edge.to), p);
        return foot(found.point, p, found.atEnd() ? std::nullopt : std::optional(edge.to - edge.from));
    }

    Worked measured(const Worked& closest, const VectorTerm& p) const {
        const auto distance =
            m_trace.let(named::distance, Text::tr("How far away it is"), length(p - closest.vector()));
        m_trace.measure(distance, closest.vector(), p);
        Worked result = distance.expression();
        std::ranges::copy_if(closest.figure, std::back_inserter(result.figure),
                             [](const Mark& mark) { return std::holds_alternative<mark::Shadow>(mark.figure); });
        result.figure.push_back({{}, mark::Measure{valueOf(closest.vector()), valueOf(p), valueOf(distance)}});
        return result;
    }

    Worked betweenLines(const Thing& first, const Thing& second) const {
        const auto isEndless = [](const Thing& thing) {
            return thing.worked && thing.worked->kind == Worked::Kind::Line;
        };
        if (!isEndless(first) || !isEndless(second))
            throw FormulaError(Text::tr("A distance is from a point, or between two shapes or two endless lines."));
        const auto k = m_trace.let(
            named::product, Text::tr("The directions' cross product, which is zero where they are parallel"),
            cross(VectorTerm(first.worked->direction), VectorTerm(second.worked->direction)));
        if (!isZero(*k.expression()))
            return m_trace.let(named::distance, Text::tr("They cross, so nothing is between them"), 0.0)
                .expression();
        const VectorTerm p(second.worked->term);
        return measured(closestOn(first, p), p);
    }

    /// The pair's own derivation is the one row of a table, and its step for the gap is the result.
    Worked ofPair(const Shape& a, const Shape& b, bool asksHit) const {
        const ExplainedContact test = explain(a, b);
        const Contact& contact = test.contact;
        const Derivation& derivation = test.derivation;
        m_trace.let("test", Text::tr("Test the two shapes"), 1.0);
        m_trace.attach({1, 0,
                        [verdict = derivation.verdict](std::size_t) {
                            return RowHeading{Text::tr("The robust method"), verdict};
                        },
                        [section = derivation.section](std::size_t) { return section; }});
        if (asksHit) return makeExpression(Operation::Constant, contact.hit);
        ScalarTerm gap = contact.distance;
        for (const NamedSteps found(derivation.section); const auto& [name, leaf] : found.leaves)
            if (!contact.hit && (name == named::gap.name || name == named::distance.name) &&
                leaf->value == Value(gap.value()))
                gap = ScalarTerm(leaf);
        Worked result = m_trace.let(named::distance, Text::tr("The distance between them"), gap).expression();
        if (!contact.hit) result.figure = {{{}, mark::Measure{contact.pointA, contact.pointB, contact.distance}}};
        return result;
    }

    const Expression& m_call;
    Evaluation& m_evaluation;
    Recorder& m_trace = m_evaluation.trace();
};

} // namespace

std::optional<Worked> callOnLinesAndShapes(const Expression& call, Evaluation& evaluation) {
    const LineCall functions(call, evaluation);
    if (call.name == "line") return functions.line();
    if (call.name == "ray") return functions.ray();
    if (call.name == "closest") return functions.closest();
    if (call.name == "intersect") return functions.intersect();
    if (call.name == "distance") return functions.distance();
    if (call.name == "touches") return functions.touches();
    if (call.name == "wrong") return functions.wrong();
    return std::nullopt;
}

} // namespace carom

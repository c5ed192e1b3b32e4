#include "core/formula/functions.h"

namespace carom {
namespace {

class VectorCall {
public:
    VectorCall(const Expression& call, Evaluation& evaluation) : m_call(call), m_evaluation(evaluation) {}

    Worked project() const {
        const Worked caster = vector(0, {"a", Role::Second}, Text::tr("The vector to project"));
        const Worked onto = direction(1, {"b", Role::Direction}, Text::tr("What it is projected on"));
        const VectorTerm a = caster.vector();
        const VectorTerm b = onto.vector();
        const auto t =
            m_trace.let(named::fraction, Text::tr("The shadow, as a multiple of the vector that it falls on"),
                        dot(a, b) / dot(b, b));
        m_trace.draw(t, mark::Shadow{onto.tail, valueOf(b), valueOf(t), onto.tail + valueOf(a), true});
        Worked result = arrow(m_trace.let({"p", Role::Projection}, Text::tr("The projection"), t * b), onto.tail);
        result.figure = shadowOf(caster, onto);
        return result;
    }

    Worked reflect() const {
        const Worked incoming = vector(0, {"v", Role::Velocity}, Text::tr("The vector to reflect"));
        const VectorTerm v = incoming.vector();
        const VectorTerm n = direction(1, named::normal, Text::tr("The mirror's normal")).vector();
        const auto k = m_trace.let(named::product, Text::tr("Project it onto the normal"), dot(v, n) / dot(n, n));
        const auto into = m_trace.let({"v_n", Role::NormalPart}, Text::tr("The part along the normal"), k * n);
        m_trace.arrow(into, incoming.tail);
        Worked result = arrow(
            m_trace.let(named::rebound, Text::tr("Taken away once, that part is gone; twice, it is turned around"),
                        v - 2.0 * into),
            incoming.tail);
        result.figure = {unlabelled(mark::Guide{incoming.tail, perp(valueOf(n))})};
        return result;
    }

    Worked polar() const {
        const auto r = m_evaluation.named(named::radius, Text::tr("The length"), operand(0).number());
        const auto angle =
            m_evaluation.named({"θ", Role::Angle}, Text::tr("The angle from the x axis"), operand(1).number());

        Worked result =
            arrow(m_trace.let({"v", Role::Velocity}, Text::tr("From its length and angle to its components"),
                              vectorOf(r * cosDegrees(angle), r * sinDegrees(angle))),
                  {});
        result.kind = Worked::Kind::Pair;
        return result;
    }

    Worked unit() const {
        const Worked given = arm(0, {"v", Role::Velocity}, Text::tr("The vector"));
        const auto size = m_trace.let({"L", Role::Distance}, Text::tr("Its length"), length(given.vector()));
        return arrow(m_trace.let(named::unit, Text::tr("Normalise: the same direction, with length 1"),
                                 given.vector() / size),
                     given.tail);
    }

    Worked angle() const {
        if (m_call.operands.size() == 2) {
            const Worked first = arm(0, {"a", Role::First}, Text::tr("The first direction"));
            return angleBetween(first, arm(1, {"b", Role::Second}, Text::tr("The second direction")));
        }
        const VectorTerm vertex = vector(1, "V", Text::tr("The vertex")).vector();
        const auto armTo = [&](std::size_t i, const Quantity& quantity, const Text& text) {
            return checked(arrow(m_trace.let(quantity, text, operand(i).vector() - vertex), valueOf(vertex)));
        };
        const Worked first = armTo(0, {"a", Role::First}, Text::tr("From the vertex to the first point"));
        return angleBetween(first, armTo(2, {"b", Role::Second}, Text::tr("From the vertex to the last")));
    }

private:
    Worked operand(std::size_t i) const { return m_evaluation(*m_call.operands[i]); }

    /// A line stands for its direction.
    Worked vector(std::size_t i, const Quantity& quantity, const Text& text) const {
        const Worked given = operand(i);
        if (given.isLine()) return {Worked::Kind::Vector, given.direction, asVector(given.term->value)};
        return m_evaluation.named(quantity, text, given);
    }

    static Worked checked(Worked direction) {
        if (isZero(*direction.term)) throw UndefinedError(Text::tr("The zero vector has no direction."));
        return direction;
    }

    Worked direction(std::size_t i, const Quantity& quantity, const Text& text) const {
        return checked(vector(i, quantity, text));
    }

    /// Released lessons may take the angle or the unit vector of zero.
    Worked arm(std::size_t i, const Quantity& quantity, const Text& text) const {
        return m_evaluation.scope().strict ? direction(i, quantity, text) : vector(i, quantity, text);
    }

    Worked arrow(const VectorTerm& term, Vec2 tail) const {
        m_trace.arrow(term, tail);
        return {Worked::Kind::Vector, term.expression(), tail};
    }

    Worked angleBetween(const Worked& first, const Worked& second) const {
        const VectorTerm a = first.vector();
        const VectorTerm b = second.vector();
        const auto cosine =
            m_trace.let({"c", Role::Product}, Text::tr("The cosine of the angle, from the dot product"),
                        dot(a, b) / (length(a) * length(b)));
        // Near 0° and 180° a rounded cosine has lost half of the angle's digits, which the cross product keeps.
        const double degrees = atan2Degrees(std::abs(cross(valueOf(a), valueOf(b))), dot(valueOf(a), valueOf(b)));
        const auto angle =
            m_trace.let({"θ", Role::Angle}, Text::tr("The angle, in degrees"),
                        ScalarTerm(makeExpression(Operation::Function, degrees, {cosine.expression()}, "acos")));
        const mark::Angle arc{first.tail, valueOf(a), valueOf(b), degrees};
        m_trace.draw(angle, arc);

        Worked result = angle.expression();
        if (second.tail != first.tail || m_call.operands.size() == 3)
            result.figure.push_back(unlabelled(mark::Arrow{first.tail, valueOf(b)}));
        if (m_call.operands.size() == 3) result.figure.push_back(unlabelled(mark::Arrow{first.tail, valueOf(a)}));
        result.figure.push_back({{}, arc});
        return result;
    }

    const Expression& m_call;
    Evaluation& m_evaluation;
    Recorder& m_trace = m_evaluation.trace();
};

} // namespace

std::optional<Worked> callOnVectors(const Expression& call, Evaluation& evaluation) {
    const VectorCall functions(call, evaluation);
    if (call.name == "project") return functions.project();
    if (call.name == "reflect") return functions.reflect();
    if (call.name == "polar") return functions.polar();
    if (call.name == "unit") return functions.unit();
    if (call.name == "angle") return functions.angle();
    return std::nullopt;
}

std::vector<Mark> shadowOf(const Worked& caster, const Worked& onto) {
    const Vec2 a = asVector(caster.value());
    const Vec2 b = asVector(onto.value());
    if (b == Vec2{}) return {};
    std::vector<Mark> marks;
    if (caster.tail != onto.tail) marks.push_back(unlabelled(mark::Arrow{onto.tail, a}, *caster.term));
    marks.push_back({{}, mark::Shadow{onto.tail, unitOr(b), dot(a, unitOr(b)), onto.tail + a}});
    return marks;
}

} // namespace carom

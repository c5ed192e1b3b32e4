#include "core/trace/recorder.h"

namespace carom {

ExpressionPtr Recorder::leaf(const Quantity& quantity, const Value& value, Operation operation) {
    return makeExpression(operation, value, {}, quantity.name, quantity.meaning);
}

VectorTerm Recorder::givenPoint(const Quantity& quantity, Vec2 value) {
    m_section.marks.push_back({quantity.name, mark::Dot{value}, quantity.meaning});
    return given(quantity, value);
}

ScalarTerm Recorder::let(const Quantity& quantity, const Text& text, const Scalar& term) {
    addStep(quantity, text, term.expression());
    return known(quantity, valueOf(term));
}

VectorTerm Recorder::let(const Quantity& quantity, const Text& text, const Vector& term) {
    addStep(quantity, text, term.expression());
    return known(quantity, valueOf(term));
}

VectorTerm Recorder::letPoint(const Quantity& quantity, const Text& text, const Vector& term) {
    Vector result = let(quantity, text, term);
    point(result);
    return result;
}

bool Recorder::check(const Quantity& quantity, const Text& text, const TruthTerm& truth, const Text& yes,
                     const Text& no) {
    addStep(quantity, text, truth.expression(), valueOf(truth) ? yes : no);
    return valueOf(truth);
}

bool Recorder::guard(const Quantity& quantity, const Text& text, const TruthTerm& truth, const Text& yes) {
    return valueOf(truth) && check(quantity, text, truth, yes, {});
}

void Recorder::point(const Vector& term) {
    draw(term, mark::Dot{valueOf(term)});
}

void Recorder::arrow(const Vector& term, const Vector& from) {
    draw(term, mark::Arrow{valueOf(from), valueOf(term)});
}

void Recorder::pointer(const Vector& term, const Vector& from, double reference) {
    draw(term, mark::Pointer{valueOf(from), valueOf(term), reference});
}

void Recorder::measure(const Scalar& term, const Vector& from, const Vector& to) {
    draw(term, mark::Measure{valueOf(from), valueOf(to), valueOf(term)});
}

void Recorder::draw(const Quantity& quantity, Mark::Figure figure) {
    auto& marks = m_section.steps.empty() ? m_section.marks : m_section.steps.back().marks;
    marks.push_back({quantity.name, std::move(figure), quantity.meaning});
}

void Recorder::addStep(const Quantity& quantity, const Text& text, const ExpressionPtr& formula,
                       const Text& outcome) {
    m_section.steps.push_back({quantity.name, text, formula, formula->value, outcome, {}, {}, quantity.meaning});
}

} // namespace carom

#include "core/trace/recorder.h"

namespace carom {

ScalarTerm Recorder::known(const char* name, double value) {
    return Scalar(makeExpression(Operation::Named, value, {}, name));
}

VectorTerm Recorder::known(const char* name, Vec2 value) {
    return Vector(makeExpression(Operation::Named, value, {}, name));
}

ScalarTerm Recorder::given(const char* name, double value) {
    return Scalar(m_section.givens.emplace_back(known(name, value).expression()));
}

VectorTerm Recorder::given(const char* name, Vec2 value) {
    return Vector(m_section.givens.emplace_back(known(name, value).expression()));
}

VectorTerm Recorder::givenPoint(const char* name, Vec2 value) {
    m_section.marks.push_back({name, mark::Dot{value}});
    return given(name, value);
}

ScalarTerm Recorder::let(const char* name, const Text& text, const Scalar& term) {
    addStep(name, text, term.expression());
    return known(name, valueOf(term));
}

VectorTerm Recorder::let(const char* name, const Text& text, const Vector& term) {
    addStep(name, text, term.expression());
    return known(name, valueOf(term));
}

VectorTerm Recorder::letPoint(const char* name, const Text& text, const Vector& term) {
    Vector named = let(name, text, term);
    point(named);
    return named;
}

bool Recorder::check(const char* name, const Text& text, const TruthTerm& truth, const Text& yes, const Text& no) {
    addStep(name, text, truth.expression(), valueOf(truth) ? yes : no);
    return valueOf(truth);
}

bool Recorder::guard(const char* name, const Text& text, const TruthTerm& truth, const Text& yes) {
    return valueOf(truth) && check(name, text, truth, yes, {});
}

void Recorder::point(const Vector& named) {
    draw(named.name().c_str(), mark::Dot{valueOf(named)});
}

void Recorder::arrow(const Vector& named, const Vector& from) {
    draw(named.name().c_str(), mark::Arrow{valueOf(from), valueOf(named)});
}

void Recorder::pointer(const Vector& named, const Vector& from, double reference) {
    draw(named.name().c_str(), mark::Pointer{valueOf(from), valueOf(named), reference});
}

void Recorder::measure(const Scalar& named, const Vector& from, const Vector& to) {
    draw(named.name().c_str(), mark::Measure{valueOf(from), valueOf(to), valueOf(named)});
}

void Recorder::draw(const char* name, Mark::Figure figure) {
    auto& marks = m_section.steps.empty() ? m_section.marks : m_section.steps.back().marks;
    marks.push_back({name, std::move(figure)});
}

void Recorder::addStep(const char* name, const Text& text, const ExpressionPtr& formula, const Text& outcome) {
    m_section.steps.push_back({name, text, formula, formula->value, outcome});
}

} // namespace carom

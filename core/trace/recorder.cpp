#include "core/trace/recorder.h"

#include "core/trace/mark_number.h"
#include "core/trace/noise.h"

#include <algorithm>
#include <string_view>

namespace carom {
namespace {

ExpressionPtr changed(const ExpressionPtr& expression, const auto& change) {
    Expression copy = *expression;
    change(copy);
    return std::make_shared<const Expression>(std::move(copy));
}

bool isBare(const Text& outcome) {
    const std::string_view source = outcome.source();
    return source == justYes.source() || source == justNo.source();
}

} // namespace

void Recorder::plan(std::initializer_list<const Stage*> stages) {
    m_section.plan = stages;
    std::erase(m_section.plan, nullptr);
}

void Recorder::stage(const Stage& stage, const Text& finding) {
    m_section.starts.push_back({&stage, m_section.steps.size(), finding});
}

Quantity Recorder::asPoint(Quantity quantity) {
    quantity.meaning.dimension = Dimension::Length;
    return quantity;
}

Quantity Recorder::apart(Quantity quantity) {
    if (!m_isTaken) return quantity;
    const std::string letter = quantity.meaning.letterOr(quantity.name);
    std::string name = letter;
    for (int number = 2; m_names.contains(name) || m_isTaken(name); ++number)
        name = letter + (letter.find('_') == std::string::npos ? "_" : "") + std::to_string(number);
    return {m_names.insert(name).first->c_str(), quantity.meaning.role, nullptr, quantity.meaning.dimension};
}

void Recorder::list(const ExpressionPtr& input) {
    if (m_names.insert(input->name).second) m_section.givens.push_back(input);
}

double Recorder::scaleOfKind(const Quantity& quantity) const {
    switch (quantity.meaning.dimension) {
    case Dimension::Length: return m_context.scale.length;
    case Dimension::Time: return m_context.scale.time();
    case Dimension::Speed: return m_context.scale.speed;
    default: return 0;
    }
}

ExpressionPtr Recorder::leaf(const Quantity& quantity, const Value& value, double scale) const {
    return std::make_shared<const Expression>(Expression{
        Operation::Named, value, quantity.name, {}, meaningOf(quantity), std::max(scale, scaleOfKind(quantity))});
}

Meaning Recorder::meaningOf(const Quantity& quantity) const {
    Meaning meaning = quantity.meaning;
    for (const auto& [name, letter] : m_context.relettered)
        if (name == quantity.name) meaning.letter = letter;
    return meaning;
}

void Recorder::noteLetter(const Quantity& quantity, Vec2 at) {
    m_context.letters.emplace_back(at, quantity.meaning.letter ? quantity.meaning.letter : quantity.name);
}

VectorTerm Recorder::givenPoint(const Quantity& quantity, Vec2 value) {
    Vector point = given(asPoint(quantity), value);
    m_section.marks.push_back(
        {point.expression()->name,
         mark::Dot{value},
         {quantity.meaning.role, point.expression()->meaning.letter, quantity.meaning.dimension}});
    noteLetter(quantity, value);
    return point;
}

Quantity Recorder::vertex(Quantity quantity, Vec2 at) {
    const auto earlier = std::ranges::find(m_context.letters, at, &std::pair<Vec2, const char*>::first);
    if (earlier != m_context.letters.end()) quantity.meaning.letter = earlier->second;
    noteLetter(quantity, at);
    return asPoint(quantity);
}

ScalarTerm Recorder::slack(double allowance) {
    return Scalar(changed(Scalar(allowance).expression(),
                          [](Expression& leaf) { leaf.scale = 2 * std::get<double>(leaf.value) / noiseFraction; }));
}

/// A value that was looked up or searched for has no working to tell its scale.
ExpressionPtr Recorder::withScaleOfKind(const Quantity& quantity, const ExpressionPtr& formula) const {
    return changed(formula, [&](Expression& found) { found.scale = scaleOfKind(quantity); });
}

ExpressionPtr Recorder::define(const Quantity& quantity, const Text& text, ExpressionPtr formula) {
    if (formula->operation == Operation::Constant) formula = withScaleOfKind(quantity, formula);
    const Quantity named = apart(quantity);
    addStep(named, text, formula);
    return leaf(named, formula->value, scaleToPassOn(*formula));
}

ScalarTerm Recorder::let(const Quantity& quantity, const Text& text, const Scalar& term) {
    return Scalar(define(quantity, text, term.expression()));
}

VectorTerm Recorder::let(const Quantity& quantity, const Text& text, const Vector& term) {
    return Vector(define(quantity, text, term.expression()));
}

VectorTerm Recorder::letPoint(const Quantity& quantity, const Text& text, const Vector& term) {
    Vector result = let(asPoint(quantity), text, term);
    point(result);
    noteLetter(quantity, valueOf(result));
    return result;
}

bool Recorder::check(const Quantity& quantity, const Text& text, const TruthTerm& truth, const Text& yes,
                     const Text& no) {
    Step& step = addStep(quantity, text, truth.expression());
    if (m_context.literal)
        step.formula = changed(step.formula, [](Expression& comparison) { comparison.literal = true; });
    step.outcome = valueOf(truth) ? yes : no;
    step.routine = isBare(step.outcome);
    return valueOf(truth);
}

bool Recorder::guard(const Quantity& quantity, const Text& text, const TruthTerm& truth, const Text& yes) {
    if (!valueOf(truth)) return false;
    // It overrules a question that rounding alone has answered.
    if (!m_section.steps.empty() && isDecidedByNoise(*m_section.steps.back().formula)) routine();
    Step& step = addStep(quantity, text, truth.expression());
    step.outcome = yes;
    step.inWords = true;
    return true;
}

void Recorder::carryOn() {
    Table table = *m_section.steps.back().table;
    table.carriesOn = true;
    attach(std::move(table));
}

void Recorder::point(const Vector& term) {
    draw(term, mark::Dot{valueOf(term)});
}

void Recorder::arrow(const Vector& term, const Vector& from) {
    draw(term, mark::Arrow{valueOf(from), valueOf(term)});
}

void Recorder::unitVector(const Vector& term, const Vector& from) {
    draw(term, mark::Pointer{valueOf(from), valueOf(term), 2});
}

void Recorder::velocity(const Vector& term, const Vector& from, double usualSpeed) {
    const Expression& leaf = *term.expression();
    draw(leaf, mark::Pointer{valueOf(from), std::get<Vec2>(denoised(leaf)), usualSpeed}, Dimension::Speed);
}

void Recorder::force(const Vector& term, const Vector& from, double usualForce) {
    const Expression& leaf = *term.expression();
    draw(leaf, mark::Pointer{valueOf(from), std::get<Vec2>(denoised(leaf)), usualForce}, Dimension::Force);
}

void Recorder::measure(const Scalar& term, const Vector& from, const Vector& to) {
    draw(term, mark::Measure{valueOf(from), valueOf(to), valueOf(term)});
}

void Recorder::draw(const Expression& leaf, Mark::Figure figure, Dimension dimension) {
    if (double* number = numberOn(figure)) *number = denoised(*number, leaf.scale);
    draw({leaf.name.c_str(), leaf.meaning.role, leaf.meaning.letter, dimension}, std::move(figure));
}

void Recorder::draw(const Quantity& quantity, Mark::Figure figure) {
    auto& marks = m_section.steps.empty() ? m_section.marks : m_section.steps.back().marks;
    marks.push_back({quantity.name, std::move(figure), quantity.meaning});
}

Step& Recorder::addStep(const Quantity& quantity, const Text& text, const ExpressionPtr& formula) {
    return m_section.steps.emplace_back(
        Step{quantity.name, text, formula, formula->value, {}, {}, {}, meaningOf(quantity)});
}

} // namespace carom

#include "core/lesson/quantities.h"

#include "core/definitions/rewriting.h"
#include "core/exercise/values.h"
#include "core/formula/names.h"
#include "core/trace/noise.h"
#include "core/trace/notation.h"

namespace carom {

Role usualRoleOf(std::string_view name) {
    for (const auto& [names, role] : {std::pair(" d a a_1 a_2 f v v_t L L_a M s_1 α ", Role::First),
                                      {" w b b_1 b_2 v_N v_2 v_2t L_b W W' s_2 μ β ", Role::Second},
                                      {" t t_c Q S P P_1 P_2 p s v_T λ x K s_3 ", Role::Projection},
                                      {" D depth gap overlap h q θ v' k k_1 k_2 k_θ ", Role::Distance},
                                      {" n N u m v_2' ", Role::Normal}})
        if (isAmong(name, names)) return role;
    return Role::None;
}

std::optional<Derivation> explainView(const View& view, const Shape& a, const Shape& b) {
    if (view.dotProduct && isSegment(a) && isSegment(b))
        return explainDotProduct(std::get<Segment>(a), std::get<Segment>(b));
    return whyNot(view.method, a, b) ? std::nullopt : std::optional(explain(a, b, view.method).derivation);
}

NamedSteps stepsOfView(const Exercise& exercise) {
    if (!exercise.view.pair) return {};
    const auto a = findShape(exercise, exercise.view.pair->front());
    const auto b = findShape(exercise, exercise.view.pair->back());
    const auto derivation =
        a && b ? explainView(exercise.view, exercise.shapes[*a].shape, exercise.shapes[*b].shape) : std::nullopt;
    return derivation ? NamedSteps(withExactForms(*derivation, exercise, std::array{*a, *b}).section)
                      : NamedSteps();
}

Quantities::Quantities(Exercise scene, const Page& page) : m_scene(std::move(scene)), m_openRows(page.rows) {
    followRows(m_scene);
    std::optional<Derivation> derivation;
    if (page.impact > 0) {
        m_impact = earlyImpact(m_scene, page.impact);
        if (m_impact)
            std::tie(derivation, m_pair) =
                std::pair(explain(*m_impact), std::array{m_impact->ball, m_impact->other});
    } else if (page.view.pair) {
        const auto a = findShape(m_scene, page.view.pair->front());
        const auto b = findShape(m_scene, page.view.pair->back());
        if (a && b) derivation = explainView(page.view, m_scene.shapes[*a].shape, m_scene.shapes[*b].shape);
        if (derivation) m_pair = {*a, *b};
    }
    if (!derivation) return;
    m_derivation = std::make_shared<const Derivation>(std::move(*derivation));
    m_named = NamedSteps(m_derivation->section, page.rows);
    if (m_derivation->hit && !m_impact)
        m_named.leaves.emplace("hit", Worked::named("hit", *m_derivation->hit).term);
    if (const auto* wall = m_impact ? std::get_if<Wall>(&m_impact->encounter.other) : nullptr)
        m_named.leaves.emplace("face", Worked::named("face", wall->kind == Wall::Kind::Face).term);
}

const Workings& Quantities::rows() const {
    if (!m_cache.rows) m_cache.rows.emplace(m_scene, Surroundings{.derivation = &m_named, .exact = m_exact});
    return *m_cache.rows;
}

Quantities Quantities::exactly() const {
    Quantities exact = *this;
    exact.m_exact = true;
    if (!m_derivation || m_exact) return exact;
    exact.m_named = NamedSteps(withExactForms(*m_derivation, m_scene, *m_pair).section, m_openRows);
    exact.m_named.leaves.insert(m_named.leaves.begin(), m_named.leaves.end());
    return exact;
}

ExactPtr Quantities::exactFormOf(std::string_view formula) const {
    if (!m_exact) return exactly().exactFormOf(formula);
    const RowResult result = rows().workOut({.formula = std::string(formula)});
    return result.value ? result.value->term->exact : nullptr;
}

void Quantities::replace(const std::string& name, const Value& value) {
    m_cache.rows.reset();
    m_named.leaves[name] = Worked::named(name, value).term;
}

std::optional<std::size_t> Quantities::stepOf(std::string_view name) const {
    if (rows().find(name)) return std::nullopt;
    const auto found = std::ranges::find(m_named.steps, name, &Step::name);
    if (found != m_named.steps.end()) return found - m_named.steps.begin();
    const auto whole = vectorOfComponent(name);
    return whole ? stepOf(*whole) : std::nullopt;
}

bool Quantities::isVector(const std::string& name) const {
    const auto value = lookUp(name);
    return value ? value->isPair() : isAmong(name, " v v' g n w d ");
}

bool Quantities::mayHaveValue(const std::string& name) const {
    const std::string_view plain =
        vectorOfComponent(name).value_or(std::string_view(name).substr(0, name.find('#')));
    return lookUp(name) || rows().find(name) ||
           (m_derivation &&
            (usualRoleOf(plain) != Role::None ||
             isAmong(
                 plain,
                 " c f g i j G H K_1 K_2 O R V X Δ v_t face within inside touching parallel onFirst onSecond ")));
}

Meaning Quantities::meaningOf(const std::string& name) const {
    if (const Workings& own = rows(); own.find(name)) return own[*own.find(name)].meaning;
    if (const auto given = std::ranges::find(m_named.givens, name, &Expression::name);
        given != m_named.givens.end())
        return (*given)->meaning;
    const auto step = std::ranges::find(m_named.steps, name, &Step::name);
    return step != m_named.steps.end() ? step->meaning : Meaning{usualRoleOf(name)};
}

std::optional<Worked> Quantities::lookUp(const std::string& name) const try {
    return rows().scope().lookUp({.name = name});
} catch (const FormulaError&) {
    return std::nullopt;
}

Value Quantities::evaluate(std::string_view formula, const std::optional<Value>& answer) const {
    Scope scope = rows().scope();
    if (answer)
        scope.lookUp = [&, ofPage = scope.lookUp](const Expression& name) -> std::optional<Worked> {
            if (name.name == "answer") return Worked::named(name.name, *answer);
            if (vectorOfComponent(name.name) != "answer") return ofPage(name);
            return Worked::named(name.name, name.name.back() == 'x' ? asVector(*answer).x : asVector(*answer).y);
        };
    return carom::evaluate(*parseOnce(std::string(formula)), scope);
}

Value Quantities::evaluateToShow(std::string_view formula) const {
    Quantities shown = *this;
    for (const ExpressionPtr& given : m_named.givens) shown.replace(given->name, denoised(*given));
    for (const Step& step : steps()) shown.replace(step.name, shownValue(step, {}));
    Recorder trace;
    const Scope scope = shown.rows().scope();
    const Worked worked = Evaluation(scope, trace)(*parseFormula(formula));
    return denoised(worked.value(), scaleOf(*worked.term));
}

Quantities Quantities::reworked(const Interference& interfere) const {
    Quantities result = *this;
    // A name that stood for something else in the record, as in another row, keeps the value that it had there.
    const Scope scope{[&](const Expression& leaf) {
        const auto original = m_named.leaves.find(leaf.name);
        const bool same = original != m_named.leaves.end() && original->second->value == leaf.value;
        return Worked::named(leaf.name, same ? result.m_named.leaves.at(leaf.name)->value : leaf.value);
    }};
    for (const ExpressionPtr& given : m_named.givens)
        result.replace(given->name,
                       interfere(given->name, given->meaning.role, nullptr, scope).value_or(given->value));
    for (Step& step : result.m_named.steps) {
        const bool solved = step.value.index() != step.formula->value.index();
        if (const auto value = interfere(step.name, step.meaning.role, &step, scope))
            step.value = *value;
        else if (!solved)
            step.value = carom::evaluate(*step.formula, scope);
        result.replace(step.name, step.value);
    }
    return result;
}

Quantities Quantities::with(const std::string& name, const Value& value) const {
    const Workings& own = rows();
    const auto row = own.find(name);
    if (!row)
        return reworked([&](const std::string& other, Role, const Step*, const Scope&) {
            return other == name ? std::optional(value) : std::nullopt;
        });
    Quantities changed = *this;
    Definition& definition = changed.m_scene.definitions[*row];
    if (canonicalName(definition.name) != name) return changed;
    definition.formula = formulaFor(value);
    if (const auto& old = own[*row].value; old && old->kind == Worked::Kind::Vector)
        definition.tail = formulaFor(old->tail);
    return changed;
}

std::optional<Step> Quantities::workingOf(const std::string& name) const {
    const Workings& own = rows();
    const auto row = own.find(name);
    const std::vector<Step>& all = row ? own[*row].working.steps : steps();
    const auto step = std::ranges::find(all, name, &Step::name);
    return step == all.end() ? std::nullopt : std::optional(*step);
}

} // namespace carom

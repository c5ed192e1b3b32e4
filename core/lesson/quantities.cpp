#include "core/lesson/quantities.h"

#include "core/exercise/values.h"
#include "core/trace/noise.h"
#include "core/trace/notation.h"
#include "core/trace/walk.h"

namespace carom {
namespace {

/// "Q.x" and "Q_x" are Q's first component.
std::optional<std::string_view> vectorOfComponent(std::string_view name) {
    const bool component =
        name.ends_with(".x") || name.ends_with(".y") || name.ends_with("_x") || name.ends_with("_y");
    return component ? std::optional(name.substr(0, name.size() - 2)) : std::nullopt;
}

bool isAmong(std::string_view name, std::string_view names) {
    return name.find(' ') == std::string_view::npos &&
           names.find(' ' + std::string(name) + ' ') != std::string_view::npos;
}

} // namespace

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

Quantities::Quantities(Exercise scene, const Page& page) : m_scene(std::move(scene)) {
    std::optional<Derivation> derivation;
    if (page.impact > 0) {
        m_impact = earlyImpact(m_scene, page.impact);
        if (m_impact) derivation = explain(*m_impact);
    } else if (page.view.pair) {
        const auto a = findShape(m_scene, page.view.pair->front());
        const auto b = findShape(m_scene, page.view.pair->back());
        if (a && b) derivation = explainView(page.view, m_scene.shapes[*a].shape, m_scene.shapes[*b].shape);
    }
    if (!derivation) return;
    m_derivation = std::make_shared<const Derivation>(std::move(*derivation));
    collect(page.rows);
    if (m_derivation->hit && !m_impact) m_values.emplace("hit", *m_derivation->hit);
    if (const auto* wall = m_impact ? std::get_if<Wall>(&m_impact->encounter.other) : nullptr)
        m_values.emplace("face", wall->kind == Wall::Kind::Face);
}

void Quantities::collect(const OpenRows& rows) {
    const auto openRow = [&](const Table& table, const std::string& path) {
        return Listing::only(table, rows.contains(path) ? rows.at(path) : table.deciding);
    };
    for (const Entry& entry : walk(m_derivation->section, openRow)) {
        if (entry.kind == Entry::Kind::Givens)
            for (const ExpressionPtr& given : entry.section->givens)
                if (m_values.emplace(given->name, given->value).second) m_givens.push_back(given);
        if (entry.kind != Entry::Kind::Step) continue;
        Step& kept = m_steps.emplace_back(*entry.step);
        for (int count = 2; !m_values.emplace(kept.name, kept.value).second; ++count)
            kept.name = entry.step->name + '#' + std::to_string(count);
    }
}

std::optional<std::size_t> Quantities::stepOf(std::string_view name) const {
    const auto found = std::ranges::find(m_steps, name, &Step::name);
    if (found != m_steps.end()) return found - m_steps.begin();
    const auto whole = vectorOfComponent(name);
    return whole ? stepOf(*whole) : std::nullopt;
}

bool Quantities::isVector(const std::string& name) const {
    const auto value = lookUp(name);
    return (value && std::holds_alternative<Vec2>(*value)) || (!stepOf(name) && isAmong(name, " v v' g n w d "));
}

bool Quantities::mayHaveValue(const std::string& name) const {
    const std::string_view plain =
        vectorOfComponent(name).value_or(std::string_view(name).substr(0, name.find('#')));
    return lookUp(name) ||
           (m_derivation &&
            (usualRoleOf(plain) != Role::None ||
             isAmong(
                 plain,
                 " c f g i j G H K_1 K_2 O R V X Δ v_t face within inside touching parallel onFirst onSecond ")));
}

Meaning Quantities::meaningOf(const std::string& name) const {
    if (const auto given = std::ranges::find(m_givens, name, &Expression::name); given != m_givens.end())
        return (*given)->meaning;
    const auto step = std::ranges::find(m_steps, name, &Step::name);
    return step != m_steps.end() ? step->meaning : Meaning{usualRoleOf(name)};
}

std::optional<Value> Quantities::lookUp(const std::string& name) const {
    if (const auto found = m_values.find(name); found != m_values.end()) return found->second;
    if (const double* number = findValue(m_scene, name)) return *number;
    if (const double* x = findValue(m_scene, name + ".x")) return Vec2{*x, *findValue(m_scene, name + ".y")};
    const auto whole = vectorOfComponent(name);
    const auto found = whole ? m_values.find(*whole) : m_values.end();
    if (found == m_values.end()) return std::nullopt;
    return name.ends_with('x') ? asVector(found->second).x : asVector(found->second).y;
}

Value Quantities::evaluate(std::string_view formula) const {
    Scope scope{[this](const Expression& name) { return lookUp(name.name); }};
    scope.call = [&](const Expression& call) { return callOnScene(m_scene, call, scope); };
    return carom::evaluate(*parseFormula(formula), scope);
}

Value Quantities::evaluateToShow(std::string_view formula) const {
    Quantities shown = *this;
    for (const ExpressionPtr& given : m_givens) shown.m_values[given->name] = denoised(*given);
    for (const Step& step : m_steps) shown.m_values[step.name] = shownValue(step, {});
    return shown.evaluate(formula);
}

Quantities Quantities::reworked(const Interference& interfere) const {
    Quantities result = *this;
    // A name that stood for something else in the record, as in another row, keeps the value that it had there.
    const Scope scope{[&](const Expression& leaf) -> std::optional<Value> {
        const auto original = m_values.find(leaf.name);
        return original != m_values.end() && original->second == leaf.value ? result.m_values.at(leaf.name)
                                                                            : leaf.value;
    }};
    for (const ExpressionPtr& given : m_givens)
        result.m_values[given->name] =
            interfere(given->name, given->meaning.role, nullptr, scope).value_or(given->value);
    for (Step& step : result.m_steps) {
        const bool solved = step.value.index() != step.formula->value.index();
        if (const auto value = interfere(step.name, step.meaning.role, &step, scope))
            step.value = *value;
        else if (!solved)
            step.value = carom::evaluate(*step.formula, scope);
        result.m_values[step.name] = step.value;
    }
    return result;
}

} // namespace carom

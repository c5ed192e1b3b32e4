#include "core/lesson/quantities.h"

#include "core/exercise/values.h"

namespace carom {
namespace {

/// "Q.x" and "Q_x" are Q's first component.
std::optional<std::string_view> vectorOfComponent(std::string_view name) {
    const bool component =
        name.ends_with(".x") || name.ends_with(".y") || name.ends_with("_x") || name.ends_with("_y");
    return component ? std::optional(name.substr(0, name.size() - 2)) : std::nullopt;
}

} // namespace

std::optional<Derivation> explainView(const View& view, const Shape& a, const Shape& b) {
    if (view.dotProduct && std::holds_alternative<Segment>(a) && std::holds_alternative<Segment>(b))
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
    collect(m_derivation->section, page.rows, {});
    if (m_derivation->hit && !m_impact) m_values.emplace("hit", *m_derivation->hit);
    if (const auto* wall = m_impact ? std::get_if<Wall>(&m_impact->encounter.other) : nullptr)
        m_values.emplace("face", wall->kind == Wall::Kind::Face);
}

void Quantities::collect(const Section& section, const OpenRows& rows, const std::string& path) {
    for (const ExpressionPtr& given : section.givens)
        if (m_values.emplace(given->name, given->value).second) m_givens.push_back(given);
    for (const Step& step : section.steps) {
        Step& kept = m_steps.emplace_back(step);
        for (int count = 2; !m_values.emplace(kept.name, step.value).second; ++count)
            kept.name = step.name + '#' + std::to_string(count);
        if (!step.table) continue;
        const std::string table = path + '/' + step.name;
        const std::optional<std::size_t> row = rows.contains(table) ? rows.at(table) : step.table->deciding;
        if (row && *row < step.table->size)
            collect(step.table->open(*row), rows, table + '/' + std::to_string(*row));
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
    return value && std::holds_alternative<Vec2>(*value);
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

Quantities Quantities::reworked(const Interference& interfere) const {
    Quantities result = *this;
    // A name that stood for something else in the record, as in another row, keeps the value that it had there.
    const Scope scope{[&](const Expression& leaf) -> std::optional<Value> {
        const auto original = m_values.find(leaf.name);
        return original != m_values.end() && original->second == leaf.value ? result.m_values.at(leaf.name)
                                                                            : leaf.value;
    }};
    for (const ExpressionPtr& given : m_givens)
        result.m_values[given->name] = interfere(given->name, nullptr, scope).value_or(given->value);
    for (Step& step : result.m_steps) {
        const bool solved = step.value.index() != step.formula->value.index();
        if (const auto value = interfere(step.name, &step, scope))
            step.value = *value;
        else if (!solved)
            step.value = carom::evaluate(*step.formula, scope);
        result.m_values[step.name] = step.value;
    }
    return result;
}

} // namespace carom

// What names mean in a row: another row, a quantity of the open derivation, a value of the scene, or the clock.

#include "core/definitions/row_reader.h"

#include "core/definitions/run_functions.h"
#include "core/exercise/values.h"
#include "core/formula/names.h"
#include "core/geometry/tolerance.h"
#include "core/trace/exact/exact.h"

namespace carom {
namespace {

/// Shapes and events that all the rows' runs may come to together.
constexpr std::size_t mostEffort = 400'000;
constexpr std::size_t mostShapesOffered = 300;

ExpressionPtr inputLeaf(const std::string& name, const Value& value, ExactPtr exact, Meaning meaning = {},
                        double scale = 0) {
    return std::make_shared<const Expression>(
        Expression{Operation::Named, value, name, {}, meaning, scale, false, !exact, std::move(exact)});
}

Worked componentOf(const Worked& vector, char axis) {
    return (axis == 'x' ? xOf(vector.vector()) : yOf(vector.vector())).expression();
}

/// The corners as the shape computes them, each with the working that gives it.
void addCorners(TypedNumbers& typed, const Rect& rect, const VectorTerm& corner, const VectorTerm& size,
                const ScalarTerm& angle) {
    const VectorTerm along = vectorOf(cosDegrees(angle), cosDegrees(90.0 - angle));
    const VectorTerm width = xOf(size) * along;
    const VectorTerm height = yOf(size) * perp(along);
    const std::array terms{corner, corner + width, corner + width + height, corner + height};
    const Points corners = cornersOf(rect);
    for (std::size_t i = 0; i < terms.size(); ++i)
        typed.add(corners[i], withExactForms(terms.at(i).expression())->exact);
}

} // namespace

Scope Workings::Reader::scope(bool strict) {
    const auto call = [this](const Expression& called, Evaluation& evaluation) -> std::optional<Worked> {
        const FunctionForm* form = findFunction(called.name);
        if (!form || form->gives != FunctionForm::Gives::FromTheRun) return std::nullopt;
        if (evaluation.scope().strict && m_workings.m_effort > mostEffort)
            throw FormulaError(Text::tr("Together, the rows ask for too long a run."));
        readsScene = true;
        return callOnRun(m_workings.m_scene, called, evaluation, m_workings.m_effort);
    };
    return {[this](const Expression& name) { return lookUp(name.name); },
            [this](const std::string& id) { return shape(id); }, call, strict,
            std::bind_front(&Reader::obstacles, this)};
}

std::optional<Worked> Workings::Reader::lookUp(const std::string& name) {
    if (const auto row = m_workings.find(name); row && !m_workings.m_rows[*row].result.sets) {
        const RowResult& result = m_workings[*row];
        const std::string& own = m_workings.m_rows[*row].name;
        if (!result.value) throw UndefinedError(Text::tr("“%1” has no value."), own);
        live = live || result.live;
        readsScene = true;
        return own == name ? *result.value : componentOf(*result.value, name.back());
    }
    if (auto found = ofDerivation(name)) return found;
    if (auto found = ofScene(name)) return found;
    if (const auto whole = vectorOfComponent(name))
        if (const auto found = lookUp(std::string(*whole))) return componentOf(*found, name.back());
    if (name == "time") {
        live = readsScene = true;
        const double time = m_workings.m_surroundings.time;
        return inputLeaf(name, time, time == 0 ? exactAsTyped(time) : nullptr, {Role::Time});
    }
    // A point goes by its id alone.
    const auto index = findShape(m_workings.m_scene, name);
    if (!index || !isPoint(m_workings.m_scene.shapes[*index].shape)) return std::nullopt;
    const ExpressionPtr at = ofScene(name + ".at")->term;
    return Worked(Worked::Kind::Point, inputLeaf(name, at->value, at->exact));
}

std::optional<Shape> Workings::Reader::shape(const std::string& id) {
    const auto index = findShape(m_workings.m_scene, id);
    if (!index) return std::nullopt;
    readsScene = true;
    if (std::ranges::count(shapes, *index) == 0) shapes.push_back(*index);
    const auto& now = m_workings.m_surroundings.shapeNow;
    return now ? now(*index) : m_workings.m_scene.shapes[*index].shape;
}

Obstacles Workings::Reader::obstacles(const std::string& id, const Box& reach) {
    readsScene = true;
    const Surroundings& surroundings = m_workings.m_surroundings;
    const std::vector<NamedShape>& all = m_workings.m_scene.shapes;
    std::vector<Shape> near;
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (isPoint(all[i].shape) || all[i].id == id || (surroundings.isGone && surroundings.isGone(i))) continue;
        const std::optional<Shape> now =
            surroundings.shapeNow ? std::optional(surroundings.shapeNow(i)) : std::nullopt;
        const Shape& shape = now ? *now : all[i].shape;
        const Box bounds = boundsOf(shape);
        if (!bounds.grown(100 * touchingFraction * std::max(magnitude(bounds), magnitude(reach))).meets(reach))
            continue;
        near.push_back(shape);
        indices.push_back(i);
    }
    if (indices.size() <= mostShapesOffered) shapes.insert(shapes.end(), indices.begin(), indices.end());
    return Obstacles(near, indices);
}

std::optional<Worked> Workings::Reader::ofDerivation(const std::string& name) {
    const NamedSteps* derivation = m_workings.m_surroundings.derivation;
    if (!derivation || !derivation->leaves.contains(name)) return std::nullopt;
    live = readsScene = true;
    quantities.push_back(name);
    const Expression& leaf = *derivation->leaves.at(name);
    Worked found = inputLeaf(name, leaf.value, leaf.exact, leaf.meaning, leaf.scale);
    if (found.isPair())
        found.kind = leaf.meaning.dimension == Dimension::Length ? Worked::Kind::Point : Worked::Kind::Vector;
    return found;
}

std::optional<Worked> Workings::Reader::ofScene(const std::string& path) {
    ExpressionPtr leaf = namesSceneValue(path) ? m_workings.sceneValue(path) : nullptr;
    if (!leaf) return std::nullopt;
    readsScene = true;
    Exercise part = partAt(m_workings.m_scene, path);
    for (NamedShape& named : part.shapes)
        if (const auto& now = m_workings.m_surroundings.shapeNow)
            named.shape = now(*findShape(m_workings.m_scene, named.id));
    if (const Value now = *valueAt(part, path); now != leaf->value) leaf = inputLeaf(path, now, nullptr);

    Worked found = leaf;
    if (!found.isPair()) return found;
    const bool isVelocity = path.ends_with(".velocity");
    found.kind =
        isVelocity || path.ends_with(".size") || part.shapes.empty() ? Worked::Kind::Vector : Worked::Kind::Point;
    if (isVelocity) found.tail = boundsOf(part.shapes[0].shape).center();
    return found;
}

/// As the scene has it at the start. Its exact form is that of the row which sets it, or else as it reads.
ExpressionPtr Workings::sceneValue(const std::string& path) const {
    const std::optional<Value> value = valueAt(m_scene, path);
    if (!value) return nullptr;
    if (!m_surroundings.exact) return inputLeaf(path, *value, nullptr);
    if (const auto row = find(path); row && (*this)[*row].value) {
        const ExactPtr& exact = (*this)[*row].value->term->exact;
        return inputLeaf(
            path, *value,
            m_rows[*row].name == path ? exact : exactComponent(exact, path.back() == 'x' ? &Vec2::x : &Vec2::y));
    }
    if (!std::holds_alternative<Vec2>(*value)) return inputLeaf(path, *value, exactAsTyped(*value));
    return inputLeaf(
        path, *value,
        exactResultOf({Operation::Pair, *value, {}, {sceneValue(path + ".x"), sceneValue(path + ".y")}}));
}

TypedNumbers Workings::typedNumbersOf(std::span<const std::size_t> shapes, bool withSettings) const {
    TypedNumbers typed;
    // The normal that is taken where any would do.
    typed.add(Vec2{1, 0});
    const auto addValues = [&](const auto& owner, const std::string& prefix) {
        const auto add = [&](const Value& value, const auto& path) {
            const auto isSet = [&](std::size_t row) { return covers(path(), m_rows[row].name); };
            std::ranges::any_of(m_setters, isSet) ? typed.add(value, sceneValue(path())->exact) : typed.add(value);
        };
        forEachPart(owner, prefix, add);
    };
    if (withSettings) addValues(m_scene.settings, {});
    for (const std::size_t index : shapes) {
        const NamedShape& named = m_scene.shapes[index];
        addValues(named, named.id + '.');
        if (const auto* rect = std::get_if<Rect>(&named.shape))
            addCorners(typed, *rect, VectorTerm(sceneValue(named.id + ".corner")),
                       VectorTerm(sceneValue(named.id + ".size")), ScalarTerm(sceneValue(named.id + ".angle")));
    }
    return typed;
}

Scope Workings::scope() const {
    const auto reader = std::make_shared<Reader>(*this);
    Scope scope = reader->scope(false);
    scope.lookUp = [reader](const Expression& name) { return reader->lookUp(name.name); };
    return scope;
}

std::vector<std::string> Workings::names() const {
    std::vector<std::string> names;
    for (const Row& row : m_rows)
        if (!row.name.empty() && !row.result.sets) names.push_back(row.name);
    if (m_surroundings.derivation)
        std::ranges::copy(m_surroundings.derivation->leaves | std::views::keys, std::back_inserter(names));
    const auto add = [&](const Value&, const auto& path) {
        if (names.size() < 10 * mostShapesOffered) names.push_back(quotedIfNeeded(path()));
    };
    forEachPart(m_scene.settings, {}, add);
    for (const NamedShape& named : m_scene.shapes | std::views::take(mostShapesOffered))
        names.push_back(quotedIfNeeded(named.id));
    for (const NamedShape& named : m_scene.shapes | std::views::take(mostShapesOffered))
        forEachPart(named, named.id + '.', add);
    names.emplace_back("time");
    return names;
}

bool namesSceneValue(const std::string& name) {
    bool found = name.find('.') != std::string::npos;
    const Environment environment;
    forEachValue(environment, [&](const StoredValue& row, const auto&) { found = found || name == row.key; });
    return found;
}

Derivation withExactForms(Derivation derivation, const Exercise& scene, std::span<const std::size_t> shapes) {
    derivation.section = withExactForms(std::move(derivation.section),
                                        Workings(scene, {.exact = true}).typedNumbersOf(shapes, true));
    return derivation;
}

} // namespace carom

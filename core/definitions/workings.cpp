#include "core/definitions/workings.h"

#include "core/definitions/conclusion.h"
#include "core/definitions/row_reader.h"
#include "core/exercise/values.h"
#include "core/formula/names.h"

#include <mutex>

namespace carom {
namespace {

/// Where a part of the formula stands in its text. Only a row with a problem needs to know, so it is parsed again.
TextSpan placeOf(const Expression* part, const Expression& whole, const std::string& text) {
    std::unordered_map<const Expression*, TextSpan> places;
    const ExpressionPtr again =
        parseFormula(text, {.onPart = [&](const Expression& made, TextSpan place) { places[&made] = place; }});
    TextSpan found;
    const auto search = [&](const auto& self, const Expression& a, const Expression& b) -> void {
        if (&a == part) found = places[&b];
        for (std::size_t i = 0; i < a.operands.size(); ++i) self(self, *a.operands[i], *b.operands[i]);
    };
    search(search, whole, *again);
    return found;
}

const Expression* nameWithin(const Expression& part, const std::string& name) {
    const auto found = std::ranges::find(part.operands, name, &Expression::name);
    return found == part.operands.end() ? &part : found->get();
}

bool asksWholeScene(const Expression& formula) {
    const FunctionForm* form = formula.operation == Operation::Function ? findFunction(formula.name) : nullptr;
    return (form && (form->gives == FunctionForm::Gives::FromTheRun || form->isCast())) ||
           std::ranges::any_of(formula.operands,
                               [](const ExpressionPtr& operand) { return asksWholeScene(*operand); });
}

bool startsWithCapital(const std::string& name) {
    return !name.empty() && name[0] >= 'A' && name[0] <= 'Z';
}

} // namespace

ExpressionPtr parseOnce(const std::string& formula) {
    static std::mutex mutex;
    static std::unordered_map<std::string, ExpressionPtr> parsed;
    std::unique_lock lock(mutex);
    if (const auto found = parsed.find(formula); found != parsed.end()) return found->second;
    lock.unlock();
    ExpressionPtr expression = parseFormula(formula);
    lock.lock();
    if (parsed.size() > 4 * limits::definitions) parsed.clear();
    return parsed.emplace(formula, std::move(expression)).first->second;
}

Workings::Workings(const Exercise& scene, Surroundings surroundings)
    : m_scene(scene), m_surroundings(std::move(surroundings)), m_rows(scene.definitions.size()) {
    if (!m_rows.empty()) classify();
}

/// Gives each row its name and colour, and a problem where its name cannot be had.
void Workings::classify() {
    std::size_t uncoloured = 0;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Definition& definition = m_scene.definitions[i];
        const std::string& name = m_rows[i].name = canonicalName(definition.name);
        RowResult& result = m_rows[i].result;
        result.sets = namesSceneValue(name);
        result.meaning.role = roleOf(definition.style.color);
        if (definition.style.color == ShapeStyle::Color::Usual && !name.empty() && !result.sets &&
            !startsWithCapital(name) && !definition.slider && definition.note.empty())
            result.meaning.role =
                roleOf(static_cast<ShapeStyle::Color>(1 + uncoloured++ % (ShapeStyle::colorKeys.size() - 1)));
        if (name.empty()) continue;

        const auto overlaps = [&](std::size_t other) {
            return covers(m_rows[other].name, name) || covers(name, m_rows[other].name);
        };
        if (!result.sets && !isName(name))
            result.problem = {Text::tr("“%1” cannot be a name. Start with a letter, and leave out spaces."), name};
        else if (result.sets && std::ranges::any_of(m_setters, overlaps))
            result.problem = {Text::tr("Another row sets “%1” already."), name};
        else if (!m_byName.emplace(name, i).second)
            result.problem = {Text::tr("Another row is named “%1” already."), name};
        else if (result.sets)
            m_setters.push_back(i);
    }
    for (const NamedShape& shape : m_scene.shapes) {
        const auto row = m_byName.find(shape.id);
        if (row == m_byName.end() || m_rows[row->second].result.sets) continue;
        m_rows[row->second].result.problem = {Text::tr("A shape is named “%1” already."), shape.id};
        m_byName.erase(row);
    }
}

std::optional<std::size_t> Workings::find(std::string_view name) const {
    auto found = m_byName.find(canonicalName(name));
    if (const auto whole = vectorOfComponent(name); whole && found == m_byName.end())
        found = m_byName.find(canonicalName(*whole));
    return found == m_byName.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> Workings::rowsUsedBy(const Expression& formula) const {
    std::vector<std::size_t> rows = asksWholeScene(formula) ? m_setters : std::vector<std::size_t>();
    for (const std::string& name : namesIn(formula)) {
        if (const auto row = find(name)) rows.push_back(*row);
        // A shape's id stands for all of its values.
        const std::string_view whole =
            name.find('.') == std::string::npos ? vectorOfComponent(name).value_or(name) : name;
        std::ranges::copy_if(m_setters, std::back_inserter(rows),
                             [&](std::size_t row) { return covers(whole, m_rows[row].name); });
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

void Workings::markCycle(std::size_t row) const {
    const std::span cycle(std::ranges::find(m_waiting, row), m_waiting.end());
    std::string names;
    for (const std::size_t member : cycle) names += (names.empty() ? "" : ", ") + m_rows[member].name;
    for (const std::size_t member : cycle)
        m_rows[member].result.problem = {cycle.size() == 1 ? Text::tr("“%1” depends on itself.")
                                                           : Text::tr("These rows depend on each other: %1."),
                                         names};
}

/// All that a row uses is worked out before it is, so that no evaluation ever nests inside another.
const RowResult& Workings::operator[](std::size_t row) const {
    Row& own = m_rows[row];
    if (own.progress == Row::Progress::Waiting) markCycle(row);
    if (own.progress != Row::Progress::Untouched) return own.result;
    if (own.result.sets && m_surroundings.shapeNow) {
        if (!m_atStart)
            m_atStart = std::make_unique<Workings>(
                m_scene, Surroundings{m_surroundings.derivation, 0, {}, m_surroundings.exact});
        return (*m_atStart)[row];
    }
    own.progress = Row::Progress::Waiting;
    m_waiting.push_back(row);
    work(m_scene.definitions[row], own.name, own.result);
    m_waiting.pop_back();
    own.progress = Row::Progress::Done;
    if (own.result.sets && own.result.value) checkSetting(own.name, own.result);
    return own.result;
}

std::vector<bool> Workings::followersOf(std::span<const std::string> names) const {
    std::vector<std::vector<std::size_t>> users(size());
    for (std::size_t row = 0; row < size() && !names.empty(); ++row)
        for (const auto* used : {&(*this)[row].uses, &(*this)[row].drawnFrom})
            for (const std::size_t other : *used) users[other].push_back(row);
    std::vector<std::size_t> open;
    for (const std::string& name : names)
        if (const auto row = find(name)) open.push_back(*row);
    std::vector<bool> follows(size());
    while (!open.empty()) {
        const std::size_t row = open.back();
        open.pop_back();
        if (!follows[row]) open.insert(open.end(), users[row].begin(), users[row].end());
        follows[row] = true;
    }
    return follows;
}

RowResult Workings::workOut(const Definition& row) const {
    RowResult result;
    work(row, canonicalName(row.name), result);
    return result;
}

void Workings::work(const Definition& definition, const std::string& name, RowResult& result) const {
    ++m_effort;
    ExpressionPtr formula;
    try {
        formula = parseOnce(definition.formula);
    } catch (const SyntaxError& error) {
        result.problem = {error.text(), error.subject(), error.place};
        return;
    }
    result.uses = rowsUsedBy(*formula);
    for (const std::size_t used : result.uses) (*this)[used];
    if (!result.problem) evaluate(definition, name, *formula, result);
}

/// A tail that rests on its own vector, or has no value, is passed over.
std::optional<Vec2> Workings::tailOf(const Definition& definition) const {
    if (definition.tail.empty()) return std::nullopt;
    std::vector<bool> seen(m_rows.size());
    try {
        const ExpressionPtr tail = parseOnce(definition.tail);
        for (std::vector<std::size_t> open = rowsUsedBy(*tail); !open.empty();) {
            const std::size_t row = open.back();
            open.pop_back();
            if (m_rows[row].progress == Row::Progress::Waiting) return std::nullopt;
            if (seen[row] || m_rows[row].progress == Row::Progress::Done) continue;
            seen[row] = true;
            std::ranges::copy(rowsUsedBy(*parseOnce(m_scene.definitions[row].formula)), std::back_inserter(open));
        }
        for (const std::size_t used : rowsUsedBy(*tail)) (*this)[used];
        Reader reader(*this);
        return asVector(carom::evaluate(*tail, reader.scope(true)));
    } catch (const FormulaError&) {
        return std::nullopt;
    }
}

void Workings::evaluate(const Definition& definition, const std::string& name, const Expression& formula,
                        RowResult& result) const {
    const std::optional<Vec2> tail = tailOf(definition);
    if (tail) result.drawnFrom = rowsUsedBy(*parseOnce(definition.tail));
    Reader reader(*this);
    const Scope scope = reader.scope(true);
    Recorder trace;
    const std::vector<std::string> named = namesIn(formula);
    trace.keepNamesApart([&](const std::string& wanted) {
        return m_byName.contains(wanted) || wanted == name || std::ranges::count(named, wanted) > 0;
    });
    Evaluation evaluation(scope, trace);
    try {
        Worked worked = evaluation(formula);
        if (worked.kind == Worked::Kind::Pair)
            worked.kind =
                startsWithCapital(name) || !definition.note.empty() ? Worked::Kind::Point : Worked::Kind::Vector;
        if (worked.isPair() && tail) {
            // Its figure was drawn for where it would have been.
            if (*tail != worked.tail) worked.figure.clear();
            std::tie(worked.kind, worked.tail) = std::pair(Worked::Kind::Vector, *tail);
        }
        result.free = !reader.readsScene && !result.sets && !name.empty() &&
                      (worked.isPair() || worked.kind == Worked::Kind::Number);
        conclude(result, definition, name.empty() ? "result" : name, std::move(worked), trace,
                 m_surroundings.exact ? std::optional(typedNumbersOf(reader.shapes, false)) : std::nullopt);
    } catch (const UnknownNameError& error) {
        result.problem = {error.text(), error.subject(),
                          placeOf(nameWithin(*evaluation.fault(), error.subject()), formula, definition.formula),
                          likelyMeant(error.subject(), names())};
    } catch (const FormulaError& error) {
        result.problem = {error.text(),
                          error.subject(),
                          placeOf(evaluation.fault(), formula, definition.formula),
                          {},
                          dynamic_cast<const UndefinedError*>(&error) != nullptr};
    }
    result.live = reader.live;
    result.quantities = std::move(reader.quantities);
}

void Workings::checkSetting(const std::string& path, RowResult& result) const {
    Exercise part = partAt(m_scene, path);
    const std::optional<Value> old = valueAt(part, path);
    const Value value = denoised(*result.value->term);
    if (result.live)
        result.problem = {Text::tr("A value of the scene cannot follow the derivation or the clock.")};
    else if (result.value->isLine() || !setValue(part, path, value))
        result.problem =
            !old ? RowProblem{Text::tr("The scene has no value “%1”."), path, {}, likelyMeant(path, names())}
                 : RowProblem{std::holds_alternative<Vec2>(*old) ? Text::tr("“%1” needs a vector.")
                                                                 : Text::tr("“%1” needs a number."),
                              path};
    else if (!withinLimits(part))
        result.problem = {.text = Text::tr("That is out of range for “%1”."), .subject = path, .undefined = true};
    if (result.problem)
        result.value.reset();
    else if (m_set)
        m_set(path, value);
}

std::vector<std::string> followRows(Exercise& scene) {
    std::vector<std::string> changed;
    if (std::ranges::none_of(scene.definitions, namesSceneValue, &Definition::name)) return changed;
    Workings workings(scene);
    workings.m_set = [&](const std::string& path, const Value& value) {
        if (valueAt(scene, path) != value) changed.push_back(path);
        setValue(scene, path, value);
    };
    for (const std::size_t row : workings.m_setters) workings[row];
    return changed;
}

} // namespace carom

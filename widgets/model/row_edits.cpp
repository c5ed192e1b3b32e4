#include "widgets/model/row_edits.h"

#include "core/definitions/rewriting.h"
#include "core/formula/names.h"
#include "widgets/model/numbers.h"

namespace carom {
namespace {

/// Whoever splits a list with semicolons writes decimals with a comma.
Definition typedRow(const QString& text) {
    return splitRow((text.contains(';') ? withDecimalPoints(text) : text).trimmed().toStdString());
}

std::optional<std::size_t> rowNamed(const Definitions& rows, const std::string& name) {
    const auto found = rowCalled(rows, name);
    return name.empty() || found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
}

} // namespace

ShapeStyle::Color leastUsedColor(const Definitions& rows) {
    using enum ShapeStyle::Color;
    const auto uses = [&](ShapeStyle::Color color) {
        return std::ranges::count(rows, color, [](const Definition& row) { return row.style.color; });
    };
    return std::ranges::min({Blue, Orange, Green, Purple, Amber}, {}, uses);
}

bool RowEdits::enter(const QString& text) const {
    Definition row = typedRow(text);
    if (row.name.empty() && row.formula.empty()) return false;
    const auto existing = rowNamed(m_document.rows(), row.name);
    if (existing && (isConstant(row.formula) || namesSceneValue(row.name))) return retype(*existing, text);
    if (const auto used = m_sheet.workings().find(row.name); used && !m_sheet.result(*used).sets)
        row = {{}, textOf(row)};

    const RowResult result = m_sheet.workings().workOut(row);
    if (row.name.empty() && result.value && result.value->kind != Worked::Kind::Truth)
        row.name = freshName(m_document.exercise(), result.value->kind);
    if (result.value && result.value->kind == Worked::Kind::Number && !namesSceneValue(row.name) &&
        row.formula.find_first_not_of("-−.0123456789") == std::string::npos &&
        std::abs(asNumber(result.value->value())) <= limits::magnitude)
        row.slider = sliderFor(asNumber(result.value->value()));
    return add({std::move(row)}, tr("Add a row"));
}

bool RowEdits::add(Definitions rows, const QString& what) const {
    Definitions all = m_document.rows();
    for (Definition& row : rows) {
        // Points that are given, and sliders, are in ink like the givens of a derivation.
        const bool given = isConstant(row.formula) && row.tail.empty() &&
                           (row.slider || std::isupper(static_cast<unsigned char>(row.name.c_str()[0])));
        if (!given && !row.name.empty() && row.note.empty() && !namesSceneValue(row.name))
            row.style.color = leastUsedColor(all);
        all.push_back(std::move(row));
    }
    if (!m_document.apply({.rows = std::move(all)}, what)) return false;
    const std::size_t last = m_document.rows().size() - 1;
    const RowResult& result = m_sheet.result(last);
    if ((result.value && !result.free && !result.sets) || !m_document.rows()[last].note.empty()) m_sheet.open(last);
    return true;
}

bool RowEdits::retype(std::size_t row, const QString& text) const {
    if (text.trimmed().isEmpty()) return remove(row);
    Definition changed = m_document.rows()[row];
    if (!changed.note.empty())
        return change(row, tr("Change a note"), [&](Definition& note) { note.note = text.toStdString(); });

    Definition typed = typedRow(text);
    if (changed.name.empty() && m_sheet.workings().find(typed.name)) typed = {{}, textOf(typed)};
    changed.formula = typed.formula;
    const RowResult result = m_sheet.workings().workOut(typed);
    if (!typed.name.empty() || (result.value && result.value->kind == Worked::Kind::Truth))
        changed.name = typed.name;
    if (changed.slider && result.value && result.value->kind == Worked::Kind::Number)
        if (const double value = asNumber(result.value->value()); std::abs(value) <= limits::magnitude)
            std::tie(changed.slider->from, changed.slider->to) =
                std::pair(std::min(changed.slider->from, value), std::max(changed.slider->to, value));
    return replace(row, std::move(changed), tr("Change a row"));
}

bool RowEdits::rename(std::size_t row, const std::string& name) const {
    Definition renamed = m_document.rows()[row];
    renamed.name = name;
    return replace(row, std::move(renamed), tr("Rename"));
}

bool RowEdits::replace(std::size_t row, Definition changed, const QString& what) const {
    const std::string from = m_document.rows()[row].name;
    const std::string to = changed.name;
    Edit edit{.rows = m_document.rows()};
    if (from != to && (rowNamed(*edit.rows, to).value_or(row) != row || findShape(m_document.exercise(), to))) {
        Q_EMIT m_document.refused(tr("The name “%1” is taken.").arg(qt(to)));
        return false;
    }
    const bool followed = from != to && isName(to) && !namesSceneValue(from) && !namesSceneValue(to) &&
                          m_sheet.workings().find(canonicalName(from)) == row;
    if (followed) {
        renameInRows(*edit.rows, from, to);
        edit.renamedRow = {from, to};
    }
    edit.rows->at(row) = std::move(changed);
    return m_document.apply(std::move(edit), what);
}

bool RowEdits::change(std::size_t row, const QString& what, const std::function<void(Definition&)>& edit) const {
    Definition changed = m_document.rows()[row];
    edit(changed);
    return m_document.changeRow(row, std::move(changed), what);
}

bool RowEdits::remove(std::size_t row) const {
    Definitions rows = m_document.rows();
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
    return m_document.apply({.rows = std::move(rows)}, tr("Delete a row"));
}

bool RowEdits::reorder(std::size_t from, std::size_t to) const {
    Definitions rows = m_document.rows();
    if (to >= rows.size()) return false;
    Definition moved = std::move(rows[from]);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(from));
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
    const bool wasOpen = m_sheet.openRow() == from;
    if (!m_document.apply({.rows = std::move(rows)}, tr("Move a row"))) return false;
    if (wasOpen) m_sheet.open(to);
    return true;
}

bool RowEdits::move(std::size_t row, const Value& value, Gesture gesture) const {
    Definition moved = m_document.rows()[row];
    moved.formula = formulaFor(value, moved.formula);
    return m_document.changeRow(row, std::move(moved), tr("Move"), gesture);
}

bool RowEdits::takeSuggestion(std::size_t row) const {
    const RowProblem problem = m_sheet.result(row).problem.value_or(RowProblem{});
    return !problem.suggestion.empty() && change(row, tr("Change a row"), [&](Definition& own) {
        if (problem.place.size == 0)
            own.name = problem.suggestion;
        else
            own.formula.replace(problem.place.start, problem.place.size, problem.suggestion);
    });
}

bool RowEdits::showCounterexample(std::size_t claim) const {
    m_sheet.tryClaims();
    const ClaimTrial* trial = m_sheet.trialOf(claim);
    if (!trial || !trial->counterexample ||
        !m_document.apply({.rows = trial->counterexample}, tr("Show a counterexample")))
        return false;
    m_sheet.open(claim);
    return true;
}

} // namespace carom

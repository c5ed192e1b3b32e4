#include "widgets/model/document.h"

#include "core/definitions/rewriting.h"
#include "core/lesson/quantities.h"
#include "widgets/model/commands.h"

namespace carom {
namespace {

std::ptrdiff_t signedVertexCount(const Shape& shape) {
    return static_cast<std::ptrdiff_t>(vertexCount(shape));
}

std::optional<ShapePair> firstPair(const Exercise& exercise) {
    if (!exercise.view.pair) return std::nullopt;
    const auto a = findShape(exercise, exercise.view.pair->front());
    const auto b = findShape(exercise, exercise.view.pair->back());
    return a && b ? std::optional(ShapePair{*a, *b}) : std::nullopt;
}

} // namespace

void Document::replace(Exercise exercise) {
    Q_EMIT aboutToBeReplaced();
    m_undoStack.clear();
    m_undoStack.setClean(); // Clearing leaves an empty stack as it is, and an edit of the code leaves it unclean.
    const bool hadLocks = std::exchange(m_locks, {}) != Locks{};
    m_exercise = std::move(exercise);
    // A file that was saved from the window says which pair it has, if any.
    m_offersPair = !m_exercise.view.area || shapes().size() < 2;
    finishSplice({}, firstPair(m_exercise));
    Q_EMIT rowsChanged();
    Q_EMIT replaced();
    if (hadLocks) Q_EMIT locksChanged();
}

Exercise Document::withView(const Box& area) const {
    Exercise exercise = m_exercise;
    exercise.view.area = withinLimits(Segment{area.low, area.high}) ? std::optional(area) : std::nullopt;
    exercise.view.pair.reset();
    if (const auto shown = pair()) exercise.view.pair = {shapes()[shown->front()].id, shapes()[shown->back()].id};
    return exercise;
}

bool Document::hasOnlyBeenDragged() const {
    for (int i = 0; i < m_undoStack.index(); ++i)
        if (m_undoStack.command(i)->id() == static_cast<int>(Gesture::None)) return false;
    return m_undoStack.cleanIndex() == 0;
}

bool Document::accepts(const Shape& shape) {
    if (withinLimits(shape)) return true;
    Q_EMIT refused(tr("That is out of range: no number in an exercise may be larger than 1e9."));
    return false;
}

bool Document::isLocked(std::size_t index, const std::string& part) const {
    const std::string path = shapes()[index].id + (part.empty() ? part : '.' + part);
    return std::ranges::any_of(m_locks.values, [&](const std::string& lock) { return covers(lock, path); });
}

void Document::refuseLocked(const std::string& id) {
    Q_EMIT refused(tr("This page does not let you change %1 in that way.").arg(qt(id)));
}

void Document::refuseOwnLock(std::size_t index) {
    Q_EMIT refused(tr("%1 is locked. Edit › Locked frees it.").arg(qt(shapes()[index].id)));
}

bool Document::hasRoomFor(std::size_t shapes, std::ptrdiff_t vertices) {
    if (vertices > 0)
        for (const NamedShape& shape : m_exercise.shapes) vertices += signedVertexCount(shape.shape);
    if (m_exercise.shapes.size() + shapes <= limits::shapes && std::cmp_less_equal(vertices, limits::vertices))
        return true;
    Q_EMIT refused(tr("There is no room: an exercise holds at most %L1 shapes and %L2 vertices.")
                       .arg(limits::shapes)
                       .arg(limits::vertices));
    return false;
}

bool Document::add(std::vector<NamedShape> shapes, const QString& what, std::optional<YAxis> yAxis) {
    if (m_locks.adding) {
        Q_EMIT refused(tr("This page does not let you add shapes."));
        return false;
    }
    std::ptrdiff_t vertices = 0;
    for (const NamedShape& shape : shapes) {
        if (!accepts(shape.shape)) return false;
        vertices += signedVertexCount(shape.shape);
    }
    if (shapes.empty() || !hasRoomFor(shapes.size(), vertices)) return false;
    nameShapes(shapes, m_exercise.shapes);
    std::vector<ShapeAt> placed;
    placed.reserve(shapes.size());
    for (NamedShape& shape : shapes) placed.push_back({m_exercise.shapes.size() + placed.size(), std::move(shape)});
    Settings settings = m_exercise.settings;
    settings.yAxis = yAxis.value_or(settings.yAxis);
    m_undoStack.beginMacro(what);
    changeSettings(std::move(settings), what);
    m_undoStack.push(new SpliceShapes(*this, std::move(placed), SpliceShapes::Way::In, what));
    m_undoStack.endMacro();
    return true;
}

bool Document::accepts(const std::vector<ShapeAt>& changes) {
    std::ptrdiff_t vertices = 0;
    for (const auto& [index, shape] : changes) {
        if (!accepts(shape.shape)) return false;
        if (!m_locks.values.empty() && !keepsLocks(shapes()[index], shape, m_locks.values)) {
            refuseLocked(shapes()[index].id);
            return false;
        }
        if (shape.locked && shapes()[index].locked && shape.shape != shapes()[index].shape) {
            refuseOwnLock(index);
            return false;
        }
        vertices += signedVertexCount(shape.shape) - signedVertexCount(shapes()[index].shape);
        if (shape.id == shapes()[index].id || (!shape.id.empty() && !findShape(m_exercise, shape.id))) continue;
        Q_EMIT refused(shape.id.empty() ? tr("A shape needs a name.")
                                        : tr("Another shape is already named “%1”.").arg(qt(shape.id)));
        return false;
    }
    return hasRoomFor(0, vertices);
}

bool Document::accepts(const Definitions& changed) {
    const auto isOnlyMoved = [](Definition before, const Definition& after) {
        const bool free = !namesSceneValue(before.name) && isConstant(before.formula) && isConstant(after.formula);
        if (free) before.formula = after.formula;
        return before == after;
    };
    const auto breaksLock = [&](const Definition& row, const Definitions& others) {
        const auto holds = [&](const std::string& lock) {
            return covers(row.name, lock) || covers(lock, row.name);
        };
        return std::ranges::any_of(m_locks.values, holds) && std::ranges::count(others, row) == 0;
    };
    for (const auto& [these, others] : {std::tie(rows(), changed), std::tie(changed, rows())}) {
        for (const Definition& row : these) {
            if (!breaksLock(row, others)) continue;
            refuseLocked(row.name);
            return false;
        }
    }
    const auto isLong = [](const Definition& row) { return row.note.size() > limits::noteBytes; };
    if (m_locks.rows && !std::ranges::equal(rows(), changed, isOnlyMoved))
        Q_EMIT refused(tr("This page does not let you change its rows."));
    else if (changed.size() > std::max(limits::definitions, rows().size()))
        Q_EMIT refused(tr("There is no room: a scene holds at most %L1 rows.").arg(limits::definitions));
    else if (std::ranges::any_of(changed, isLong))
        Q_EMIT refused(tr("A note holds at most %L1 bytes.").arg(limits::noteBytes));
    else
        return true;
    return false;
}

/// Makes an edit of shapes and the rows agree. Returns whether anything is left of it.
bool Document::reconcile(Edit& edit) {
    Definitions kept = rows();
    Exercise before{settings()};
    Exercise after{edit.settings.value_or(settings())};
    for (const auto& [index, shape] : edit.shapes) {
        // The name alone means the open derivation's quantity, where that has one of the name.
        if (const std::string& old = shapes()[index].id; shape.id != old)
            renameInRows(kept, old, shape.id, stepsOfView(exercise()).leaves.contains(old));
        if (std::ranges::none_of(kept, [&id = shape.id](const Definition& row) { return covers(id, row.name); }))
            continue;
        before.shapes.push_back(shapes()[index]);
        after.shapes.push_back(shape);
    }
    std::string followed;
    std::erase_if(kept, [&](const Definition& row) {
        const auto old = namesSceneValue(row.name) ? valueAt(before, row.name) : std::nullopt;
        if (!old || old == valueAt(after, row.name)) return false;
        if (!m_locks.rows && isConstant(row.formula)) return true;
        setValue(after, row.name, *old);
        followed = row.name;
        return false;
    });
    if (kept != rows()) edit.rows = std::move(kept);
    if (followed.empty()) return true;

    if (edit.settings) edit.settings = after.settings;
    for (ShapeAt& change : edit.shapes)
        if (const auto index = findShape(after, change.shape.id)) change.shape = after.shapes[*index];
    if (isChangedBy(edit)) return true;
    Q_EMIT refused(tr("%1 follows its row. Change that instead.").arg(qt(followed)));
    return false;
}

bool Document::isChangedBy(const Edit& edit) const {
    return (edit.settings && edit.settings != settings()) || (edit.rows && edit.rows != rows()) ||
           std::ranges::any_of(edit.shapes,
                               [&](const ShapeAt& change) { return change.shape != shapes()[change.index]; });
}

bool Document::apply(Edit edit, const QString& what, Gesture gesture) {
    if (m_locks.settings && edit.settings && Environment(*edit.settings) != settings()) {
        Q_EMIT refused(tr("This page’s gravity and restitution are fixed."));
        return false;
    }
    if (!accepts(edit.shapes)) return false;
    if (edit.rows ? !accepts(*edit.rows) : !rows().empty() && !reconcile(edit)) return false;
    if (!isChangedBy(edit)) return true;

    // What a row is about to set is held too, for undo to give back.
    for (const Definition& row : edit.rows&& gesture == Gesture::None ? *edit.rows : Definitions()) {
        if (!namesSceneValue(row.name)) continue;
        if (!edit.settings) edit.settings = settings();
        for (std::size_t i = 0; i < shapes().size(); ++i)
            if (covers(shapes()[i].id, row.name) && std::ranges::count(edit.shapes, i, &ShapeAt::index) == 0)
                edit.shapes.push_back({i, shapes()[i]});
    }
    m_undoStack.push(new Swap(*this, std::move(edit), what, gesture));
    return true;
}

bool Document::change(std::vector<ShapeAt> changes, const QString& what, Gesture gesture) {
    return apply({std::move(changes)}, what, gesture);
}

bool Document::changeRow(std::size_t index, Definition row, const QString& what, Gesture gesture) {
    Definitions changed = rows();
    changed.at(index) = std::move(row);
    return apply({.rows = std::move(changed)}, what, gesture);
}

bool Document::changeEach(const ShapeIndices& indices, const QString& what,
                          const std::function<void(NamedShape&)>& edit) {
    std::vector<ShapeAt> changes;
    changes.reserve(indices.size());
    for (const std::size_t index : indices) edit(changes.emplace_back(ShapeAt{index, shapes()[index]}).shape);
    return change(std::move(changes), what);
}

bool Document::changeShape(std::size_t index, Shape shape, const QString& what, Gesture gesture) {
    NamedShape changed = shapes()[index];
    changed.shape = std::move(shape);
    return change({{index, std::move(changed)}}, what, gesture);
}

void Document::changeSettings(Settings settings, const QString& what) {
    apply({.settings = std::move(settings)}, what);
}

void Document::remove(ShapeIndices indices) {
    if (indices.empty()) return;
    for (const std::size_t index : indices) {
        if (hasLocks(shapes()[index], m_locks.values)) return refuseLocked(shapes()[index].id);
        if (shapes()[index].locked) return refuseOwnLock(index);
    }

    std::ranges::sort(indices);
    std::vector<ShapeAt> removed;
    for (const std::size_t index : indices) removed.push_back({index, shapes()[index]});
    m_undoStack.push(new SpliceShapes(*this, std::move(removed), SpliceShapes::Way::Out, tr("Delete")));
}

void Document::setCode(Code code) {
    if (code == m_exercise.code) return;
    m_exercise.code = std::move(code);
    m_undoStack.resetClean();
    Q_EMIT codeChanged();
}

bool Document::followOwnRows() {
    const std::vector<std::string> changed = followRows(m_exercise);
    for (const std::string& path : changed)
        for (std::size_t i = 0; i < shapes().size(); ++i)
            if (covers(shapes()[i].id, path)) Q_EMIT reshaped(i);
    return !changed.empty();
}

void Document::finishSplice(ShapeIndices selection, std::optional<ShapePair> pair) {
    storeSelection(std::move(selection));
    m_pair = pair;
    followRows(m_exercise);
    ++m_revision;
    Q_EMIT edited();
    Q_EMIT listChanged();
    Q_EMIT selectionChanged();
    Q_EMIT pairChanged();
}

void Document::storeSelection(ShapeIndices indices) {
    m_selection = std::move(indices);
    m_isSelected.assign(shapes().size(), false);
    for (const std::size_t index : m_selection) m_isSelected[index] = true;
}

void Document::select(ShapeIndices indices) {
    if (indices == m_selection) return;
    storeSelection(std::move(indices));
    Q_EMIT selectionChanged();
    if (m_selection.size() == 2) setPair(ShapePair{m_selection[0], m_selection[1]});
}

std::optional<ShapePair> Document::pair() const {
    const bool offered =
        m_offersPair && shapes().size() == 2 && !moves(shapes()[0].shape) && !moves(shapes()[1].shape);
    return offered && !m_pair ? ShapePair{0, 1} : m_pair;
}

void Document::setPair(std::optional<ShapePair> pair) {
    if (!m_locks.pair) std::tie(m_pair, m_offersPair) = std::pair(pair, false);
    Q_EMIT pairChanged();
}

void Document::setMethod(Method method, bool dotProduct) {
    if (!m_locks.pair) std::tie(m_exercise.view.method, m_exercise.view.dotProduct) = std::pair(method, dotProduct);
    Q_EMIT pairChanged();
}

} // namespace carom

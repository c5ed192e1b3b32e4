#pragma once

#include "widgets/model/document.h"

namespace carom {

/// Exchanges what it holds with the document's: doing it again undoes it.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, Edit edit, const QString& what, Gesture gesture)
        : QUndoCommand(what), m_document(document), m_held(std::move(edit)), m_gesture(gesture) {}

    void redo() override {
        Exercise& exercise = m_document.m_exercise;
        bool moved = m_held.settings && m_held.settings != exercise.settings;
        if (m_held.settings) std::swap(exercise.settings, *m_held.settings);
        if (m_held.rows) std::swap(exercise.definitions, *m_held.rows);
        for (auto& [index, shape] : m_held.shapes) {
            if (shape == exercise.shapes[index]) continue;
            moved = true;
            std::swap(exercise.shapes[index], shape);
            Q_EMIT m_document.reshaped(index);
            followName(shape.id, exercise.shapes[index].id);
        }
        if (auto& names = m_held.renamedRow) {
            Q_EMIT m_document.rowRenamed(names->front(), names->back());
            std::swap(names->front(), names->back());
        }
        ++m_document.m_revision;
        if (m_document.followOwnRows() || moved) Q_EMIT m_document.edited();
        if (m_held.rows) Q_EMIT m_document.rowsChanged();
    }
    void undo() override { redo(); }
    int id() const override { return static_cast<int>(m_gesture); }

    /// This command already holds what there was before the gesture.
    bool mergeWith(const QUndoCommand* other) override {
        const Edit& later = static_cast<const Swap*>(other)->m_held;
        if (!std::ranges::equal(m_held.shapes, later.shapes, {}, &ShapeAt::index, &ShapeAt::index)) return false;
        if (!m_held.rows) m_held.rows = later.rows;
        setObsolete(!m_document.isChangedBy(m_held));
        return true;
    }

private:
    void followName(const std::string& from, const std::string& to) const {
        if (from == to) return;
        View& view = m_document.m_exercise.view;
        std::ranges::replace(view.watches, from, to);
        std::ranges::replace(view.breakpoints, Breakpoint(breakpoint::ShapeHit{from}), breakpoint::ShapeHit{to});
        Q_EMIT m_document.renamed(from, to);
    }

    Document& m_document;
    Edit m_held;
    Gesture m_gesture;
};

/// Puts shapes into the list or takes them out. Their indices ascend, and are those that they have when in it.
class Document::SpliceShapes : public QUndoCommand {
public:
    enum class Way { In, Out };

    SpliceShapes(Document& document, std::vector<ShapeAt> shapes, Way way, const QString& what)
        : QUndoCommand(what), m_document(document), m_shapes(std::move(shapes)), m_way(way) {}

    void redo() override { m_way == Way::In ? putIn() : takeOut(); }
    void undo() override { m_way == Way::In ? takeOut() : putIn(); }

private:
    void putIn() {
        std::vector<NamedShape> others = std::exchange(m_document.m_exercise.shapes, {});
        std::vector<NamedShape>& all = m_document.m_exercise.shapes;
        ShapeIndices movedTo;
        ShapeIndices added;
        const std::size_t count = others.size() + m_shapes.size();
        for (std::size_t index = 0; index < count; ++index) {
            const bool isNew = added.size() < m_shapes.size() && m_shapes[added.size()].index == index;
            all.push_back(isNew ? m_shapes[added.size()].shape : std::move(others[movedTo.size()]));
            (isNew ? added : movedTo).push_back(index);
        }
        std::optional<ShapePair> pair = m_pairWithout = m_document.m_pair;
        if (pair)
            pair = ShapePair{movedTo[pair->front()], movedTo[pair->back()]};
        else if (m_brokenPair)
            pair = m_brokenPair;

        m_document.finishSplice(added, pair);
    }

    void takeOut() {
        std::vector<NamedShape> all = std::exchange(m_document.m_exercise.shapes, {});
        std::vector<NamedShape>& kept = m_document.m_exercise.shapes;
        std::vector<std::optional<std::size_t>> movedTo(all.size());
        for (std::size_t index = 0, gone = 0; index < all.size(); ++index) {
            if (gone < m_shapes.size() && m_shapes[gone].index == index) {
                ++gone;
                continue;
            }
            movedTo[index] = kept.size();
            kept.push_back(std::move(all[index]));
        }
        const std::optional<ShapePair> pair = m_document.m_pair;
        const bool whole = pair && movedTo[pair->front()] && movedTo[pair->back()];
        m_brokenPair = whole ? std::nullopt : pair;
        m_document.finishSplice({}, whole
                                        ? std::optional(ShapePair{*movedTo[pair->front()], *movedTo[pair->back()]})
                                    : pair ? m_pairWithout
                                           : std::nullopt);
    }

    Document& m_document;
    std::vector<ShapeAt> m_shapes;
    Way m_way;
    std::optional<ShapePair> m_pairWithout; ///< The pair before these were put in.
    std::optional<ShapePair> m_brokenPair;  ///< The pair that lost a shape when these were taken out.
};

} // namespace carom

#pragma once

#include "widgets/model/document.h"

namespace carom {

/// Exchanges shapes with the document's: doing it again undoes it.
class Document::SwapShapes : public QUndoCommand {
public:
    SwapShapes(Document& document, std::vector<ShapeAt> shapes, const QString& what, Gesture gesture)
        : QUndoCommand(what), m_document(document), m_shapes(std::move(shapes)), m_gesture(gesture) {}

    void redo() override {
        for (auto& [index, shape] : m_shapes) {
            std::swap(m_document.m_exercise.shapes[index], shape);
            Q_EMIT m_document.reshaped(index);
            const std::string& id = m_document.shapes()[index].id;
            if (id == shape.id) continue;
            View& view = m_document.m_exercise.view;
            std::ranges::replace(view.watches, shape.id, id);
            std::ranges::replace(view.breakpoints, Breakpoint(breakpoint::ShapeHit{shape.id}),
                                 breakpoint::ShapeHit{id});
            Q_EMIT m_document.renamed(shape.id, id);
        }
        m_document.finishEdit();
    }
    void undo() override { redo(); }

    int id() const override { return static_cast<int>(m_gesture); }

    /// This command already holds the shapes from before the gesture.
    bool mergeWith(const QUndoCommand* other) override {
        if (!std::ranges::equal(m_shapes, static_cast<const SwapShapes*>(other)->m_shapes, {}, &ShapeAt::index,
                                &ShapeAt::index))
            return false;
        setObsolete(std::ranges::all_of(
            m_shapes, [&](const ShapeAt& old) { return old.shape == m_document.shapes()[old.index]; }));
        return true;
    }

private:
    Document& m_document;
    std::vector<ShapeAt> m_shapes;
    Gesture m_gesture;
};

class Document::SwapSettings : public QUndoCommand {
public:
    SwapSettings(Document& document, Settings settings, const QString& what)
        : QUndoCommand(what), m_document(document), m_settings(std::move(settings)) {}

    void redo() override {
        std::swap(m_document.m_exercise.settings, m_settings);
        m_document.finishEdit();
    }
    void undo() override { redo(); }

private:
    Document& m_document;
    Settings m_settings;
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

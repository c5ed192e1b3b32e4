#pragma once

#include "core/exercise/values.h"
#include "core/files/phrase.h"

#include <QObject>
#include <QUndoStack>

namespace carom {

using ShapeIndices = std::vector<std::size_t>;
using ShapePair = std::array<std::size_t, 2>;

struct ShapeAt {
    std::size_t index = 0;
    NamedShape shape;
};

/// Changes with the same gesture, one after another, are one step of undo.
enum class Gesture : int { None = -1 };

/// All that one step of undo changes in place. What it leaves empty stays.
struct Edit {
    std::vector<ShapeAt> shapes{};
    std::optional<Settings> settings{};
    std::optional<Definitions> rows{};
    std::optional<std::array<std::string, 2>> renamedRow{}; ///< From and to.
};

/// What a lesson's page keeps the learner from changing.
struct Locks {
    std::vector<std::string> values; ///< Ids and paths, as in values.h.
    bool settings = false;
    bool pair = false; ///< And its method.
    bool adding = false;
    bool title = false;
    bool function = false; ///< Which function the code is tested by, and on which pair.
    bool rows = false;     ///< Free rows may be moved, and no more.

    friend bool operator==(const Locks&, const Locks&) = default;
};

/// The open exercise, its undo stack and what is selected. Every edit is an undo command.
class Document : public QObject {
    Q_OBJECT

public:
    const Exercise& exercise() const { return m_exercise; }
    const std::vector<NamedShape>& shapes() const { return m_exercise.shapes; }
    const Definitions& rows() const { return m_exercise.definitions; }
    const Settings& settings() const { return m_exercise.settings; }
    bool hasBalls() const {
        return std::ranges::any_of(shapes(), [](const NamedShape& named) { return moves(named.shape); });
    }
    QUndoStack& undoStack() { return m_undoStack; }
    const QUndoStack& undoStack() const { return m_undoStack; }

    /// Opens another exercise, and forgets the undo history.
    void replace(Exercise exercise);
    /// The exercise with how it is being looked at, for saving.
    Exercise withView(const Box& area) const;

    /// `replace` clears them.
    void setLocks(const Locks& locks) {
        if (std::exchange(m_locks, locks) != locks) Q_EMIT locksChanged();
    }
    const Locks& locks() const { return m_locks; }
    /// Whether that part of the shape, such as "center", cannot change; with no part, whether none of it can.
    bool isLocked(std::size_t index, const std::string& part = {}) const;

    /// Goes up at every change to the shapes, the settings or the rows, by undo and redo too.
    std::size_t revision() const { return m_revision; }

    /// Whether all that has happened since it was opened is that shapes were dragged or nudged.
    bool hasOnlyBeenDragged() const;

    Gesture newGesture() { return static_cast<Gesture>(++m_gestures); }

    /// An edit that a file could not hold is not made, and `refused` says why. New shapes get ids of their own, and
    /// `yAxis` is set in the same step.
    bool add(std::vector<NamedShape> shapes, const QString& what, std::optional<YAxis> yAxis = {});
    /// A value that a row sets goes on following it. But a row that is a mere constant gives way, and is removed.
    bool apply(Edit edit, const QString& what, Gesture gesture = Gesture::None);
    bool changeRow(std::size_t index, Definition row, const QString& what, Gesture gesture = Gesture::None);
    bool change(std::vector<ShapeAt> changes, const QString& what, Gesture gesture = Gesture::None);
    bool changeEach(const ShapeIndices& indices, const QString& what, const std::function<void(NamedShape&)>& edit);
    bool changeShape(std::size_t index, Shape shape, const QString& what, Gesture gesture = Gesture::None);
    void changeSettings(Settings settings, const QString& what);
    void remove(ShapeIndices indices);

    /// The editor has its own undo, so this is no step of the document's.
    void setCode(Code code);

    /// In the order chosen. Selecting two shapes makes them the pair, which stays when the selection moves on.
    const ShapeIndices& selection() const { return m_selection; }
    bool isSelected(std::size_t index) const { return m_isSelected[index]; }
    void select(ShapeIndices indices);

    /// Until a pair is chosen or cleared, a new scene's only two shapes are one, if neither moves.
    std::optional<ShapePair> pair() const;
    void setPair(std::optional<ShapePair> pair);
    Method method() const { return m_exercise.view.method; }
    bool showsDotProduct() const { return m_exercise.view.dotProduct; }
    void setMethod(Method method, bool dotProduct = false);

    /// Like the pair, these are saved with the view, and are no steps of undo.
    void setBreakpoint(const Breakpoint& breakpoint, bool wanted) {
        setListed(m_exercise.view.breakpoints, breakpoint, wanted);
    }
    void setShown(bool View::* part, bool wanted) {
        m_exercise.view.*part = wanted;
        Q_EMIT pairChanged();
    }
    void setWatched(const std::string& id, bool wanted) { setListed(m_exercise.view.watches, id, wanted); }

Q_SIGNALS:
    /// While all that is known of the old exercise still holds.
    void aboutToBeReplaced();
    void replaced();
    /// Shapes came or went, so that indices have changed. Also follows `replace`.
    void listChanged();
    /// Follows every change to the shapes or the settings, and comes before the other signals.
    void edited();
    /// For each shape that an edit changes in place, before `edited`.
    void reshaped(std::size_t index);
    void renamed(const std::string& from, const std::string& to);
    /// Also follows `replace`. Where they move no shape, there is no `edited`, so that a run goes on.
    void rowsChanged();
    void rowRenamed(const std::string& from, const std::string& to);
    /// By `setCode`.
    void codeChanged();
    void selectionChanged();
    /// The pair or its method.
    void pairChanged();
    void locksChanged();
    void refused(const QString& reason);

private:
    class Swap;
    class SpliceShapes;

    static void setListed(auto& list, const auto& item, bool wanted) {
        if (!wanted) std::erase(list, item);
        if (wanted && std::ranges::find(list, item) == list.end()) list.push_back(item);
    }

    bool accepts(const Shape& shape);
    bool accepts(const std::vector<ShapeAt>& changes);
    bool accepts(const Definitions& changed);
    bool reconcile(Edit& edit);
    bool isChangedBy(const Edit& edit) const;
    bool followOwnRows();
    void refuseLocked(const std::string& id);
    void refuseOwnLock(std::size_t index);
    bool hasRoomFor(std::size_t shapes, std::ptrdiff_t vertices);

    void finishSplice(ShapeIndices selection, std::optional<ShapePair> pair);
    void storeSelection(ShapeIndices indices);

    Exercise m_exercise;
    QUndoStack m_undoStack;
    ShapeIndices m_selection;
    std::vector<bool> m_isSelected;
    std::optional<ShapePair> m_pair;
    bool m_offersPair = true;
    Locks m_locks;
    int m_gestures = 0;
    std::size_t m_revision = 0;
};

} // namespace carom

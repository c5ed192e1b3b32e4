#pragma once

#include "widgets/tools/handles.h"
#include "widgets/tools/row_picking.h"

namespace carom {

/// Selects, moves and reshapes; pans by the empty canvas; and opens a bounce that is clicked on a trail.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::SelectTool)

public:
    explicit SelectTool(CanvasScene& canvas) : m_canvas(canvas), m_document(canvas.workbench().document()) {}

    QString prompt() const override;
    Qt::CursorShape cursor() const override;
    void press(const Mouse& mouse) override;
    void move(const Mouse& mouse) override;
    void release(const Mouse& mouse) override;
    void doubleClick(const Mouse& mouse) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    bool engaged() const override { return m_drag.has_value(); }
    void cancel() override;
    void fillMenu(QMenu& menu, const Mouse& mouse) override;
    void paint(const Surface& surface) const override;

private:
    struct Moving {
        std::vector<ShapeAt> held; ///< The selection as it was when the drag began.
        std::size_t taken = 0;     ///< The shape that was pressed.
        Vec2 grip;                 ///< The point of it that is snapped.
    };
    struct Reshaping {
        ShapeAt held;
        Handle handle;
    };
    struct MovingRow {
        RowGrip grip;
        Definition held;
    };
    struct Banding {};
    struct Panning {};
    using Purpose = std::variant<Moving, Reshaping, MovingRow, Banding, Panning>;

    /// Holds all that it needs, so that what is hovered or selected may change on the way.
    struct Drag {
        Purpose purpose;
        Mouse pressed;
        Gesture gesture = Gesture::None;
        std::size_t revision = 0; ///< The document's, after this drag's latest change.
        bool hasMoved = false;
    };

    /// Null unless that is what the drag is doing.
    template <class Kind>
    const Kind* doing() const {
        return m_drag ? std::get_if<Kind>(&m_drag->purpose) : nullptr;
    }

    std::vector<Handle> handles() const;
    std::optional<Handle> handleAt(const Mouse& mouse) const;
    bool isInFlight(std::size_t index) const;
    void hover(const Mouse& mouse);
    void follow(const Mouse& mouse);
    std::vector<ShapeAt> selectedShapes() const;
    void begin(Purpose purpose, const Mouse& mouse);
    bool isOvertaken() const;
    void dragTo(const Mouse& mouse, const Mouse& previous);
    void moveBy(std::vector<ShapeAt> shapes, Vec2 offset, const Snapping& snapping, Gesture gesture);
    bool nudgeRow(Vec2 step);
    QString rowPrompt() const;
    void putBack();
    void removeVertex(const Handle& handle);

    RowSheet& sheet() const { return m_canvas.workbench().sheet(); }

    CanvasScene& m_canvas;
    Document& m_document;
    std::optional<Drag> m_drag;
    Mouse m_latest;
    Gesture m_following = Gesture::None;
    std::optional<Handle> m_handle; ///< This and the next three are what the pointer is over.
    std::optional<std::size_t> m_shape;
    std::optional<std::size_t> m_impact;
    std::optional<RowGrip> m_row;
};

} // namespace carom

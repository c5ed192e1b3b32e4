#pragma once

#include "widgets/tools/handles.h"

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
    bool engaged() const override { return m_drag != Drag::None; }
    void cancel() override;
    void fillMenu(QMenu& menu, const Mouse& mouse) override;
    void paint(const Surface& surface) const override;

private:
    enum class Drag { None, Shapes, Handle, Band, View };

    std::vector<Handle> handles() const;
    std::optional<Handle> handleAt(const Mouse& mouse) const;
    bool isInFlight(std::size_t index) const;
    void hover(const Mouse& mouse);
    void follow(const Mouse& mouse);
    void begin(Drag drag);
    void moveHeld(Vec2 offset, const Snapping& snapping);
    void removeVertex(const Handle& handle);

    CanvasScene& m_canvas;
    Document& m_document;
    Drag m_drag = Drag::None;
    Mouse m_pressed;
    Mouse m_latest;
    bool m_hasMoved = false;
    Gesture m_gesture = Gesture::None;
    Gesture m_following = Gesture::None;
    std::vector<ShapeAt> m_held; ///< The selection as it was when the drag began.
    std::optional<Handle> m_handle;
    std::optional<std::size_t> m_shape; ///< This and the next are what the pointer is over.
    std::optional<std::size_t> m_impact;
};

} // namespace carom

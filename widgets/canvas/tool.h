#pragma once

#include "widgets/canvas/surface.h"
#include "widgets/model/fields.h"

class QMenu;

namespace carom {

/// The mouse, in both kinds of coordinates.
struct Mouse {
    QPointF pixel;
    Vec2 at;
    Qt::KeyboardModifiers modifiers;
    bool held = false; ///< The left button is down.

    bool extends() const { return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier); }
};

/// What the left button does on the canvas. Tools change the document only through its undoable edits.
class Tool {
public:
    virtual ~Tool() = default;

    /// One line on what to do next.
    virtual QString prompt() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// Settings of its own, for the inspector.
    virtual Fields fields() { return {}; }

    virtual void press(const Mouse& mouse) = 0;
    virtual void move(const Mouse& mouse) = 0;
    virtual void release(const Mouse& /*mouse*/) {}
    /// Takes the place of the second press.
    virtual void doubleClick(const Mouse& mouse) { press(mouse); }
    /// Returns whether the key meant something.
    virtual bool key(int /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    /// Whether it is half way through something, and so has a use for Escape, Enter and Backspace.
    virtual bool engaged() const = 0;
    /// Drops whatever is half done.
    virtual void cancel() = 0;
    virtual void fillMenu(QMenu& /*menu*/, const Mouse& /*mouse*/) {}

    /// Its preview or handles.
    virtual void paint(const Surface& surface) const = 0;
};

} // namespace carom

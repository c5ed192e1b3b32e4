#pragma once

#include "tests/support/driver.h"
#include "tests/support/scenes.h"

class QAction;

namespace carom::test {

/// A scene with one of most things in it.
Exercise monkeysTable();
/// A row of test data for each seed.
void addSeeds(int usual);

/// Does at random all that a user can do to a file without opening another. It takes the clock away from the
/// playback, so that a seed leads to the same actions and states on any machine, however slow or busy.
class Monkey {
public:
    /// The actions that start to write a lesson.
    static inline const QStringList authoring{"editLesson", "stepToTask"};

    /// `leftAlone` names more actions that it must not choose.
    Monkey(Driver& user, std::uint64_t seed, QStringList leftAlone = {});
    Monkey(const Monkey&) = delete;
    Monkey& operator=(const Monkey&) = delete;
    ~Monkey();

    void act();
    /// Whether the canvas on screen is what a new one would paint of the same state.
    bool canvasIsFresh() const;
    /// The controls that come or go when the window is told again of its present state, and so had missed a change.
    QStringList staleControls() const;

private:
    template <class List>
    List::value_type pick(const List& list);
    template <class Widget>
    Widget* anyVisible();

    QList<QAction*> reachable(QList<QAction*> actions) const;
    Vec2 point();
    QPoint placeIn(const QWidget& widget);
    Qt::KeyboardModifiers modifiers();

    void mouse();
    void contextMenu();
    void key();
    void type();
    void choose();
    void clickPanel();

    Driver& m_user;
    Random m_random;
    QStringList m_leftAlone;
};

} // namespace carom::test

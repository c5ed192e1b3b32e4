#pragma once

#include "app/main_window.h"

#include <QTemporaryDir>

class QDialog;

namespace carom::test {

/// Call before the application is made: no display, and no settings but the test's own.
void isolateFromDesktop(const QTemporaryDir& home);

/// Works the real main window with the mouse and the keys. Positions on the canvas are in the exercise's units.
class Driver {
public:
    /// As on a first launch.
    Driver();
    explicit Driver(const Exercise& exercise);
    /// As on a later launch, with what the last window remembered.
    struct Relaunch {
        QStringList answers; ///< To what it asks as it opens.
    };
    explicit Driver(const Relaunch& relaunch);

    MainWindow window;
    Workbench& workbench = window.workbench();
    Document& document = workbench.document();
    Playback& playback = workbench.playback();
    Explanation& explanation = workbench.explanation();
    CanvasScene& canvas = window.view().canvas();

    QPoint pixelOf(Vec2 point) const { return (magnification() * canvas.camera().toScreen(point)).toPoint(); }
    void hover(Vec2 point);
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Vec2 point);
    /// Presses with no move before it, and keeps the button down.
    void pressAt(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    /// Presses and moves, and keeps the button down.
    void pull(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void letGo(Vec2 at);
    /// The button comes up, and the canvas is not told.
    void letGoElsewhere() { m_held = false; }
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    /// The visible widget with this object name. Throws where there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) const {
        for (Widget* widget : name.isEmpty() ? window.findChildren<Widget*>() : window.findChildren<Widget*>(name))
            if (widget->isVisible()) return *widget;
        throw std::runtime_error("No visible widget " + name.toStdString());
    }
    void press(const QString& button, const QString& within = {});
    /// Replaces a field's text, and presses Enter.
    void type(const QString& field, const QString& text);
    /// Replaces a field's text key by key, in any script, with no Enter but between lines.
    void write(const QString& field, const QString& text);
    void tick(const QString& box);
    /// Pastes over all that is in the code's editor.
    void writeCode(const QString& source);
    void choose(const QString& comboBox, const QString& item);
    void openTab(const QString& title);
    /// Chooses a menu item by its action's name.
    void menu(const QString& name);

    /// Answers the next modal dialogs in turn: with a path for a file dialog, or else with a button's text, or with
    /// that of a row whose last box is to be ticked.
    void answer(const QStringList& answers);

    /// Lets the window finish what it is working on, and paint.
    void settle();
    /// Plays on by so many sixtieths of a second, with no waiting.
    void playFrames(int frames);

    /// Throws where there is no such shape.
    const Shape& shape(const std::string& id) const {
        return document.shapes().at(findShape(document.exercise(), id).value()).shape;
    }
    const Shape& newest() const { return document.shapes().back().shape; }
    const Derivation& derivation() const { return explanation.content().derivation.value(); }
    QString verdict() const;
    QString banner() const { return window.findChild<Banner*>()->message(); }
    QColor colorAt(Vec2 point, QPoint offset = {});

private:
    void launch();
    void sendMouse(QEvent::Type type, Vec2 point, Qt::KeyboardModifiers modifiers);

    bool m_held = false;
    QStringList m_answers;
    QTimer m_answering;
};

/// Shapes named "a", "b", "c" and so on, viewed from (0, 0) to (600, 400), where the grid snaps to tens. Two that
/// do not move are the pair.
Exercise exerciseWith(const std::vector<Shape>& shapes, Vec2 gravity = {}, double restitution = 1);
Exercise exerciseOf(const Scene& scene);

/// Ball c meets b at 1 s, a at 3 s, b at 5 s and so on.
inline Exercise corridor() {
    return exerciseWith(
        {Segment{{190, 0}, {190, 400}}, Segment{{410, 0}, {410, 400}}, Ball{{300, 200}, 10, {100, 0}}});
}

} // namespace carom::test

#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

class QHeaderView;

namespace carom {

/// A framed button that shows an action's icon and short text, with its key in the tooltip.
QToolButton* buttonFor(QAction* action);

enum class Tone { Plain, Quiet, Heading };

/// A label that never reads its text as markup, so that it can show users' names.
QLabel* plainLabel(const QString& text = {}, Tone tone = Tone::Plain);
/// The same, wrapped.
QLabel* paragraph(const QString& text = {}, Tone tone = Tone::Quiet);

/// Frameless, and scrolling only up and down.
QScrollArea* columnScroller();

/// An action with an object name by which tests and style sheets find it.
QAction* makeAction(QObject* parent, const char* name, const QString& text, const QKeySequence& key,
                    const std::function<void()>& run);

/// Takes a form out of use at once, and deletes it later, as it may be in the middle of one of its own signals.
/// Until then it commits nothing, cannot be found by name and hears nothing from `senders`.
void retire(QWidget& form, const QList<const QObject*>& senders = {});
/// The same for what the area shows, if anything.
void retireContent(QScrollArea& area, const QList<const QObject*>& senders);

/// Gives the first columns these widths, which grow with the type in a presentation.
void sizeColumns(QHeaderView& header, const QList<int>& widths);

/// Makes a control the one that the focus goes to first in its pane.
void markAsEntry(QWidget& widget, bool on = true);
/// To the pane's entry, or failing that to its first control. Returns whether anything took the focus.
bool focusInto(QWidget& pane, bool entriesOnly = false);

/// Has Tab go through the pane's controls as they are laid out, starting from the pane's own place. New widgets
/// would otherwise come last in the whole window.
void tabInOrder(QWidget& pane);

/// Gives a widget the name by which tests and style sheets find it, and the one that a screen reader speaks.
void setNames(QWidget* widget, const QString& objectName, const QString& spoken);

/// One thing in a row or a column. An action stands for its button, and `stretch` is its share of the spare room.
struct Slot {
    Slot(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : addTo([=](QBoxLayout& box) { box.addWidget(widget, stretch, alignment); }) {}
    Slot(QAction* action, Qt::Alignment alignment = {}) : Slot(buttonFor(action), 0, alignment) {}
    Slot(QLayout* layout) : addTo([=](QBoxLayout& box) { box.addLayout(layout); }) {}
    explicit Slot(std::function<void(QBoxLayout&)> add) : addTo(std::move(add)) {}

    static Slot gap(int pixels) {
        return Slot([=](QBoxLayout& box) { box.addSpacing(pixels); });
    }
    static Slot spare(int stretch = 0) {
        return Slot([=](QBoxLayout& box) { box.addStretch(stretch); });
    }

    std::function<void(QBoxLayout&)> addTo;
};

/// The style decides the spacing where it is −1, and the margins where there are none.
QBoxLayout* rowOf(std::initializer_list<Slot> things, int spacing = -1, std::optional<QMargins> margins = {});
QBoxLayout* columnOf(std::initializer_list<Slot> things, int spacing = -1, std::optional<QMargins> margins = {});
/// A plain widget around a layout.
QWidget* paneOf(QLayout* layout);

} // namespace carom

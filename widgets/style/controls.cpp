#include "widgets/style/controls.h"

#include "widgets/style/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>

namespace carom {
namespace {

constexpr auto entryProperty = "entry";

/// Enter presses it too, as Space does.
class ToolButton : public QToolButton {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click()
                                                                        : QToolButton::keyPressEvent(event);
    }
};

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<Slot> things, int spacing,
                   std::optional<QMargins> margins) {
    for (const Slot& thing : things) thing.addTo(*box);
    box->setSpacing(spacing);
    if (margins) box->setContentsMargins(*margins);
    return box;
}

void gatherControls(QLayout& layout, QWidgetList& controls) {
    for (int i = 0; i < layout.count(); ++i) {
        QWidget* widget = layout.itemAt(i)->widget();
        QLayout* inner = widget ? widget->layout() : layout.itemAt(i)->layout();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0)
            controls << widget;
        else if (inner)
            gatherControls(*inner, controls);
    }
}

class ColumnSizer : public QObject {
public:
    ColumnSizer(QHeaderView& header, QList<int> widths)
        : QObject(&header), m_header(header), m_widths(std::move(widths)) {
        header.installEventFilter(this);
        resize();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FontChange) resize();
        return false;
    }

private:
    void resize() {
        if (std::exchange(m_magnification, magnification()) == magnification()) return;
        for (int column = 0; column < m_widths.size(); ++column)
            m_header.resizeSection(column, qRound(m_widths[column] * magnification()));
    }

    QHeaderView& m_header;
    QList<int> m_widths;
    double m_magnification = 0;
};

} // namespace

QToolButton* buttonFor(QAction* action) {
    auto* button = new ToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    // The full name, as "Next Impact" where the button says "Impact".
    const auto name = [=] { button->setAccessibleName(action->text().remove('&')); };
    QObject::connect(action, &QAction::changed, button, name);
    name();
    button->setIconSize({14, 14});
    button->setProperty("framed", true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* plainLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("quiet", tone == Tone::Quiet);
    label->setProperty("heading", tone == Tone::Heading);
    return label;
}

QLabel* paragraph(const QString& text, Tone tone) {
    QLabel* label = plainLabel(text, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(40);
    return label;
}

QScrollArea* columnScroller() {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    // What is in it takes the focus, and the area follows.
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void retire(QWidget& form, const QList<const QObject*>& senders) {
    for (QObject* part : QObjectList{&form} + form.findChildren<QObject*>()) {
        part->blockSignals(true);
        part->setObjectName(QString());
        for (const QObject* sender : senders) QObject::disconnect(sender, nullptr, part, nullptr);
    }
    form.hide();
    form.deleteLater();
}

void retireContent(QScrollArea& area, const QList<const QObject*>& senders) {
    if (!area.widget()) return;
    retire(*area.widget(), senders);
    // With no parent it could outlive what it shows.
    area.takeWidget()->setParent(&area);
}

void sizeColumns(QHeaderView& header, const QList<int>& widths) {
    new ColumnSizer(header, widths);
}

void markAsEntry(QWidget& widget, bool on) {
    widget.setProperty(entryProperty, on);
}

bool focusInto(QWidget& pane, bool entriesOnly) {
    QWidgetList widgets = QWidgetList{&pane} + pane.findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    const auto entry = std::ranges::find_if(
        widgets, [](const QWidget* widget) { return widget->property(entryProperty).toBool(); });
    QWidget* chosen = entry != widgets.end() ? *entry : entriesOnly ? nullptr : widgets.value(0);
    if (chosen) chosen->setFocus(Qt::TabFocusReason);
    return chosen != nullptr;
}

QAction* makeAction(QObject* parent, const char* name, const QString& text, const QKeySequence& key,
                    const std::function<void()>& run) {
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setShortcut(key);
    if (!key.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    if (run) QObject::connect(action, &QAction::triggered, parent, run);
    return action;
}

void tabInOrder(QWidget& pane) {
    QWidget* previous = &pane;
    while (previous->parentWidget() && (previous->focusPolicy() & Qt::TabFocus) == 0)
        previous = previous->parentWidget();
    QWidgetList controls;
    gatherControls(*pane.layout(), controls);
    for (QWidget* control : std::as_const(controls))
        QWidget::setTabOrder(std::exchange(previous, control), control);
}

void setNames(QWidget* widget, const QString& objectName, const QString& spoken) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(spoken);
}

QBoxLayout* rowOf(std::initializer_list<Slot> things, int spacing, std::optional<QMargins> margins) {
    return filled(new QHBoxLayout, things, spacing, margins);
}

QBoxLayout* columnOf(std::initializer_list<Slot> things, int spacing, std::optional<QMargins> margins) {
    return filled(new QVBoxLayout, things, spacing, margins);
}

QWidget* paneOf(QLayout* layout) {
    auto* pane = new QWidget;
    pane->setLayout(layout);
    return pane;
}

} // namespace carom

#include "widgets/style/controls.h"

#include <QAction>

namespace carom {

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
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

} // namespace carom

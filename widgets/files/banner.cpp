#include "widgets/files/banner.h"

#include "widgets/style/controls.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QStyle>

namespace carom {

Banner::Banner(QWidget& parent) : QFrame(&parent), m_text(paragraph({}, Tone::Plain)) {
    setObjectName("banner");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_text, 1);
    m_offer = buttonFor(makeAction(this, "offer", {}, {}, [this] {
        hide();
        if (m_action) std::exchange(m_action, {})();
    }));
    layout->addWidget(m_offer, 0, Qt::AlignTop);
    layout->addWidget(buttonFor(makeAction(this, "dismiss", tr("Dismiss"), {}, [this] { hide(); })), 0,
                      Qt::AlignTop);
    parent.installEventFilter(this);
    hide();
}

void Banner::tell(const QString& message) {
    present(message, false);
}

void Banner::report(const QString& message) {
    present(message, true);
}

void Banner::offer(const QString& message, const QString& button, std::function<void()> action) {
    m_offer->defaultAction()->setText(button);
    present(message, false, std::move(action));
}

void Banner::present(const QString& message, bool notice, std::function<void()> action) {
    m_action = std::move(action);
    m_offer->setVisible(m_action != nullptr);
    m_text->setText(message);
    setProperty("notice", notice);
    style()->polish(this);
    show();
    raise();
    place();
    setAccessibleName(message);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

void Banner::place() {
    const int wide = std::min(parentWidget()->width() - 80, 720);
    setGeometry((parentWidget()->width() - wide) / 2, 24, wide, heightForWidth(wide));
}

} // namespace carom

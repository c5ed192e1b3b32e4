#include "widgets/panels/banner.h"

#include "widgets/style/controls.h"

#include <QBoxLayout>
#include <QEvent>

namespace carom {

Banner::Banner(QWidget& parent) : QFrame(&parent), m_text(paragraph({}, Tone::Plain)) {
    setObjectName("banner");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_text, 1);
    layout->addWidget(buttonFor(makeAction(this, "dismiss", tr("Dismiss"), {}, [this] { hide(); })), 0,
                      Qt::AlignTop);
    parent.installEventFilter(this);
    hide();
}

void Banner::tell(const QString& message) {
    m_text->setText(message);
    show();
    raise();
    place();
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

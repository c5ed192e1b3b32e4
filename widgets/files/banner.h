#pragma once

#include "widgets/style/controls.h"

#include <QAccessible>
#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

#include <functional>

namespace carom {

/// Tells of a problem, or of what was done, across the top of its parent, without stopping the user.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget& parent) : QFrame(&parent), m_text(paragraph({}, Tone::Plain)) {
        setObjectName("banner");
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);

        m_offer = buttonFor(makeAction(this, "offer", {}, {}, [this] {
            hide();
            if (m_action) std::exchange(m_action, {})();
        }));
        QAction* dismiss = makeAction(this, "dismiss", tr("Dismiss"), {}, [this] { hide(); });
        setLayout(rowOf({Slot(m_text, 1), Slot(m_offer, 0, Qt::AlignTop), Slot(dismiss, Qt::AlignTop)}));
        parent.installEventFilter(this);
        hide();
    }

    /// Of a problem.
    void tell(const QString& message) { present(message, false); }

    /// Of what went well.
    void report(const QString& message) { present(message, true); }

    /// Of a problem, with a button that mends it.
    void offer(const QString& message, const QString& button, std::function<void()> action) {
        m_offer->defaultAction()->setText(button);
        present(message, false, std::move(action));
    }

    /// Empty while it is hidden.
    QString message() const { return isHidden() ? QString() : m_text->text(); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) place();
        return false;
    }

private:
    void present(const QString& message, bool notice, std::function<void()> action = {}) {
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

    void place() {
        const int wide = std::min(parentWidget()->width() - 80, 720);
        setGeometry((parentWidget()->width() - wide) / 2, 24, wide, heightForWidth(wide));
    }

    QLabel* m_text;
    QToolButton* m_offer;
    std::function<void()> m_action;
};

} // namespace carom

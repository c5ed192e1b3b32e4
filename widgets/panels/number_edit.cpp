#include "widgets/panels/number_edit.h"

#include "widgets/document/numbers.h"

#include <QKeyEvent>
#include <QStyle>

namespace carom {

NumberEdit::NumberEdit(Field field, QWidget* parent) : QLineEdit(parent), m_field(std::move(field)) {
    setObjectName(m_field.key);
    setAccessibleName(m_field.label);
    setPlaceholderText(m_field.whenEmpty);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &NumberEdit::commit);
    refresh();
}

QSize NumberEdit::sizeHint() const {
    return {78, QLineEdit::sizeHint().height()};
}

QSize NumberEdit::minimumSizeHint() const {
    return {40, QLineEdit::sizeHint().height()};
}

void NumberEdit::refresh() {
    if (isModified() && hasFocus()) return;
    const auto value = m_field.get();
    setWrong(false);
    if (const QString shown = value ? exactText(*value) : QString(); shown != text() || isModified()) {
        setText(shown);
        setCursorPosition(0);
    }
}

QString NumberEdit::objectionTo(std::optional<double> value) const {
    if (text().trimmed().isEmpty())
        return m_field.whenEmpty.isEmpty() ? tr("%1 needs a number.").arg(m_field.label) : QString();
    if (!value) return tr("%1: “%2” is not a number.").arg(m_field.label, text());
    if (*value < m_field.least || *value > m_field.most)
        return tr("%1 must be from %2 to %3.")
            .arg(m_field.label, exactText(m_field.least), exactText(m_field.most));
    return m_field.whole && *value != std::floor(*value) ? tr("%1 must be a whole number.").arg(m_field.label)
                                                         : QString();
}

void NumberEdit::commit() {
    if (!isModified()) return;
    const auto value = parseNumber(text());
    if (const QString objection = objectionTo(value); !objection.isEmpty()) {
        setWrong(true);
        Q_EMIT refused(objection);
        return;
    }
    setModified(false);
    m_field.set(value);
    refresh();
}

void NumberEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return QLineEdit::keyPressEvent(event);
    setModified(false);
    refresh();
    event->ignore();
}

void NumberEdit::setWrong(bool wrong) {
    if (property("wrong").toBool() == wrong) return;
    setProperty("wrong", wrong);
    style()->polish(this);
}

} // namespace carom

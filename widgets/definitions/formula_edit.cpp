#include "widgets/definitions/formula_edit.h"

#include "core/files/phrase.h"
#include "core/formula/names.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>

namespace carom {

FormulaEdit::FormulaEdit(const RowSheet& sheet, QWidget* parent) : QLineEdit(parent), m_sheet(sheet) {
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::PopupCompletion);
    connect(this, &QLineEdit::textEdited, this, &FormulaEdit::offer);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FormulaEdit::take);
}

QStringList FormulaEdit::offers() const {
    return m_offers->rowCount() > 0 && m_completer->popup()->isVisible() ? m_offers->stringList() : QStringList();
}

QString FormulaEdit::wordAtCursor() const {
    static const QRegularExpression word(R"(\p{L}[\p{L}\d_.']*$)");
    return word.match(text().left(cursorPosition()).right(80)).captured();
}

void FormulaEdit::offer() {
    // Most names are one letter, and a list at each of them would be in the way.
    const QString word = wordAtCursor();
    QStringList found;
    if (word.size() >= 2) {
        for (const FunctionForm& function : functionForms()) found << qt(usageOf(function));
        for (const std::string& name : m_sheet.workings().names()) found << qt(name);
    }
    found.removeIf(
        [&](const QString& name) { return name == word || !name.startsWith(word, Qt::CaseInsensitive); });
    found.removeDuplicates();
    const bool wasOffering = !offers().isEmpty();
    m_offers->setStringList(found);
    if (!found.isEmpty())
        m_completer->complete();
    else if (wasOffering)
        m_completer->popup()->hide();
}

void FormulaEdit::take(const QString& offered) {
    const auto size = static_cast<int>(wordAtCursor().size());
    setSelection(cursorPosition() - size, size);
    insert(offered.contains('(') ? offered.section('(', 0, 0) + '(' : offered);
    m_completer->popup()->hide();
}

bool FormulaEdit::event(QEvent* event) {
    if (event->type() != QEvent::KeyPress || offers().isEmpty()) return QLineEdit::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    const int chosen = m_completer->popup()->currentIndex().row();
    if (key == Qt::Key_Tab || (enters && chosen >= 0)) {
        take(offers().value(std::max(chosen, 0)));
    } else if (enters || key == Qt::Key_Escape) {
        m_completer->popup()->hide();
        // The list passed the key on directly, and so round the filter by which a view ends its editing.
        if (QKeyEvent again(QEvent::KeyPress, key, {}); enters) QApplication::sendEvent(this, &again);
    } else {
        return QLineEdit::event(event);
    }
    event->accept();
    return true;
}

} // namespace carom

#include "widgets/definitions/definitions_panel.h"

#include "widgets/style/controls.h"

#include <QKeyEvent>

namespace carom {

DefinitionsPanel::DefinitionsPanel(RowSheet& sheet) : m_sheet(sheet) {
    setObjectName("definitions");
    setAttribute(Qt::WA_StyledBackground);
    setNames(m_input, "formula", tr("A new formula"));
    m_input->setPlaceholderText(tr("Type a formula, such as a = (3, 4)"));
    markAsEntry(*m_input);
    m_inputBar = paneOf(rowOf({m_input}, 0, QMargins(10, 5, 10, 5)));
    m_list->setMinimumHeight(1);
    setLayout(columnOf({Slot(m_list, 1), m_inputBar}, 0, QMargins()));

    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        const int before = m_list->rows().rowCount();
        if (RowEdits(m_sheet).enter(m_input->text())) m_input->clear();
        if (m_list->rows().rowCount() > before) QTimer::singleShot(0, m_list, &RowList::scrollToBottom);
    });
    connect(&m_list->rows(), &RowModel::heightsChanged, this, &DefinitionsPanel::refresh);
    connect(&sheet.document(), &Document::locksChanged, this, &DefinitionsPanel::refresh);
    connect(&sheet.document(), &Document::replaced, this, &DefinitionsPanel::refresh);
    refresh();
}

bool DefinitionsPanel::isNeeded() const {
    return m_list->rows().rowCount() > 0 || !m_sheet.document().locks().rows;
}

void DefinitionsPanel::refresh() {
    if (!m_inputBar) return;
    const bool takesRows = !m_sheet.document().locks().rows;
    const int rows = m_list->rows().totalHeight();
    const int input = takesRows ? m_inputBar->sizeHint().height() : 0;
    m_list->setVisible(rows > 0);
    m_inputBar->setVisible(takesRows);
    setMinimumHeight(std::min(rows, 60) + input);
    setMaximumHeight(rows + input);
    Q_EMIT needChanged();
}

void DefinitionsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up && m_input->hasFocus() && m_list->isVisible()) {
        m_sheet.open(m_list->rows().rowOf(m_list->rows().index(m_list->rows().rowCount() - 1)));
        m_list->setFocus();
    } else if (event->key() == Qt::Key_Escape) {
        m_input->text().isEmpty() ? Q_EMIT finished() : m_input->clear();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace carom

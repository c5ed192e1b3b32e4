#pragma once

#include "widgets/definitions/formula_edit.h"
#include "widgets/definitions/row_list.h"

namespace carom {

/// The list of definitions over the line on which a new one is typed. It is never taller than they need.
class DefinitionsPanel : public QWidget {
    Q_OBJECT
public:
    explicit DefinitionsPanel(RowSheet& sheet);

    /// Whether there is anything to read or to type.
    bool isNeeded() const;

Q_SIGNALS:
    /// Or the height that it needs.
    void needChanged();
    /// Escape was pressed on an empty line, so the keys can go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    RowSheet& m_sheet;
    RowList* m_list = new RowList(m_sheet);
    FormulaEdit* m_input = new FormulaEdit(m_sheet);
    QWidget* m_inputBar = nullptr;
};

} // namespace carom

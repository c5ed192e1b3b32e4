#pragma once

#include "widgets/model/row_sheet.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace carom {

/// A line for a formula, which offers the names and functions that the word at the cursor could become. Tab takes
/// the first.
class FormulaEdit : public QLineEdit {
    Q_OBJECT
public:
    explicit FormulaEdit(const RowSheet& sheet, QWidget* parent = nullptr);

    /// Empty while nothing is offered.
    QStringList offers() const;

protected:
    bool event(QEvent* event) override;

private:
    QString wordAtCursor() const;
    void offer();
    void take(const QString& offered);

    const RowSheet& m_sheet;
    QStringListModel* m_offers = new QStringListModel(this);
    QCompleter* m_completer = new QCompleter(m_offers, this);
};

} // namespace carom

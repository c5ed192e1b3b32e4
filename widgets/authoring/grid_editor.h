#pragma once

#include <QHeaderView>
#include <QTableWidget>

namespace carom {

/// A small table of texts with an empty last row to type a new one into. A row goes when its first cell is cleared.
class GridEditor : public QTableWidget {
    Q_OBJECT

public:
    explicit GridEditor(const QStringList& headings) : QTableWidget(0, static_cast<int>(headings.size())) {
        setHorizontalHeaderLabels(headings);
        setAccessibleName(headings.join(", "));
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(24);
        horizontalHeader()->setDefaultSectionSize(headings.size() > 2 ? 58 : 150);
        horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        horizontalHeader()->setHighlightSections(false);
        setEditTriggers(CurrentChanged | SelectedClicked | AnyKeyPressed | DoubleClicked);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWordWrap(false);
        connect(this, &QTableWidget::itemChanged, this, [this] {
            tidy();
            Q_EMIT edited();
        });
        tidy();
    }

    QList<QStringList> rows() const {
        QList<QStringList> rows;
        for (int row = 0; row < rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < columnCount(); ++column)
                cells << (item(row, column) ? item(row, column)->text().trimmed() : QString());
            if (!cells[0].isEmpty()) rows << cells;
        }
        return rows;
    }

    void setRows(const QList<QStringList>& rows) {
        const QSignalBlocker quiet(this);
        setRowCount(0);
        setRowCount(static_cast<int>(rows.size()));
        for (int row = 0; row < rows.size(); ++row)
            for (int column = 0; column < columnCount(); ++column)
                setItem(row, column, new QTableWidgetItem(rows[row].value(column)));
        tidy();
    }

Q_SIGNALS:
    void edited();

private:
    void tidy() {
        const QTableWidgetItem* last = item(rowCount() - 1, 0);
        if (rowCount() == 0 || (last && !last->text().isEmpty())) insertRow(rowCount());
        setFixedHeight(horizontalHeader()->sizeHint().height() + 24 * rowCount() + 4);
    }
};

} // namespace carom

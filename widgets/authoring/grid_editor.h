#pragma once

#include <QTableWidget>

namespace carom {

/// A small table of texts with an empty last row to type a new one into. A row goes when its first cell is cleared.
class GridEditor : public QTableWidget {
    Q_OBJECT

public:
    explicit GridEditor(const QStringList& headings, QWidget* parent = nullptr);

    QList<QStringList> rows() const;
    void setRows(const QList<QStringList>& rows);

Q_SIGNALS:
    void edited();

private:
    void tidy();
};

} // namespace carom

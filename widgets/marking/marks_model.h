#pragma once

#include "core/marks/markbook.h"

#include <QAbstractTableModel>

namespace carom {

/// Students against tasks. The first column is the name, and the second the total.
class MarksModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int firstTask = 2;
    static constexpr int sortRole = Qt::UserRole;

    explicit MarksModel(Markbook book) : m_book(std::move(book)) {}

    const Markbook& book() const { return m_book; }
    void replace(Markbook book);
    void adjust(std::size_t row, std::size_t task, std::optional<double> mark, const std::string& comment);
    QString nameOf(std::size_t row) const;

    int rowCount(const QModelIndex& /*parent*/ = {}) const override {
        return static_cast<int>(m_book.scripts().size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override {
        return firstTask + static_cast<int>(m_book.columns().size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant taskData(std::size_t row, std::size_t task, int role) const;
    QString stateOf(std::size_t row, std::size_t task) const;

    Markbook m_book;
};

} // namespace carom

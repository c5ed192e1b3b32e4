#pragma once

#include "widgets/definitions/row_face.h"

#include <QAbstractListModel>

namespace carom {

/// The sheet's listed rows, with the face of each.
class RowModel : public QAbstractListModel {
    Q_OBJECT
public:
    explicit RowModel(RowSheet& sheet);

    /// Nothing for an index that is not, or is no longer, a row's.
    std::optional<std::size_t> rowOf(const QModelIndex& index) const;
    QModelIndex indexOf(std::optional<std::size_t> row) const;
    RowFace face(std::size_t row) const { return {m_sheet, row, m_width, m_sizes}; }

    void setWidth(int pixels);
    int totalHeight() const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    void heightsChanged();

private:
    void refresh();

    RowSheet& m_sheet;
    std::vector<std::size_t> m_rows;
    std::vector<int> m_heights;
    double m_width = 400;
    mutable RowFace::Sizes m_sizes;
};

} // namespace carom

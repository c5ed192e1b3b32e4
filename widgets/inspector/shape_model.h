#pragma once

#include "widgets/model/document.h"

#include <QAbstractTableModel>

namespace carom {

/// The document's shapes as rows. Each change is an undoable edit of the document.
class ShapeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Kind, Shown, Locked, Color, ColumnCount };

    explicit ShapeModel(Document& document);

    /// In the order of ShapeStyle::Color.
    static QStringList colorNames();
    static QIcon swatch(ShapeStyle::Color color);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Document& m_document;
    int m_rows = 0;
};

} // namespace carom

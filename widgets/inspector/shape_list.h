#pragma once

#include "widgets/inspector/shape_model.h"

#include <QTableView>

namespace carom {

/// Every shape, to select, rename, hide, lock and colour. Its selection is the document's.
class ShapeList : public QTableView {
    Q_OBJECT

public:
    explicit ShapeList(Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void showSelection();

    Document& m_document;
    ShapeModel m_model;
    bool m_mirroring = false; ///< One selection is being made to match the other.
};

} // namespace carom

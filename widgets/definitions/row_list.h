#pragma once

#include "widgets/definitions/row_model.h"
#include "widgets/model/row_edits.h"

#include <QListView>

namespace carom {

/// The list of definitions. Its current row is the sheet's open one.
class RowList : public QListView {
    Q_OBJECT
public:
    explicit RowList(RowSheet& sheet);

    const RowModel& rows() const { return m_model; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    struct Press {
        std::size_t row = 0;
        RowFace::Part part{};
        Gesture gesture = Gesture::None;
        std::optional<std::size_t> destination{}; ///< Once it has been dragged onto another row.
    };

    QPointF pointWithin(std::size_t row, QPointF point) const;
    void showOpenRow();
    void slide(std::size_t row, double share, Gesture gesture);
    void act(std::size_t row, RowFace::Part part);
    bool useKey(std::size_t row, const QKeyEvent& event);

    RowSheet& m_sheet;
    RowEdits m_edits{m_sheet};
    RowModel m_model{m_sheet};
    std::optional<Press> m_press;
    bool m_byKeys = false;
};

} // namespace carom

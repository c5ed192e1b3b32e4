#pragma once

#include "widgets/panels/derivation_sheet.h"

#include <QAbstractScrollArea>

namespace carom {

/// Scrolls through an explanation's steps. Hovering a term lights its quantity, and clicking a row folds it.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit SheetView(Explanation& explanation, QWidget* parent = nullptr);

    const DerivationSheet& sheet();
    /// From the sheet's coordinates to the viewport's.
    QPointF offset() const;

Q_SIGNALS:
    void stepMenuRequested(std::size_t step, QPoint onScreen);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void revealCurrentStep();
    void scrollToStep(std::size_t step);

    Explanation& m_explanation;
    std::optional<DerivationSheet> m_sheet;
    std::string m_topic;
};

} // namespace carom

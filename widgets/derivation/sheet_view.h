#pragma once

#include "widgets/derivation/derivation_sheet.h"

#include <QAbstractScrollArea>

namespace carom {

/// Scrolls through an explanation's steps. Hovering a term lights its quantity, and clicking a heading or a row
/// opens it. The arrow keys and Enter do the same.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit SheetView(Explanation& explanation);

    const DerivationSheet& sheet();
    /// From the sheet's coordinates to the viewport's.
    QTransform toViewport() const;

    /// The block that the keyboard is on.
    std::size_t cursorLine() const { return m_cursor; }
    void setCursorLine(std::size_t line);

Q_SIGNALS:
    void stepMenuRequested(std::size_t step, QPoint onScreen);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void activate(const Explanation::Line& line);
    void revealCurrentStep();
    void scrollToStep(std::size_t step);

    Explanation& m_explanation;
    std::optional<DerivationSheet> m_sheet;
    std::string m_topic;
    std::size_t m_cursor = 0;
};

} // namespace carom

#pragma once

#include "widgets/model/workbench.h"

#include <QWidget>

namespace carom {

/// The time of the run or the game, with a tick for each impact. Dragging scrubs, and a click on a tick goes to
/// that impact.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Workbench& workbench);

    double xOf(double time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double span() const;
    double timeAt(double x) const;
    Player& player() const { return m_workbench.player(); }
    std::size_t firstTickFrom(double time) const;
    std::optional<std::size_t> tickNear(double x) const;
    void paintImpacts(QPainter& painter) const;

    Workbench& m_workbench;
    std::optional<double> m_heldSpan; ///< The scale must not change under a drag.
    double m_pressedX = 0;
};

} // namespace carom

#pragma once

#include "widgets/model/playback.h"

#include <QWidget>

namespace carom {

/// The run's time, with a tick for each impact. Dragging scrubs, and a click on a tick goes to that impact.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Playback& playback);

    double xOf(double time) const;

Q_SIGNALS:
    /// A tick was clicked, and not dragged from.
    void impactChosen(std::size_t number);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double span() const;
    double timeAt(double x) const;
    const ImpactNote* impactNear(double x) const;
    void paintImpacts(QPainter& painter) const;

    Playback& m_playback;
    std::optional<double> m_heldSpan; ///< The scale must not change under a drag.
    double m_pressedX = 0;
};

} // namespace carom

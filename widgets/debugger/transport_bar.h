#pragma once

#include "widgets/model/playback.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>

namespace carom {

/// The buttons that play and step, the clock and the timeline. Its `actions()` are also for the menu.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    explicit TransportBar(Playback& playback);

Q_SIGNALS:
    void impactChosen(std::size_t number);

protected:
    /// Where it is narrow, the buttons keep only their icons.
    void resizeEvent(QResizeEvent* event) override;

private:
    void showState();
    void showTime();

    Playback& m_playback;
    QAction* m_play = nullptr;
    QAction* m_reverse = nullptr;
    QList<QAction*> m_backwards;
    QComboBox* m_speed = new QComboBox;
    QLabel* m_clock;
    int m_fullWidth = 0;
};

} // namespace carom

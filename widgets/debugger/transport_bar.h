#pragma once

#include "widgets/model/workbench.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>

namespace carom {

/// The buttons that play and step, the clock and the timeline. Its `actions()` are also for the menu.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    explicit TransportBar(Workbench& workbench);

protected:
    /// Where it is narrow, the buttons keep only their icons.
    void resizeEvent(QResizeEvent* event) override;

private:
    Player& player() const { return m_workbench.player(); }
    void showState();
    void showTime();

    Workbench& m_workbench;
    QAction* m_play = nullptr;
    QAction* m_reverse = nullptr;
    QList<QAction*> m_backwards;
    QComboBox* m_speed = new QComboBox;
    QLabel* m_clock;
    int m_fullWidth = 0;
};

} // namespace carom

#pragma once

#include "widgets/debugger/plot.h"

namespace carom {

/// Energy, momentum, the watched ball's height and speed, and the histogram of speeds, all at the run's cursor.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    PlotsPanel(const Document& document, Playback& playback, QWidget* parent = nullptr);

Q_SIGNALS:
    void curvesExportWanted();
    void histogramExportWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Document& m_document;
    Playback& m_playback;
    Plot* m_energy = new Plot;
    Plot* m_momentum = new Plot;
    Plot* m_height = new Plot;
    Plot* m_speed = new Plot;
    Plot* m_speeds = new Plot;
};

} // namespace carom

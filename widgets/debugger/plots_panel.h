#pragma once

#include "widgets/debugger/plot.h"
#include "widgets/style/controls.h"

namespace carom {

/// Energy, momentum, the watched ball's height and speed, and the histogram of speeds, all at the run's cursor.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    PlotsPanel(const Document& document, Playback& playback) : m_document(document), m_playback(playback) {

        for (const auto& [plot, name] :
             {std::pair(m_energy, "energy"), std::pair(m_momentum, "momentum"), std::pair(m_height, "height"),
              std::pair(m_speed, "ballSpeed"), std::pair(m_speeds, "speeds")}) {
            plot->setObjectName(name);

            connect(plot, &Plot::timeChosen, this, [this](double time) { m_playback.seek(Moment::at(time)); });
        }
        QAction* curves =
            makeAction(this, "exportCurves", tr("Export curves…"), {}, [this] { Q_EMIT curvesExportWanted(); });
        QAction* histogram = makeAction(this, "exportHistogram", tr("Export histogram…"), {},
                                        [this] { Q_EMIT histogramExportWanted(); });
        setLayout(columnOf({Slot(m_energy, 3), Slot(m_momentum, 2), Slot(m_height, 2), Slot(m_speed, 2),
                            Slot(m_speeds, 2), rowOf({curves, histogram, Slot::spare()}, 6)},
                           2, QMargins(16, 8, 10, 10)));

        connect(&playback, &Playback::moved, this, &PlotsPanel::refresh);
        connect(&document, &Document::selectionChanged, this, &PlotsPanel::refresh);
    }

Q_SIGNALS:
    void curvesExportWanted();
    void histogramExportWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        if (!isVisible()) return;
        RunCurves curves = curvesOf(m_document, m_playback);
        const double time = m_playback.time();
        const auto watched = m_playback.watched();
        const QString ball = watched ? qt(m_document.shapes()[*watched].id) : QString();
        curves.height.name = curves.speed.name = {};
        std::vector energies{std::move(curves.kinetic), std::move(curves.potential), std::move(curves.lost)};
        if (curves.spin) energies.push_back(std::move(*curves.spin));
        m_energy->showCurves(tr("Energy"), std::move(energies), time);
        m_momentum->showCurves(tr("Momentum"), {std::move(curves.momentumX), std::move(curves.momentumY)}, time);
        const QString height = m_document.settings().gravity == Vec2{} ? tr("The y of %1") : tr("Height of %1");
        m_height->showCurves(watched ? height.arg(ball) : tr("Height: select a ball"),
                             watched ? std::vector{std::move(curves.height)} : std::vector<Curve>{}, time);
        m_speed->showCurves(watched ? tr("Speed of %1").arg(ball) : tr("Speed: select a ball"),
                            watched ? std::vector{std::move(curves.speed)} : std::vector<Curve>{}, time);
        // A plot with no ball to show shrinks to its title.
        for (Plot* plot : {m_height, m_speed})
            plot->setMaximumHeight(watched ? QWIDGETSIZE_MAX : plot->minimumSizeHint().height());
        m_speeds->showHistogram(tr("Balls at each speed, now"), speedsOf(m_playback));
    }

    const Document& m_document;
    Playback& m_playback;
    Plot* m_energy = new Plot;
    Plot* m_momentum = new Plot;
    Plot* m_height = new Plot;
    Plot* m_speed = new Plot;
    Plot* m_speeds = new Plot;
};

} // namespace carom

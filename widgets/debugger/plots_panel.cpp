#include "widgets/debugger/plots_panel.h"

#include "widgets/style/controls.h"

#include <QBoxLayout>

namespace carom {

PlotsPanel::PlotsPanel(const Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), m_document(document), m_playback(playback) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 8, 10, 10);
    layout->setSpacing(2);
    for (const auto& [plot, name] :
         {std::pair(m_energy, "energy"), std::pair(m_momentum, "momentum"), std::pair(m_height, "height"),
          std::pair(m_speed, "ballSpeed"), std::pair(m_speeds, "speeds")}) {
        plot->setObjectName(name);
        layout->addWidget(plot, plot == m_energy ? 3 : 2);
        connect(plot, &Plot::timeChosen, this, [this](double time) { m_playback.seek(Moment::at(time)); });
    }
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(buttonFor(
        makeAction(this, "exportCurves", tr("Export curves…"), {}, [this] { Q_EMIT curvesExportWanted(); })));
    buttons->addWidget(buttonFor(makeAction(this, "exportHistogram", tr("Export histogram…"), {},
                                            [this] { Q_EMIT histogramExportWanted(); })));
    buttons->addStretch();
    layout->addLayout(buttons);
    connect(&playback, &Playback::moved, this, &PlotsPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &PlotsPanel::refresh);
}

void PlotsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PlotsPanel::refresh() {
    if (!isVisible()) return;
    RunCurves curves = curvesOf(m_document, m_playback);
    const double time = m_playback.time();
    const auto watched = m_playback.watched();
    const QString ball = watched ? QString::fromStdString(m_document.shapes()[*watched].id) : QString();
    curves.height.name = curves.speed.name = {};
    m_energy->showCurves(tr("Energy"),
                         {std::move(curves.kinetic), std::move(curves.potential), std::move(curves.lost)}, time);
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

} // namespace carom

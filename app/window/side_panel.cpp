#include "app/window/side_panel.h"

#include "widgets/debugger/breakpoint_list.h"
#include "widgets/debugger/impact_list.h"
#include "widgets/debugger/lookahead_panel.h"
#include "widgets/debugger/naive_panel.h"
#include "widgets/debugger/plots_panel.h"
#include "widgets/debugger/watch_list.h"
#include "widgets/derivation/working_panel.h"
#include "widgets/inspector/shape_list.h"

#include <QMenu>
#include <QTabBar>

namespace carom {
namespace {

/// A small screen may leave it little room.
QWidget* scrolling(QWidget* panel) {
    QScrollArea* area = columnScroller();
    area->setWidget(panel);
    area->setBackgroundRole(QPalette::Base);
    panel->setAutoFillBackground(false);
    return area;
}

} // namespace

SidePanel::SidePanel(LessonAuthor& author, Files& files) {
    Workbench& workbench = author.file().workbench();
    setObjectName("panels");

    tabBar()->setFocusPolicy(Qt::TabFocus);
    const Document& document = workbench.document();
    Playback& playback = workbench.playback();
    auto* derivation = new WorkingPanel(workbench);
    auto* lookahead = new LookaheadPanel(workbench);
    auto* plots = new PlotsPanel(document, playback);
    addTab(derivation, tr("Derivation"));
    addTab(lookahead, tr("Why not?"));
    addTab(scrolling(makeImpactsTab(workbench, files)), tr("Impacts"));
    addTab(scrolling(plots), tr("Plots"));
    addTab(scrolling(new NaivePanel(workbench)), tr("Naive"));
    auto* shapes = new ShapeList(workbench.document());
    addTab(shapes, tr("Shapes"));
    tabBar()->setAccessibleName(tr("Panels"));

    connect(plots, &PlotsPanel::curvesExportWanted, this,
            [&] { files.exportCsv(tr("curves"), [&] { return curvesCsv(curvesOf(document, playback)); }); });
    connect(plots, &PlotsPanel::histogramExportWanted, this,
            [&] { files.exportCsv(tr("speeds"), [&] { return histogramCsv(speedsOf(playback)); }); });
    const auto showWhatApplies = [this, &workbench, derivation, lookahead, shapes] {
        const Staging& staging = workbench.staging();
        const bool runs = workbench.mayRun() && !workbench.isBare();
        const bool lists =
            (!staging.taken || !staging.tools || !staging.tools->empty()) && !workbench.game().showsSketch();
        if (currentWidget() == shapes ? !lists : !runs) setCurrentWidget(derivation);
        for (int tab = 1; tab < count(); ++tab)
            if (const bool wanted = widget(tab) == shapes ? lists : runs; isTabVisible(tab) != wanted)
                setTabVisible(tab, wanted);
        tabBar()->setVisible(runs || lists);
        derivation->setStepButtons(!staging.taken);
        lookahead->setStepButtons(!staging.taken);
        const bool derives = workbench.game().started()
                                 ? !workbench.isBare()
                                 : (workbench.document().pair() || staging.impact > 0) &&
                                       (!workbench.isBare() || workbench.document().exercise().view.marks);
        const bool needed = runs || lists || derives || workbench.sheet().openRow();
        if (std::exchange(m_needed, needed) != needed) Q_EMIT needChanged();
    };
    connect(&workbench.sheet(), &RowSheet::openRowChanged, this, showWhatApplies);
    connect(&workbench, &Workbench::stagingChanged, this, showWhatApplies);
    connect(&document, &Document::pairChanged, this, showWhatApplies);
    connect(&derivation->derivation(), &DerivationPanel::stepMenuRequested, this,
            [this, &author](std::size_t step, QPoint onScreen) {
                if (!author.file().mayAuthor()) return;
                auto* menu = new QMenu(this);
                menu->setAttribute(Qt::WA_DeleteOnClose);
                menu->addAction(tr("Make This Step a Task"), this,
                                [&author, step] { author.makeTaskOfStep(step); });
                menu->popup(onScreen);
            });
    connect(&workbench, &Workbench::derivationWanted, this, [this, derivation] { setCurrentWidget(derivation); });
}

QWidget* SidePanel::makeImpactsTab(Workbench& workbench, Files& files) {
    auto* impacts = new ImpactList(workbench.document(), workbench.playback());
    connect(impacts, &ImpactList::impactChosen, &workbench, &Workbench::openImpact);
    connect(impacts, &ImpactList::exportWanted, this, [&, impacts] {
        const auto listed = [impacts](const ImpactNote& note) { return impacts->model().passes(note); };
        files.exportCsv(tr("impacts"), [&] {
            return impactsCsv(workbench.document().exercise(), workbench.playback().history(), listed);
        });
    });
    const auto heading = [](const QString& text) { return plainLabel(text, Tone::Heading); };
    auto* breakpoints = new BreakpointList(workbench.document(), workbench.playback());
    return paneOf(
        columnOf({heading(tr("Impacts so far")), Slot(impacts, 1), Slot::gap(6), heading(tr("Breakpoints")),
                  breakpoints, Slot::gap(6), heading(tr("Watches")), new WatchList(workbench)},
                 -1, QMargins(14, 12, 12, 10)));
}

} // namespace carom

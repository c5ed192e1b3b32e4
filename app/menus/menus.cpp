#include "app/menus/menus.h"

#include "app/window/preferences.h"
#include "app/window/teaching.h"
#include "widgets/help/manual.h"
#include "widgets/help/shortcut_sheet.h"

#include <QApplication>
#include <QMessageBox>
#include <QTabWidget>

namespace carom {

Menus::Menus(MenuTargets targets)
    : MenuTargets(std::move(targets)), m_workbench(author.file().workbench()), m_document(m_workbench.document()),
      m_exporting(view, files, window), m_maker(*window.menuBar(), m_workbench) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    m_maker.addMenu(tr("&Tools"))->addActions(tools);
    addDerivationMenu();
    addSimulationMenu();
    addCodeMenu();
    addLessonsMenu();
    addHelpMenu();

    QObject::connect(&author.file(), &OpenFile::pageChanged, &m_maker, &MenuMaker::refresh);
    QObject::connect(&view, &CanvasView::menuRequested, &m_maker, [this](QMenu& menu) {
        for (QAction* action : std::as_const(m_maker.contextActions))
            if (action->isEnabled()) menu.addAction(action);
    });
    m_maker.refresh();
}

void Menus::addViewMenu() {
    QMenu* menu = m_maker.addMenu(tr("&View"));
    m_maker.add(menu, "zoomIn", tr("Zoom &In"), {}, [this] { view.zoom(1.25); })
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    m_maker.add(menu, "zoomOut", tr("Zoom &Out"), {}, [this] { view.zoom(0.8); })
        ->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    QAction* fit = m_maker.add(menu, "fit", tr("&Fit"), Qt::Key_0, [this] { view.frame({}); });
    menu->addSeparator();
    QAction* snap = m_maker.addOption(menu, "snap", tr("&Snap to the Grid"), Qt::Key_S, &Options::snapping);
    snap->setIconText(tr("Snap"));
    QAction* yDown = m_maker.addSwitch(
        menu, "yDown", tr("&y Points Down"), {},
        [this] { return !showsScene() || m_document.settings().yAxis == YAxis::Down; },
        [this](bool down) {
            Settings settings = m_document.settings();
            settings.yAxis = down ? YAxis::Down : YAxis::Up;
            m_document.changeSettings(settings, tr("Flip the y axis"));
        });
    yDown->setIconText(tr("y down"));
    m_maker.enableWhen(yDown, [this] { return showsScene(); });
    m_maker.addOption(menu, "trails", tr("&Trails"), {}, &Options::trails);
    m_maker.addOption(menu, "forecast", tr("&Predicted Path"), {}, &Options::forecast);
    m_maker.addOption(menu, "closeUp", tr("&Close-up"), {}, &Options::closeUp);
    const auto addShown = [&](const char* name, const QString& text, bool View::* part) {
        m_maker.addSwitch(
            menu, name, text, {}, [this, part] { return m_document.exercise().view.*part; },
            [this, part](bool on) { m_document.setShown(part, on); });
    };
    addShown("names", tr("Shapes’ Na&mes"), &View::names);
    addShown("marks", tr("The Derivation’s Mar&ks"), &View::marks);
    menu->addSeparator();
    m_maker.addSwitch(
        menu, "dark", tr("&Dark Colours"), {}, [] { return &Theme::current() == &Theme::dark(); },
        [this](bool dark) {
            chooseTheme(dark);
            view.canvas().update();
        });
    m_maker.addSwitch(
        menu, "presenting", tr("Pr&esentation"), Qt::Key_F11, [this] { return layout.presenting(); },
        [this](bool on) { layout.setPresenting(on); });
    m_maker.add(menu, "resetLayout", tr("&Reset the Layout"), {}, [this] {
        layout.reset();
        m_maker.refresh();
    });
    menu->addSeparator();
    m_maker.add(menu, "nextPane", tr("&Next Pane"), Qt::Key_F6, [this] { layout.focusNextPane(true); });
    m_maker.add(menu, "previousPane", tr("Pre&vious Pane"), Qt::SHIFT | Qt::Key_F6,
                [this] { layout.focusNextPane(false); });
    QMenu* tabMenu = menu->addMenu(tr("P&anel"));

    for (int tab = 0; tab < panels.count(); ++tab)
        m_maker.enableWhen(m_maker.add(tabMenu, "panel", panels.tabText(tab),
                                       Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab),
                                       [this, tab] { panels.setCurrentIndex(tab); }),
                           [this, tab] { return panels.isTabVisible(tab); });
    m_maker.statusSwitches << snap << yDown << fit;
    m_maker.contextActions << fit;
}

void Menus::addDerivationMenu() {
    QMenu* menu = m_maker.addMenu(tr("&Derivation"));
    m_maker.enableWhen(m_maker.add(menu, "typeFormula", tr("&Type a Formula"), Qt::CTRL | Qt::Key_F,
                                   [this] { focusInto(*window.findChild<QWidget*>("definitions")); }),
                       [this] { return !m_document.locks().rows; });
    menu->addSeparator();
    m_maker.add(menu, "nextStep", tr("&Next Step"), Qt::Key_PageDown, [this] { m_workbench.shown().next(); });
    m_maker.add(menu, "previousStep", tr("&Previous Step"), Qt::Key_PageUp, [this] { m_workbench.shown().back(); });
    m_maker.add(menu, "allSteps", tr("Show &All Steps"), Qt::Key_End, [this] { m_workbench.shown().showAll(); });
    m_maker.addOption(menu, "longForm", tr("Show R&outine Steps"), {}, &Options::longForm);
    QAction* exact = m_maker.addOption(menu, "exact", tr("E&xact Values"), Qt::Key_X, &Options::exact);
    exact->setIconText(tr("Exact"));
    QMenu* digits = menu->addMenu(tr("&Digits Shown"));
    for (const int count : {2, 3, 4, 5, 6, 8, 12, NumberStyle::maxDigits})
        m_maker.addSwitch(
            digits, "digits", count == NumberStyle::maxDigits ? tr("All") : QString::number(count), {},
            [this, count] { return m_workbench.options().digits == count; },
            [this, count](bool) { m_workbench.setOption(&Options::digits, count); });
    menu->addSeparator();
    m_maker.enableWhen(m_maker.add(menu, "unpair", tr("&Clear the Pair"), {}, [this] { m_document.setPair({}); }),
                       [this] { return showsScene() && m_document.pair() && !m_document.locks().pair; });
    QAction* follow = m_maker.addOption(menu, "follow", tr("&Follow the Pointer"), Qt::Key_F, &Options::following);
    follow->setIconText(tr("Follow pointer"));
    QAction* regions = m_maker.addOption(menu, "regions", tr("&Region Map"), Qt::Key_A, &Options::regionMap);
    regions->setIconText(tr("Region map"));
    m_maker.enableWhen(follow, [this] {
        const auto mover = m_workbench.mover();
        return mover && !m_document.isLocked(*mover) && !m_workbench.playback().state();
    });
    m_maker.enableWhen(regions, [this] { return m_workbench.mover() && !m_workbench.staging().mostSteps; });
    m_maker.statusSwitches = QList{follow, regions, exact} + m_maker.statusSwitches;
    m_maker.contextActions << follow << regions;
}

void Menus::addSimulationMenu() {
    QMenu* menu = m_maker.addMenu(tr("&Simulation"));
    menu->addActions(transport);
    menu->addSeparator();
    Playback& playback = m_workbench.playback();
    m_maker.enableWhen(m_maker.add(menu, "startHere", tr("Start from &Here"), Qt::CTRL | Qt::Key_Return,
                                   [this] { m_workbench.startFromHere(); }),
                       [&playback] { return playback.state() != nullptr; });
    const auto onSelected = [this] {
        return breakpoint::ShapeHit{
            m_document.selection().size() == 1 ? m_document.shapes()[m_document.selection()[0]].id : ""};
    };
    QAction* stop = m_maker.addSwitch(
        menu, "stopWhenHit", tr("Stop When This Shape Is Hi&t"), Qt::Key_F9,
        [&playback, onSelected] { return playback.breakpoints().has(onSelected()); },
        [&playback, onSelected](bool on) { playback.setBreakpoint(onSelected(), on); });
    m_maker.enableWhen(stop, [this] { return m_document.selection().size() == 1; });
    m_maker.contextActions << stop;
}

void Menus::addCodeMenu() {
    QMenu* menu = m_maker.addMenu(tr("&Code"));
    m_maker.addSwitch(
        menu, "showCode", tr("&Check My Code"), Qt::CTRL | Qt::Key_K, [this] { return !code.isHidden(); },
        [this](bool on) {
            code.setVisible(on);
            if (on) code.setFocus();
        });
    QObject::connect(&code, &CodePanel::visibilityChanged, &m_maker, &MenuMaker::refresh);
    m_maker.add(menu, "openCode", tr("&Open My Code or Log…"), {}, [this] {
        const QStringList paths =
            files.chooseSources(tr("Open a sketch’s files, a function or a log"),
                                tr("Code and logs (*.js *.mjs *.py *.csv *.tsv *.txt *.log);;All files (*)"));
        if (!paths.isEmpty()) files.attempt([&] { code.open(paths); });
    });
    menu->addActions(code.actions());
    menu->addSeparator();
    m_maker.add(menu, "exportCases", tr("&Export the Cases…"), {}, [this] { m_exporting.saveCases(); });
}

void Menus::addLessonsMenu() {
    using Shelf = LessonBrowser::Shelf;
    OpenFile& file = author.file();
    QMenu* menu = m_maker.addMenu(tr("&Lessons"));
    m_maker.add(menu, "browseLessons", tr("&Browse the Lessons…"), Qt::CTRL | Qt::Key_L,
                [this] { guide.browse(Shelf::Lessons); });
    m_maker.add(menu, "practiseMistakes", tr("&Practise What You Got Wrong"), {}, [this] { guide.practise(); });
    m_maker.add(menu, "browseGlossary", tr("G&lossary…"), {}, [this] { guide.browse(Shelf::Glossary); });
    m_maker.add(menu, "browseGallery", tr("&Gallery…"), {}, [this] { guide.browse(Shelf::Gallery); });
    menu->addSeparator();
    m_maker.enableWhen(m_maker.add(menu, "editLesson", tr("&Write Homework or a Lesson"), Qt::Key_F4,
                                   [&file] { file.startAuthoring(); }),
                       [&file] { return file.mode() != OpenFile::Mode::Authoring && !file.isSealed(); });
    m_maker.add(menu, "browseExercises", tr("&Ready Exercises…"), {}, [this] { guide.browse(Shelf::Exercises); });
    m_maker.enableWhen(m_maker.add(menu, "stepToTask", tr("Make the Current Step a &Task"), Qt::CTRL | Qt::Key_T,
                                   [this] { author.makeTaskOfStep(m_workbench.explanation().revealed()); }),
                       [this, &file] { return file.mayAuthor() && m_workbench.explanation().stepCount() > 0; });
    const auto hasLesson = [&file] { return file.mode() != OpenFile::Mode::NoLesson && !file.isSealed(); };
    m_maker.enableWhen(m_maker.add(menu, "worksheet", tr("E&xport a Worksheet or Moodle Quiz…"), {},
                                   [this, &file] { exportWorksheet(file, files, window); }),
                       hasLesson);
    m_maker.enableWhen(m_maker.add(menu, "grade", tr("Mark a &Folder of Answers…"), {},
                                   [this, &file] { markAnswers(file, files, window, AnswersIn::Folder); }),
                       hasLesson);
    m_maker.enableWhen(m_maker.add(menu, "gradeZip", tr("Mark a &Zip from Moodle…"), {},
                                   [this, &file] { markAnswers(file, files, window, AnswersIn::Zip); }),
                       hasLesson);
}

void Menus::addHelpMenu() {
    QMenu* menu = m_maker.addMenu(tr("&Help"));
    const auto show = [](QDialog* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    };
    m_maker.add(menu, "manual", tr("&Manual"), Qt::Key_F1, [this, show] { show(new Manual(&window)); });
    m_maker.add(menu, "shortcuts", tr("&Keyboard Shortcuts"), Qt::SHIFT | Qt::Key_F1,
                [this, show] { show(new ShortcutSheet(*window.menuBar(), &window)); });
    menu->addSeparator();
    m_maker.add(menu, "about", tr("&About Carom"), {}, [this] {
        QMessageBox::about(
            &window, tr("About Carom"),
            tr("<h3>Carom %1</h3><p>A workbench for learning and debugging 2D collision geometry.</p>"
               "<p>The textbook tests are those of Jeffrey Thompson’s <i>Collision Detection</i>, whose line and "
               "circle test follows "
               "Philip Nicoletti. The predicted impact point follows Thomas Reed’s “Collision Detection and "
               "Response” (2003).</p><p>The manual’s last page lists the libraries and fonts, with their "
               "licences.</p>")
                .arg(QApplication::applicationVersion()));
    });
    m_maker.add(menu, "aboutQt", tr("About &Qt"), {}, QApplication::aboutQt);
}

} // namespace carom

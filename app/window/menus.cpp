#include "app/window/menus.h"

#include "app/window/preferences.h"
#include "app/window/teaching.h"
#include "widgets/course/authoring.h"
#include "widgets/style/controls.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

#include <numeric>

namespace carom {

Menus::Menus(QMainWindow& window, CanvasView& view, Course& course, Files& files, Importing& importing,
             const QList<QAction*>& transport, CodePanel& code)
    : m_window(window), m_view(view), m_workbench(view.canvas().workbench()), m_document(m_workbench.document()),
      m_exporting(view, files, window) {
    addFileMenu(files, importing);
    addEditMenu(importing);
    addViewMenu();
    addDerivationMenu();
    addSimulationMenu(transport);
    addCodeMenu(code);
    addLessonsMenu(course, files);
    addHelpMenu();
    connect(&course, &Course::pageChanged, this, &Menus::refresh);
    connect(&m_workbench, &Workbench::stagingChanged, this, &Menus::refresh);
    connect(&m_workbench.explanation(), &Explanation::stepped, this, &Menus::refresh);
    connect(&view, &CanvasView::menuRequested, this, [this](QMenu& menu) { menu.addActions(m_contextActions); });
    connect(&m_workbench, &Workbench::optionsChanged, this, &Menus::refresh);
    for (const auto signal : {&Document::selectionChanged, &Document::pairChanged})
        connect(&m_document, signal, this, &Menus::refresh);
    for (const auto signal : {&Playback::moved, &Playback::stateChanged})
        connect(&m_workbench.playback(), signal, this, &Menus::refresh);
    refresh();
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                    const std::function<void()>& run) {
    QAction* action = makeAction(this, name, text, key, run);
    action->setParent(menu);
    menu->addAction(action);
    return action;
}

QAction* Menus::addSwitch(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                          const std::function<bool()>& get, const std::function<void(bool)>& set) {
    QAction* action = add(menu, name, text, key, [this, get, set] {
        set(!get());
        refresh();
    });
    action->setCheckable(true);
    m_refreshers.emplace_back([action, get] { action->setChecked(get()); });
    return action;
}

QAction* Menus::addOption(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                          bool Options::* option) {
    return addSwitch(
        menu, name, text, key, [this, option] { return m_workbench.options().*option; },
        [this, option](bool on) { m_workbench.setOption(option, on); });
}

void Menus::enableWhen(QAction* action, const std::function<bool()>& condition) {
    m_refreshers.emplace_back([action, condition] { action->setEnabled(condition()); });
}

void Menus::refresh() {
    for (const auto& refresher : m_refreshers) refresher();
}

void Menus::addRecentMenu(QMenu* fileMenu, Files& files) {
    QMenu* menu = fileMenu->addMenu(tr("Open &Recent"));
    menu->setObjectName("recent");
    connect(fileMenu, &QMenu::aboutToShow, menu, [menu, &files] {
        menu->clear();
        menu->setEnabled(!Files::recent().isEmpty());
        for (const QString& path : Files::recent())
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &files,
                            [&files, path] { files.open(path); });
        menu->addSeparator();
        menu->addAction(tr("&Clear the List"), &Files::clearRecent);
    });
}

void Menus::addFileMenu(Files& files, Importing& importing) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), QKeySequence::New, [&files] { files.startNew(); });
    add(menu, "open", tr("&Open…"), QKeySequence::Open, [&files] { files.chooseAndOpen(); });
    addRecentMenu(menu, files);
    add(menu, "standardExample", tr("Open the Standard E&xample"), {}, [&files] { files.openStandardExample(); });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), QKeySequence::Save, [&files] { files.save(); });
    add(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&files] { files.saveAs(); });
    menu->addSeparator();
    add(menu, "import", tr("&Import…"), Qt::CTRL | Qt::Key_I, [&importing] { importing.chooseAndImport(); });
    add(menu, "exportFigure", tr("&Export Figure…"), Qt::CTRL | Qt::Key_E, [this] { m_exporting.saveFigure(); });
    enableWhen(
        add(menu, "exportDerivation", tr("Export &Derivation…"), {}, [this] { m_exporting.saveDerivation(); }),
        [this] { return m_exporting.hasDerivation(); });
    add(menu, "print", tr("&Print…"), QKeySequence::Print, [this] { m_exporting.print(); });
    addSwitch(menu, "withSteps", tr("Figures Include the S&teps"), {}, Exporting::withSteps,
              Exporting::setWithSteps);
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_window.close(); });
}

void Menus::addEditMenu(Importing& importing) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoStack().createUndoAction(menu, tr("&Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = m_document.undoStack().createRedoAction(menu, tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    QAction* cut = add(menu, "cut", tr("Cu&t"), QKeySequence::Cut, [this, &importing] {
        importing.copy();
        m_document.remove(m_document.selection());
    });
    QAction* copy = add(menu, "copy", tr("&Copy"), QKeySequence::Copy, [&importing] { importing.copy(); });
    QAction* paste = add(menu, "paste", tr("&Paste"), QKeySequence::Paste, [&importing] { importing.paste(); });
    QAction* duplicate =
        add(menu, "duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D, [&importing] { importing.duplicate(); });
    QAction* remove = add(menu, "delete", tr("&Delete"), {}, [this] { m_document.remove(m_document.selection()); });
    remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    for (QAction* action : {cut, copy, duplicate, remove})
        enableWhen(action, [this] { return !m_document.selection().empty(); });
    m_contextActions << cut << copy << paste << duplicate << remove;
    add(menu, "selectAll", tr("Select &All"), QKeySequence::SelectAll, [this] {
        ShapeIndices all(m_document.shapes().size());
        std::iota(all.begin(), all.end(), 0);
        m_document.select(all);
    });

    menu->addSeparator();
    add(menu, "copyFigure", tr("Copy &Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [this] { m_exporting.copyFigure(); });
    for (QAction* action : {add(menu, "copyText", tr("Copy Derivation as Te&xt"), {},
                                [this] { m_exporting.copyDerivation(ReportStyle::Format::Text); }),
                            add(menu, "copyLatex", tr("Copy Derivation as &LaTeX"), {},
                                [this] { m_exporting.copyDerivation(ReportStyle::Format::LatexFragment); })})
        enableWhen(action, [this] { return m_exporting.hasDerivation(); });
}

void Menus::addViewMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    add(menu, "zoomIn", tr("Zoom &In"), {}, [this] {
        m_view.zoom(1.25);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    add(menu, "zoomOut", tr("Zoom &Out"), {}, [this] {
        m_view.zoom(0.8);
    })->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    QAction* fit = add(menu, "fit", tr("&Fit"), Qt::Key_0, [this] { m_view.frame({}); });
    menu->addSeparator();
    QAction* snap = addOption(menu, "snap", tr("&Snap to the Grid"), Qt::Key_S, &Options::snapping);
    snap->setIconText(tr("Snap"));
    QAction* yDown = addSwitch(
        menu, "yDown", tr("&y Points Down"), {}, [this] { return m_document.settings().yAxis == YAxis::Down; },
        [this](bool down) {
            Settings settings = m_document.settings();
            settings.yAxis = down ? YAxis::Down : YAxis::Up;
            m_document.changeSettings(settings, tr("Flip the y axis"));
        });
    yDown->setIconText(tr("y down"));
    addOption(menu, "trails", tr("&Trails"), {}, &Options::trails);
    addOption(menu, "forecast", tr("&Predicted Path"), {}, &Options::forecast);
    menu->addSeparator();
    addSwitch(
        menu, "dark", tr("&Dark Colours"), {}, [] { return &Theme::current() == &Theme::dark(); },
        [this](bool dark) {
            chooseTheme(dark);
            m_view.canvas().update();
        });
    m_statusSwitches << snap << yDown << fit;
    m_contextActions << fit;
}

void Menus::addDerivationMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Derivation"));
    add(menu, "nextStep", tr("&Next Step"), Qt::Key_PageDown, [this] { m_workbench.shown().next(); });
    add(menu, "previousStep", tr("&Previous Step"), Qt::Key_PageUp, [this] { m_workbench.shown().back(); });
    add(menu, "allSteps", tr("Show &All Steps"), Qt::Key_End, [this] { m_workbench.shown().showAll(); });
    QMenu* digits = menu->addMenu(tr("&Digits Shown"));
    for (const int count : {2, 3, 4, 5, 6, 8, 12, NumberStyle::maxDigits})
        addSwitch(
            digits, "digits", count == NumberStyle::maxDigits ? tr("All") : QString::number(count), {},
            [this, count] { return m_workbench.options().digits == count; },
            [this, count](bool) { m_workbench.setOption(&Options::digits, count); });
    menu->addSeparator();
    QAction* follow = addOption(menu, "follow", tr("&Follow the Pointer"), Qt::Key_F, &Options::following);
    follow->setIconText(tr("Follow pointer"));
    QAction* regions = addOption(menu, "regions", tr("&Region Map"), Qt::Key_A, &Options::regionMap);
    regions->setIconText(tr("Region map"));
    enableWhen(follow, [this] { return m_document.pair() && !m_workbench.playback().state(); });
    enableWhen(regions, [this] { return m_document.pair().has_value(); });
    m_statusSwitches = QList{follow, regions} + m_statusSwitches;
    m_contextActions << follow << regions;
}

void Menus::addSimulationMenu(const QList<QAction*>& transport) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Simulation"));
    menu->addActions(transport);
    menu->addSeparator();
    Playback& playback = m_workbench.playback();
    enableWhen(add(menu, "startHere", tr("Start from &Here"), Qt::CTRL | Qt::Key_Return,
                   [this] { m_workbench.startFromHere(); }),
               [&playback] { return playback.state() != nullptr; });
    const auto onSelected = [this] {
        return breakpoint::ShapeHit{
            m_document.selection().size() == 1 ? m_document.shapes()[m_document.selection()[0]].id : ""};
    };
    QAction* stop = addSwitch(
        menu, "stopWhenHit", tr("Stop When This Shape Is Hi&t"), Qt::Key_F9,
        [&playback, onSelected] { return playback.breakpoints().has(onSelected()); },
        [&playback, onSelected](bool on) { playback.setBreakpoint(onSelected(), on); });
    enableWhen(stop, [this] { return m_document.selection().size() == 1; });
    m_contextActions << stop;
}

void Menus::addCodeMenu(CodePanel& code) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Code"));
    addSwitch(
        menu, "showCode", tr("&Check My Code"), Qt::CTRL | Qt::Key_K, [&code] { return !code.isHidden(); },
        [&code](bool on) {
            code.setVisible(on);
            if (on) code.setFocus();
        });
    connect(&code, &CodePanel::visibilityChanged, this, &Menus::refresh);
    menu->addActions(code.actions());
    menu->addSeparator();
    add(menu, "exportCases", tr("&Export the Cases…"), {}, [this] { m_exporting.saveCases(); });
}

void Menus::addLessonsMenu(Course& course, Files& files) {
    using Shelf = LessonBrowser::Shelf;
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Lessons"));
    add(menu, "browseLessons", tr("&Browse the Lessons…"), Qt::CTRL | Qt::Key_L,
        [this, &files] { browseLessons(Shelf::Lessons, files, m_window); });
    add(menu, "browseGallery", tr("&Gallery…"), {},
        [this, &files] { browseLessons(Shelf::Gallery, files, m_window); });
    menu->addSeparator();
    enableWhen(add(menu, "editLesson", tr("&Write or Edit a Lesson"), {}, [&course] { course.startAuthoring(); }),
               [&course] { return course.mode() != Course::Mode::Authoring; });
    enableWhen(add(menu, "stepToTask", tr("Make the Current Step a &Task"), Qt::CTRL | Qt::Key_T,
                   [this, &course] { makeTaskOfStep(course, m_workbench.explanation().revealed()); }),
               [this, &course] { return course.mayAuthor() && m_workbench.explanation().stepCount() > 0; });
    const auto hasLesson = [&course] { return course.mode() != Course::Mode::NoLesson; };
    enableWhen(add(menu, "worksheet", tr("E&xport a Worksheet or Moodle Quiz…"), {},
                   [this, &course, &files] { exportWorksheet(course, files, m_window); }),
               hasLesson);
    enableWhen(add(menu, "grade", tr("Gra&de a Folder of Answers…"), {},
                   [this, &course, &files] { gradeFolder(course, files, m_window); }),
               hasLesson);
}

void Menus::addHelpMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, "about", tr("&About Carom"), {}, [this] {
        QMessageBox::about(
            &m_window, tr("About Carom"),
            tr("<h3>Carom %1</h3><p>A workbench for learning and debugging 2D collision geometry.</p>"
               "<p>The textbook tests are those of Jeffrey Thompson’s <i>Collision Detection</i>, whose line and "
               "circle test follows "
               "Philip Nicoletti. The predicted impact point follows Thomas Reed’s “Collision Detection and "
               "Response” (2003).</p>")
                .arg(QApplication::applicationVersion()));
    });
    add(menu, "aboutQt", tr("About &Qt"), {}, QApplication::aboutQt);
}

} // namespace carom

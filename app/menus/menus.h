#pragma once

#include "app/menus/menu_maker.h"
#include "app/window/course_guide.h"
#include "app/window/window_layout.h"
#include "widgets/authoring/lesson_author.h"
#include "widgets/code/code_panel.h"
#include "widgets/files/exporting.h"
#include "widgets/files/importing.h"

namespace carom {

/// The parts of the window that the menus work on.
struct MenuTargets {
    QMainWindow& window;
    WindowLayout& layout;
    CanvasView& view;
    LessonAuthor& author;
    Files& files;
    Importing& importing;
    CourseGuide& guide;
    CodePanel& code;
    QTabWidget& panels;
    QList<QAction*> tools;
    QList<QAction*> transport;
};

/// The menu bar, and what the canvas's context menu and the status bar repeat of it.
class Menus : private MenuTargets {
    Q_DECLARE_TR_FUNCTIONS(carom::Menus)

public:
    explicit Menus(MenuTargets targets);

    QList<QAction*> statusSwitches() const { return m_maker.statusSwitches; }

private:
    // In file_menu.cpp.
    void addFileMenu();
    void addRecentMenu(QMenu* fileMenu);

    // In edit_menu.cpp.
    void addEditMenu();
    void addSelecting(QMenu* menu);
    void addTurning(QMenu* menu);
    void addStyling(QMenu* menu);
    void turnSelection(double degrees);

    /// A sketch takes its place.
    bool showsScene() const { return !m_workbench.game().showsSketch(); }

    void addViewMenu();
    void addDerivationMenu();
    void addSimulationMenu();
    void addCodeMenu();
    void addLessonsMenu();
    void addHelpMenu();

    Workbench& m_workbench;
    Document& m_document;
    Exporting m_exporting;
    MenuMaker m_maker;
};

} // namespace carom

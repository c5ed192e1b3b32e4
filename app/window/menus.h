#pragma once

#include "app/window/exporting.h"
#include "app/window/files.h"
#include "app/window/importing.h"
#include "widgets/code/code_panel.h"

#include <QMainWindow>

namespace carom {

/// The menu bar, the canvas's context menu, and the switches that the status bar repeats.
class Menus : public QObject {
    Q_OBJECT

public:
    /// `transport` are the actions that play and step.
    Menus(QMainWindow& window, CanvasView& view, Course& course, Files& files, Importing& importing,
          const QList<QAction*>& transport, CodePanel& code);

    QList<QAction*> statusSwitches() const { return m_statusSwitches; }

private:
    void addFileMenu(Files& files, Importing& importing);
    void addRecentMenu(QMenu* fileMenu, Files& files);
    void addEditMenu(Importing& importing);
    void addViewMenu();
    void addDerivationMenu();
    void addSimulationMenu(const QList<QAction*>& transport);
    void addLessonsMenu(Course& course, Files& files);
    void addCodeMenu(CodePanel& code);
    void addHelpMenu();

    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run);
    QAction* addSwitch(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                       const std::function<bool()>& get, const std::function<void(bool)>& set);
    QAction* addOption(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                       bool Options::* option);
    void enableWhen(QAction* action, const std::function<bool()>& condition);
    void refresh();

    QMainWindow& m_window;
    CanvasView& m_view;
    Workbench& m_workbench;
    Document& m_document;
    Exporting m_exporting;
    std::vector<std::function<void()>> m_refreshers;
    QList<QAction*> m_contextActions;
    QList<QAction*> m_statusSwitches;
};

} // namespace carom

#pragma once

#include "widgets/model/workbench.h"

#include <QMenuBar>

namespace carom {

/// Adds menus and their actions, and keeps each action's tick and enabling up with the workbench.
class MenuMaker : public QObject {
    Q_OBJECT

public:
    MenuMaker(QMenuBar& bar, Workbench& workbench);

    QMenu* addMenu(const QString& title) const { return m_bar.addMenu(title); }

    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run);
    QAction* addSwitch(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                       const std::function<bool()>& get, const std::function<void(bool)>& set);
    QAction* addOption(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                       bool Options::* option);
    void enableWhen(QAction* action, const std::function<bool()>& condition);

    void refresh();

    /// Those that the canvas's context menu and the status bar repeat.
    QList<QAction*> contextActions;
    QList<QAction*> statusSwitches;

private:
    QMenuBar& m_bar;
    Workbench& m_workbench;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace carom

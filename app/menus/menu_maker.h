#pragma once

#include "widgets/model/workbench.h"
#include "widgets/style/controls.h"

#include <QMenuBar>

namespace carom {

/// Adds menus and their actions, and keeps each action's tick and enabling up with the workbench.
class MenuMaker : public QObject {
    Q_OBJECT

public:
    MenuMaker(QMenuBar& bar, Workbench& workbench) : m_bar(bar), m_workbench(workbench) {
        for (const auto signal : {&Workbench::optionsChanged, &Workbench::stagingChanged})
            connect(&workbench, signal, this, &MenuMaker::refresh);
        for (const auto signal : {&Document::selectionChanged, &Document::pairChanged, &Document::locksChanged})
            connect(&workbench.document(), signal, this, &MenuMaker::refresh);
        for (const auto signal : {&Playback::moved, &Playback::stateChanged})
            connect(&workbench.playback(), signal, this, &MenuMaker::refresh);
        connect(&workbench.sheet(), &RowSheet::openRowChanged, this, &MenuMaker::refresh);
        for (const Explanation* explanation :
             {&workbench.explanation(), &workbench.lookahead(), &workbench.sheet().working()})
            connect(explanation, &Explanation::changed, this, &MenuMaker::refresh);
    }

    QMenu* addMenu(const QString& title) const { return m_bar.addMenu(title); }

    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run) {
        QAction* action = makeAction(this, name, text, key, run);
        action->setParent(menu);
        menu->addAction(action);
        return action;
    }

    QAction* addSwitch(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                       const std::function<bool()>& get, const std::function<void(bool)>& set) {
        QAction* action = add(menu, name, text, key, [this, get, set] {
            set(!get());
            refresh();
        });
        action->setCheckable(true);
        m_refreshers.emplace_back([action, get] { action->setChecked(get()); });
        return action;
    }

    QAction* addOption(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                       bool Options::* option) {
        return addSwitch(
            menu, name, text, key, [this, option] { return m_workbench.options().*option; },
            [this, option](bool on) { m_workbench.setOption(option, on); });
    }

    void enableWhen(QAction* action, const std::function<bool()>& condition) {
        m_refreshers.emplace_back([action, condition] { action->setEnabled(condition()); });
    }

    void refresh() {
        for (const auto& refresher : m_refreshers) refresher();
    }

    /// Those that the canvas's context menu and the status bar repeat.
    QList<QAction*> contextActions;
    QList<QAction*> statusSwitches;

private:
    QMenuBar& m_bar;
    Workbench& m_workbench;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace carom

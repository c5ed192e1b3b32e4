#pragma once

#include "widgets/code/code_editor.h"
#include "widgets/model/workbench.h"

#include <QLabel>
#include <QListWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace carom {

/// The verdict on a sketch or a log: its faults, and of the chosen one what happened, at which lines, and the cure.
class GameResults : public QWidget {
    Q_OBJECT

public:
    GameResults(Workbench& workbench, CodeEditor& editor);

    /// Opens the steps of the frame at the cursor; at a fault, of the frames that led to it.
    void stepThrough();

Q_SIGNALS:
    void exerciseWanted(const carom::Exercise& exercise);

private:
    void showVerdict();
    void showChosen();
    void findLines();
    QString summary() const;
    QString linesText() const;
    std::vector<CodeStep> stepsOf(Frame first, Frame last, std::optional<std::size_t> ball);

    Workbench& m_workbench;
    GamePlayer& m_player;
    CodeEditor& m_editor;
    QLabel* m_summary;
    QListWidget* m_list;
    QTextBrowser* m_detail = new QTextBrowser;
    QAction* m_mean = nullptr;
    QWidget* m_buttons = nullptr;
    std::vector<GameFault> m_listed;
    std::vector<CodeStep> m_steps; ///< Of the chosen fault.
};

} // namespace carom

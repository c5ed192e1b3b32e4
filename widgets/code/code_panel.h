#pragma once

#include "widgets/code/code_results.h"
#include "widgets/code/function_choices.h"
#include "widgets/code/game_results.h"

namespace carom {

/// Where users paste a function, a sketch or a log of their own, and have Carom find where it is wrong.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(Workbench& workbench);

    /// The pane beside the editor.
    QWidget* results() const { return m_results->parentWidget(); }

    /// These are among its `actions()`, for the menu.
    void run();
    void stepThrough();
    /// Returns whether the function passed, and nothing where it did not load or the user cancelled.
    std::optional<bool> findCounterexample();

    /// Puts a file, or the files of one sketch, in the editor. Nothing runs. Throws FileError.
    void open(const QStringList& paths);
    /// As an edit, so that what was there can be had back.
    void replaceCode(const QString& source);

Q_SIGNALS:
    void visibilityChanged();
    void filesDropped(const QStringList& paths);
    void exerciseWanted(const carom::Exercise& exercise);

protected:
    void showEvent(QShowEvent* /*event*/) override { Q_EMIT visibilityChanged(); }
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    const Code& code() const { return m_document.exercise().code; }
    bool isRunning() const { return m_workbench.trial().started() || m_workbench.game().started(); }
    void stop();
    /// Asks first where the function is in Python.
    bool mayRunFunction();
    void showCode();
    void takeEdit();
    void showState();

    Workbench& m_workbench;
    Document& m_document;
    CodeEditor* m_editor = new CodeEditor;
    FunctionChoices* m_choices;
    CodeResults* m_results;
    GameResults* m_gameResults;
    QComboBox* m_kind = new QComboBox;
    QAction* m_run = nullptr;
    QAction* m_step = nullptr;
    QAction* m_find = nullptr;
    QAction* m_playMyself = nullptr;
    QString m_shown; ///< The editor's text when it was last in step with the document.
    bool m_isShowingCode = false;
};

} // namespace carom

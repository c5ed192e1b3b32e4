#pragma once

#include "widgets/code/code_editor.h"
#include "widgets/code/code_results.h"

#include <QComboBox>

namespace carom {

/// Where a learner pastes a function, tries it on the pair, and has Carom find where it is wrong.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(Workbench& workbench);

    /// These two are also its `actions()`, for the menu.
    void run();
    /// Returns whether the function passed, and nothing where it did not load or the user cancelled.
    std::optional<bool> findCounterexample();

Q_SIGNALS:
    void visibilityChanged();

protected:
    void showEvent(QShowEvent* /*event*/) override { Q_EMIT visibilityChanged(); }
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    void showCode();
    void takeEdit();
    void chooseFunction(Code code, const QString& name);
    void showChoices();

    Workbench& m_workbench;
    Document& m_document;
    CodeEditor* m_editor = new CodeEditor;
    CodeResults* m_results;
    QComboBox* m_function = new QComboBox;
    std::array<QComboBox*, 2> m_arguments{new QComboBox, new QComboBox};
    QLabel* m_parameters;
    QAction* m_run = nullptr;
    QString m_shown; ///< The editor's text when it was last in step with the document.
};

} // namespace carom

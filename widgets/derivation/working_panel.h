#pragma once

#include "widgets/derivation/derivation_panel.h"

#include <QStackedWidget>

namespace carom {

/// The open row's working, or else the scene's own derivation. Their marks are drawn while this is in view.
class WorkingPanel : public QStackedWidget {
    Q_OBJECT
public:
    explicit WorkingPanel(Workbench& workbench)
        : m_workbench(workbench), m_derivation(new DerivationPanel(workbench)) {
        addWidget(m_derivation);
        connect(&workbench.sheet(), &RowSheet::openRowChanged, this,
                [this] { setCurrentWidget(m_workbench.sheet().openRow() ? rowPane() : m_derivation); });
    }

    DerivationPanel& derivation() const { return *m_derivation; }

    void setStepButtons(bool shown) {
        m_stepButtons = shown;
        for (ExplanationPane* pane : findChildren<ExplanationPane*>()) pane->setStepButtons(shown);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_workbench.setOption(&Options::marks, true); }
    void hideEvent(QHideEvent* /*event*/) override { m_workbench.setOption(&Options::marks, false); }

private:
    /// Made when it is first needed, to keep the start quick.
    QWidget* rowPane() {
        if (count() > 1) return widget(1);
        auto* pane = new ExplanationPane(m_workbench.sheet().working());
        pane->setObjectName("working");
        pane->setStepButtons(m_stepButtons);
        QAction* close = makeAction(pane, "closeRow", tr("Close"), {}, [this] { m_workbench.sheet().open({}); });
        close->setToolTip(tr("Leave this row’s working (Escape)"));
        pane->addBesideTitle(buttonFor(close));
        addWidget(pane);
        return pane;
    }

    Workbench& m_workbench;
    DerivationPanel* m_derivation;
    bool m_stepButtons = true;
};

} // namespace carom

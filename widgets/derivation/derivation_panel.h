#pragma once

#include "widgets/derivation/explanation_pane.h"
#include "widgets/model/workbench.h"

#include <QComboBox>
#include <QToolButton>

namespace carom {

/// The derivation of the pair, with a choice of method, or of the latest impact.
class DerivationPanel : public ExplanationPane {
    Q_OBJECT

public:
    explicit DerivationPanel(Workbench& workbench, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The run is now at the start of the flight that ended in the impact, with its ball selected.
    void alternativesWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { m_workbench.setOption(&Options::marks, true); }
    void hideEvent(QHideEvent* /*event*/) override { m_workbench.setOption(&Options::marks, false); }

private:
    void refresh();
    void rewindToFlight();

    Workbench& m_workbench;
    QComboBox* m_method = new QComboBox;
    QToolButton* m_swap;
    QToolButton* m_whyNot;
};

} // namespace carom

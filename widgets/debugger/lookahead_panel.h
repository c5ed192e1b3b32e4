#pragma once

#include "widgets/derivation/explanation_pane.h"
#include "widgets/model/workbench.h"

#include <QComboBox>

namespace carom {

/// What the watched ball will hit next, and why each other candidate loses. While it is showing, so are its marks.
class LookaheadPanel : public ExplanationPane {
    Q_OBJECT

public:
    explicit LookaheadPanel(Workbench& workbench, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void applyScope();

    Workbench& m_workbench;
    QComboBox* m_scope = new QComboBox;
};

} // namespace carom

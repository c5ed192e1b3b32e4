#pragma once

#include "widgets/debugger/pseudocode.h"
#include "widgets/derivation/explanation_pane.h"
#include "widgets/model/workbench.h"

#include <QComboBox>

namespace carom {

/// What the watched ball will hit next, and why each other candidate loses. While it is showing, so are its marks.
class LookaheadPanel : public ExplanationPane {
    Q_OBJECT

public:
    explicit LookaheadPanel(Workbench& workbench) : ExplanationPane(workbench.lookahead()), m_workbench(workbench) {
        setObjectName("lookahead");
        m_scope->setObjectName("scope");
        m_scope->setAccessibleName(tr("Which candidates to list"));
        m_scope->setFocusPolicy(Qt::TabFocus);
        m_scope->addItems({tr("Nearby, by time"), tr("The plain loop")});
        addBesideTitle(m_scope);
        auto* pseudocode = new Pseudocode(workbench.lookahead());
        addAboveSteps(pseudocode);
        pseudocode->hide();
        connect(m_scope, &QComboBox::currentIndexChanged, this, [this, pseudocode] {
            applyScope();
            const bool loop = m_workbench.options().lookahead == LookaheadScope::EveryWall;
            pseudocode->setVisible(loop);
            if (loop) m_workbench.lookahead().next();
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { applyScope(); }

    void hideEvent(QHideEvent* /*event*/) override { m_workbench.setOption(&Options::lookahead, std::nullopt); }

private:
    void applyScope() {
        m_workbench.setOption(&Options::lookahead, static_cast<LookaheadScope>(m_scope->currentIndex()));
    }

    Workbench& m_workbench;
    QComboBox* m_scope = new QComboBox;
};

} // namespace carom

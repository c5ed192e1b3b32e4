#include "widgets/debugger/lookahead_panel.h"

#include "widgets/debugger/pseudocode.h"

namespace carom {

LookaheadPanel::LookaheadPanel(Workbench& workbench, QWidget* parent)
    : ExplanationPane(workbench.lookahead(), parent), m_workbench(workbench) {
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

void LookaheadPanel::applyScope() {
    m_workbench.setOption(&Options::lookahead, static_cast<LookaheadScope>(m_scope->currentIndex()));
}

void LookaheadPanel::showEvent(QShowEvent* /*event*/) {
    applyScope();
}

void LookaheadPanel::hideEvent(QHideEvent* /*event*/) {
    m_workbench.setOption(&Options::lookahead, std::nullopt);
}

} // namespace carom

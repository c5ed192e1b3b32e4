#pragma once

#include "core/reports/wording.h"
#include "widgets/derivation/explanation_pane.h"
#include "widgets/model/workbench.h"
#include "widgets/style/icons.h"

#include <QAction>
#include <QComboBox>
#include <QToolButton>

namespace carom {

/// The derivation of the pair, with a choice of method, or of the latest impact.
class DerivationPanel : public ExplanationPane {
    Q_OBJECT

public:
    explicit DerivationPanel(Workbench& workbench)
        : ExplanationPane(workbench.explanation()), m_workbench(workbench) {
        setObjectName("derivation");
        Document& document = workbench.document();
        setNames(m_method, "method", tr("Method"));
        m_method->setFocusPolicy(Qt::TabFocus);
        for (const Method method : allMethods) m_method->addItem(Wording::methodName(method));
        connect(m_method, &QComboBox::activated, this, [&document](int item) {
            document.setMethod(item == dotProductItem ? document.method()
                                                      : allMethods.at(static_cast<std::size_t>(item)),
                               item == dotProductItem);
        });
        addBesideTitle(m_method);

        QAction* swap = makeAction(this, "swap", tr("Swap"), {}, [&document] {
            document.setPair(ShapePair{document.pair()->back(), document.pair()->front()});
        });
        swap->setIcon(icon("swap"));
        swap->setToolTip(tr("Take the two shapes in the other order"));
        m_swap = buttonFor(swap);
        addBesideSubtitle(m_swap);
        QAction* clear = makeAction(this, "clearPair", tr("Clear"), {}, [&document] { document.setPair({}); });
        clear->setToolTip(tr("Stop testing this pair (Escape)"));
        m_clear = buttonFor(clear);
        addBesideSubtitle(m_clear);
        connect(&workbench.explanation(), &Explanation::changed, this, &DerivationPanel::refresh);
        refresh();
    }

private:
    static constexpr int dotProductItem = allMethods.size();

    void refresh() {
        const Document& document = m_workbench.document();
        const bool showsPair = m_workbench.subject() == Workbench::Subject::Pair && document.pair();
        const bool lines = showsPair && std::ranges::all_of(*document.pair(), [&](std::size_t i) {
                               return isSegment(document.shapes()[i].shape);
                           });
        if (lines && m_method->count() == dotProductItem) m_method->addItem(tr("Dot product"));
        if (!lines) m_method->removeItem(dotProductItem);
        m_method->setCurrentIndex(lines && document.showsDotProduct() ? dotProductItem
                                                                      : static_cast<int>(document.method()));
        m_method->setVisible(showsPair && !document.locks().pair);
        // On a lesson's page, the text is about the pair as it stands.
        for (QWidget* button : {m_swap, m_clear}) button->setVisible(showsPair && !m_workbench.staging().taken);
    }

    Workbench& m_workbench;
    QComboBox* m_method = new QComboBox;
    QToolButton* m_swap;
    QToolButton* m_clear;
};

} // namespace carom

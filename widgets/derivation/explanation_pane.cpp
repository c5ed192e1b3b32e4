#include "widgets/derivation/explanation_pane.h"

#include "widgets/derivation/conclusion.h"
#include "widgets/derivation/sheet_view.h"
#include "widgets/style/icons.h"

#include <QAction>

namespace carom {

ExplanationPane::ExplanationPane(Explanation& explanation)
    : m_explanation(explanation), m_title(paragraph({}, Tone::Heading)), m_subtitle(paragraph()),
      m_progress(plainLabel({}, Tone::Quiet)),
      m_back(makeAction(this, "back", tr("Back"), {}, [this] { m_explanation.back(); })),
      m_next(makeAction(this, "next", tr("Next"), {}, [this] { m_explanation.next(); })),
      m_showAll(makeAction(this, "showAll", tr("Show all"), {}, [this] { m_explanation.showAll(); })) {
    m_title->setObjectName("title");
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_titleRow->addWidget(m_title, 1);
    m_subtitleRow->addWidget(m_subtitle, 1);

    m_back->setIcon(icon("back"));
    m_back->setToolTip(tr("The step before (Page Up)"));
    m_next->setIcon(icon("next"));
    m_next->setToolTip(tr("The next step, or after the last the first (Page Down)"));
    QLayout* buttons = rowOf({m_back, m_next, m_showAll, Slot::gap(6), Slot(m_progress, 1)});
    QLayout* footer = columnOf({new ConclusionBox(explanation), buttons}, 7, QMargins(16, 6, 14, 10));
    auto* sheet = new SheetView(explanation);
    setLayout(columnOf({m_header, Slot(sheet, 1), footer}, 0, QMargins()));

    connect(sheet, &SheetView::stepMenuRequested, this, &ExplanationPane::stepMenuRequested);
    connect(&explanation, &Explanation::changed, this, &ExplanationPane::refresh);
    refresh();
}

void ExplanationPane::refresh() {
    const Explanation::Content& content = m_explanation.content();
    const std::size_t steps = m_explanation.stepCount();
    m_title->setText(content.title);
    // In a loop, the row's own heading may have scrolled out of sight.
    const auto row = std::ranges::find_if(m_explanation.lines(), &Explanation::Line::open);
    const bool inLoop = content.walksRows && m_explanation.stepping() && row != m_explanation.lines().end() &&
                        m_explanation.currentStep()->depth > 0;
    m_subtitle->setText(inLoop ? tr("%1. Now trying %2").arg(content.subtitle, row->text) : content.subtitle);
    m_back->setEnabled(m_explanation.revealed() > 1);
    m_next->setEnabled(steps > 0 && m_explanation.revealed() != content.mostSteps);
    m_next->setText(m_explanation.concluded() ? tr("Step through") : tr("Next"));
    m_showAll->setEnabled(m_explanation.stepping());
    m_progress->setText(content.mostSteps ? tr("More once you answer")
                        : steps == 0 || content.walksRows
                            ? QString()
                            : tr("Step %1 of %2").arg(m_explanation.revealed()).arg(steps));
}

} // namespace carom

#include "widgets/derivation/explanation_pane.h"

#include "widgets/derivation/conclusion.h"
#include "widgets/derivation/sheet_view.h"
#include "widgets/style/icons.h"

#include <QAction>

namespace carom {

ExplanationPane::ExplanationPane(Explanation& explanation)
    : m_explanation(explanation), m_title(paragraph({}, Tone::Heading)), m_subtitle(paragraph()),
      m_progress(plainLabel({}, Tone::Quiet)),
      m_back(buttonFor(makeAction(this, "back", tr("Back"), {}, [this] { m_explanation.back(); }))),
      m_next(buttonFor(makeAction(this, "next", tr("Next"), {}, [this] { m_explanation.next(); }))),
      m_showAll(buttonFor(makeAction(this, "showAll", tr("Show all"), {}, [this] { m_explanation.showAll(); }))),
      m_buttons(paneOf(rowOf({m_showAll, Slot::gap(6), Slot(m_progress, 1), m_back, m_next}, -1, QMargins()))) {
    m_title->setObjectName("title");
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_titleRow->addWidget(m_title, 1);
    m_subtitleRow->addWidget(m_subtitle, 1);

    for (const auto& [button, tip] :
         {std::pair(m_back, tr("The step before (Page Up)")), std::pair(m_next, tr("The next step (Page Down)"))}) {
        button->defaultAction()->setIcon(icon(button == m_back ? "back" : "next"));
        button->defaultAction()->setToolTip(tip);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    QLayout* footer = columnOf({new ConclusionBox(explanation), m_buttons}, 6, QMargins(8, 4, 12, 8));
    auto* sheet = new SheetView(explanation);
    setLayout(columnOf({m_header, Slot(sheet, 1), footer}, 0, QMargins()));

    connect(sheet, &SheetView::stepMenuRequested, this, &ExplanationPane::stepMenuRequested);
    connect(&explanation, &Explanation::changed, this, &ExplanationPane::refresh);
    refresh();
}

void ExplanationPane::setStepButtons(bool shown) {
    m_stepButtons = shown;
    refresh();
}

void ExplanationPane::refresh() {
    const Explanation::Content& content = m_explanation.content();
    const bool stepping = m_explanation.stepping();
    m_title->setText(content.title);
    // In a loop, the row's own heading may have scrolled out of sight.
    const auto row = std::ranges::find_if(m_explanation.lines(), [](const Explanation::Line& line) {
        return line.kind == Explanation::Line::Kind::Row && line.open;
    });
    const bool inLoop = content.walksRows && stepping && row != m_explanation.lines().end() &&
                        m_explanation.currentStep()->depth > 0;
    m_subtitle->setText(inLoop ? tr("%1. Now trying %2").arg(content.subtitle, row->text) : content.subtitle);
    m_subtitle->setVisible(!content.subtitle.isEmpty());

    const std::size_t at = m_explanation.labelOf(m_explanation.revealed());
    const bool steps = m_stepButtons && !content.mostSteps;
    const bool hidesSome = !content.mostSteps && !m_explanation.showsAll();
    m_buttons->setVisible(content.derivation && (steps || hidesSome || content.mostSteps));
    m_back->setVisible(steps && stepping);
    m_back->defaultAction()->setEnabled(at > 1);
    m_next->setVisible(steps);
    m_next->defaultAction()->setEnabled(m_explanation.hasNext());
    m_next->defaultAction()->setText(stepping ? tr("Next") : tr("Step through"));
    m_showAll->setVisible(hidesSome);
    m_progress->setText(content.mostSteps ? tr("More once it is marked")
                        : !stepping || content.walksRows
                            ? QString()
                            : tr("Step %1 of %2").arg(at).arg(m_explanation.labelOf(m_explanation.stepCount())));
}

} // namespace carom

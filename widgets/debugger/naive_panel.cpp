#include "widgets/debugger/naive_panel.h"

#include "widgets/canvas/paths.h"
#include "widgets/style/controls.h"

#include <QAction>

namespace carom {
namespace {

/// Steps in a second, from the finest to the coarsest.
constexpr std::array rates{1000, 480, 240, 120, 90, 60, 45, 30, 20, 15, 10, 7, 5, 3, 2, 1};
constexpr int usualRate = 5;

} // namespace

NaivePanel::NaivePanel(Workbench& workbench)
    : m_workbench(workbench), m_stepText(plainLabel()),
      m_noApproachCheck(new QCheckBox(tr("Reflect at every overlap, with no check for approach"))),
      m_faceNormals(new QCheckBox(tr("Use the face’s normal at a corner"))),
      m_goThere(makeAction(this, "goToParting", tr("Go there"), {}, [this] {
          m_workbench.playback().seek(Moment::at(m_workbench.comparison()->partings.back().time));
      })) {

    m_noApproachCheck->setObjectName("noApproachCheck");
    m_faceNormals->setObjectName("faceNormals");
    setNames(m_step, "naiveStep", tr("Length of a step"));
    m_step->setRange(0, rates.size() - 1);
    m_step->setPageStep(1);
    m_step->setValue(usualRate);
    m_stepText->setFixedWidth(110);
    m_finding->setObjectName("finding");
    m_finding->setTextFormat(Qt::RichText);
    m_finding->setWordWrap(true);
    m_finding->setStyleSheet("background: palette(alternate-base); border-radius: 6px; padding: 9px;");

    QLabel* about =
        paragraph(tr("Most first games do this at a fixed step: move each ball, test it for overlap, and "
                     "reflect its velocity. Here that code runs your scene beside the exact simulation."));
    setLayout(columnOf({plainLabel(tr("The naive simulator"), Tone::Heading), about,
                        rowOf({m_stepText, Slot(m_step, 1)}), plainLabel(tr("The usual mistakes"), Tone::Quiet),
                        m_noApproachCheck, m_faceNormals, m_finding, m_goThere, Slot::spare()},
                       10, QMargins(16, 12, 14, 10)));

    for (QCheckBox* box : {m_noApproachCheck, m_faceNormals}) {
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::toggled, this, &NaivePanel::apply);
    }
    connect(m_step, &QSlider::valueChanged, this, &NaivePanel::apply);
    connect(&workbench.document(), &Document::edited, this, &NaivePanel::report);
    apply();
}

void NaivePanel::showEvent(QShowEvent* /*event*/) {
    apply();
}

void NaivePanel::hideEvent(QHideEvent* /*event*/) {
    m_workbench.setOption(&Options::naive, std::nullopt);
}

void NaivePanel::apply() {
    const int rate = rates.at(static_cast<std::size_t>(m_step->value()));
    m_stepText->setText(rate == 1 ? tr("Step: 1 s") : tr("Step: 1/%1 s").arg(rate));
    const NaiveRules rules{1.0 / rate, !m_noApproachCheck->isChecked(), m_faceNormals->isChecked()};
    m_workbench.setOption(&Options::naive, isVisible() ? std::optional(rules) : std::nullopt);
    report();
}

QString NaivePanel::describe(const Parting& parting) const {
    const auto name = [&](std::size_t body) { return qt(m_workbench.document().shapes()[body].id); };
    const QString ball = name(parting.ball);
    const QString other = name(parting.other.value_or(parting.ball));
    const QString story =
        parting.kind
            ? GameReport::story(*parting.kind, ball, other, parting.amount) + ' ' +
                  GameReport::advice(*parting.kind)
            : tr("No one step was badly wrong, but small errors have added up: %1 is %2 from where it should be.")
                  .arg(ball, numberText(parting.amount, 3));
    return "<b>" + tr("%1 at %2 s.").arg(nameOf(parting), numberText(parting.time)) + "</b> " +
           story.toHtmlEscaped();
}

void NaivePanel::report() {
    if (!isVisible()) return;
    const Comparison* comparison = m_workbench.comparison();
    m_finding->setVisible(comparison != nullptr);
    m_goThere->setEnabled(comparison && !comparison->partings.empty());
    if (!comparison) return;
    QStringList paragraphs;
    for (const Parting& parting : comparison->partings) paragraphs << describe(parting);
    if (m_workbench.playback().balls().empty())
        paragraphs << tr("Add a ball to compare the two.");
    else if (comparison->duration == 0)
        paragraphs << tr("This scene is too large for a simulator that tests everything against everything.");
    else if (paragraphs.isEmpty())
        paragraphs
            << tr("The two stay together for the %1 s that were compared.").arg(numberText(comparison->duration));
    else
        paragraphs << tr("The first %1 s were compared.").arg(numberText(comparison->duration));
    m_finding->setText(paragraphs.join("<br><br>"));
}

} // namespace carom

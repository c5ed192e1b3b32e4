#include "widgets/code/code_results.h"

#include "core/reports/audit_report.h"
#include "widgets/style/controls.h"
#include "widgets/style/theme.h"

namespace carom {

CodeResults::CodeResults(Workbench& workbench)
    : m_workbench(workbench), m_call(paragraph()), m_summary(paragraph({}, Tone::Plain)) {
    m_verdict->setObjectName("codeVerdict");
    m_verdict->setTextFormat(Qt::RichText);
    m_verdict->setWordWrap(true);
    m_call->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_placePair = buttonFor(makeAction(this, "placePair", tr("Place such a pair"), {}, [this] {
        m_workbench.showCase(sampleCase(m_workbench.document().exercise().code.purpose()));
    }));
    m_offerButtons = paneOf(rowOf(
        {makeAction(this, "takeOffer", tr("I meant that"), {},
                    [this] { Q_EMIT offerTaken(Offer(*m_audit.offer)); }),
         makeAction(this, "refuseOffer", tr("Show the failures"), {}, [this] { listFindings(); }), Slot::spare(1)},
        5, QMargins()));
    setNames(m_printed, "printed", tr("What the code prints"));
    m_printed->setReadOnly(true);
    m_summary->setObjectName("auditSummary");
    setNames(m_list, "findings", tr("Kinds of failure"));
    m_list->setWordWrap(true);
    m_list->setAlternatingRowColors(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    for (QWidget* box : QWidgetList{m_printed, m_list}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        box->setMinimumHeight(40);
    }

    setLayout(columnOf({m_verdict, m_call, Slot(m_placePair, 0, Qt::AlignLeft), Slot(m_printed, 100), m_summary,
                        m_offerButtons, Slot(m_list, 200), Slot::spare(1)},
                       4, QMargins(8, 0, 0, 0)));
    setMinimumWidth(200);

    connect(&workbench.trial(), &Trial::changed, this, &CodeResults::refresh);
    connect(m_list, &QListWidget::currentRowChanged, this, &CodeResults::open);
    connect(m_list, &QListWidget::itemActivated, this, [this] { open(m_list->currentRow()); });
    clearAudit();
    refresh();
}

QString CodeResults::verdictText() const {
    const Trial& trial = m_workbench.trial();
    const Theme& theme = Theme::current();
    const auto strong = [](const QString& text, const QColor& color) {
        return QString("<b style='color:%1'>%2</b> ").arg(color.name(), text.toHtmlEscaped());
    };

    if (trial.trouble())
        return strong(tr("No verdict."), theme.red) + AuditReport::trouble(*trial.trouble()).toHtmlEscaped();
    if (!trial.started()) return tr("Nothing runs until you press Run. Then your verdict shows here as you drag.");
    if (!trial.currentCase())
        return trial.code().purpose().takesMove()
                   ? tr("It needs two shapes that are apart, and a move for the second.")
                   : tr("Select two shapes of the kinds that the function takes.");
    if (!trial.verdict()) return tr("Running…");

    const auto& [numbers, truth, answer] = *trial.verdict();
    const auto word = [](const Answer& given) {
        return !std::holds_alternative<bool>(given) ? AuditReport::answer(given)
               : std::get<bool>(given)              ? tr("hit")
                                                    : tr("miss");
    };
    const QString both = tr("Yours: <b>%1</b>. Carom: <b>%2</b>.").arg(word(answer), word(truth.answer));
    if (agrees(trial.code().purpose(), numbers, truth, answer))
        return strong(tr("They agree."), theme.green) + both;
    return (truth.borderline ? strong(tr("Too close to call."), theme.amber)
                             : strong(tr("They differ."), theme.red)) +
           both;
}

void CodeResults::refresh() {
    const Trial& trial = m_workbench.trial();
    m_verdict->setText(verdictText());
    m_call->setText(trial.verdict() ? AuditReport::call(trial.code(), trial.verdict()->numbers).left(400)
                                    : QString());
    m_call->setVisible(trial.verdict().has_value());
    m_placePair->setVisible(trial.running() && !trial.currentCase());
    if (const QString printed = trial.printed().join('\n'); printed != m_printed->toPlainText())
        m_printed->setPlainText(printed);
    m_printed->setVisible(!trial.printed().isEmpty());
}

void CodeResults::clearAudit() {
    m_audit = {};
    m_list->clear();
    for (QWidget* part : QWidgetList{m_list, m_summary, m_offerButtons}) part->hide();
}

void CodeResults::showAudit(const CodeAudit& audit) {
    clearAudit();
    m_audit = audit;
    m_summary->show();
    // A task says which convention is wanted.
    if (!audit.offer || m_workbench.document().locks().function) return listFindings();
    m_summary->setText(AuditReport::offer(*audit.offer));
    m_offerButtons->show();
}

void CodeResults::listFindings() {
    Code code = m_workbench.document().exercise().code;
    const Calling& calling = m_audit.calling;
    code.call = calling.call;
    const bool isPlain = (calling.read.empty() || m_workbench.document().locks().function) &&
                         calling.unknown.empty() && (!calling.mismatch || m_audit.wrong == 0);
    m_summary->setText(AuditReport::summary(m_audit) +
                       (isPlain ? QString() : ' ' + AuditReport::calling(code, calling)));
    m_offerButtons->hide();
    for (const Finding& finding : m_audit.findings) {
        auto* item = new QListWidgetItem(
            tr("%2 (Cases: %L1)").arg(finding.count).arg(AuditReport::finding(code, finding)), m_list);
        item->setToolTip("<p>" + AuditReport::example(code, finding.example).toHtmlEscaped());
    }
    m_list->setVisible(!m_audit.findings.empty());
    m_list->setCurrentRow(0);
}

void CodeResults::open(int row) {
    if (row < 0 || std::cmp_greater_equal(row, m_audit.findings.size())) return;
    const Finding& finding = m_audit.findings[static_cast<std::size_t>(row)];
    if (finding.trouble) Q_EMIT lineWanted(finding.trouble->line);
    m_workbench.showCase(finding.example);
}

} // namespace carom

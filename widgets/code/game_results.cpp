#include "widgets/code/game_results.h"

#include "core/lesson/code_helpers.h"
#include "widgets/style/controls.h"
#include "widgets/style/progress.h"
#include "widgets/style/theme.h"

#include <QAction>

#include <set>

namespace carom {
namespace {

constexpr int mostRowsInView = 3;
/// A turn shows a frame after the line that made it, and a bounce may take two.
constexpr Frame framesBeforeFault = 2;

/// As tall as its first few rows, in whatever type they are set.
class FaultList : public QListWidget {
public:
    QSize sizeHint() const override {
        return {0, std::min(count(), mostRowsInView) * sizeHintForRow(0) + 2 * frameWidth()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

bool isSameFault(const GameFault& a, const GameFault& b) {
    return a.frame == b.frame && a.kind == b.kind && a.ball == b.ball && a.other == b.other;
}

} // namespace

GameResults::GameResults(Workbench& workbench, CodeEditor& editor)
    : m_workbench(workbench), m_player(workbench.game()), m_editor(editor), m_summary(paragraph({}, Tone::Plain)),
      m_list(new FaultList) {
    m_summary->setObjectName("gameSummary");
    setNames(m_list, "faults", tr("Faults"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setNames(m_detail, "faultDetail", tr("About the fault"));
    m_detail->setOpenLinks(false);
    m_detail->setFrameShape(QFrame::NoFrame);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QAction* save = makeAction(this, "saveFault", tr("Save as an exercise"), {}, [this] {
        const YAxis yAxis = m_player.showsSketch() ? YAxis::Down : m_workbench.document().settings().yAxis;
        Q_EMIT exerciseWanted(m_player.report().exercise(*m_player.chosen(), yAxis));
    });
    m_mean = makeAction(this, "meanFault", tr("My game means this"), {}, [this] {
        m_player.setMeant(m_player.chosen()->kind, m_player.chosen()->excuse != Excuse::SwitchedOff);
    });
    m_buttons = paneOf(rowOf({save, m_mean, Slot::spare(1)}, 5, QMargins()));
    setLayout(columnOf({m_summary, m_list, Slot(m_detail, 1), m_buttons}, 4, QMargins(8, 0, 0, 0)));

    const auto chooseRow = [this](int row) {
        if (row >= 0) m_player.choose(m_listed.at(static_cast<std::size_t>(row)));
    };
    connect(m_list, &QListWidget::currentRowChanged, this, chooseRow);
    connect(m_list, &QListWidget::itemActivated, this, [=, this] { chooseRow(m_list->currentRow()); });
    connect(m_detail, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& line) { m_editor.goToLine(line.fragment().toInt()); });
    connect(&m_player, &GamePlayer::judged, this, &GameResults::showVerdict);
    connect(&workbench.document(), &Document::codeChanged, this, [this] { m_summary->setText(summary()); });
    connect(&m_player, &GamePlayer::chosenChanged, this, [this] {
        m_steps.clear();
        m_workbench.stepper().clear();
        m_editor.annotate({}, 0);
        showChosen();
    });
    // Queued, as it may show its progress, and the player is then no longer in the middle of anything.
    connect(&m_player, &GamePlayer::chosenChanged, this, &GameResults::findLines, Qt::QueuedConnection);
    showVerdict();
}

QString GameResults::summary() const {
    if (!m_player.started())
        return m_workbench.document().exercise().code.kind == Code::Kind::Log
                   ? tr("Paste the ball’s x and y, a line for each frame. Draw or import the walls, add a ball of "
                        "the right radius, and press Run.")
                   : tr("Nothing runs until you press Run. Carom then records 600 frames, and judges every "
                        "bounce.");
    if (!m_player.problem().isEmpty()) return m_player.problem();
    return m_player.verdict().standings.empty() && m_player.busy() ? tr("Running…") : m_player.report().summary();
}

void GameResults::showVerdict() {
    const GameVerdict& verdict = m_player.verdict();
    const QSignalBlocker quiet(m_list);
    m_summary->setText(summary());
    m_listed = verdict.faults;
    m_listed.insert(m_listed.end(), verdict.notes.begin(), verdict.notes.end());
    m_list->clear();
    for (const GameFault& fault : m_listed) {
        const QString name = GameReport::nameOf(fault.kind);
        auto* item = new QListWidgetItem(
            (fault.excuse ? tr("Frame %L1: %2, but excused") : tr("Frame %L1: %2")).arg(fault.frame).arg(name),
            m_list);
        if (fault.excuse) item->setForeground(Theme::current().quietInk);
    }
    m_list->setVisible(!m_listed.empty());
    m_list->updateGeometry();
    if (m_player.started() || m_workbench.document().exercise().code.kind != Code::Kind::Function)
        m_editor.markError(m_player.trouble() ? m_player.trouble()->line : 0);
    showChosen();
}

void GameResults::showChosen() {
    const std::optional<GameFault>& fault = m_player.chosen();
    const QSignalBlocker quiet(m_list);
    const auto row =
        fault ? std::ranges::find_if(m_listed, [&](const GameFault& one) { return isSameFault(one, *fault); })
              : m_listed.end();
    m_list->setCurrentRow(row == m_listed.end() ? -1 : static_cast<int>(row - m_listed.begin()));
    m_buttons->setVisible(m_player.exact() && !m_workbench.document().locks().function);
    QString html;
    if (fault) {
        m_mean->setEnabled(!fault->excuse || fault->excuse == Excuse::SwitchedOff);
        m_mean->setText(fault->excuse == Excuse::SwitchedOff ? tr("Count it again") : tr("My game means this"));
        html = "<b>" + m_player.report().text(*fault).toHtmlEscaped() + "</b> " + linesText();
        if (fault->ball) html += "<br>" + m_player.report().advice(*fault).toHtmlEscaped();
    }
    if (const QStringList remarks = m_player.remarks(); !remarks.isEmpty())
        html += QString("<p style='color:%1; white-space:pre-wrap'>%2</p>")
                    .arg(Theme::current().quietInk.name(), remarks.join('\n').toHtmlEscaped());
    m_detail->setHtml(html);
}

QString GameResults::linesText() const {
    const auto linksTo = [&](CodeStep::Changes what) {
        std::set<int> lines;
        for (const CodeStep& step : m_steps)
            if (step.changes == what) lines.insert(step.line);
        QStringList links;
        for (const int line : lines)
            links << QString("<a href='#%1'>%2</a>").arg(QString::number(line), tr("line %1").arg(line));
        return links.join(", ");
    };
    const QString position = linksTo(CodeStep::Changes::Position);
    const QString velocity = linksTo(CodeStep::Changes::Velocity);
    if (position.isEmpty()) return {};
    return velocity.isEmpty()
               ? tr("Its position was changed at %1, and its velocity nowhere.").arg(position)
               : tr("Its position was changed at %1, and its velocity at %2.").arg(position, velocity);
}

std::vector<CodeStep> GameResults::stepsOf(Frame first, Frame last, std::optional<std::size_t> ball) {
    const auto disc = ball ? m_player.game().actors[*ball].discAt(last) : std::nullopt;
    std::vector inputs(m_player.inputs().begin(), m_player.inputs().end());
    inputs.resize(last);
    const std::string source = m_workbench.document().exercise().code.source;
    std::vector<CodeStep> steps;
    withProgress(*this, tr("Running it again, line by line…"), [&](const Meter& meter) {
        steps = stepsOfSketch(source, inputs, first, disc ? std::optional(disc->center) : std::nullopt, meter);
    });
    return steps;
}

void GameResults::findLines() {
    const std::optional<GameFault> fault = m_player.chosen();
    if (fault && m_player.trouble() && !fault->ball && !m_editor.hasFocus())
        m_editor.goToLine(m_player.trouble()->line);
    if (!fault || !fault->ball || !m_player.showsSketch() || m_player.busy() || !m_steps.empty() || isWorking())
        return;
    std::vector<CodeStep> steps =
        stepsOf(std::max(fault->frame, framesBeforeFault + 1) - framesBeforeFault, fault->frame, fault->ball);
    if (!m_player.chosen() || !isSameFault(*m_player.chosen(), *fault)) return;
    m_steps = std::move(steps);
    // A lesson's helpers have been audited, and are not where the fault is.
    const auto ownLines =
        1 + std::ranges::count(withoutHelpers(m_workbench.document().exercise().code.source), '\n');
    for (CodeStep& step : m_steps)
        if (step.line > ownLines) step.changes = CodeStep::Changes::Nothing;
    std::map<int, CodeEditor::Annotation> annotations;
    int shown = 0;
    for (const CodeStep& step : m_steps) {
        const bool turns = step.changes == CodeStep::Changes::Velocity;
        if (step.changes == CodeStep::Changes::Nothing || (!turns && annotations.contains(step.line))) continue;
        annotations[step.line] = {turns ? tr("← velocity") : tr("← position"),
                                  turns ? Theme::current().red : Theme::current().blue};
        if (turns || shown == 0) shown = step.line;
    }
    m_editor.annotate(std::move(annotations), 0);
    if (!m_editor.hasFocus()) m_editor.goToLine(shown);
    showChosen();
}

void GameResults::stepThrough() {
    m_player.play(Direction::Paused);
    const std::optional<GameFault> fault = m_player.chosen();
    const bool isAtFault = fault && std::min(fault->frame, m_player.game().frames) == m_player.frame();
    const Frame frame = isAtFault ? fault->frame : std::max<Frame>(m_player.frame(), 1);
    const std::vector<CodeStep> steps = isAtFault && !m_steps.empty() ? m_steps : stepsOf(frame, frame, {});
    const std::optional<Derivation>& derivation = m_workbench.explanation().content().derivation;
    const Vec2 origin = m_player.exact() ? m_player.exact()->frames.front() : m_player.game().canvas.center();
    m_workbench.stepper().show(steps, derivation ? &*derivation : nullptr, false, origin);
}

} // namespace carom

#include "widgets/code/code_panel.h"

#include "core/files/bytes.h"
#include "core/import/log_reader.h"
#include "core/sandbox/language.h"
#include "widgets/code/step_bar.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/progress.h"

#include <QAction>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>

namespace carom {
namespace {

/// Whether an edit pasted a new text, or cleared the old one, as against one that left most of its start and end.
bool startsAfresh(const QString& before, const QString& after) {
    const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto end =
        std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1 - before.rbegin();
    constexpr qsizetype aFewWords = 20;
    const auto kept = start + end;
    return std::max(before.size(), after.size()) - kept >= aFewWords &&
           2 * kept <= std::max(after.size(), aFewWords);
}

} // namespace

CodePanel::CodePanel(Workbench& workbench)
    : m_workbench(workbench), m_document(workbench.document()), m_choices(new FunctionChoices(m_document, this)),
      m_results(new CodeResults(workbench)), m_gameResults(new GameResults(workbench, *m_editor)) {
    setObjectName("codePanel");
    auto* split = new QSplitter;
    split->addWidget(
        paneOf(columnOf({Slot(m_editor, 1), new StepBar(workbench.stepper(), *m_editor)}, 4, QMargins())));
    split->addWidget(paneOf(columnOf({m_results, m_gameResults}, 0, QMargins())));
    results()->setObjectName("codeResults");
    split->setChildrenCollapsible(false);
    split->setHandleWidth(1);
    split->setSizes({500, 350});
    setLayout(columnOf({makeHeader(), Slot(split, 1), m_choices->footer()}, 4, QMargins(10, 6, 10, 4)));
    setFocusProxy(m_editor);

    Trial& trial = workbench.trial();
    connect(m_editor, &QPlainTextEdit::textChanged, this, &CodePanel::takeEdit);
    connect(m_editor, &CodeEditor::filesDropped, this, &CodePanel::filesDropped);
    connect(m_results, &CodeResults::lineWanted, m_editor, &CodeEditor::goToLine);
    connect(m_results, &CodeResults::offerTaken, this, [this](const Offer& offer) {
        m_document.setCode(offer.appliedTo(code()));
        findCounterexample();
    });
    connect(m_gameResults, &GameResults::exerciseWanted, this, &CodePanel::exerciseWanted);
    connect(m_choices, &FunctionChoices::chosen, m_results, &CodeResults::clearAudit);
    connect(&m_document, &Document::replaced, this, &CodePanel::showCode);
    connect(&m_document, &Document::codeChanged, this, &CodePanel::showState);
    connect(&workbench, &Workbench::stagingChanged, this, &CodePanel::showState);
    connect(&workbench.game(), &GamePlayer::judged, this, &CodePanel::showState);
    connect(&trial, &Trial::changed, this, [this, &trial] {
        const int line = trial.trouble() ? trial.trouble()->line : 0;
        if (line != m_editor->errorLine() && !m_editor->hasFocus()) m_editor->goToLine(line);
        m_editor->markError(line);
        m_choices->showCall(trial.running() ? trial.running()->call : std::string());
        showState();
    });
    showCode();
}

QLayout* CodePanel::makeHeader() {
    setNames(m_kind, "codeKind", tr("What it is"));
    m_kind->addItems({tr("Function"), tr("p5.js sketch"), tr("Log of a game")});
    connect(m_kind, &QComboBox::activated, this, [this](int item) {
        Code changed = code();
        changed.kind = static_cast<Code::Kind>(item);
        stop();
        m_document.setCode(changed.kind == Code::Kind::Function ? m_choices->withLikelyFunction(changed) : changed);
    });
    m_run = makeAction(this, "runCode", tr("&Run or Stop"), Qt::Key_F5, [this] { isRunning() ? stop() : run(); });
    m_step = makeAction(this, "stepCode", tr("&Step Through"), Qt::Key_F8, [this] { stepThrough(); });
    m_step->setIconText(tr("Step"));
    m_find = makeAction(this, "findCounterexample", tr("&Find a Counterexample"), Qt::Key_F7,
                        [this] { findCounterexample(); });
    m_find->setIconText(tr("Find a counterexample"));
    m_playMyself = makeAction(this, "playMyself", tr("&Play It Myself"), Qt::SHIFT | Qt::Key_F5, [this] {
        show();
        m_workbench.game().takeOver();
    });
    m_playMyself->setIconText(tr("Play it myself from here"));
    addActions({m_run, m_step, m_find, m_playMyself});
    QBoxLayout* row = rowOf({m_kind, Slot(m_choices->header(), 3), Slot::spare(1)}, 5);
    for (QAction* action : actions()) {
        QToolButton* button = buttonFor(action);
        row->addWidget(button);
        connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
    }
    return row;
}

void CodePanel::hideEvent(QHideEvent* /*event*/) {
    if (!isHidden()) return;
    stop();
    Q_EMIT visibilityChanged();
}

void CodePanel::showCode() {
    const QScopedValueRollback quiet(m_isShowingCode, true);
    showState();
    m_editor->setPlainText(qt(code().source));
    m_shown = m_editor->toPlainText();
    m_results->clearAudit();
}

void CodePanel::takeEdit() {
    if (m_isShowingCode) return;
    // Highlighting counts as a change to Qt, and must not count as one here.
    const QString source = m_editor->toPlainText();
    const QString before = std::exchange(m_shown, source);
    if (before == source) return;
    Code edited = code();
    edited.source = source.toStdString();
    if (!m_document.locks().function) {
        const bool isNew = startsAfresh(before, source);
        if (isNew) edited.rules = {};
        // Typing overrules the user's choice only as the text turns into another kind, and never ends a run.
        if (isNew || (!isRunning() && kindOf(before) != kindOf(source))) edited.kind = kindOf(source);
    }
    if (edited.kind == Code::Kind::Function) edited = m_choices->withLikelyFunction(std::move(edited));
    if (edited.kind != code().kind) stop();
    if (edited.function != code().function) m_results->clearAudit();
    m_workbench.stepper().clear();
    m_editor->annotate({}, 0);
    m_document.setCode(std::move(edited));
}

void CodePanel::open(const QStringList& paths) {
    const QString source = qt(SketchFiles(paths).source());
    stop();
    show();
    if (!m_document.locks().function) {
        Code opened = code();
        opened.kind = isLogName(paths[0]) ? Code::Kind::Log : kindOf(source);
        m_document.setCode(std::move(opened));
    }
    replaceCode(source);
}

void CodePanel::replaceCode(const QString& source) {
    m_editor->selectAll();
    m_editor->insertPlainText(source);
    m_editor->goToLine(1);
}

void CodePanel::showState() {
    const Code::Kind kind = code().kind;
    const bool isFunction = kind == Code::Kind::Function;
    m_kind->setCurrentIndex(static_cast<int>(kind));
    m_kind->setVisible(!m_document.locks().function);
    for (QWidget* part : QWidgetList{m_choices->header(), m_choices->footer(), m_results})
        part->setVisible(isFunction);
    m_gameResults->setVisible(!isFunction);
    m_editor->setHighlighted(kind != Code::Kind::Log);
    m_run->setIconText(isRunning() ? tr("Stop") : tr("Run"));
    m_run->setIcon(icon(isRunning() ? "pause" : "play"));
    m_step->setVisible(kind != Code::Kind::Log);
    m_find->setVisible(isFunction);
    m_playMyself->setVisible(kind == Code::Kind::Sketch);
    // The verdict would give away a task's answer.
    for (QAction* action : actions()) action->setEnabled(!m_workbench.staging().mostSteps);
}

void CodePanel::stop() {
    m_workbench.trial().stop();
    m_workbench.game().stop();
    m_workbench.stepper().clear();
}

bool CodePanel::mayRunFunction() {
    Trial& trial = m_workbench.trial();
    // Answers to a task are marked on the teacher's machine, and so only ever in the sandbox.
    if (m_document.locks().function || trial.codeToRun().python || otherLanguageOf(code().source) != pythonName)
        return true;
    QMessageBox box(
        QMessageBox::Warning, tr("Run Python"),
        tr("Python has no sandbox. This code will be run by your own Python, and can do all that you can: read, "
           "change and delete your files, and use the network. Run it only if you trust it."),
        QMessageBox::Cancel, this);
    const QPushButton* accept = box.addButton(tr("&Run It"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == accept) trial.allowPython();
    return box.clickedButton() == accept;
}

void CodePanel::run() {
    show();
    if (code().kind != Code::Kind::Function)
        m_workbench.game().start();
    else if (mayRunFunction())
        m_workbench.trial().start();
}

void CodePanel::stepThrough() {
    show();
    if (code().kind == Code::Kind::Sketch) {
        if (!m_workbench.game().started()) return run();
        return m_gameResults->stepThrough();
    }
    if (!mayRunFunction()) return;
    Trial& trial = m_workbench.trial();
    if (!trial.currentCase()) m_workbench.showCase(sampleCase(code().purpose()));
    const std::optional<Case> numbers = trial.currentCase();
    if (!numbers) return;
    Sandbox sandbox(trial.codeToRun(), true);
    const bool finished = withProgress(*this, tr("Running it line by line…"), [&](const Meter& meter) {
        if (!sandbox.wait([&] { meter.at(0); }).answers.empty()) return;
        sandbox.stepThrough(*numbers);
        sandbox.wait([&] { meter.at(0.5); });
    });
    if (!finished) return;
    if (!trial.started()) trial.start();
    const Sandbox::Reply& reply = sandbox.wait();
    const std::optional<Derivation>& derivation = m_workbench.shown().content().derivation;
    // A function such as `dot` has its two points for vectors, of which the pair's derivation says nothing.
    const bool ofVectors =
        !code().equals.empty() && code().signature == Signature{Argument::Point, Argument::Point};
    m_workbench.stepper().show(reply.steps, derivation && !ofVectors ? &*derivation : nullptr,
                               !isAcceptable(code().purpose(), *numbers, reply.answers.at(0)),
                               ofVectors ? Vec2{} : Vec2{(*numbers)[0][0], (*numbers)[0][1]});
}

std::optional<bool> CodePanel::findCounterexample() {
    show();
    if (!mayRunFunction()) return std::nullopt;
    m_results->clearAudit();
    const Code audited = m_workbench.trial().codeToRun();
    std::variant<CodeAudit, Trouble> result;
    stop();
    if (!withProgress(*this, tr("Trying the function…"),
                      [&](const Meter& meter) { result = auditCode(audited, {}, meter); }))
        return std::nullopt;
    if (const auto* trouble = std::get_if<Trouble>(&result)) {
        m_workbench.trial().showTrouble(*trouble);
        return std::nullopt;
    }
    m_results->showAudit(std::get<CodeAudit>(result));
    run();
    return passes(result);
}

} // namespace carom

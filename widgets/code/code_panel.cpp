#include "widgets/code/code_panel.h"

#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/progress.h"

#include <QAction>
#include <QSplitter>

namespace carom {

CodePanel::CodePanel(Workbench& workbench)
    : m_workbench(workbench), m_document(workbench.document()), m_results(new CodeResults(workbench)),
      m_parameters(plainLabel({}, Tone::Quiet)) {
    setObjectName("codePanel");
    m_parameters->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_parameters->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* split = new QSplitter;
    split->addWidget(m_editor);
    split->addWidget(m_results);
    split->setChildrenCollapsible(false);
    split->setHandleWidth(1);
    split->setSizes({520, 330});
    setLayout(columnOf({makeHeader(), Slot(split, 1), m_parameters}, 4, QMargins(10, 6, 10, 4)));

    Trial& trial = workbench.trial();
    connect(m_editor, &QPlainTextEdit::textChanged, this, &CodePanel::takeEdit);
    connect(m_results, &CodeResults::lineWanted, m_editor, &CodeEditor::goToLine);
    connect(&m_document, &Document::replaced, this, &CodePanel::showCode);
    connect(&m_document, &Document::codeChanged, this, &CodePanel::showChoices);
    connect(&workbench, &Workbench::stagingChanged, this, &CodePanel::showChoices);
    connect(&trial, &Trial::changed, this, [this, &trial] {
        const int line = trial.trouble() ? trial.trouble()->line : 0;
        if (line != m_editor->errorLine() && !m_editor->hasFocus()) m_editor->goToLine(line);
        m_editor->markError(line);
        m_run->setIconText(trial.started() ? tr("Stop") : tr("Run"));
        m_run->setIcon(icon(trial.started() ? "pause" : "play"));
    });
    showCode();
}

QLayout* CodePanel::makeHeader() {

    setNames(m_function, "function", tr("Function"));
    m_function->setPlaceholderText(tr("Function"));
    m_function->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_function->setMinimumContentsLength(9);
    connect(m_function, &QComboBox::textActivated, this,
            [this](const QString& name) { chooseFunction(m_document.exercise().code, name); });
    QBoxLayout* row = rowOf({Slot(m_function, 1), plainLabel(tr("takes"), Tone::Quiet)}, 5);
    for (std::size_t i = 0; i < m_arguments.size(); ++i) {
        QComboBox* box = m_arguments[i];
        setNames(box, QString("argument%1").arg(i + 1), i == 0 ? tr("First shape") : tr("Second shape"));
        box->addItems({tr("Point"), tr("Segment"), tr("Circle"), tr("Rectangle"), tr("Triangle"), tr("Polygon")});
        connect(box, &QComboBox::activated, this, [this, i](int item) {
            Code code = m_document.exercise().code;
            code.signature.at(i) = static_cast<Argument>(item);
            m_results->clearAudit();
            m_document.setCode(std::move(code));
        });
        row->addWidget(box);
    }
    row->addStretch(1);

    m_run = makeAction(this, "runCode", tr("&Run or Stop"), Qt::Key_F5,
                       [this] { m_workbench.trial().started() ? m_workbench.trial().stop() : run(); });
    m_run->setIconText(tr("Run"));
    m_run->setIcon(icon("play"));
    setFocusProxy(m_editor);
    QAction* find = makeAction(this, "findCounterexample", tr("&Find a Counterexample"), Qt::Key_F7,
                               [this] { findCounterexample(); });
    find->setIconText(tr("Find a counterexample"));
    addActions({m_run, find});
    for (QAction* action : actions()) row->addWidget(buttonFor(action));
    return row;
}

void CodePanel::hideEvent(QHideEvent* /*event*/) {
    if (!isHidden()) return;
    m_workbench.trial().stop();
    Q_EMIT visibilityChanged();
}

void CodePanel::showCode() {
    const QSignalBlocker quiet(m_editor);
    m_editor->setPlainText(qt(m_document.exercise().code.source));
    m_shown = m_editor->toPlainText();
    m_results->clearAudit();
    showChoices();
}

void CodePanel::takeEdit() {
    // Highlighting counts as a change to Qt, and must not count as one here.
    const QString source = m_editor->toPlainText();
    if (std::exchange(m_shown, source) == source) return;
    Code code = m_document.exercise().code;
    code.source = source.toStdString();
    const QStringList names = functionsIn(source);
    if (m_document.locks().function || names.isEmpty() || names.contains(qt(code.function)))
        return m_document.setCode(std::move(code));
    const auto likely = std::ranges::find_if(
        names, [](const QString& name) { return signatureFromName(name.toStdString()).has_value(); });
    chooseFunction(std::move(code), likely != names.end() ? *likely : names.front());
}

void CodePanel::chooseFunction(Code code, const QString& name) {
    code.function = name.toStdString();
    code.signature = signatureFromName(code.function).value_or(code.signature);
    m_results->clearAudit();
    m_document.setCode(std::move(code));
}

void CodePanel::showChoices() {
    const Code& code = m_document.exercise().code;
    const QString function = qt(code.function);
    QStringList names = functionsIn(m_shown);
    if (!function.isEmpty() && !names.contains(function)) names << function;
    m_function->clear();
    m_function->addItems(names);
    m_function->setCurrentIndex(static_cast<int>(names.indexOf(function)));
    for (std::size_t i = 0; i < m_arguments.size(); ++i)
        m_arguments[i]->setCurrentIndex(static_cast<int>(code.signature.at(i)));
    for (QComboBox* box : {m_function, m_arguments[0], m_arguments[1]})
        box->setEnabled(!m_document.locks().function);
    // The verdict would give away a task's answer.
    for (QAction* action : actions()) action->setEnabled(!m_workbench.staging().mostSteps);

    QStringList parameters;
    for (const std::string& name : parameterNames(code.signature)) parameters << qt(name);
    const QString call = (function.isEmpty() ? "f" : function) + '(' + parameters.join(", ") + ')';
    m_parameters->setText((std::ranges::count(code.signature, Argument::Polygon) > 0
                               ? tr("Called as %1, with arrays of {x, y}. Touching and lying inside are hits.")
                               : tr("Called as %1. Touching and lying inside are hits."))
                              .arg(call));
}

void CodePanel::run() {
    show();
    m_workbench.trial().start();
}

std::optional<bool> CodePanel::findCounterexample() {
    show();
    m_results->clearAudit();
    const Code code = m_document.exercise().code;
    std::variant<Audit, Trouble> result;
    m_workbench.trial().stop();
    if (!withProgress(*this, tr("Trying the function…"),
                      [&](const Meter& meter) { result = auditCode(code, {}, meter); }))
        return std::nullopt;
    if (const auto* trouble = std::get_if<Trouble>(&result)) {
        m_workbench.trial().showTrouble(*trouble);
        return std::nullopt;
    }
    m_results->showAudit(std::get<Audit>(result));
    run();
    return passes(result);
}

} // namespace carom

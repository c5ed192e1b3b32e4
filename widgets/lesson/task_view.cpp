#include "widgets/lesson/task_view.h"

#include "core/formula/names.h"
#include "core/reports/wording.h"
#include "widgets/style/controls.h"

#include <QAction>
#include <QKeyEvent>
#include <QRadioButton>

namespace carom {

using Kind = Task::Kind;

TaskView::TaskView(LessonTaker& taker, std::size_t index) : m_taker(taker), m_index(index) {
    setObjectName("task");
    setAttribute(Qt::WA_StyledBackground);
    QBoxLayout* layout = columnOf({new LessonText(m_file, m_task.prompt)}, 7, QMargins(12, 10, 12, 10));
    setLayout(layout);
    addInputs(*layout);
    layout->addLayout(m_hints);
    m_feedback->setObjectName("feedback");
    m_feedback->setTextFormat(Qt::RichText);
    m_feedback->setWordWrap(true);
    m_why->setObjectName("why");
    m_solution->setObjectName("solutionText");
    for (QWidget* part : QWidgetList{m_feedback, m_why, m_solution}) layout->addWidget(part);
    QBoxLayout* last = rowOf({});
    m_takeModel = addButton(*last, "takeModel", tr("Put it in the editor"),
                            [this] { Q_EMIT m_taker.codeWanted(qt(m_taker.withOwnHelpers(m_task.model))); });
    last->addStretch();
    layout->addLayout(last);

    connect(&m_file, &OpenFile::workChanged, this, &TaskView::refresh);
    connect(&m_file.workbench(), &Workbench::pointPicked, this, &TaskView::takePoint);
    refresh();
}

QLineEdit* TaskView::addField(QBoxLayout& row, const char* name, const QString& label) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    const bool usual = !m_task.tolerance && m_task.kind == Kind::Number;
    field->setPlaceholderText(usual ? tr("%1, to 3 digits").arg(label) : label);
    field->setAccessibleName(label);
    field->setToolTip(tr("A number to 3 digits, or an expression such as sqrt(2)/2"));
    field->setMinimumWidth(50);
    connect(field, &QLineEdit::returnPressed, this, &TaskView::check);
    connect(field, &QLineEdit::textEdited, this, [this] { m_clicked = false; });
    row.addWidget(field, 1);
    return field;
}

QAction* TaskView::addButton(QBoxLayout& row, const char* name, const QString& text,
                             const std::function<void()>& run) {
    QAction* action = makeAction(this, name, text, {}, run);
    QToolButton* button = buttonFor(action);
    connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
    markAsEntry(*button, !m_check);
    row.addWidget(button);
    return action;
}

void TaskView::addInputs(QBoxLayout& layout) {
    for (std::size_t i = 0; i < m_task.choices.size() && m_task.kind == Kind::Choice; ++i) {
        auto* button = new QRadioButton;
        auto* text = new LessonText(m_file, m_task.choices[i].text);
        setNames(button, QString("choice%1").arg(i + 1), text->accessibleName());
        markAsEntry(*button);
        m_choices.addButton(button, static_cast<int>(i + 1));
        connect(text, &LessonText::clicked, button, &QRadioButton::click);
        layout.addLayout(rowOf({Slot(button, 0, Qt::AlignTop), Slot(text, 1)}, 5));
    }
    QBoxLayout* row = rowOf({});
    layout.addLayout(row);
    if (m_task.kind == Kind::Number) m_fields << addField(*row, "answer", tr("Answer"));
    if (m_task.kind == Kind::Vector || m_task.kind == Kind::Point)
        m_fields << addField(*row, "answerX", tr("x")) << addField(*row, "answerY", tr("y"));
    m_check = addButton(*row, "check", tr("Check"), [this] { check(); });
    m_hint = addButton(*row, "hint", tr("Hint"), [this] { m_taker.revealHint(); });
    m_giveUp = addButton(*row, "solution", tr("Solution"), [this] { showSolution(); });
    m_restart = addButton(*row, "startAgain", tr("Start again"),
                          [this] { Q_EMIT m_taker.codeWanted(qt(m_taker.withOwnHelpers(m_task.code.source))); });
    if (m_fields.isEmpty()) row->addStretch();
}

std::optional<QString> TaskView::answer() const {
    if (m_task.kind == Kind::Choice)
        return m_choices.checkedId() > 0 ? std::optional(QString::number(m_choices.checkedId())) : std::nullopt;
    QStringList parts;
    for (const QLineEdit* field : m_fields) parts << field->text().trimmed();
    return parts.contains(QString()) ? std::nullopt : std::optional(parts.join("; "));
}

void TaskView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    isEnter&& m_task.kind == Kind::Choice ? check() : QFrame::keyPressEvent(event);
}

void TaskView::takePoint(Vec2 point) {
    if (m_taker.current() != m_index || m_fields.size() != 2) return;
    m_fields[0]->setText(exactText(point.x));
    m_fields[1]->setText(exactText(point.y));
    m_clicked = true;
    m_taker.showGuess(point);
}

void TaskView::check() {
    if (m_taker.current() != m_index) return;
    const QColor quiet = Theme::current().ink;
    const auto given = answer();
    if (m_taker.needsName())
        return say(tr("First type your name above."), tr("It decides which numbers you get."), quiet);
    if (!given && m_fields.size() == 2 && m_fields[1]->text().isEmpty() && m_fields[0]->hasFocus() &&
        !m_fields[0]->text().isEmpty())
        return m_fields[1]->setFocus();
    if (!given)
        return say(m_task.kind == Kind::Point ? tr("Click on the figure first, or type x and y.")
                                              : tr("Give an answer first."),
                   {}, quiet);
    if (m_task.kind == Kind::Code) return Q_EMIT m_taker.auditWanted();
    try {
        m_taker.submit(given->toStdString(), !m_clicked);
    } catch (const FormulaError& error) {
        say(tr("That does not count as an attempt."), Wording::sentence(error.text(), error.subject()), quiet);
    }
}

void TaskView::showSolution() {
    try {
        m_taker.showSolution();
    } catch (const FormulaError& error) {
        say(tr("The solution cannot be shown."), Wording::sentence(error.text(), error.subject()),
            Theme::current().ink);
    }
}

void TaskView::say(const QString& headline, const QString& detail, const QColor& color) {
    m_feedback->setText(QString("<b style='color:%1'>%2</b> %3")
                            .arg(color.name(), headline.toHtmlEscaped(), detail.toHtmlEscaped()));
    m_feedback->show();
    m_why->hide();
}

void TaskView::refresh() {
    const TaskStanding& standing = m_taker.standingOf(m_index);
    const bool open = m_taker.current() == m_index;
    const bool practice = m_file.lesson().isPractice();
    const bool isCode = m_task.kind == Kind::Code;
    if (m_index > m_taker.current()) return hide();
    if (parentWidget()) show();
    m_check->setVisible(open);
    // It keeps its place after the last hint, or a second click would fall on Solution.
    m_hint->setVisible(open && !m_task.hints.empty());
    m_hint->setEnabled(m_taker.hintsShown(m_index) < m_task.hints.size());
    m_giveUp->setVisible(open && practice && !m_taker.needsName() && !(isCode && standing.gaveUp) &&
                         (!m_task.isOpenEnded() || !m_task.model.empty() || !m_task.solution.empty()));
    m_restart->setVisible(isCode && open);
    m_takeModel->setVisible(isCode && open && standing.gaveUp && !m_task.model.empty());
    for (auto shown = static_cast<std::size_t>(m_hints->count()); shown < m_taker.hintsShown(m_index); ++shown)
        m_hints->addWidget(
            new LessonText(m_file, tr("*Hint %1.* ").arg(shown + 1).toStdString() + m_task.hints[shown]));
    for (int i = 0; i < m_hints->count(); ++i) m_hints->itemAt(i)->widget()->setVisible(open);
    for (QAbstractButton* button : m_choices.buttons()) button->setEnabled(open);
    for (QLineEdit* field : std::as_const(m_fields)) {
        field->setReadOnly(!open);
        field->setVisible(open || standing.marking);
        markAsEntry(*field, open);
    }
    showVerdict(standing, open);
    m_solution->setMarkdown(isCode && standing.isRight() ? m_task.solution
                            : standing.gaveUp || !open   ? solutionText()
                                                         : std::string());
    m_solution->setVisible(!m_solution->isEmpty());
}

void TaskView::showVerdict(const TaskStanding& standing, bool open) {
    const Theme& theme = Theme::current();
    m_feedback->hide();
    m_why->hide();
    const TaskWork* done = m_taker.work().find(m_task.id);
    if (!standing.marking) {
        if (standing.gaveUp)
            say(tr("Solution."),
                m_task.kind == Kind::Goal && !m_task.model.empty()
                    ? tr("The figure now shows one way. Look, then press Check.")
                    : rightAnswerText(),
                theme.ink);
        else if (done && done->doneBefore && done->attempts.empty())
            say(tr("Done."), tr("You did its like in an earlier edition of the course."), theme.green);
        return;
    }
    const Marking& marking = *standing.marking;
    const QStringList given = qt(standing.answer).split("; ");
    // While it is open, the fields may hold the next attempt already.
    for (qsizetype i = 0; i < m_fields.size(); ++i)
        if (!open || m_fields[i]->text().isEmpty()) m_fields[i]->setText(given.value(i));
    if (QAbstractButton* chosen = m_choices.button(given[0].toInt());
        chosen && (!open || !m_choices.checkedButton()))
        chosen->setChecked(true);

    const std::string reason = reasonFor(marking);
    QStringList detail;
    if (marking.right ? m_task.kind != Kind::Choice && solutionText().empty() : !open) detail << rightAnswerText();
    if (!marking.right && m_task.kind == Kind::Number && standing.answer.find_first_of("*/(") != std::string::npos)
        detail << tr("That comes to %1.").arg(valueText(marking.given));
    if (marking.slip) detail << Wording::sentence(adviceOn(*marking.slip));
    if (marking.remark && open) detail << Wording::sentence(*marking.remark);
    if (!standing.marks.empty()) detail << tr("Yours is drawn in red.");
    if (m_task.kind == Kind::Code && m_task.code.kind == Code::Kind::Function && !marking.remark &&
        !marking.mistake)
        detail << (marking.right ? tr("It passes every case.")
                                 : tr("A case that it gets wrong is on the canvas, and beside your code."));
    if (m_task.kind == Kind::Goal && !marking.right && reason.empty())
        detail << tr("Change something, and check again.");
    detail.removeAll(QString());
    say(marking.right ? (m_task.kind == Kind::Goal ? tr("Done.") : tr("Right."))
                      : (m_task.isOpenEnded() ? tr("Not yet.") : tr("Not quite.")),
        detail.join(' '), marking.right ? theme.green : theme.red);
    m_why->setMarkdown(reason, standing.consequences);
    m_why->setVisible(!reason.empty());
}

QString TaskView::rightAnswerText() const try {
    if (m_task.isOpenEnded()) return {};
    const std::optional<Marking>& marking = m_taker.standingOf(m_index).marking;
    const Value right = marking ? marking->expected : rightAnswer(m_task, m_file.quantities());
    if (m_task.kind != Kind::Choice) return tr("It is %1.").arg(valueText(right));
    const Choice& choice = m_task.choices.at(static_cast<std::size_t>(asNumber(right)) - 1);
    return tr("The answer is “%1”.").arg(LessonMarkup(qt(choice.text), m_file).toReadableText());
} catch (const FormulaError& error) {
    return Wording::sentence(error.text(), error.subject());
}

std::string TaskView::reasonFor(const Marking& marking) const {
    if (m_task.kind == Kind::Choice) {
        const double number = asNumber(marking.given);
        const bool listed = number >= 1 && number <= static_cast<double>(m_task.choices.size());
        return listed ? m_task.choices[static_cast<std::size_t>(number) - 1].why : std::string();
    }
    if (marking.right) return {};
    return marking.mistake ? m_task.mistakes[*marking.mistake].why : m_task.why;
}

std::string TaskView::solutionText() const {
    if (m_task.kind == Kind::Code)
        return m_task.solution + (m_task.model.empty() ? "" : "\n\n~~~~\n" + m_task.model + "\n~~~~");
    if (!m_task.solution.empty() || m_task.isOpenEnded() || !m_file.lesson().isPractice()) return m_task.solution;
    if (m_task.kind != Kind::Choice)
        return m_file.quantities().workingOf(canonicalName(m_task.answer)) ? "{=" + m_task.answer + '}'
                                                                           : std::string();
    try {
        const auto right = static_cast<std::size_t>(asNumber(rightAnswer(m_task, m_file.quantities())));
        return m_taker.standingOf(m_index).gaveUp ? m_task.choices[right - 1].why : std::string();
    } catch (const FormulaError&) {
        return {};
    }
}

} // namespace carom

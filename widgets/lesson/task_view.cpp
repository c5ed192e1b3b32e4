#include "widgets/lesson/task_view.h"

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
    const Page& page = m_file.page();
    const std::string letter =
        lettersParts(m_file.lesson(), page) ? "**(" + letterOfPart(page, index) + ")** " : "";
    const std::string prompt =
        taker.takesHomework() ? withoutEarlierAnswers(m_task.prompt, page, index) : m_task.prompt;
    QBoxLayout* layout = columnOf({new LessonText(m_file, letter + prompt)}, 7, QMargins(12, 10, 12, 10));
    setLayout(layout);
    addInputs(*layout);
    if (!terms().isEmpty() && !taker.isReturned()) layout->addWidget(paragraph(terms()));
    layout->addLayout(m_hints);
    m_feedback->setObjectName("feedback");
    m_why->setObjectName("why");
    m_comment->setObjectName("comment");
    m_solution->setObjectName("solutionText");
    for (QWidget* part : QWidgetList{m_feedback, m_why, m_comment, m_solution}) layout->addWidget(part);
    QBoxLayout* last = rowOf({});
    m_takeModel = addButton(*last, "takeModel", tr("Put it in the editor"),
                            [this] { Q_EMIT m_taker.codeWanted(qt(m_taker.withOwnHelpers(m_task.model))); });
    last->addStretch();
    layout->addLayout(last);

    connect(&m_file, &OpenFile::workChanged, this, &TaskView::refresh);
    connect(&m_file.workbench(), &Workbench::pointPicked, this, &TaskView::takePoint);
    const TaskStanding& standing = taker.standingOf(index);
    const TaskWork* done = taker.work().find(m_task.id);
    m_clicked = done && !done->attempts.empty() && done->attempts.back().unchecked && !done->attempts.back().typed;
    fillIn(qt(standing.answer));
    refresh();
}

/// How to answer, where that is not as usual, and what it is worth.
QString TaskView::terms() const {
    QStringList parts;
    if (m_task.precision.kind == Precision::Kind::Exact && m_task.isTyped())
        parts << tr("Exact, in the style of 2/3 or 3sqrt(5)");
    else if (m_task.isTyped() && m_task.accepts.empty() &&
             (m_task.precision != Precision{} || m_taker.takesHomework()))
        parts << Wording::precision(m_task);
    if (m_task.kind == Kind::Point && m_task.precision == Precision{} && m_file.page().view.figure)
        parts << tr("Click on the figure, or type x and y");
    if (m_task.isOpenEnded() && m_taker.takesHomework()) parts << tr("It is marked as you leave it");
    if (statesMarks(m_file.lesson(), m_file.page())) parts << Wording::marks(m_task.marks);
    return parts.join(" · ");
}

QLineEdit* TaskView::addField(QBoxLayout& row, const char* name, const QString& label) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    const bool usual = !m_task.tolerance && m_task.kind == Kind::Number && terms().isEmpty();
    field->setPlaceholderText(usual ? tr("%1, to 3 digits").arg(label) : label);
    field->setAccessibleName(label);
    field->setToolTip(tr("A number, or an expression such as sqrt(2)/2 or acos(1/3)"));
    field->setMinimumWidth(50);
    connect(field, &QLineEdit::returnPressed, this, &TaskView::check);
    connect(field, &QLineEdit::textEdited, this, [this] {
        m_clicked = false;
        keep();
    });
    field->installEventFilter(this);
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
    if (!m_fields.isEmpty() && !m_task.unit.empty())
        row->addWidget(m_unit = plainLabel(qt(plainUnit(m_task.unit))));
    connect(&m_choices, &QButtonGroup::idToggled, this, [this](int, bool on) {
        if (on) keep();
    });
    m_check = addButton(*row, "check", tr("Check"), [this] { check(); });
    m_hint = addButton(*row, "hint", tr("Hint"), [this] { m_taker.revealHint(m_index); });
    m_giveUp = addButton(*row, "solution", tr("Solution"), [this] { showSolution(); });
    m_restart = addButton(*row, "startAgain", tr("Start again"),
                          [this] { Q_EMIT m_taker.codeWanted(qt(m_taker.withOwnHelpers(m_task.code.source))); });
    if (m_fields.isEmpty()) row->addStretch();
}

QString TaskView::answer() const {
    if (m_choices.checkedId() > 0) return QString::number(m_choices.checkedId());
    QStringList parts;
    for (const QLineEdit* field : m_fields) parts << field->text().trimmed();
    return parts.join("; ");
}

bool TaskView::isComplete() const {
    const auto isBlank = [](const QLineEdit* field) { return field->text().trimmed().isEmpty(); };
    return m_task.kind == Kind::Choice
               ? m_choices.checkedId() > 0
               : std::ranges::none_of(m_fields, isBlank) || isReadable(m_task, answer().toStdString());
}

void TaskView::fillIn(const QString& given) {
    for (qsizetype i = 0; i < m_fields.size(); ++i)
        m_fields[i]->setText(i + 1 < m_fields.size() ? given.section("; ", 0, 0) : given.section("; ", i));
    const QSignalBlocker quiet(m_choices);
    if (QAbstractButton* chosen = m_choices.button(given.toInt())) chosen->setChecked(true);
}

void TaskView::keep() {
    if (!m_taker.isOpen(m_index)) return;
    m_taker.keep(m_index, answer().toStdString(), !m_clicked);
    if (m_taker.takesHomework()) showReading();
}

/// With no verdict to come, a student must still see that what they typed is read as they meant it.
void TaskView::showReading() {
    const QString given = answer();
    m_feedback->hide();
    if (m_fields.isEmpty() || QString(given).remove("; ").isEmpty()) return;
    const bool typing = std::ranges::any_of(m_fields, &QWidget::hasFocus);
    if (!isComplete()) return typing ? void() : say(tr("Give both x and y."));
    static const QRegularExpression plain(R"(^-?[\d.]+(; -?[\d.]+)?$)");
    if (!isReadable(m_task, given.toStdString()))
        showOutcome({typing ? TaskOutcome::Tone::Neutral : TaskOutcome::Tone::Wrong,
                     typing ? QString() : tr("It cannot be read."),
                     tr("Write just the value, in the style of 1.5, 2/3 or 3sqrt(5).").toStdString()});
    else if (!plain.match(given).hasMatch())
        showOutcome({.detail = tr("Read as %1").arg(qt(givenMarkdown(m_task, given.toStdString()))).toStdString()});
}

bool TaskView::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A view that is retired is of another page.
    if (signalsBlocked() || m_file.mayAuthor()) return false;
    if (event->type() == QEvent::FocusIn) m_taker.turnTo(m_index);
    if (event->type() == QEvent::FocusOut && m_taker.takesHomework()) showReading();
    return false;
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
    keep();
}

void TaskView::check() {
    if (m_taker.takesHomework()) return void(focusNextChild());
    if (m_taker.current() != m_index) return;
    if (m_fields.size() == 2 && m_fields[1]->text().isEmpty() && m_fields[0]->hasFocus() &&
        !m_fields[0]->text().isEmpty() && !isComplete())
        return m_fields[1]->setFocus();
    if (!isComplete())
        return say(m_task.kind == Kind::Point ? tr("Click on the figure first, or type x and y.")
                                              : tr("Give an answer first."));
    if (m_task.kind == Kind::Code) return Q_EMIT m_taker.auditWanted();
    try {
        m_taker.submit(answer().toStdString(), !m_clicked);
    } catch (const FormulaError& error) {
        say(tr("That does not count as an attempt."), Wording::sentence(error.text(), error.subject()));
    }
}

void TaskView::showSolution() {
    try {
        m_taker.showSolution();
    } catch (const FormulaError& error) {
        say(tr("The solution cannot be shown."), Wording::sentence(error.text(), error.subject()));
    }
}

void TaskView::say(const QString& headline, const QString& detail) {
    showOutcome({.headline = headline, .detail = literalMarkdown(detail).toStdString()});
}

void TaskView::showOutcome(const TaskOutcome& outcome) {
    const bool exact = m_task.precision.kind == Precision::Kind::Exact;
    m_feedback->setHeadline(outcome.headline, colorOf(outcome.tone));
    m_feedback->setMarkdown(outcome.detail);
    m_feedback->setVisible(!m_feedback->isEmpty());
    m_why->setMarkdown(outcome.why, m_taker.standingOf(m_index).consequences);
    m_why->setVisible(!m_why->isEmpty());
    m_solution->setMarkdown(outcome.solution, {}, exact);
    m_solution->setVisible(!m_solution->isEmpty());
}

void TaskView::refresh() {
    const TaskStanding& standing = m_taker.standingOf(m_index);
    const bool open = m_taker.isOpen(m_index);
    const bool isCode = m_task.kind == Kind::Code;
    if (!open && m_index > m_taker.current()) return hide();
    if (parentWidget()) show();
    m_check->setVisible(open && !m_taker.takesHomework());
    // It keeps its place after the last hint, or a second click would fall on Solution.
    m_hint->setVisible(open && !m_task.hints.empty());
    m_hint->setEnabled(m_taker.hintsShown(m_index) < m_task.hints.size());
    m_giveUp->setVisible(open && m_file.lesson().isPractice() && !(isCode && standing.gaveUp) &&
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
        field->setVisible(open || !standing.answer.empty());
        markAsEntry(*field, open);
    }
    if (m_unit) m_unit->setVisible(open || !standing.answer.empty());
    // While it is open, the fields may hold the next attempt already.
    if (standing.marking && (!open || !isComplete())) fillIn(qt(standing.answer));
    showOutcome(outcomeOf(m_taker, m_index));
    if (m_taker.takesHomework()) showReading();
    const TaskWork* done = m_taker.work().find(m_task.id);
    const bool commented = done && m_taker.isReturned() && !done->comment.empty();
    if (commented) {
        m_comment->setHeadline(tr("Your teacher:"), Theme::current().blue);
        m_comment->setMarkdown(literalMarkdown(qt(done->comment)).toStdString());
    }
    m_comment->setVisible(commented);
}

} // namespace carom

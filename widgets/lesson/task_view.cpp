#include "widgets/lesson/task_view.h"

#include "core/reports/wording.h"
#include "widgets/style/controls.h"

#include <QAction>
#include <QRadioButton>

namespace carom {

using Kind = Task::Kind;

TaskView::TaskView(LessonTaker& taker)
    : m_taker(taker), m_task(*m_file.page().task),
      m_check(makeAction(this, "check", tr("Check"), {}, [this] { check(); })),
      m_hint(makeAction(this, "hint", tr("Hint"), {}, [this] { m_taker.revealHint(); })),
      m_another(makeAction(this, "another", m_file.page().ranges.empty() ? tr("Try again") : tr("Try another"), {},
                           [this] { m_taker.tryAnother(); })) {
    setObjectName("task");
    setAttribute(Qt::WA_StyledBackground);
    QBoxLayout* layout = columnOf({new LessonText(m_file, m_task.prompt)}, 7, QMargins(12, 10, 12, 10));
    setLayout(layout);
    addInputs(*layout);
    layout->addLayout(m_hints);
    m_feedback->setObjectName("feedback");
    m_feedback->setTextFormat(Qt::RichText);
    m_feedback->setWordWrap(true);
    layout->addWidget(m_feedback);

    connect(&m_file, &OpenFile::workChanged, this, &TaskView::refresh);
    connect(&m_file.workbench(), &Workbench::pointPicked, this, [this](Vec2 point) {
        if (m_fields.size() != 2) return;
        m_fields[0]->setText(exactText(point.x));
        m_fields[1]->setText(exactText(point.y));
        m_taker.showGuess(point);
    });
    refresh();
}

QLineEdit* TaskView::addField(QHBoxLayout& row, const char* name, const QString& label) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    const bool usual = !m_task.tolerance && m_task.kind != Kind::Point;
    field->setPlaceholderText(usual ? tr("%1, to 3 digits").arg(label) : label);
    field->setAccessibleName(label);
    field->setToolTip(tr("A number, or an expression such as sqrt(2)/2"));
    field->setMinimumWidth(50);
    markAsEntry(*field);
    connect(field, &QLineEdit::returnPressed, this, &TaskView::check);
    row.addWidget(field, 1);
    return field;
}

void TaskView::addInputs(QBoxLayout& layout) {
    for (std::size_t i = 0; i < m_task.choices.size() && m_task.kind == Kind::Choice; ++i) {
        auto* button = new QRadioButton;
        auto* text = new LessonText(m_file, m_task.choices[i].text);
        setNames(button, QString("choice%1").arg(i + 1), text->accessibleName());
        markAsEntry(*button);
        m_choices.addButton(button, static_cast<int>(i + 1));
        connect(text, &LessonText::clicked, button, &QRadioButton::click);
        layout.addLayout(rowOf({Slot(button, 0, Qt::AlignTop), Slot(text, 1)}, 2));
    }
    auto* row = new QHBoxLayout;
    if (m_task.kind == Kind::Number) m_fields << addField(*row, "answer", tr("Your answer"));
    if (m_task.kind == Kind::Vector || m_task.kind == Kind::Point)
        m_fields << addField(*row, "answerX", tr("x")) << addField(*row, "answerY", tr("y"));
    for (QAction* action : {m_check, m_hint, m_another}) {
        QToolButton* button = buttonFor(action);
        connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
        markAsEntry(*button, action != m_hint);
        row->addWidget(button);
    }
    if (m_fields.isEmpty()) row->addStretch();
    layout.addLayout(row);
}

std::optional<QString> TaskView::answer() const {
    if (m_task.kind == Kind::Choice)
        return m_choices.checkedId() > 0 ? std::optional(QString::number(m_choices.checkedId())) : std::nullopt;
    QStringList parts;
    for (const QLineEdit* field : m_fields) parts << field->text().trimmed();
    return parts.contains(QString()) ? std::nullopt : std::optional(parts.join("; "));
}

void TaskView::check() {
    if (!m_check->isVisible()) return;
    const QColor quiet = Theme::current().ink;
    const auto given = answer();
    if (m_taker.needsName())
        return say(tr("First type your name above."), tr("It decides which numbers you get."), quiet);
    if (!given)
        return say(m_task.kind == Kind::Point ? tr("Click on the canvas first.") : tr("Give an answer first."), {},
                   quiet);
    if (m_task.kind == Kind::Code) return Q_EMIT m_taker.auditWanted();
    try {
        m_taker.submit(given->toStdString());
    } catch (const FormulaError& error) {
        say(tr("That does not count as an attempt."), Wording::sentence(error.text(), error.subject()), quiet);
    }
}

void TaskView::say(const QString& headline, const QString& detail, const QColor& color) {
    m_feedback->setText(QString("<b style='color:%1'>%2</b> %3")
                            .arg(color.name(), headline.toHtmlEscaped(), detail.toHtmlEscaped()));
    m_feedback->show();
}

void TaskView::refresh() {
    const std::optional<Marking>& marking = m_taker.marking();
    const bool goal = m_task.isOpenEnded();
    const bool open = !marking || (goal && !marking->right);
    m_check->setVisible(open);
    m_hint->setVisible(open && m_taker.hintsShown() < m_task.hints.size());
    m_another->setVisible(!open && m_task.kind != Kind::Code && (!marking->right || !m_file.page().ranges.empty()));
    for (auto shown = static_cast<std::size_t>(m_hints->count()); shown < m_taker.hintsShown(); ++shown)
        m_hints->addWidget(
            new LessonText(m_file, tr("*Hint %1.* ").arg(shown + 1).toStdString() + m_task.hints[shown]));
    for (QAbstractButton* button : m_choices.buttons()) button->setEnabled(open);
    for (QLineEdit* field : std::as_const(m_fields)) field->setReadOnly(!open);
    m_feedback->hide();
    if (!marking) return;

    const QStringList given = qt(m_taker.work().find(m_task.id)->attempts.back().answer).split("; ");
    for (qsizetype i = 0; i < m_fields.size(); ++i) m_fields[i]->setText(given.value(i));
    if (QAbstractButton* chosen = m_choices.button(given[0].toInt())) chosen->setChecked(true);
    const Theme& theme = Theme::current();
    if (m_task.kind == Kind::Code)
        return marking->right
                   ? say(tr("Right."), tr("It passes every case."), theme.green)
                   : say(tr("Not yet."), tr("Each check puts a case that it gets wrong on the canvas."), theme.red);
    if (goal)
        return marking->right ? say(tr("Done."), {}, theme.green)
                              : say(tr("Not yet."), tr("Change something, and check again."), theme.red);
    const QString expected =
        m_task.kind == Kind::Choice
            ? LessonMarkup(qt(m_task.choices.at(static_cast<std::size_t>(asNumber(marking->expected)) - 1).text),
                           m_file)
                  .toReadableText()
            : valueText(marking->expected);
    if (marking->right)
        return say(tr("Right."), m_task.kind == Kind::Choice ? QString() : tr("It is %1.").arg(expected),
                   theme.green);
    QStringList detail{m_task.kind == Kind::Choice ? tr("The answer is “%1”.").arg(expected)
                                                   : tr("It is %1.").arg(expected)};
    if (marking->slip) detail << Wording::sentence(adviceOn(*marking->slip));
    if (!marking->marks.empty()) detail << tr("The red “?” shows where your answer leads.");
    say(tr("Not quite."), detail.join(' '), theme.red);
}

} // namespace carom

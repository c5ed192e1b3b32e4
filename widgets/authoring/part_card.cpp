#include "widgets/authoring/part_card.h"

#include "core/formula/names.h"
#include "core/reports/wording.h"
#include "widgets/authoring/part_working.h"
#include "widgets/lesson/task_wording.h"
#include "widgets/style/controls.h"

#include <QAction>

namespace carom {

PartCard::PartCard(LessonAuthor& author, std::size_t part, PartDraft& draft)
    : m_author(author), m_part(part), m_draft(draft) {
    setObjectName("task");
    setAttribute(Qt::WA_StyledBackground);
    QLabel* letter = plainLabel(QString("(%1)").arg(qt(letterOfPart(m_file.page(), part))), Tone::Heading);
    QToolButton* remove =
        buttonFor(makeAction(this, "removePart", "×", {}, [this] { m_author.removePart(m_part); }));
    setNames(remove, nameOf("removePart"), tr("Remove this part"));
    remove->setToolTip(remove->accessibleName());
    QToolButton* more = buttonFor(makeAction(this, "more", tr("More"), {}, [this] {
        m_draft.unfolded = !m_draft.unfolded;
        refresh();
    }));
    more->setObjectName(nameOf("more"));
    more->defaultAction()->setCheckable(true);
    more->defaultAction()->setChecked(draft.unfolded);
    more->defaultAction()->setToolTip(tr("Its kind, a condition, mistakes, hints and the solution"));

    m_working = new GrowingEdit(storedWorking());
    setNames(m_working, nameOf("working"), tr("Your working, which ends in the answer"));
    if (!draft.refused.isEmpty() && draft.stored == storedWorking()) {
        m_working->setPlainText(draft.refused);
        m_objection = objectionToWorking(m_file, part, draft.refused);
    }
    connect(m_working, &QPlainTextEdit::textChanged, this, &PartCard::takeWorking);
    m_result->setObjectName(nameOf("result"));

    MarkupEdit* prompt = m_fields.markup(nameOf("prompt"), tr("The question"), place(&Task::prompt));
    setLayout(columnOf({rowOf({Slot(letter, 0, Qt::AlignTop), Slot(prompt, 1)}, 6), m_working, m_result,
                        rowOf({makeTerms(more), remove}, 4)},
                       5, QMargins(10, 8, 10, 8)));
    if (m_file.page().tasks.size() == 1) letter->hide();
    connect(&m_file, &OpenFile::lessonEdited, this, &PartCard::refresh);
    refresh();
}

QString PartCard::storedWorking() const {
    return workingText(task(), m_file.workbench().document().rows());
}

void PartCard::takeWorking() {
    const QString text = m_working->toPlainText();
    if (m_objection.isEmpty() && text == storedWorking()) return;
    m_objection = objectionToWorking(m_file, m_part, text);
    if (m_objection.isEmpty()) {
        storeWorking(m_author, m_part, text);
    } else {
        // What had been typed of the line so far must not pass for the answer.
        m_author.editPage({tr("Change the working"), QString("working%1").arg(m_part)}, [&](Page& page) {
            Task& own = page.tasks[m_part];
            if (own.solution == "{==" + own.answer + '}') own.solution.clear();
            own.answer.clear();
        });
    }
    m_draft.refused = m_objection.isEmpty() ? QString() : text;
    m_draft.stored = storedWorking();
}

QLayout* PartCard::makeTerms(QWidget* more) {
    m_tolerance = m_fields.number(nameOf("tolerance"), tr("Tolerance"), task().tolerance,
                                  [part = m_part](Page& page, std::optional<double> tolerance) {
                                      if (tolerance.value_or(-1) >= 0) page.tasks[part].tolerance = tolerance;
                                      return tolerance.value_or(-1) >= 0;
                                  });
    QLineEdit* unit = m_fields.line(nameOf("unit"), tr("Unit"), place(&Task::unit));
    unit->setPlaceholderText(tr("Unit"));
    unit->setFixedWidth(66);
    QLineEdit* marks = m_fields.number(nameOf("marks"), tr("Marks"), task().marks,
                                       [part = m_part](Page& page, std::optional<double> count) {
                                           const bool fits = count && *count >= 0 && *count <= limits::marks;
                                           if (fits) page.tasks[part].marks = *count;
                                           return fits;
                                       });
    marks->setFixedWidth(32);
    QComboBox* precision = makePrecision();
    m_forTyped = {precision, unit};
    return rowOf({Slot(precision, 100), m_tolerance, unit, Slot::spare(1), marks,
                  plainLabel(tr("marks"), Tone::Quiet), more},
                 4);
}

QComboBox* PartCard::makePrecision() {
    using enum Precision::Kind;
    std::vector<Precision> offered{{},           {Exact},       {Figures, 2},  {Figures, 3},
                                   {Figures, 4}, {Decimals, 0}, {Decimals, 1}, {Decimals, 2},
                                   {Decimals, 3}};
    if (std::ranges::count(offered, task().precision) == 0) offered.push_back(task().precision);
    QStringList items;
    for (const Precision precision : offered)
        items << (precision.kind == Usual ? tr("Within 1%")
                  : precision.kind == Exact
                      ? tr("Exact")
                      : (precision.kind == Figures ? tr("%1 sig. fig.") : tr("%1 dec. pl.")).arg(precision.digits));
    items << tr("Within ±");
    const auto current =
        task().tolerance ? std::ssize(offered) : std::ranges::find(offered, task().precision) - offered.begin();
    return m_fields.list(nameOf("precision"), tr("How near the answer must be"), items, static_cast<int>(current),
                         [this, offered](int item) {
                             const bool within = item == std::ssize(offered);
                             const std::optional<double> tolerance =
                                 within ? std::optional(task().tolerance.value_or(0.1)) : std::nullopt;
                             m_author.editPage({tr("Change the precision"), nameOf("precision")}, [&](Page& page) {
                                 page.tasks[m_part].precision =
                                     within ? Precision() : offered[static_cast<std::size_t>(item)];
                                 page.tasks[m_part].tolerance = tolerance;
                             });
                             const QSignalBlocker quiet(m_tolerance);
                             m_tolerance->setText(numberText(tolerance.value_or(0), 12));
                         });
}

/// Throws FormulaError.
QString PartCard::resultMarkdown() const {
    const Quantities& quantities = m_file.quantities();
    for (const std::string& name : task().reveals)
        if (const auto row = quantities.rows().find(name))
            if (const std::optional<RowProblem>& problem = quantities.rows()[*row].problem)
                throw FormulaError(problem->text, problem->subject);
    if (task().kind == Task::Kind::Goal)
        return tr("Met as the scene stands: %1").arg(valueText(rightAnswer(task(), quantities)));
    QStringList earlier;
    for (std::size_t part = 0; part < m_part && task().followsThrough && !m_file.lesson().isPractice(); ++part)
        if (restsOn(m_file.page(), m_part, part, quantities))
            earlier << '(' + qt(letterOfPart(m_file.page(), part)) + ')';
    const QString answer = tr("Answer: %1").arg(qt(answerMarkdown(task(), quantities)));
    return earlier.isEmpty() ? answer : tr("%1, or what follows from their %2").arg(answer, earlier.join(", "));
}

void PartCard::refresh() {
    if (m_part >= m_file.page().tasks.size()) return;
    const bool isCode = task().kind == Task::Kind::Code;
    // A row may have been changed in the list, or renamed.
    if (const QString text = storedWorking();
        window()->focusWidget() != m_working && m_objection.isEmpty() && text != m_working->toPlainText())
        m_working->setPlainText(text);
    m_working->setPlaceholderText(
        task().kind == Task::Kind::Goal
            ? tr("What must hold, such as bounces(ball, pocket) ≤ 3")
            : tr("Your working, a line for each step, as k = 2 a. The last is the answer."));
    m_working->setHidden(isCode);
    QString trouble = m_objection;
    QString result;
    try {
        if (trouble.isEmpty() && !isCode && (!task().answer.empty() || !task().choices.empty()))
            result = resultMarkdown();
    } catch (const FormulaError& error) {
        trouble = Wording::sentence(error.text(), error.subject());
    }
    m_result->setHeadline(trouble, Theme::current().red);
    m_result->setMarkdown(result.toStdString());
    m_result->setHidden(m_result->isEmpty());
    for (QWidget* control : std::as_const(m_forTyped)) control->setHidden(!task().isTyped());
    m_tolerance->setHidden(!task().isTyped() || !task().tolerance);

    if (m_details && (std::exchange(m_kind, task().kind) != task().kind || !m_draft.unfolded))
        retire(*std::exchange(m_details, nullptr), {&m_file});
    if (m_draft.unfolded && !m_details) {
        m_kind = task().kind;
        layout()->addWidget(m_details = makeDetails());
        if (parentWidget()) tabInOrder(*parentWidget());
    }
}

} // namespace carom

// The part of the page's form that is about one of its tasks.

#include "core/lesson/marking.h"
#include "core/reports/wording.h"
#include "widgets/authoring/grid_editor.h"
#include "widgets/authoring/page_form.h"
#include "widgets/inspector/number_edit.h"
#include "widgets/lesson/lesson_markup.h"
#include "widgets/style/controls.h"

#include <QCheckBox>
#include <QCompleter>

namespace carom {

void PageForm::addTaskText(const char* name, const QString& label, int lines, std::string Task::* field) {
    addText(name, label, qt(task().*field), lines,
            [this, field](Page& page, const QString& text) { page.tasks[m_part].*field = text.toStdString(); });
}

void PageForm::addTaskList(const char* name, const QString& label, std::vector<std::string> Task::* field) {
    QStringList lines;
    for (const std::string& line : task().*field) lines << qt(line);
    addText(name, label, lines.join('\n'), 2, [this, field](Page& page, const QString& text) {
        std::vector<std::string>& list = page.tasks[m_part].*field;
        list.clear();
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) list.push_back(line.toStdString());
    });
}

template <class Item>
GridEditor* PageForm::addTaskGrid(const char* name, const QStringList& headings, std::vector<Item> Task::* list,
                                  const std::vector<std::string Item::*>& columns, const Item& blank) {
    auto* grid = new GridEditor(headings);
    grid->setObjectName(name);
    QList<QStringList> rows;
    for (const Item& item : task().*list) {
        QStringList& row = rows.emplace_back();
        for (const auto column : columns) row << qt(item.*column);
    }
    grid->setRows(rows);
    connect(grid, &GridEditor::edited, this, [=, this] {
        std::vector<Item> items;
        for (const QStringList& row : grid->rows()) {
            Item& item = items.emplace_back(blank);
            for (std::size_t i = 0; const QString& cell : row) {
                if (!cell.isEmpty()) item.*columns[i] = cell.toStdString();
                ++i;
            }
        }
        m_author.editTask([&](Task& own) { own.*list = items; });
    });
    m_form->addRow(grid);
    return grid;
}

void PageForm::addTask() {
    addHeading(tr("Task"));
    if (!m_page.tasks.empty() && !asksForCode(m_page)) {
        auto* part = new FormComboBox;
        part->setObjectName("taskPart");
        for (std::size_t i = 0; i < m_page.tasks.size(); ++i)
            part->addItem(tr("%1 of %2").arg(i + 1).arg(m_page.tasks.size()));
        if (m_page.tasks.size() < limits::tasksOnPage) part->addItem(tr("Add another, on the same numbers"));
        part->setCurrentIndex(static_cast<int>(m_part));
        connect(part, &QComboBox::activated, this,
                [this](int item) { m_author.choosePart(static_cast<std::size_t>(item)); });
        m_form->addRow(tr("Part"), part);
    }
    addKind();
    if (m_page.tasks.empty()) return;
    addLine("taskId", tr("Name"), [this](Page& page) -> std::string& {
        return page.tasks[m_part].id;
    })->setToolTip(tr("Its column in the table of marks"));
    addTaskText("prompt", tr("Question"), 3, &Task::prompt);
    asksForCode(m_page) ? addCodeFields() : addAnswer();
    addTaskList("hints", tr("Hints, one\nto a line"), &Task::hints);
    addTeaching();
}

void PageForm::addKind() {
    auto* kind = new FormComboBox;
    kind->setObjectName("taskKind");
    kind->addItems({tr("None"), tr("Type a number"), tr("Type a vector"), tr("Click a point"),
                    tr("Choose an answer"), tr("Arrange the scene")});
    if (m_page.tasks.size() <= 1) kind->addItem(tr("Write a function or a sketch"));
    kind->setCurrentIndex(m_page.tasks.empty() ? 0 : static_cast<int>(task().kind) + 1);
    connect(kind, &QComboBox::activated, this, [this](int item) {
        const Task fresh = newTask(m_file.lesson(), Task::Kind::Number);
        const Code shown = m_file.workbench().document().exercise().code;
        const auto change = [&](Page& page) {
            if (page.tasks.empty()) page.tasks.push_back(fresh);
            Task& own = page.tasks[m_part];
            own.kind = static_cast<Task::Kind>(std::max(item - 1, 0));
            if (own.kind == Task::Kind::Code && own.code == Code{}) own.code = shown;
            if (item == 0) page.tasks.erase(page.tasks.begin() + static_cast<std::ptrdiff_t>(m_part));
        };
        m_author.editPage(change, true);
    });
    m_form->addRow(tr("Kind"), kind);
}

void PageForm::addCodeFields() {
    m_form->addRow(paragraph(tr("In the Code panel, write what the student starts from. A function is right when "
                                "Carom finds no counterexample, and a sketch when the judge finds no fault.")));
    const bool isSketch = task().code.kind == Code::Kind::Sketch;
    addLine("codeCondition", isSketch ? tr("And where") : tr("It equals"),
            [this, isSketch](Page& page) -> std::string& {
                return isSketch ? page.tasks[m_part].answer : page.tasks[m_part].code.equals;
            })
        ->setPlaceholderText(isSketch ? tr("optional, such as bounces ≥ 10 and speed ≥ 20")
                                      : tr("optional, for two points: such as a · b"));
    addTaskGrid("helpers", {tr("Builds on the function"), tr("Unless they have their own")}, &Task::helpers,
                {&Helper::function, &Helper::source});
}

void PageForm::addAnswer() {
    const Task::Kind kind = task().kind;
    QStringList names;
    for (const Step& step : m_file.quantities().steps()) names << qt(step.name);
    if (kind == Task::Kind::Choice) {
        const GridEditor* grid = addTaskGrid("choices", {tr("Choice"), tr("Right when"), tr("Why")}, &Task::choices,
                                             {&Choice::text, &Choice::when, &Choice::why}, Choice{.when = "false"});
        grid->horizontalHeader()->setDefaultSectionSize(110);
    } else {
        QLineEdit* answer = addLine("answerFormula", kind == Task::Kind::Goal ? tr("Goal") : tr("Answer"),
                                    [this](Page& page) -> std::string& { return page.tasks[m_part].answer; });
        answer->setPlaceholderText(kind == Task::Kind::Goal ? tr("such as bounces(ball, pocket) ≤ 3")
                                                            : tr("a quantity’s name, or a formula"));
        answer->setCompleter(new QCompleter(names, answer));
    }
    m_answer = paragraph({}, Tone::Plain);
    m_answer->setObjectName("rightAnswer");
    m_form->addRow(m_answer);
    if (!names.isEmpty()) m_form->addRow(paragraph(tr("This page’s quantities: %1").arg(names.join(", "))));
    if (kind == Task::Kind::Choice || kind == Task::Kind::Goal) return;
    const auto set = [this](std::optional<double> tolerance) {
        m_author.editTask([&](Task& own) { own.tolerance = tolerance; });
    };
    auto* tolerance =
        new NumberEdit({"tolerance", tr("Tolerance"), [this] { return m_file.page().tasks[m_part].tolerance; }, set,
                        0, limits::magnitude, false, tr("usual")});
    connect(tolerance, &NumberEdit::refused, &m_file.workbench().document(), &Document::refused);
    m_form->addRow(tr("Tolerance"), tolerance);
}

void PageForm::addTeaching() {
    if (task().kind != Task::Kind::Choice) {
        addTaskGrid("mistakes",
                    {task().isOpenEnded() ? tr("Not there yet where") : tr("A wrong answer"), tr("Why")},
                    &Task::mistakes, {&Mistake::answer, &Mistake::why});
        addTaskText("whyWrong", tr("Of any other\nwrong answer"), 2, &Task::why);
    }
    addTaskText("solutionText", tr("Solution"), 2, &Task::solution);
    if (task().isOpenEnded())
        addTaskText("model", asksForCode(m_page) ? tr("Model code") : tr("Met by, as\naim = 40"), 2, &Task::model);
    if (asksForCode(m_page)) return;
    addTaskList("reveals", tr("Rows that it\nreveals"), &Task::reveals);
    if (task().isOpenEnded()) return;
    auto* explore = new QCheckBox(tr("In practice, the figure may be moved meanwhile"));
    explore->setChecked(task().explore);
    connect(explore, &QCheckBox::toggled, this,
            [this](bool on) { m_author.editTask([&](Task& own) { own.explore = on; }); });
    m_form->addRow(explore);
}

void PageForm::showAnswer() {
    if (!m_answer || m_part >= m_file.page().tasks.size()) return;
    const Task& own = m_file.page().tasks[m_part];
    try {
        const QString right = valueText(rightAnswer(own, m_file.quantities()));
        m_answer->setText((own.kind == Task::Kind::Goal     ? tr("Met as the scene stands: %1")
                           : own.kind == Task::Kind::Choice ? tr("Right as the scene stands: choice %1")
                                                            : tr("As the scene stands: %1"))
                              .arg(right));
    } catch (const FormulaError& error) {
        m_answer->setText(own.answer.empty() && own.choices.empty()
                              ? QString()
                              : Wording::sentence(error.text(), error.subject()));
    }
}

} // namespace carom

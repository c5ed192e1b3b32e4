// What a part's card unfolds.

#include "core/lesson/marking.h"
#include "widgets/authoring/part_card.h"
#include "widgets/style/controls.h"

namespace carom {
namespace {

template <class Item>
PageFields::Place<std::string> textOfItem(const PageFields::Place<Item>& item, std::string Item::* field) {
    return [=](Page& page) -> std::string& { return item(page).*field; };
}

QString removing() {
    return Phrase::tr("Remove it");
}

QLineEdit* prompting(QLineEdit* edit, const QString& example = {}) {
    edit->setPlaceholderText(example.isEmpty() ? edit->accessibleName() : example);
    return edit;
}

} // namespace

template <class Item>
void PartCard::addList(QBoxLayout& column, const QString& name, const QString& adding,
                       std::vector<Item> Task::* list,
                       const std::function<QWidgetList(const QString&, const PageFields::Place<Item>&)>& fieldsOf) {
    const PageFields::Place<std::vector<Item>> items = place(list);
    for (std::size_t i = 0; i < (task().*list).size(); ++i) {
        const QString own = nameOf(name) + '.' + QString::number(i + 1);
        QBoxLayout* fields = columnOf({}, 3);
        for (QWidget* field : fieldsOf(own, [=](Page& page) -> Item& { return items(page)[i]; }))
            fields->addWidget(field);
        QToolButton* remove = m_fields.button(own + "remove", "×", removing(), [=](Page& page) {
            items(page).erase(items(page).begin() + static_cast<std::ptrdiff_t>(i));
        });
        column.addLayout(rowOf({fields, Slot(remove, 0, Qt::AlignTop)}, 4));
    }
    if ((task().*list).size() < limits::itemsOfTask)
        column.addWidget(
            m_fields.button(nameOf(name), adding, adding, [=](Page& page) { items(page).emplace_back(); }), 0,
            Qt::AlignLeft);
}

QComboBox* PartCard::makeKind() {
    QStringList kinds{tr("A number"), tr("A vector"), tr("A point, which may be clicked"),
                      tr("One of some choices"), tr("An arrangement of the scene")};
    if (m_file.page().tasks.size() == 1) kinds << tr("A function or a sketch");
    return m_fields.list(nameOf("kind"), tr("The answer is"), kinds, static_cast<int>(task().kind),
                         [this](int item) {
                             const Code shown = m_file.workbench().document().exercise().code;
                             m_author.editPage({.text = tr("Change the kind"), .restages = true}, [&](Page& page) {
                                 Task& own = page.tasks[m_part];
                                 own.kind = static_cast<Task::Kind>(item);
                                 if (own.isOpenEnded() && own.solution.starts_with("{==")) own.solution.clear();
                                 if (own.kind == Task::Kind::Code && own.code == Code{}) own.code = shown;
                                 if (own.kind == Task::Kind::Choice && own.choices.empty())
                                     own.choices = {{.when = "true"}, {.when = "false"}};
                             });
                         });
}

/// Its live values follow from the wrong answer, here as for the student.
MarkupEdit* PartCard::makeWhy(const QString& name, const PageFields::Place<Mistake>& mistake) {
    MarkupEdit* why = m_fields.markup(name, tr("What to say of it. Live values follow from that answer"),
                                      textOfItem(mistake, &Mistake::why));
    why->setQuantities([this, mistake, count = task().mistakes.size()]() -> std::shared_ptr<const Quantities> {
        // Undo takes the mistake away before the card.
        if (m_part >= m_file.page().tasks.size() || task().mistakes.size() != count) return nullptr;
        Page page = m_file.page();
        const Task alone{.kind = task().kind, .mistakes = {mistake(page)}};
        const auto wrong = mistakenAnswers(alone, m_file.quantities());
        return wrong.empty() ? nullptr
                             : std::make_shared<Quantities>(
                                   followedThrough(task(), m_file.quantities(), wrong.front().second));
    });
    return why;
}

void PartCard::addCodeFields(QBoxLayout& column) {
    column.addWidget(paragraph(tr("In the Code panel, write what the student starts from. A function is right when "
                                  "Carom finds no counterexample, and a sketch when the judge finds no fault.")));
    const bool isSketch = task().code.kind == Code::Kind::Sketch;
    QLineEdit* condition =
        m_fields.line(nameOf("codeCondition"), isSketch ? tr("And where") : tr("It equals"),
                      isSketch ? place(&Task::answer) : textOfItem(place(&Task::code), &Code::equals));
    column.addLayout(labelled(prompting(condition, isSketch ? tr("Optional, such as bounces ≥ 10 and speed ≥ 20")
                                                            : tr("Optional, for two points: such as a · b"))));
    addList<Helper>(
        column, "helper", tr("Add a function that it builds on"), &Task::helpers,
        [&](const QString& name, const auto& helper) {
            return QWidgetList{
                prompting(m_fields.line(name, tr("The function’s name"), textOfItem(helper, &Helper::function))),
                m_fields.lines(name + "source", tr("Its source, unless they have their own"),
                               textOfItem(helper, &Helper::source))};
        });
}

QWidget* PartCard::makeDetails() {
    QBoxLayout* column = columnOf({labelled(makeKind())}, 7, QMargins(0, 4, 0, 0));
    if (task().kind == Task::Kind::Code) addCodeFields(*column);
    if (task().isTyped())
        column->addLayout(labelled(prompting(
            m_fields.line(nameOf("accepts"), tr("Or any answer that meets this condition"), place(&Task::accepts)),
            tr("Such as answer · b = 0 and |answer| > 0"))));
    if (task().kind == Task::Kind::Choice) {
        addList<Choice>(
            *column, "choice", tr("Add a choice"), &Task::choices, [&](const QString& name, const auto& choice) {
                return QWidgetList{
                    m_fields.markup(name, tr("The choice"), textOfItem(choice, &Choice::text)),
                    prompting(m_fields.line(name + "when", tr("Right when"), textOfItem(choice, &Choice::when))),
                    m_fields.markup(name + "why", tr("What to say when it is chosen"),
                                    textOfItem(choice, &Choice::why))};
            });
    } else {
        const QString asked =
            task().isOpenEnded() ? tr("Not there yet where") : tr("The formula of a wrong answer");
        addList<Mistake>(*column, "mistake", tr("Add a mistake"), &Task::mistakes,
                         [&](const QString& name, const auto& mistake) {
                             return QWidgetList{
                                 prompting(m_fields.line(name, asked, textOfItem(mistake, &Mistake::answer))),
                                 makeWhy(name + "why", mistake)};
                         });
        column->addLayout(labelled(
            m_fields.markup(nameOf("why"), tr("What to say of any other wrong answer"), place(&Task::why))));
    }
    addList<std::string>(*column, "hint", tr("Add a hint"), &Task::hints,
                         [&](const QString& name, const auto& hint) {
                             return QWidgetList{m_fields.markup(name, tr("The hint"), hint)};
                         });
    column->addLayout(labelled(m_fields.markup(nameOf("solution"), tr("The solution"), place(&Task::solution))));
    if (task().isOpenEnded())
        column->addLayout(labelled(m_fields.lines(
            nameOf("model"),
            task().kind == Task::Kind::Code ? tr("Model code") : tr("One way to meet it, as aim = 40"),
            place(&Task::model))));
    if (!task().isOpenEnded() && m_part > 0)
        column->addWidget(m_fields.tick(nameOf("follows"), tr("Credit what follows from a wrong part"),
                                        place(&Task::followsThrough)));
    if (!task().isOpenEnded())
        column->addWidget(
            m_fields.tick(nameOf("explore"), tr("What is not locked may be moved"), place(&Task::explore)));
    column->addLayout(
        labelled(m_fields.line(nameOf("taskId"), tr("Its name in the table of marks"), place(&Task::id))));
    return paneOf(column);
}

} // namespace carom

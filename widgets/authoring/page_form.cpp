#include "widgets/authoring/page_form.h"

#include "widgets/authoring/part_card.h"
#include "widgets/style/controls.h"

#include <QAction>

namespace carom {

QWidget* makePageForm(LessonAuthor& author, std::map<std::string, PartDraft>& drafts) {
    const PageFields fields(author);
    const Page& page = author.file().page();
    QLineEdit* title =
        fields.line("pageTitle", Phrase::tr("Title"), [](Page& own) -> std::string& { return own.title; });
    title->setPlaceholderText(Phrase::tr("The page’s title"));
    MarkupEdit* text = fields.markup("pageText", Phrase::tr("The page’s text"),
                                     [](Page& own) -> std::string& { return own.text; });
    text->source().setPlaceholderText(Phrase::tr(
        "First type the givens as rows on the right, such as u = 10. Here, {u} then shows each student’s own "
        "value, and $…$ holds a formula or LaTeX."));
    QBoxLayout* column = columnOf({title, text}, 8, QMargins(14, 8, 10, 10));
    QWidget* form = paneOf(column);
    for (std::size_t part = 0; part < page.tasks.size(); ++part)
        column->addWidget(new PartCard(author, part, drafts[page.tasks[part].id]));
    if (!asksForCode(page)) {
        QToolButton* add = buttonFor(makeAction(
            form, "addPart", page.tasks.empty() ? Phrase::tr("Add a question") : Phrase::tr("Add a part"), {},
            [&author] { author.addPart(); }));
        add->setProperty("primary", true);
        column->addWidget(add, 0, Qt::AlignLeft);
    }
    column->addStretch(1);
    return form;
}

} // namespace carom

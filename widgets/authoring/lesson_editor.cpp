#include "widgets/authoring/lesson_editor.h"

#include "core/lesson/problems.h"
#include "core/reports/wording.h"
#include "widgets/authoring/page_form.h"
#include "widgets/style/theme.h"

#include <QMessageBox>
#include <QScrollBar>
#include <set>

namespace carom {

LessonEditor::LessonEditor(LessonAuthor& author) : m_author(author), m_problems(paragraph({}, Tone::Plain)) {
    setObjectName("lesson");
    setAttribute(Qt::WA_StyledBackground);
    setNames(m_pages, "pages", tr("Page"));
    m_pages->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_pages, &QComboBox::activated, this,
            [this](int page) { m_file.goTo(static_cast<std::size_t>(page)); });
    QAction* preview =
        makeAction(this, "preview", tr("Preview as a student"), {}, [this] { m_file.startPreview(); });
    QLayout* edits = rowOf(
        {makeAction(this, "addPage", tr("Add page"), {}, [this] { m_author.addPage(); }),
         makeAction(this, "removePage", tr("Remove"), {}, [this] { askAndRemovePage(); }),
         makeAction(this, "pageEarlier", tr("Move earlier"), {}, [this] { m_author.movePage(false); }),
         makeAction(this, "pageLater", tr("Move later"), {}, [this] { m_author.movePage(true); }), Slot::spare()});
    m_problems->setObjectName("problems");
    QLayout* header = columnOf({rowOf({Slot(m_pages, 1), preview}), edits, m_problems}, -1, QMargins(16, 8, 14, 0));
    setLayout(columnOf({header, Slot(m_scroll, 1)}, -1, QMargins()));

    // Looking for a sound variant can take a while, so it waits for a pause in the typing.
    m_checking.setSingleShot(true);
    connect(&m_checking, &QTimer::timeout, this, &LessonEditor::listProblems);
    connect(&m_file, &OpenFile::pageChanged, this, &LessonEditor::rebuild);
    connect(&m_file, &OpenFile::lessonEdited, this, [this] {
        listPages();
        m_checking.start(400);
    });
    // The form's menus list the shapes. Queued, as the file may be half way through changing page.
    connect(&m_file.workbench().document(), &Document::listChanged, this, &LessonEditor::rebuild,
            Qt::QueuedConnection);
    connect(&m_file.workbench().document(), &Document::renamed, this, &LessonEditor::rebuild, Qt::QueuedConnection);
}

void LessonEditor::rebuild() {
    const int scrolled = m_scroll->verticalScrollBar()->value();
    retireContent(*m_scroll, {&m_file});
    if (m_file.mode() != OpenFile::Mode::Authoring) return;
    m_scroll->setWidget(new PageForm(m_author));
    if (std::exchange(m_shownPage, m_file.pageIndex()) == m_file.pageIndex())
        m_scroll->verticalScrollBar()->setValue(scrolled);
    listPages();
    listProblems();
}

void LessonEditor::listPages() {
    m_pages->clear();
    for (const Page& page : m_file.lesson().pages)
        m_pages->addItem(tr("%1. %2").arg(QString::number(m_pages->count() + 1), qt(page.title)));
    m_pages->setCurrentIndex(static_cast<int>(m_file.pageIndex()));
}

void LessonEditor::listProblems() {
    if (m_file.mode() != OpenFile::Mode::Authoring) return;
    const Page& page = m_file.page();
    QStringList problems;
    for (const PageProblem& problem : problemsOf(m_file.source(), page))
        problems << Wording::sentence(problem.text, problem.subject);
    std::multiset<std::string> ids;
    for (const Page& other : m_file.lesson().pages)
        for (const Task& task : other.tasks) ids.insert(task.id);
    if (std::ranges::any_of(page.tasks, [&](const Task& task) { return ids.count(task.id) > 1; }))
        problems << tr("Another task has the same name.");
    m_problems->setText(tr("This page: %1").arg(problems.join(' ')));
    m_problems->setStyleSheet("color: " + Theme::current().red.name());
    m_problems->setVisible(!problems.isEmpty());
}

void LessonEditor::askAndRemovePage() {
    if (m_file.lesson().pages.size() == 1)
        return Q_EMIT m_file.workbench().document().refused(tr("A lesson needs at least one page."));
    if (QMessageBox::question(this, tr("Remove the page"),
                              tr("Remove this page, with its text and task? That cannot be undone.")) ==
        QMessageBox::Yes)
        m_author.removePage();
}

} // namespace carom

#include "widgets/authoring/lesson_author.h"

#include "core/definitions/rewriting.h"
#include "widgets/authoring/page_edits.h"

#include <QScopedValueRollback>

namespace carom {
namespace {

constexpr int mostRevisions = 200;

} // namespace

/// Exchanges the lesson that it holds with the file's: doing it again undoes it.
class LessonAuthor::Revision : public QUndoCommand {
public:
    Revision(LessonAuthor& author, const EditStep& step, Exercise before)
        : QUndoCommand(step.text), m_author(author), m_field(step.field), m_held(std::move(before)),
          m_page(author.m_shownPage) {}

    void redo() override {
        if (std::exchange(m_isMade, true)) undo();
    }
    void undo() override {
        m_author.m_file.changeSource([&](Exercise& source) { std::swap(source, m_held); });
        m_author.m_committed = m_author.m_file.source();
        m_author.m_file.goTo(m_page);
    }
    int id() const override { return m_field.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = *static_cast<const Revision*>(other);
        return later.m_field == m_field && later.m_page == m_page;
    }

private:
    LessonAuthor& m_author;
    QString m_field;
    Exercise m_held;
    std::size_t m_page;
    bool m_isMade = false;
};

LessonAuthor::LessonAuthor(OpenFile& file) : m_file(file) {
    m_history.setUndoLimit(mostRevisions);
    connect(&file, &OpenFile::opening, &m_history, &QUndoStack::clear);
    connect(&file, &OpenFile::pageWanted, this, &LessonAuthor::showPage);
    connect(&file, &OpenFile::sceneEdited, this, &LessonAuthor::followEdit);
    connect(&m_document, &Document::codeChanged, this, &LessonAuthor::followCode);
    connect(&m_document, &Document::renamed, this, &LessonAuthor::followRename);
    connect(&m_document, &Document::rowRenamed, this, &LessonAuthor::followRowRename);
    // What the document makes one step of, such as a drag, is one step here.
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
        if (isAuthoring() && index > 0 && !m_editsRows)
            commit({m_document.undoStack().undoText(), QString("%1 %2").arg(m_showings).arg(index)});
    });
}

void LessonAuthor::showPage() {
    if (!isAuthoring()) return;
    if (m_history.count() == 0) m_committed = m_file.source();
    m_shownPage = m_file.pageIndex();
    ++m_showings;
    m_file.show(sceneOfPage(m_file.source(), m_file.page()),
                [this] { m_file.workbench().setStaging(m_file.plainStaging()); });
}

void LessonAuthor::commit(const EditStep& step) {
    if (m_file.source() != m_committed)
        m_history.push(new Revision(*this, step, std::exchange(m_committed, m_file.source())));
    if (step.restages) m_file.goTo(m_file.pageIndex());
    Q_EMIT m_file.lessonEdited();
    Q_EMIT m_file.valuesChanged();
}

void LessonAuthor::followEdit() {
    if (!isAuthoring()) return;
    const Exercise& shown = m_document.exercise();
    m_file.changeSource([&](Exercise& source) {
        source.settings.title = shown.settings.title;
        source.settings.yAxis = shown.settings.yAxis;
        storeKeepingLocks(source, m_file.pageIndex(), arrangementOf(shown));
        // A part's working may have been changed among the rows.
        Page& page = source.lesson->pages[m_file.pageIndex()];
        if (m_editsRows || std::ranges::all_of(page.tasks, [](const Task& task) { return task.reveals.empty(); }))
            return;
        const Quantities quantities(shown, page);
        for (Task& task : page.tasks) inferKind(task, task.answer, quantities);
    });
}

void LessonAuthor::followCode() {
    if (!isAuthoring()) return;
    edit({Phrase::tr("Change the code"), "code"}, [&](Exercise& source) {
        Page& page = source.lesson->pages[m_file.pageIndex()];
        (asksForCode(page) ? page.tasks.front().code : source.code) = m_document.exercise().code;
    });
}

void LessonAuthor::followRename(const std::string& from, const std::string& to) {
    if (!isAuthoring()) return;
    m_file.changeSource([&](Exercise& source) { renameShape(source, m_file.pageIndex(), from, to); });
}

void LessonAuthor::followRowRename(const std::string& from, const std::string& to) {
    if (!isAuthoring()) return;
    m_file.changeSource([&](Exercise& source) {
        const bool shared =
            !m_file.page().scene && std::ranges::count(source.definitions, from, &Definition::name) > 0;
        if (shared) renameInRows(source.definitions, from, to);
        for (Page& other : source.lesson->pages)
            if (&other == &m_file.page() || (shared && !other.scene)) renameInPage(other, from, to);
    });
}

void LessonAuthor::edit(const EditStep& step, const std::function<void(Exercise&)>& change) {
    m_file.changeSource(change);
    commit(step);
}

void LessonAuthor::editPage(const EditStep& step, const std::function<void(Page&)>& change) {
    edit(step, [&](Exercise& source) { change(source.lesson->pages[m_file.pageIndex()]); });
}

void LessonAuthor::editRows(const EditStep& step, const std::function<void(Page&, Definitions&)>& change) {
    const QScopedValueRollback together(m_editsRows, true);
    Definitions rows = m_document.rows();
    m_file.changeSource([&](Exercise& source) { change(source.lesson->pages[m_file.pageIndex()], rows); });
    if (!m_document.apply({.rows = std::move(rows)}, step.text))
        m_file.changeSource([&](Exercise& source) { source = m_committed; });
    commit(step);
}

void LessonAuthor::addPart(Task task) {
    if (m_file.page().tasks.size() >= limits::tasksOnPage)
        return Q_EMIT m_document.refused(Phrase::tr("A page holds at most %1 parts.").arg(limits::tasksOnPage));
    task.id = freshTaskId(m_file.lesson());
    const Page shown = pageShowing(m_file.workbench());
    editPage({.text = Phrase::tr("Add a part"), .restages = true}, [&](Page& page) {
        if (page.tasks.empty() && !hasSubject(page)) takeSubject(page, shown);
        if (page.tasks.empty()) lockGivens(page, m_document.exercise());
        page.tasks.push_back(std::move(task));
    });
}

void LessonAuthor::removePart(std::size_t part) {
    editPage({.text = Phrase::tr("Remove a part"), .restages = true}, [&](Page& page) {
        // Later parts may rest on its working, which must not come into sight.
        const auto removed = page.tasks.begin() + static_cast<std::ptrdiff_t>(part);
        const std::vector<std::string> working = removed->reveals;
        const auto next = page.tasks.erase(removed);
        if (page.tasks.empty()) return;
        Task& heir = next == page.tasks.end() ? page.tasks.back() : *next;
        heir.reveals.insert(heir.reveals.begin(), working.begin(), working.end());
    });
}

void LessonAuthor::insertPages(const QString& what, std::vector<Page> pages) {
    if (!isAuthoring()) m_file.startAuthoring();
    if (m_file.lesson().pages.size() + pages.size() > limits::pages)
        return Q_EMIT m_document.refused(Phrase::tr("A lesson holds at most %1 pages.").arg(limits::pages));
    const std::size_t index = m_file.pageIndex() + 1;
    edit({what}, [&](Exercise& source) {
        std::vector<Page>& all = source.lesson->pages;
        for (auto at = static_cast<std::ptrdiff_t>(index); Page & page : pages) {
            std::vector<Task> tasks = std::exchange(page.tasks, {});
            Page& added = *all.insert(all.begin() + at++, std::move(page));
            for (Task& task : tasks) {
                task.id = freshTaskId(*source.lesson, task.id);
                added.tasks.push_back(std::move(task));
            }
        }
    });
    m_file.goTo(index);
}

void LessonAuthor::addBlankPage() {
    insertPages(Phrase::tr("Add a page"), {{.scene = Arrangement()}});
}

void LessonAuthor::copyPage() {
    insertPages(Phrase::tr("Copy a page"), {standingAlone(m_file.source(), m_file.page())});
}

void LessonAuthor::addPagesOf(const Exercise& other) {
    std::vector<Page> pages;
    pages.reserve(other.lesson->pages.size());
    for (const Page& page : other.lesson->pages) pages.push_back(standingAlone(other, page));
    insertPages(Phrase::tr("Add a page"), std::move(pages));
}

void LessonAuthor::removePage() {
    edit({.text = Phrase::tr("Remove a page"), .restages = true}, [&](Exercise& source) {
        std::vector<Page>& pages = source.lesson->pages;
        pages.erase(pages.begin() + static_cast<std::ptrdiff_t>(m_file.pageIndex()));
        if (pages.empty()) pages.push_back({.scene = Arrangement()});
    });
}

void LessonAuthor::movePage(std::size_t from, std::size_t to) {
    if (std::max(from, to) >= m_file.lesson().pages.size()) return;
    edit({Phrase::tr("Move a page")}, [&](Exercise& source) {
        std::vector<Page>& pages = source.lesson->pages;
        for (std::size_t at = from; at != to; at = at < to ? at + 1 : at - 1)
            std::swap(pages[at], pages[at < to ? at + 1 : at - 1]);
    });
    m_file.goTo(to);
}

void LessonAuthor::takeView() {
    const Page shown = pageShowing(m_file.workbench());
    editPage({.text = Phrase::tr("Use what is showing"), .restages = true}, [&](Page& page) {
        takeSubject(page, shown);
        page.view.marks = shown.view.marks;
        page.view.names = shown.view.names;
    });
}

void LessonAuthor::makeTaskOfStep(std::size_t step) {
    Page shown = pageShowing(m_file.workbench());
    const Quantities quantities(arranged({}, *shown.scene), shown);
    if (step == 0 || step > quantities.steps().size()) return;
    Task task = taskOfStep(quantities.steps()[step - 1]);
    shown.step.clear();
    if (!isAuthoring()) m_file.startAuthoring();
    const Page& page = m_file.page();
    const bool sameSubject = page.impact == shown.impact && page.view.pair == shown.view.pair &&
                             page.view.method == shown.view.method && page.view.dotProduct == shown.view.dotProduct;
    const bool sameScene = shown.scene->shapes == m_document.shapes();
    if (asksForCode(page) || page.tasks.size() >= limits::tasksOnPage ||
        (!page.tasks.empty() && (!sameScene || (hasSubject(page) && !sameSubject)))) {
        lockGivens(shown, sceneOfPage({}, shown));
        shown.tasks = {std::move(task)};
        return insertPages(Phrase::tr("Make a step a task"), {shown});
    }
    task.id = freshTaskId(m_file.lesson());
    editPage({.text = Phrase::tr("Make a step a task"), .restages = true}, [&](Page& own) {
        // During a run, the step is of the scene as it is by then.
        if (!sameScene) std::tie(own.scene, own.definitions) = std::tie(shown.scene, shown.definitions);
        takeSubject(own, shown);
        if (own.tasks.empty()) lockGivens(own, m_document.exercise());
        own.tasks.push_back(std::move(task));
    });
}

} // namespace carom

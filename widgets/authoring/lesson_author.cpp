#include "widgets/authoring/lesson_author.h"

#include "core/definitions/rewriting.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

/// A page that shows what the window shows.
Page snapshot(Workbench& workbench) {
    Exercise shown = workbench.document().withView({});
    const bool impact = workbench.subject() == Workbench::Subject::Impact;
    if (!impact)
        for (std::size_t i = 0; i < shown.shapes.size(); ++i) shown.shapes[i] = workbench.playback().bodyNow(i);
    if (impact) shown.view.pair.reset();
    const Explanation& explanation = workbench.explanation();
    Page page{.scene = arrangementOf(shown),
              .view = shown.view,
              .impact = impact ? workbench.impactNumber() : 0,
              .rows = explanation.openRows(),
              .regions = workbench.options().regionMap};
    page.definitions = std::exchange(page.scene->definitions, {});
    const Quantities quantities(shown, page);
    if (explanation.stepping() && explanation.revealed() - 1 < quantities.steps().size())
        page.step = quantities.steps()[explanation.revealed() - 1].name;
    return page;
}

} // namespace

LessonAuthor::LessonAuthor(OpenFile& file) : m_file(file) {
    connect(&file, &OpenFile::pageWanted, this, [this] {
        if (isAuthoring())
            m_file.show(sceneOfPage(m_file.source(), m_file.page()),
                        [this] { m_file.workbench().setStaging(m_file.plainStaging()); });
    });
    connect(&file, &OpenFile::sceneEdited, this, &LessonAuthor::followEdit);
    connect(&file.workbench().document(), &Document::codeChanged, this, &LessonAuthor::followCode);
    connect(&file.workbench().document(), &Document::renamed, this, &LessonAuthor::followRename);
    connect(&file.workbench().document(), &Document::rowRenamed, this, &LessonAuthor::followRowRename);
}

void LessonAuthor::followEdit() {
    if (!isAuthoring()) return;
    const Exercise& shown = m_file.workbench().document().exercise();
    edit([&](Exercise& source) {
        source.settings.title = shown.settings.title;
        source.settings.yAxis = shown.settings.yAxis;
        storeSceneOfPage(source, source.lesson->pages[m_file.pageIndex()], arrangementOf(shown));
    });
}

void LessonAuthor::followCode() {
    if (!isAuthoring()) return;
    edit([&](Exercise& source) {
        Page& page = source.lesson->pages[m_file.pageIndex()];
        (asksForCode(page) ? page.tasks.front().code : source.code) = m_file.workbench().document().exercise().code;
    });
}

void LessonAuthor::followRename(const std::string& from, const std::string& to) {
    if (!isAuthoring()) return;
    m_file.changeSource([&](Exercise& source) {
        for (Page& other : source.lesson->pages)
            if (&other == &m_file.page() || (!other.scene && !m_file.page().scene)) {
                renameInPage(other, from, to);
                renameInRows(other.definitions, from, to);
            }
        if (!m_file.page().scene) renameInRows(source.definitions, from, to);
    });
}

void LessonAuthor::followRowRename(const std::string& from, const std::string& to) {
    if (!isAuthoring()) return;
    m_file.changeSource([&](Exercise& source) {
        const bool shared =
            !m_file.page().scene && std::ranges::count(source.definitions, from, &Definition::name) > 0;
        if (shared) renameInRows(source.definitions, from, to);
        for (Page& other : source.lesson->pages)
            if (&other == &m_file.page() || (shared && !other.scene)) renameRowInPage(other, from, to);
    });
    Q_EMIT m_file.pageChanged();
}

void LessonAuthor::edit(const std::function<void(Exercise&)>& change, bool restage) {
    m_file.changeSource(change);
    if (restage) m_file.goTo(m_file.pageIndex());
    Q_EMIT m_file.lessonEdited();
}

void LessonAuthor::insertPage(Page page) {
    const bool first = m_file.mode() == OpenFile::Mode::NoLesson;
    if (!isAuthoring()) m_file.startAuthoring();
    if (m_file.lesson().pages.size() >= limits::pages)
        return Q_EMIT m_file.workbench().document().refused(
            Phrase::tr("A lesson holds at most %1 pages.").arg(limits::pages));
    if (!page.tasks.empty()) page.tasks.front().id = newTask(m_file.lesson(), {}).id;
    const std::size_t index = first ? 0 : m_file.pageIndex() + 1;
    edit([&](Exercise& source) {
        std::vector<Page>& pages = source.lesson->pages;
        if (first) pages.clear();
        pages.insert(pages.begin() + static_cast<std::ptrdiff_t>(index), std::move(page));
    });
    m_file.goTo(index);
}

void LessonAuthor::editPage(const std::function<void(Page&)>& change, bool restage) {
    edit([&](Exercise& source) { change(source.lesson->pages[m_file.pageIndex()]); }, restage);
}

void LessonAuthor::choosePart(std::size_t part) {
    m_part = part;
    if (part < m_file.page().tasks.size()) return m_file.goTo(m_file.pageIndex());
    editPage([task = newTask(m_file.lesson(), Task::Kind::Number)](Page& page) { page.tasks.push_back(task); },
             true);
}

void LessonAuthor::editTask(const std::function<void(Task&)>& change, bool restage) {
    editPage([&](Page& page) { change(page.tasks[part()]); }, restage);
}

void LessonAuthor::addPage() {
    Page page = snapshot(m_file.workbench());
    page.title = Phrase::tr("New page").toStdString();
    insertPage(std::move(page));
}

void LessonAuthor::removePage() {
    if (m_file.lesson().pages.size() == 1) return;
    edit(
        [&](Exercise& source) {
            source.lesson->pages.erase(source.lesson->pages.begin() +
                                       static_cast<std::ptrdiff_t>(m_file.pageIndex()));
        },
        true);
}

void LessonAuthor::movePage(bool later) {
    const std::size_t from = m_file.pageIndex();
    const std::size_t to = later ? from + 1 : from - 1;
    if (to >= m_file.lesson().pages.size()) return;
    edit([&](Exercise& source) { std::swap(source.lesson->pages[from], source.lesson->pages[to]); });
    m_file.goTo(to);
}

void LessonAuthor::takeView() {
    const Page shown = snapshot(m_file.workbench());
    editPage(
        [&](Page& page) {
            std::tie(page.view, page.impact, page.step, page.rows, page.regions) =
                std::tie(shown.view, shown.impact, shown.step, shown.rows, shown.regions);
        },
        true);
}

Task newTask(const Lesson& lesson, Task::Kind kind) {
    Task task{.kind = kind};
    const auto hasId = [&](const Page& page) { return std::ranges::count(page.tasks, task.id, &Task::id) > 0; };
    for (int number = 1; task.id.empty() || std::ranges::any_of(lesson.pages, hasId); ++number)
        task.id = "task" + std::to_string(number);
    return task;
}

void LessonAuthor::makeTaskOfStep(std::size_t step) {
    Page page = snapshot(m_file.workbench());
    const Quantities quantities(arranged({}, *page.scene), page);
    if (step == 0 || step > quantities.steps().size()) return;
    const Step& asked = quantities.steps()[step - 1];
    const QString name = qt(asked.name);
    const QString sentence = Wording::sentence(asked.text);
    Task& task = page.tasks.emplace_back();
    if (std::holds_alternative<bool>(asked.value)) {
        task.kind = Task::Kind::Choice;
        task.prompt = sentence.toStdString();
        task.choices = {{Phrase::tr("Yes").toStdString(), asked.name},
                        {Phrase::tr("No").toStdString(), "not " + asked.name}};
    } else {
        task.kind = std::holds_alternative<Vec2>(asked.value) ? Task::Kind::Vector : Task::Kind::Number;
        task.prompt = Phrase::tr("%1: what is $%2$?").arg(sentence, name.section('#', 0, 0)).toStdString();
        task.answer = asked.name;
    }
    page.title = Phrase::tr("Step %1").arg(step).toStdString();
    page.step.clear();
    page.tools.emplace();
    for (const NamedShape& shape : page.scene->shapes) page.locked.push_back(shape.id);
    for (const Definition& row : page.definitions)
        if (!row.name.empty()) page.locked.push_back(row.name);
    insertPage(std::move(page));
}

} // namespace carom

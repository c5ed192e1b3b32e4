#include "widgets/authoring/authoring.h"

#include "core/files/phrase.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

/// A page that shows what the window shows.
Page snapshot(Workbench& workbench) {
    Exercise shown = workbench.document().withView({});
    const bool impact = workbench.subject() == Workbench::Subject::Impact;
    if (!impact)
        for (const std::size_t ball : workbench.playback().balls())
            shown.shapes[ball].shape = workbench.playback().shapeNow(ball);
    if (impact) shown.view.pair.reset();
    const Explanation& explanation = workbench.explanation();
    Page page{.scene = arrangementOf(shown),
              .view = shown.view,
              .impact = impact ? workbench.impactNumber() : 0,
              .rows = explanation.openRows(),
              .regions = workbench.options().regionMap};
    const Quantities quantities(shown, page);
    if (explanation.stepping() && explanation.revealed() - 1 < quantities.steps().size())
        page.step = quantities.steps()[explanation.revealed() - 1].name;
    return page;
}

void insertPage(Course& course, Page page) {
    const bool first = course.mode() == Course::Mode::NoLesson;
    if (course.mode() != Course::Mode::Authoring) course.startAuthoring();
    if (course.lesson().pages.size() >= limits::pages)
        return Q_EMIT course.workbench().document().refused(
            Phrase::tr("A lesson holds at most %1 pages.").arg(limits::pages));
    if (page.task) page.task->id = newTask(course.lesson(), page.task->kind).id;
    const std::size_t index = first ? 0 : course.pageIndex() + 1;
    course.edit([&](Exercise& source) {
        std::vector<Page>& pages = source.lesson->pages;
        if (first) pages.clear();
        pages.insert(pages.begin() + static_cast<std::ptrdiff_t>(index), std::move(page));
    });
    course.goTo(index);
}

} // namespace

void editPage(Course& course, const std::function<void(Page&)>& change, bool restage) {
    course.edit([&](Exercise& source) { change(source.lesson->pages[course.pageIndex()]); }, restage);
}

void addPage(Course& course) {
    Page page = snapshot(course.workbench());
    page.title = Phrase::tr("New page").toStdString();
    insertPage(course, std::move(page));
}

void removePage(Course& course) {
    if (course.lesson().pages.size() == 1) return;
    course.edit(
        [&](Exercise& source) {
            source.lesson->pages.erase(source.lesson->pages.begin() +
                                       static_cast<std::ptrdiff_t>(course.pageIndex()));
        },
        true);
}

void movePage(Course& course, bool later) {
    const std::size_t from = course.pageIndex();
    const std::size_t to = later ? from + 1 : from - 1;
    if (to >= course.lesson().pages.size()) return;
    course.edit([&](Exercise& source) { std::swap(source.lesson->pages[from], source.lesson->pages[to]); });
    course.goTo(to);
}

void takeView(Course& course) {
    const Page shown = snapshot(course.workbench());
    editPage(
        course,
        [&](Page& page) {
            std::tie(page.view, page.impact, page.step, page.rows, page.regions) =
                std::tie(shown.view, shown.impact, shown.step, shown.rows, shown.regions);
        },
        true);
}

Task newTask(const Lesson& lesson, Task::Kind kind) {
    Task task{.kind = kind};
    const auto hasId = [&](const Page& page) { return page.task && page.task->id == task.id; };
    for (int number = 1; task.id.empty() || std::ranges::any_of(lesson.pages, hasId); ++number)
        task.id = "task" + std::to_string(number);
    return task;
}

void makeTaskOfStep(Course& course, std::size_t step) {
    Page page = snapshot(course.workbench());
    const Quantities quantities(arranged({}, *page.scene), page);
    if (step == 0 || step > quantities.steps().size()) return;
    const Step& asked = quantities.steps()[step - 1];
    const QString name = QString::fromStdString(asked.name);
    const QString sentence = Wording::sentence(asked.text);
    Task& task = page.task.emplace();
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
    insertPage(course, std::move(page));
}

} // namespace carom

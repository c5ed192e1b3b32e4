#include "widgets/model/course.h"

#include "core/exercise/values.h"
#include "core/lesson/grading.h"
#include "core/lesson/variants.h"

#include <QScopedValueRollback>

namespace carom {
namespace {

constexpr std::size_t mostShapesNamed = 20;

} // namespace

Course::Course(Workbench& workbench) : m_workbench(workbench) {
    connect(&workbench.document(), &Document::edited, this, &Course::followEdit);
    connect(&workbench.document(), &Document::renamed, this, &Course::followRename);
    connect(&workbench.document(), &Document::codeChanged, this, &Course::followCode);
    connect(&workbench.document().undoStack(), &QUndoStack::cleanChanged, this, &Course::modifiedChanged);
}

void Course::open(Exercise exercise, bool anonymous) {
    m_mode = exercise.lesson ? Mode::Learning : Mode::NoLesson;
    m_anonymous = anonymous;
    m_modified = false;
    m_marking.reset();
    m_work = exercise.work.value_or(Work{});
    if (m_mode == Mode::NoLesson) {
        m_source = {};
        m_workbench.setStaging({});
        m_workbench.document().replace(std::move(exercise));
        Q_EMIT pageChanged();
    } else {
        m_source = std::move(exercise);
        goTo(m_work.page);
    }
    Q_EMIT modifiedChanged();
}

Exercise Course::toSave(const Box& area) const {
    const Document& document = m_workbench.document();
    if (m_mode == Mode::NoLesson) return document.withView(area);
    Exercise exercise = m_source;
    const bool rearranged = document.undoStack().canUndo() && !m_marking;
    const bool untouched = m_work.student.empty() && m_work.tasks.empty() && !m_work.scene && !rearranged;
    if (m_mode != Mode::Learning || (untouched && !m_anonymous)) return exercise;
    exercise.work = m_work;
    exercise.work->page = m_page;
    if (rearranged) exercise.work->scene = arrangementOf(document.exercise());
    return exercise;
}

bool Course::modified() const {
    return m_mode == Mode::NoLesson ? !m_workbench.document().undoStack().isClean() : m_modified;
}

void Course::markSaved() {
    m_workbench.document().undoStack().setClean();
    setModified(false);
}

void Course::markUnsaved() {
    m_workbench.document().undoStack().resetClean();
    setModified(true);
}

void Course::setModified(bool modified) {
    if (std::exchange(m_modified, modified) != modified) Q_EMIT modifiedChanged();
}

void Course::goTo(std::size_t page) {
    m_page = std::min(page, lesson().pages.size() - 1);
    m_marking.reset();
    if (m_mode == Mode::Authoring) return show({}, 0);
    if (m_work.page != m_page) m_work.scene.reset();
    const std::optional<Task>& task = this->page().task;
    const TaskWork* done = task ? m_work.find(task->id) : nullptr;
    const std::size_t attempts = done ? done->attempts.size() : 0;
    if (m_work.scene || attempts == 0) return show(m_work.scene, task ? roundOf(*task, attempts) : 0);
    const Attempt& last = done->attempts.back();
    if (task->kind == Task::Kind::Code) {
        if (last.answer == done->draft) m_marking = Marking{last.passed};
        return show({}, 0);
    }
    try {
        m_marking =
            markAnswer(*task, Quantities(arranged(sceneOfPage(m_source, this->page()), last.scene), this->page()),
                       last.answer);
        show(last.scene, 0);
    } catch (const FormulaError&) {
        // The task has been rewritten since that attempt, so it starts afresh.
        show({}, roundOf(*task, attempts));
    }
}

void Course::show(const std::optional<Arrangement>& scene, std::size_t round) {
    const QScopedValueRollback showing(m_showing, true);
    Document& document = m_workbench.document();
    Exercise variant = variantOf(
        m_source, page(), m_mode == Mode::Authoring || scene ? std::string() : seedOf(m_work), scene ? 0 : round);
    if (const TaskWork* done = asksForCode(page()) ? m_work.find(page().task->id) : nullptr;
        done && !done->draft.empty())
        variant.code.source = done->draft;
    ++m_showings;
    // Nothing shows until it is known how much may.
    m_workbench.setStaging({.impact = page().impact, .mostSteps = 0});
    document.replace(scene ? arranged(variant, *scene) : variant);
    // A document would pair its only two shapes by itself.
    if (!page().view.pair) document.setPair({});
    stage();
    m_workbench.setOption(&Options::following, false);
    m_workbench.setOption(&Options::regionMap, page().regions);
    if (const auto step = quantities().stepOf(page().step); step && !m_workbench.staging().mostSteps && !m_marking)
        m_workbench.explanation().reveal(*step + 1);
    if (const auto shown = m_workbench.staging().mostSteps) Q_EMIT m_workbench.explanation().stepWanted(*shown);
    // What may be moved is selected, so that its handles show.
    for (std::size_t i = 0; i < document.shapes().size() && m_mode != Mode::Authoring && !page().locked.empty();
         ++i)
        if (!document.isLocked(i) && document.selection().empty()) document.select({i});
    Q_EMIT pageChanged();
}

void Course::stage() {
    const std::optional<Task>& task = page().task;
    const bool learning = m_mode != Mode::Authoring;
    const bool open = learning && task && !m_marking;
    const bool secret = open && !task->isOpenEnded();
    Staging staging{"page " + std::to_string(m_showings), page().impact, page().rows};
    try {
        if (secret) staging.mostSteps = stepsBeforeAnswer(page(), quantities());
    } catch (const FormulaError&) {
        staging.mostSteps = 0;
    }
    staging.hidesForecast = open;
    staging.picking = open && task->kind == Task::Kind::Point;
    if (m_marking) staging.marks = m_marking->marks;
    // With no derivation to letter them, a task's points go by their names.
    if (const auto& shapes = m_workbench.document().shapes();
        task && !page().view.pair && shapes.size() <= mostShapesNamed)
        for (const NamedShape& named : shapes)
            if (const auto* point = std::get_if<Point>(&named.shape); point && !named.style.hidden)
                staging.marks.push_back({named.id, mark::Dot{point->at}});
    if (learning) staging.tools = page().tools;
    m_workbench.document().setLocks(learning ? Locks{page().locked, task.has_value(), secret,
                                                     page().tools && page().tools->empty() && !asksForCode(page()),
                                                     asksForCode(page())}
                                             : Locks{});
    m_workbench.setStaging(std::move(staging));
}

void Course::followEdit() {
    m_quantities.reset();
    if (m_showing || m_mode == Mode::NoLesson) return;
    const Exercise& shown = m_workbench.document().exercise();
    if (m_mode == Mode::Authoring) {
        return edit([&](Exercise& source) {
            std::optional<Arrangement>& own = source.lesson->pages[m_page].scene;
            source.settings.title = shown.settings.title;
            source.settings.yAxis = shown.settings.yAxis;
            if (own)
                std::tie(own->shapes, own->gravity, own->restitution) =
                    std::tie(shown.shapes, shown.settings.gravity, shown.settings.restitution);
            else
                source = arranged(std::move(source), arrangementOf(shown));
        });
    }
    // What is drawn on a page that leaves every tool free is work worth asking about.
    if (m_mode == Mode::Learning && !page().tools && !page().task) setModified(true);
    if (m_marking) m_marking->marks.clear();
    if (m_marking && !m_marking->right && page().task->kind == Task::Kind::Goal) {
        m_marking.reset();
        Q_EMIT workChanged();
    }
    if (page().task) stage();
    Q_EMIT valuesChanged();
}

void Course::followRename(const std::string& from, const std::string& to) {
    if (m_mode != Mode::Authoring) return;
    for (Page& other : m_source.lesson->pages)
        if (&other == &page() || (!other.scene && !page().scene)) renameInPage(other, from, to);
}

void Course::followCode() {
    const Code& code = m_workbench.document().exercise().code;
    if (m_mode == Mode::NoLesson) return;
    if (m_mode == Mode::Authoring)
        return edit([&](Exercise& source) {
            (asksForCode(page()) ? source.lesson->pages[m_page].task->code : source.code) = code;
        });
    if (asksForCode(page())) {
        taskWork().draft = code.source;
        m_marking.reset();
        Q_EMIT workChanged();
    } else if (m_mode == Mode::Learning) {
        m_source.code = code;
        setModified(true);
    }
}

const Quantities& Course::quantities() const {
    if (!m_quantities) m_quantities.emplace(m_workbench.document().exercise(), page());
    return *m_quantities;
}

bool Course::isSecret(const std::string& formula) const {
    const auto shown = m_workbench.staging().mostSteps;
    if (!shown) return false;
    return formula == page().task->answer ||
           std::ranges::any_of(namesIn(*parseFormula(formula)), [&](const std::string& name) {
               const auto step = quantities().stepOf(name);
               return name == "hit" || name == "face" || (step && *step >= *shown);
           });
}

bool Course::asksName() const {
    const auto isPersonal = [](const Page& page) { return page.task || !page.ranges.empty(); };
    return m_mode == Mode::Previewing || (!m_anonymous && std::ranges::any_of(lesson().pages, isPersonal));
}

bool Course::mayRename() const {
    return m_mode == Mode::Previewing ||
           std::ranges::all_of(m_work.tasks, [](const TaskWork& done) { return done.attempts.empty(); });
}

void Course::setStudent(const std::string& name) {
    if (name == m_work.student || !mayRename()) return;
    if (m_mode == Mode::Previewing) m_work = {};
    m_work.student = name;
    m_work.scene.reset();
    setModified(m_modified || m_mode == Mode::Learning);
    goTo(m_page);
}

TaskWork& Course::taskWork() {
    setModified(m_modified || m_mode == Mode::Learning);
    const auto found = std::ranges::find(m_work.tasks, page().task->id, &TaskWork::task);
    return found != m_work.tasks.end() ? *found : m_work.tasks.emplace_back(TaskWork{page().task->id});
}

std::size_t Course::hintsShown() const {
    const TaskWork* done = page().task ? m_work.find(page().task->id) : nullptr;
    return done ? std::min(done->hints, page().task->hints.size()) : 0;
}

void Course::revealHint() {
    taskWork().hints = std::min(hintsShown() + 1, page().task->hints.size());
    Q_EMIT workChanged();
}

void Course::submit(const std::string& answer) {
    m_marking = markAnswer(*page().task, quantities(), answer);
    taskWork().attempts.push_back({answer, arrangementOf(m_workbench.document().exercise())});
    m_work.scene.reset();
    stage();
    m_workbench.explanation().showAll();
    if (const auto step = quantities().stepOf(page().task->answer))
        Q_EMIT m_workbench.explanation().stepWanted(*step + 1);
    m_workbench.setOption(&Options::regionMap, page().regions);
    Q_EMIT valuesChanged();
    Q_EMIT workChanged();
}

void Course::submitCode(bool passed) {
    m_marking = Marking{passed};
    TaskWork& done = taskWork();
    done.draft = m_workbench.document().exercise().code.source;
    done.attempts.push_back({.answer = done.draft, .passed = passed});
    Q_EMIT workChanged();
}

void Course::tryAnother() {
    m_marking.reset();
    m_work.scene.reset();
    show({}, roundOf(*page().task, m_work.find(page().task->id)->attempts.size()));
}

void Course::showGuess(Vec2 point) {
    Staging staging = m_workbench.staging();
    staging.marks = {{wrongAnswerName, mark::Dot{point}}};
    m_workbench.setStaging(std::move(staging));
}

void Course::startAuthoring() {
    if (m_mode == Mode::NoLesson) {
        m_source = m_workbench.document().withView({});
        m_source.lesson = Lesson{.pages = {{.title = tr("First page").toStdString(), .view = m_source.view}}};
        m_page = 0;
        setModified(true);
    }
    if (m_mode == Mode::Learning && !m_anonymous) m_source = toSave({});
    if (m_anonymous) m_source.work.reset();
    m_mode = Mode::Authoring;
    m_anonymous = false;
    m_work = {};
    goTo(m_page);
    Q_EMIT modifiedChanged();
}

void Course::startPreview() {
    m_mode = Mode::Previewing;
    m_work = {};
    goTo(m_page);
}

void Course::edit(const std::function<void(Exercise&)>& change, bool restage) {
    change(m_source);
    m_page = std::min(m_page, lesson().pages.size() - 1);
    m_quantities.reset();
    setModified(true);
    if (restage) goTo(m_page);
    Q_EMIT lessonEdited();
}

} // namespace carom

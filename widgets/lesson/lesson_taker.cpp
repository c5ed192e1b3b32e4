#include "widgets/lesson/lesson_taker.h"

#include "core/lesson/grading.h"
#include "core/lesson/variants.h"

namespace carom {

LessonTaker::LessonTaker(OpenFile& file) : m_file(file) {
    const auto whileTaking = [this](void (LessonTaker::*follow)()) {
        return [this, follow] {
            if (!m_file.mayAuthor()) (this->*follow)();
        };
    };
    connect(&file, &OpenFile::pageWanted, this, whileTaking(&LessonTaker::resumePage));
    connect(&file, &OpenFile::sceneEdited, this, whileTaking(&LessonTaker::followEdit));
    connect(&m_workbench.document(), &Document::codeChanged, this, whileTaking(&LessonTaker::followCode));
}

void LessonTaker::resumePage() {
    if (m_work.page != m_file.pageIndex()) m_work.scene.reset();
    const std::optional<Task>& task = page().task;
    const TaskWork* done = task ? m_work.find(task->id) : nullptr;
    const std::size_t attempts = done ? done->attempts.size() : 0;
    if (m_work.scene || attempts == 0) return show(m_work.scene, task ? roundOf(*task, attempts) : 0);

    const Attempt& last = done->attempts.back();
    if (task->kind == Task::Kind::Code) {
        if (last.answer == done->draft) m_marking = Marking{last.passed};
        return show({}, 0);
    }
    try {
        m_marking = markAnswer(
            *task, Quantities(arranged(sceneOfPage(m_file.source(), page()), last.scene), page()), last.answer);
        show(last.scene, 0);
    } catch (const FormulaError&) {
        // The task has been rewritten since that attempt, so it starts afresh.
        show({}, roundOf(*task, attempts));
    }
}

void LessonTaker::show(const std::optional<Arrangement>& scene, std::size_t round) {
    Exercise variant = scene ? arranged(sceneOfPage(m_file.source(), page()), *scene)
                             : variantOf(m_file.source(), page(), seedOf(m_work), round);
    if (const TaskWork* done = asksForCode(page()) ? m_work.find(page().task->id) : nullptr;
        done && !done->draft.empty())
        variant.code.source = done->draft;
    m_file.show(std::move(variant), [this] { stage(); });
}

void LessonTaker::stage() {
    const std::optional<Task>& task = page().task;
    const bool open = task && !m_marking;
    const bool secret = open && !task->isOpenEnded();
    Staging staging = m_file.plainStaging();
    try {
        if (secret) staging.mostSteps = stepsBeforeAnswer(page(), m_file.quantities());
        if (secret) staging.secretNames = namesInAnswer(*task);
    } catch (const FormulaError&) {
        staging.mostSteps = 0;
    }
    staging.hidesForecast = open;
    staging.picking = open && task->kind == Task::Kind::Point;
    if (m_marking) staging.marks.insert(staging.marks.begin(), m_marking->marks.begin(), m_marking->marks.end());
    staging.tools = page().tools;
    staging.taken = true;
    m_workbench.document().setLocks(
        {page().locked, task.has_value(), secret, page().tools && page().tools->empty() && !asksForCode(page()),
         true, asksForCode(page()), task || (page().tools && std::ranges::count(*page().tools, "formula") == 0)});
    m_workbench.setStaging(std::move(staging));
}

void LessonTaker::followEdit() {
    // What is drawn on a page that leaves every tool free is work worth asking about.
    if (isLearning() && !page().tools && !page().task) m_file.setModified(true);
    if (m_marking) m_marking->marks.clear();
    if (m_marking && !m_marking->right && page().task->kind == Task::Kind::Goal) {
        m_marking.reset();
        Q_EMIT m_file.workChanged();
    }
    if (page().task) stage();
    Q_EMIT m_file.valuesChanged();
}

void LessonTaker::followCode() {
    const Code& code = m_workbench.document().exercise().code;
    if (asksForCode(page())) {
        taskWork().draft = code.source;
        m_marking.reset();
        Q_EMIT m_file.workChanged();
    } else if (isLearning()) {
        m_file.changeSource([&](Exercise& source) { source.code = code; });
    }
}

bool LessonTaker::asksName() const {
    const auto isPersonal = [](const Page& page) { return page.task || !page.ranges.empty(); };
    return !isLearning() || (!m_file.sitting().anonymous && std::ranges::any_of(m_file.lesson().pages, isPersonal));
}

bool LessonTaker::mayRename() const {
    return !isLearning() ||
           std::ranges::all_of(m_work.tasks, [](const TaskWork& done) { return done.attempts.empty(); });
}

void LessonTaker::setStudent(const std::string& name) {
    if (name == m_work.student || !mayRename()) return;
    if (!isLearning()) m_work = {};
    m_work.student = name;
    m_work.scene.reset();
    if (isLearning()) m_file.setModified(true);
    m_file.goTo(m_file.pageIndex());
}

TaskWork& LessonTaker::taskWork() {
    if (isLearning()) m_file.setModified(true);
    const auto found = std::ranges::find(m_work.tasks, page().task->id, &TaskWork::task);
    return found != m_work.tasks.end() ? *found : m_work.tasks.emplace_back(TaskWork{page().task->id});
}

std::size_t LessonTaker::hintsShown() const {
    const TaskWork* done = page().task ? m_work.find(page().task->id) : nullptr;
    return done ? std::min(done->hints, page().task->hints.size()) : 0;
}

void LessonTaker::revealHint() {
    taskWork().hints = std::min(hintsShown() + 1, page().task->hints.size());
    Q_EMIT m_file.workChanged();
}

void LessonTaker::submit(const std::string& answer) {
    m_marking = markAnswer(*page().task, m_file.quantities(), answer);
    taskWork().attempts.push_back({answer, arrangementOf(m_workbench.document().exercise())});
    m_work.scene.reset();
    stage();
    m_workbench.explanation().showAll();
    m_workbench.explanation().feature(m_file.mentionedSteps());
    if (const auto step = m_file.quantities().stepOf(page().task->answer))
        Q_EMIT m_workbench.explanation().stepWanted(*step + 1);
    m_workbench.setOption(&Options::regionMap, page().regions);
    Q_EMIT m_file.valuesChanged();
    Q_EMIT m_file.workChanged();
}

void LessonTaker::submitCode(bool passed) {
    m_marking = Marking{passed};
    TaskWork& done = taskWork();
    done.draft = m_workbench.document().exercise().code.source;
    done.attempts.push_back({.answer = done.draft, .passed = passed});
    Q_EMIT m_file.workChanged();
}

void LessonTaker::tryAnother() {
    m_marking.reset();
    m_work.scene.reset();
    show({}, roundOf(*page().task, m_work.find(page().task->id)->attempts.size()));
}

void LessonTaker::showGuess(Vec2 point) {
    Staging staging = m_workbench.staging();
    staging.marks = {guessMark(mark::Dot{point})};
    m_workbench.setStaging(std::move(staging));
}

} // namespace carom

#include "widgets/lesson/lesson_taker.h"

#include "core/lesson/grading.h"
#include "core/lesson/secrets.h"
#include "core/lesson/variants.h"
#include "core/lesson/wrong_marks.h"

namespace carom {

LessonTaker::LessonTaker(OpenFile& file, OwnFunctions elsewhere) : m_file(file), m_elsewhere(std::move(elsewhere)) {
    const auto whileTaking = [this](void (LessonTaker::*follow)()) {
        return [this, follow] {
            if (!m_file.mayAuthor()) (this->*follow)();
        };
    };
    connect(&file, &OpenFile::pageWanted, this, whileTaking(&LessonTaker::resumePage));
    connect(&file, &OpenFile::sceneEdited, this, whileTaking(&LessonTaker::followEdit));
    connect(&m_workbench.document(), &Document::codeChanged, this, whileTaking(&LessonTaker::followCode));
}

std::size_t LessonTaker::current() const {
    const auto isClosed = [&](std::size_t task) {
        const TaskStanding& standing = m_standings[task];
        const bool told = standing.gaveUp || (standing.marking && !isPractice());
        return standing.isRight() || (told && !page().tasks[task].isOpenEnded());
    };
    std::size_t task = 0;
    while (task < m_standings.size() && isClosed(task)) ++task;
    return task;
}

void LessonTaker::mark(std::size_t task, const Attempt& attempt, const Quantities& quantities) {
    const Task& asked = page().tasks[task];
    const Marking marking = markAnswer(asked, quantities, attempt.answer, attempt.typed);
    TaskStanding& standing = m_standings[task];
    standing = {marking, attempt.answer, standing.gaveUp};
    if (marking.right) return;
    standing.consequences = std::make_shared<Quantities>(followedThrough(asked, quantities, marking.given));
    standing.marks = wrongMarks(page(), task, quantities, marking);
}

/// Gives each task its standing from the attempts of the round, and returns the scene of the last of them.
std::optional<Arrangement> LessonTaker::takeUpRound() {
    std::optional<Arrangement> scene;
    for (std::size_t task = 0; task < m_standings.size(); ++task) {
        const TaskWork* done = m_work.find(page().tasks[task].id);
        const Attempt* last = nullptr;
        for (std::size_t i = 0; done && i < done->attempts.size(); ++i) {
            if (roundOf(m_file.lesson(), page().tasks[task], *done, i) != m_sitting.round) continue;
            last = &done->attempts[i];
            m_standings[task].gaveUp = m_standings[task].gaveUp || last->gaveUp;
        }
        if (!last) continue;
        if (asksForCode(page())) {
            if (!last->gaveUp && last->answer == done->draft) m_standings[task].marking = Marking{last->passed};
            continue;
        }
        scene = last->scene;
        if (!last->gaveUp)
            mark(task, *last, Quantities(arranged(sceneOfPage(m_file.source(), page()), *scene), page()));
    }
    return scene;
}

void LessonTaker::resumePage() {
    if (m_work.page != m_file.pageIndex()) m_work.scene.reset();
    m_standings.assign(page().tasks.size(), {});
    m_sitting.round = latestRound(m_file.lesson(), page(), m_work);
    std::optional<Arrangement> attempted;
    bool markable = true;
    try {
        attempted = takeUpRound();
    } catch (const FormulaError&) {
        markable = false; // The task has been rewritten since that attempt, so it starts afresh.
    }
    // A scene is kept only while it waits for an answer, so after a finished round it is that of the next.
    if (!markable || (m_work.scene && attempted && isFinished())) {
        m_standings.assign(page().tasks.size(), {});
        if (!page().tasks.front().isOpenEnded() || isPractice())
            m_sitting.round = roundAfter(m_file.source(), page(), m_work, m_sitting.round);
    } else if (m_work.scene && attempted) {
        m_standings[current()] = {.gaveUp = m_standings[current()].gaveUp};
    }
    m_sitting.answered = attempted && !m_work.scene;
    show(m_work.scene ? m_work.scene : attempted);
}

void LessonTaker::show(const std::optional<Arrangement>& scene) {
    Exercise variant = scene ? arranged(sceneOfPage(m_file.source(), page()), *scene)
                             : variantOf(m_file.source(), page(), seedOf(m_work), m_sitting.round);
    if (asksForCode(page())) {
        const TaskWork* done = m_work.find(page().tasks.front().id);
        variant.code.source = done && !done->draft.empty() ? done->draft : withOwnHelpers(variant.code.source);
    }
    m_file.show(std::move(variant), [this] { stage(); });
}

std::string LessonTaker::withOwnHelpers(const std::string& source) const {
    return withHelpers(source, page().tasks.front(), [this](const std::string& name) {
        const auto own = ownFunctionIn(m_file.lesson(), m_work, name);
        return own || !m_elsewhere ? own : m_elsewhere(name);
    });
}

Locks LessonTaker::locksFor(bool asking) const {
    const bool hasTask = !page().tasks.empty();
    const std::optional<std::vector<std::string>>& tools = page().tools;
    Locks locks{.values = page().locked,
                .settings = hasTask,
                .pair = asking,
                .adding = tools && tools->empty() && !asksForCode(page()),
                .title = true,
                .function = asksForCode(page()),
                .rows = hasTask || (tools && std::ranges::count(*tools, "formula") == 0)};
    // In practice a question holds the figure still, so that a prediction comes before the trial.
    if (!isPractice() || isFinished() || page().tasks[current()].isOpenEnded() || page().tasks[current()].explore)
        return locks;
    const Exercise& scene = m_workbench.document().exercise();
    std::ranges::transform(scene.shapes, std::back_inserter(locks.values), &NamedShape::id);
    for (const Definition& row : scene.definitions)
        if (!row.name.empty()) locks.values.push_back(row.name);
    return locks;
}

void LessonTaker::stage() {
    const std::size_t task = current();
    Secrets secrets = secretsOf(page(), task, m_file.quantities());
    Staging staging = m_file.plainStaging();
    staging.mostSteps = secrets.mostSteps;
    staging.secretRows = std::move(secrets.rows);
    for (std::size_t i = task; i < page().tasks.size(); ++i)
        if (!page().tasks[i].isOpenEnded()) staging.secretAnswers.push_back(page().tasks[i].answer);
    // Outside practice, to check a goal is to see where the ball would have gone.
    staging.hidesForecast = secrets.mostSteps || (!isFinished() && !isPractice() && !m_standings[task].marking);
    staging.picking = !isFinished() && page().tasks[task].kind == Task::Kind::Point;
    for (const TaskStanding& standing : m_standings)
        staging.marks.insert(staging.marks.begin(), standing.marks.begin(), standing.marks.end());
    staging.tools = page().tools;
    staging.taken = true;
    m_workbench.document().setLocks(locksFor(secrets.mostSteps.has_value()));
    m_workbench.setStaging(std::move(staging));
}

void LessonTaker::followEdit() {
    // What is drawn on a page that leaves every tool free is work worth asking about.
    if (isLearning() && !page().tools && page().tasks.empty()) m_file.setModified(true);
    for (TaskStanding& standing : m_standings) standing.marks.clear();
    m_sitting.answered = isFinished() && !m_standings.empty();
    if (!isFinished() && !asksForCode(page()) && m_standings[current()].marking) {
        m_standings[current()] = {.gaveUp = m_standings[current()].gaveUp};
        Q_EMIT m_file.workChanged();
    }
    if (!m_standings.empty()) stage();
    Q_EMIT m_file.valuesChanged();
}

void LessonTaker::followCode() {
    const Code& code = m_workbench.document().exercise().code;
    if (asksForCode(page())) {
        taskWork(0).draft = code.source;
        m_standings.front().marking.reset();
        Q_EMIT m_file.workChanged();
    } else if (isLearning()) {
        m_file.changeSource([&](Exercise& source) { source.code = code; });
    }
}

bool LessonTaker::asksName() const {
    const auto isPersonal = [](const Page& page) { return !page.tasks.empty() || !page.ranges.empty(); };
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

TaskWork& LessonTaker::taskWork(std::size_t task) {
    if (isLearning()) m_file.setModified(true);
    const std::string& id = page().tasks[task].id;
    const auto found = std::ranges::find(m_work.tasks, id, &TaskWork::task);
    return found != m_work.tasks.end() ? *found : m_work.tasks.emplace_back(TaskWork{id});
}

std::size_t LessonTaker::hintsShown(std::size_t task) const {
    const TaskWork* done = m_work.find(page().tasks[task].id);
    return done ? std::min(done->hints, page().tasks[task].hints.size()) : 0;
}

void LessonTaker::revealHint() {
    const std::size_t task = current();
    taskWork(task).hints = std::min(hintsShown(task) + 1, page().tasks[task].hints.size());
    Q_EMIT m_file.workChanged();
}

void LessonTaker::record(std::size_t task, Attempt attempt) {
    if (isPractice()) attempt.round = m_sitting.round;
    if (!asksForCode(page())) attempt.scene = arrangementOf(m_workbench.document().exercise());
    taskWork(task).attempts.push_back(std::move(attempt));
    m_work.scene.reset();
    m_sitting.answered = true;
}

void LessonTaker::submit(const std::string& answer, bool typed) {
    const std::size_t task = current();
    Attempt attempt{.answer = answer, .typed = typed && page().tasks[task].kind == Task::Kind::Point};
    mark(task, attempt, m_file.quantities());
    attempt.passed = isPractice() && m_standings[task].isRight();
    // Where it changes no mark, it would only keep an older Carom from opening the file.
    attempt.typed = attempt.typed && !m_standings[task].isRight();
    record(task, std::move(attempt));
    showOutcome(task);
}

void LessonTaker::showSolution() {
    const std::size_t task = current();
    const Task& asked = page().tasks[task];
    m_standings[task] = {.gaveUp = true};
    record(task, {.gaveUp = true});
    if (asked.kind == Task::Kind::Goal && !asked.model.empty()) {
        m_work.scene = arrangementOf(withModel(asked, m_file.quantities()));
        m_sitting.answered = false;
        show(m_work.scene);
    }
    showOutcome(task);
}

void LessonTaker::showOutcome(std::size_t task) {
    stage();
    if (isFinished() && !asksForCode(page())) {
        // A lesson for practice opens only what its page is about.
        if (!isPractice()) m_workbench.explanation().showAll();
        m_workbench.explanation().feature(m_file.mentionedSteps());
        if (const auto step = m_file.quantities().stepOf(page().tasks[task].answer))
            Q_EMIT m_workbench.explanation().stepWanted(*step + 1);
        m_workbench.setOption(&Options::regionMap, page().regions);
    }
    // After a click the view keeps still, as the next one is aimed by it.
    std::vector<Mark> wanted = m_standings[task].marks;
    if (page().tasks[task].kind == Task::Kind::Point)
        std::erase_if(wanted, [](const Mark& mark) { return !std::holds_alternative<mark::Dot>(mark.figure); });
    Q_EMIT outcomeShown(wanted);
    Q_EMIT m_file.valuesChanged();
    Q_EMIT m_file.workChanged();
}

void LessonTaker::submitCode(const Marking& marking) {
    m_standings.front().marking = marking;
    const std::string& source = taskWork(0).draft = m_workbench.document().exercise().code.source;
    record(0, {.answer = source, .passed = marking.right});
    Q_EMIT m_file.workChanged();
}

bool LessonTaker::mayTryAnother() const {
    if (m_standings.empty() || !isFinished() || asksForCode(page())) return false;
    if (!isPractice() && std::ranges::any_of(page().tasks, &Task::isOpenEnded)) return false;
    return !page().ranges.empty() || !std::ranges::all_of(m_standings, &TaskStanding::isRight);
}

void LessonTaker::tryAnother() {
    m_standings.assign(page().tasks.size(), {});
    m_work.scene.reset();
    m_sitting.answered = false;
    m_sitting.round = roundAfter(m_file.source(), page(), m_work, m_sitting.round);
    show({});
}

void LessonTaker::showGuess(Vec2 point) {
    m_standings[current()] = {.marks = {guessMark(mark::Dot{point})}};
    stage();
    Q_EMIT m_file.workChanged();
}

} // namespace carom

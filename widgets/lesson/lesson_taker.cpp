#include "widgets/lesson/lesson_taker.h"

#include "core/lesson/grading.h"
#include "core/lesson/secrets.h"
#include "core/lesson/variants.h"
#include "core/lesson/wrong_marks.h"

namespace carom {
namespace {

std::vector<Mark> guessMarks(const Task& task, const std::string& answer) try {
    return {guessMark(mark::Dot{asVector(readAnswer(task, answer))})};
} catch (const FormulaError&) {
    return {};
}

} // namespace

LessonTaker::LessonTaker(OpenFile& file, OwnFunctions elsewhere) : m_file(file), m_elsewhere(std::move(elsewhere)) {
    const auto whileTaking = [this](void (LessonTaker::*follow)()) {
        return [this, follow] {
            if (!m_file.mayAuthor()) (this->*follow)();
        };
    };
    connect(&file, &OpenFile::opening, this, [this] { m_naming = false; });
    connect(&file, &OpenFile::pageWanted, this, whileTaking(&LessonTaker::resumePage));
    connect(&file, &OpenFile::sceneEdited, this, whileTaking(&LessonTaker::followEdit));
    connect(&m_workbench.document(), &Document::codeChanged, this, whileTaking(&LessonTaker::followCode));
}

std::size_t LessonTaker::current() const {
    if (isReturned()) return m_standings.size();
    if (takesHomework()) return m_turnedTo.value_or(0);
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
    PartMarkings earlier(m_standings.size());
    std::ranges::transform(m_standings, earlier.begin(), &TaskStanding::marking);
    const Marking marking = markPart(page(), task, quantities, attempt, earlier);
    TaskStanding& standing = m_standings[task];
    standing = {marking, attempt.answer, standing.gaveUp, std::make_shared<Quantities>(quantities)};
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
        m_standings[task].answer = last->answer;
        const bool hasVerdict = !last->gaveUp && !last->unchecked && !takesHomework();
        if (asksForCode(page())) {
            if (hasVerdict && last->answer == done->draft && (done->mark || !isReturned()))
                m_standings[task].marking = Marking{last->passed};
            continue;
        }
        scene = last->scene;
        try {
            if (hasVerdict)
                mark(task, *last, Quantities(arranged(sceneOfPage(m_file.source(), page()), *scene), page()));
        } catch (const FormulaError&) {
            if (!isReturned()) throw;
        }
        if (takesHomework() && page().tasks[task].kind == Task::Kind::Point)
            m_standings[task].marks = guessMarks(page().tasks[task], last->answer);
    }
    return scene;
}

void LessonTaker::resumePage() {
    if (m_work.page != m_file.pageIndex()) m_work.scene.reset();
    m_standings.assign(page().tasks.size(), {});
    m_turnedTo.reset();
    m_hintsOfRound.clear();
    m_naming = isLearning() && asksName() && mayRename() && (m_naming || m_work.student.empty());
    if (m_naming) return showCover();
    m_sitting.round = latestRound(m_file.lesson(), page(), m_work);
    std::optional<Arrangement> attempted;
    bool markable = true;
    try {
        attempted = takeUpRound();
    } catch (const FormulaError&) {
        markable = false; // The task has been rewritten since that attempt, so it starts afresh.
    }
    // A scene is kept only while it waits for an answer, so after a finished round it is that of the next.
    if (!markable || (m_work.scene && attempted && isFinished() && !isReturned())) {
        m_standings.assign(page().tasks.size(), {});
        if (!page().tasks.front().isOpenEnded() || isPractice())
            m_sitting.round = roundAfter(m_file.source(), page(), m_work, m_sitting.round);
    } else if (m_work.scene && attempted && !isFinished() && m_standings[current()].marking) {
        m_standings[current()] = {.gaveUp = m_standings[current()].gaveUp};
    }
    m_sitting.answered = attempted && !m_work.scene;
    show(m_work.scene ? m_work.scene : attempted);
}

void LessonTaker::showCover() {
    m_file.show({.settings = m_file.source().settings, .view = {.marks = false, .bare = true, .grid = false}},
                [this] {
                    m_workbench.document().setLocks(
                        {.settings = true, .pair = true, .adding = true, .title = true, .rows = true});
                    m_workbench.setStaging({.tools = std::vector<std::string>(),
                                            .taken = true,
                                            .cover = tr("Your figure comes with your name.")});
                });
}

void LessonTaker::show(const std::optional<Arrangement>& scene) {
    Exercise variant = scene ? arranged(sceneOfPage(m_file.source(), page()), *scene)
                             : variantOf(m_file.source(), page(), seedOf(m_work), m_sitting.round);
    if (asksForCode(page())) {
        const TaskWork* done = m_work.find(page().tasks.front().id);
        variant.code.source = done && !done->draft.empty() ? done->draft : withOwnHelpers(variant.code.source);
    }
    m_file.show(std::move(variant), [this] { stage(); });
    if (isReturned()) m_workbench.explanation().showAll();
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
    // A question holds the figure still: its givens are not the student's to choose, and a prediction comes before
    // the trial. Where first attempts count, a page's own list of locks has the last word.
    const auto frees = [](const Task& task) { return task.isOpenEnded() || task.explore; };
    const bool still = isReturned() || (takesHomework() ? hasTask && std::ranges::none_of(page().tasks, frees)
                                                        : !isFinished() && !frees(page().tasks[current()]) &&
                                                              (isPractice() || page().locked.empty()));
    if (!still) return locks;
    // A new wall could change the answer too, so there is drawing only where the page names its tools.
    locks.adding = locks.adding || (!tools && !isPractice() && !asksForCode(page()));
    const Exercise scene = isReturned() ? m_workbench.document().exercise() : sceneOfPage(m_file.source(), page());
    std::ranges::transform(scene.shapes, std::back_inserter(locks.values), &NamedShape::id);
    for (const Definition& row : scene.definitions)
        if (!row.name.empty()) locks.values.push_back(row.name);
    return locks;
}

void LessonTaker::stage() {
    const std::size_t task = firstOpen();
    Secrets secrets = secretsOf(page(), task, m_file.quantities());
    Staging staging = m_file.plainStaging();
    staging.mostSteps = secrets.mostSteps;
    staging.secretRows = std::move(secrets.rows);
    for (std::size_t i = task; i < page().tasks.size(); ++i) {
        if (!page().tasks[i].isOpenEnded()) staging.secretAnswers.push_back(page().tasks[i].answer);
        std::ranges::copy(page().tasks[i].reveals, std::back_inserter(staging.workingRows));
    }
    // Outside practice, to check a goal is to see where the ball would have gone.
    staging.hidesForecast = secrets.mostSteps || (!isFinished() && !isPractice() && !m_standings[task].marking);
    staging.picking = !isFinished() && page().tasks[current()].kind == Task::Kind::Point &&
                      page().tasks[current()].precision == Precision{} && page().view.figure;
    for (std::size_t i = 0; i < m_standings.size(); ++i)
        if (!isReturned() || m_turnedTo.value_or(i) == i)
            staging.marks.insert(staging.marks.begin(), m_standings[i].marks.begin(), m_standings[i].marks.end());
    staging.sealed = secrets.mostSteps && !isPractice();
    if (!page().view.figure) staging.cover = tr("This page has no figure.");
    staging.tools = page().tools;
    staging.taken = true;
    m_workbench.document().setLocks(locksFor(secrets.mostSteps.has_value()));
    m_workbench.setStaging(std::move(staging));
}

void LessonTaker::followEdit() {
    // What is drawn on a page that leaves every tool free is work worth asking about.
    if (isLearning() && !page().tools && page().tasks.empty()) m_file.setModified(true);
    for (std::size_t task = 0; task < m_standings.size(); ++task) {
        if (!takesHomework()) m_standings[task].marks.clear();
        const TaskWork* done = m_work.find(page().tasks[task].id);
        const bool isKept = done && !done->attempts.empty() && done->attempts.back().unchecked;
        const bool isGoal = page().tasks[task].kind == Task::Kind::Goal && !m_sitting.anonymous;
        if (isOpen(task) && !asksForCode(page()) && (isKept || isGoal))
            record(task, isKept ? done->attempts.back() : Attempt{.unchecked = true});
    }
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
    if (isReturned() || m_naming) return;
    if (asksForCode(page())) {
        taskWork(0).draft = code.source;
        if (!m_sitting.anonymous) record(0, {.answer = code.source, .unchecked = true});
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
    const auto isUntouched = [](const TaskWork& done) { return done.attempts.empty(); };
    return !isLearning() || (!isReturned() && std::ranges::all_of(m_work.tasks, isUntouched));
}

void LessonTaker::setStudent(const std::string& name) {
    if (name == m_work.student || !mayRename()) return;
    if (!isLearning()) m_work = {};
    m_work.student = name;
    m_work.scene.reset();
    if (isLearning()) m_file.setModified(true);
    const bool wasNaming = std::exchange(m_naming, isLearning());
    wasNaming ? Q_EMIT m_file.workChanged() : m_file.goTo(m_file.pageIndex());
}

void LessonTaker::start() {
    if (m_naming && !m_work.student.empty()) {
        m_naming = false;
        m_file.goTo(m_file.pageIndex());
    }
}

QStringList LessonTaker::unanswered() const {
    QStringList labels;
    for (int number = 1; const Page& each : m_file.lesson().pages) {
        for (std::size_t part = 0; part < each.tasks.size(); ++part)
            if (const TaskWork* done = m_work.find(each.tasks[part].id);
                !done || done->attempts.empty() ||
                (!done->attempts.back().gaveUp && !isReadable(each.tasks[part], done->attempts.back().answer)))
                labels << QString::number(number) + qt(letterOfPart(each, part));
        ++number;
    }
    return labels;
}

void LessonTaker::handBack() {
    Work marked{.student = m_work.student, .returned = true};
    for (const Page& each : m_file.lesson().pages)
        for (std::size_t part = 0; const TaskGrade& grade : gradePage(m_file.source(), each, m_work))
            marked.tasks.push_back(markedWork(each.tasks[part++], grade));
    m_work = std::move(marked);
    m_file.goTo(m_file.pageIndex());
}

TaskWork& LessonTaker::taskWork(std::size_t task) {
    if (isLearning()) m_file.setModified(true);
    return m_work.on(page().tasks[task].id);
}

void LessonTaker::turnTo(std::size_t task) {
    if (std::exchange(m_turnedTo, task) != task && (takesHomework() || isReturned())) stage();
}

std::size_t LessonTaker::hintsShown(std::size_t task) const {
    if (!m_hintsOfRound.empty()) return m_hintsOfRound.at(task);
    const TaskWork* done = m_work.find(page().tasks[task].id);
    return done ? std::min(done->hints, page().tasks[task].hints.size()) : 0;
}

void LessonTaker::revealHint(std::size_t task) {
    const std::size_t shown = std::min(hintsShown(task) + 1, page().tasks[task].hints.size());
    if (!m_hintsOfRound.empty()) m_hintsOfRound.at(task) = shown;
    TaskWork& work = taskWork(task);
    work.hints = std::max(work.hints, shown);
    Q_EMIT m_file.workChanged();
}

void LessonTaker::record(std::size_t task, Attempt attempt) {
    if (isPractice()) attempt.round = m_sitting.round;
    if (!asksForCode(page())) attempt.scene = arrangementOf(m_workbench.document().exercise());
    std::vector<Attempt>& attempts = taskWork(task).attempts;
    if (!attempts.empty() && attempts.back().unchecked) attempts.pop_back();
    const bool isBlank = attempt.unchecked && page().tasks[task].kind != Task::Kind::Goal &&
                         attempt.answer.find_first_not_of("; ") == std::string::npos;
    if (isBlank) return;
    attempts.push_back(std::move(attempt));
    m_work.scene.reset();
    m_sitting.answered = true;
}

void LessonTaker::keep(std::size_t task, const std::string& answer, bool typed) {
    const bool isPoint = page().tasks[task].kind == Task::Kind::Point;
    record(task, {.answer = answer, .typed = typed && isPoint, .unchecked = true});
    if (takesHomework()) m_standings[task].answer = answer;
    if (isPoint && (takesHomework() || !typed)) {
        m_standings[task] = {.answer = answer, .marks = guessMarks(page().tasks[task], answer)};
        stage();
        if (!takesHomework()) Q_EMIT m_file.workChanged();
    }
    Q_EMIT m_file.answerKept();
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
    if (m_standings.empty() || !isFinished() || asksForCode(page()) || isReturned()) return false;
    if (!isPractice() && std::ranges::any_of(page().tasks, &Task::isOpenEnded)) return false;
    return !page().ranges.empty() || !std::ranges::all_of(m_standings, &TaskStanding::isRight);
}

void LessonTaker::tryAnother() {
    m_hintsOfRound.assign(page().tasks.size(), 0);
    m_standings.assign(page().tasks.size(), {});
    m_work.scene.reset();
    m_sitting.answered = false;
    m_sitting.round = roundAfter(m_file.source(), page(), m_work, m_sitting.round);
    show({});
}

} // namespace carom

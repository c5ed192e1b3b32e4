#include "widgets/authoring/page_edits.h"

#include "core/definitions/rewriting.h"
#include "core/formula/names.h"
#include "core/lesson/givens.h"
#include "core/reports/wording.h"

#include <set>

namespace carom {
namespace {

bool sharesScene(const Page& a, const Page& b) {
    return &a == &b || (!a.scene && !b.scene);
}

std::set<std::string> lockable(const Exercise& exercise, const Page& page) {
    const std::vector<std::string> names = allLocks(sceneOfPage(exercise, page));
    return {names.begin(), names.end()};
}

} // namespace

Page pageShowing(Workbench& workbench) {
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

Page standingAlone(const Exercise& exercise, Page page) {
    if (page.scene) return page;
    page.scene = arrangementOf(sceneOfPage(exercise, page));
    page.definitions = std::exchange(page.scene->definitions, {});
    return page;
}

void takeSubject(Page& page, const Page& from) {
    std::tie(page.view.pair, page.view.method, page.view.dotProduct, page.impact, page.step, page.rows,
             page.regions) = std::tie(from.view.pair, from.view.method, from.view.dotProduct, from.impact,
                                      from.step, from.rows, from.regions);
}

void lockGivens(Page& page, const Exercise& scene) {
    page.locked = allLocks(scene);
    page.tools.emplace();
    page.view.bare = page.view.bare || (!hasSubject(page) && scene.shapes.empty());
}

void storeKeepingLocks(Exercise& exercise, std::size_t page, const Arrangement& scene) {
    std::vector<Page>& pages = exercise.lesson->pages;
    std::vector<std::pair<Page*, std::set<std::string>>> asking;
    for (Page& other : pages)
        if (!other.tasks.empty() && sharesScene(other, pages[page]))
            asking.emplace_back(&other, lockable(exercise, other));
    storeSceneOfPage(exercise, pages[page], scene);
    for (const auto& [other, before] : asking) {
        const std::set<std::string> after = lockable(exercise, *other);
        for (const std::string& name : after)
            if (!before.contains(name) && std::ranges::count(other->locked, name) == 0)
                other->locked.push_back(name);
        for (const std::string& name : before) {
            if (after.contains(name)) continue;
            std::erase_if(other->locked, [&](const std::string& lock) { return covers(name, lock); });
            std::erase_if(other->ranges, [&](const Range& range) { return covers(name, range.value); });
        }
    }
}

void renameShape(Exercise& exercise, std::size_t page, const std::string& from, const std::string& to) {
    // In a formula, a derivation's quantity goes before a shape of the same name, and so must keep its own.
    const auto isShadowedOn = [&](const Page& one) {
        return Quantities(sceneOfPage(exercise, one), one).namesQuantity(from);
    };
    Page& own = exercise.lesson->pages[page];
    const bool shadowedHere = isShadowedOn(own);
    for (Page& other : exercise.lesson->pages)
        if (sharesScene(other, own))
            renameInPage(other, from, to, &other == &own ? shadowedHere : isShadowedOn(other));
    if (!own.scene) renameInRows(exercise.definitions, from, to, shadowedHere);
    for (NamedShape& shape : own.scene ? own.scene->shapes : exercise.shapes)
        if (shape.id == from) shape.id = to;
}

std::string freshTaskId(const Lesson& lesson, const std::string& wanted) {
    std::set<std::string> taken{""};
    for (const Page& page : lesson.pages)
        for (const Task& task : page.tasks) taken.insert(task.id);
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string id = wanted;
    for (int number = stem.empty() || stem != wanted ? 1 : 2; taken.contains(id); ++number)
        id = (stem.empty() ? "task" : stem) + std::to_string(number);
    return id;
}

void inferKind(Task& task, const std::string& answerBefore, const Quantities& quantities) try {
    const bool isYesOrNo = task.choices.size() == 2 && task.choices[0].when == answerBefore;
    if (task.isOpenEnded() || (task.kind == Task::Kind::Choice && !isYesOrNo)) return;
    if (isYesOrNo)
        for (std::size_t i = 0; i < 2; ++i) task.choices[i].when = yesOrNo(task.answer)[i].when;
    const Value value = quantities.evaluate(task.answer);
    if (std::holds_alternative<bool>(value)) {
        task.kind = Task::Kind::Choice;
        if (!isYesOrNo) task.choices = yesOrNo(task.answer);
    } else if (std::holds_alternative<double>(value)) {
        task.kind = Task::Kind::Number;
    } else if (task.kind != Task::Kind::Point) {
        task.kind = Task::Kind::Vector;
    }
    if (task.kind != Task::Kind::Choice && task.choices == yesOrNo(task.answer)) task.choices.clear();
} catch (const FormulaError&) {
    return; // It is still being typed.
}

Task taskOfStep(const Step& step) {
    const QString sentence = Wording::sentence(step.text);
    if (std::holds_alternative<bool>(step.value))
        return {.kind = Task::Kind::Choice,
                .prompt = sentence.toStdString(),
                .answer = step.name,
                .choices = yesOrNo(step.name)};
    return {.kind = std::holds_alternative<Vec2>(step.value) ? Task::Kind::Vector : Task::Kind::Number,
            .prompt = Phrase::tr("%1: what is $%2$?").arg(sentence, qt(step.name).section('#', 0, 0)).toStdString(),
            .answer = step.name};
}

std::vector<Choice> yesOrNo(const std::string& condition) {
    return {{Phrase::tr("Yes").toStdString(), condition},
            {Phrase::tr("No").toStdString(), "not " + (isName(condition) ? condition : '(' + condition + ')')}};
}

} // namespace carom

#include "core/lesson/problems.h"

#include "core/audit/expectation.h"
#include "core/definitions/rewriting.h"
#include "core/definitions/tokens.h"
#include "core/exercise/values.h"
#include "core/formula/latex_reader.h"
#include "core/formula/names.h"
#include "core/lesson/code_helpers.h"
#include "core/lesson/marking.h"
#include "core/lesson/secrets.h"
#include "core/lesson/variants.h"

namespace carom {
namespace {

/// Text in braces or dollars that is no formula at all stays as it was typed, and is no mistake.
void proofread(std::string_view text, const Quantities& quantities, std::vector<PageProblem>& problems) {
    for (const TextToken& token : tokensIn(text)) {
        if (token.kind == TextToken::Kind::ShapeName && !findShape(quantities.scene(), token.source))
            problems.push_back(
                {Text::tr("Its text has %1, and there is no such shape."), std::string(token.whole)});
        if (token.kind == TextToken::Kind::Working && !quantities.mayHaveValue(canonicalName(token.source)))
            problems.push_back(
                {Text::tr("Its text has %1, and there is no such row or step."), std::string(token.whole)});
        if (token.kind == TextToken::Kind::Formula && token.source.find('\\') != std::string_view::npos) try {
                readLatex(token.source);
            } catch (const FormulaError&) {
                problems.push_back(
                    {Text::tr("Its text has %1, which Carom cannot typeset."), std::string(token.whole)});
            }
        if (token.kind != TextToken::Kind::LiveValue && token.kind != TextToken::Kind::WholeWorking) continue;
        ExpressionPtr formula;
        try {
            formula = parseFormula(token.source);
            quantities.evaluate(token.source);
        } catch (const FormulaError& error) {
            if (formula && !quantities.mayHaveValue(error.subject()))
                problems.push_back(
                    {Text::tr("Its text has %1, which has no value. For braces as text, put \\ before the first."),
                     std::string(token.whole)});
        }
    }
}

void checkCode(const Code& code, std::vector<PageProblem>& problems) {
    if (code.kind == Code::Kind::Log) problems.push_back({Text::tr("A task cannot ask for a log.")});
    if (code.kind != Code::Kind::Function) return;
    if (code.function.empty()) problems.push_back({Text::tr("Its task names no function.")});
    if (code.equals.empty()) return;
    const Answer sample = expectationOf(code.purpose(), {{{3, 4}, {12, 5}, {}}}).answer;
    const bool fits = code.returns == Returns::Hit ? std::holds_alternative<bool>(sample)
                      : code.returns == Returns::Distance
                          ? std::holds_alternative<double>(sample)
                          : !code.purpose().takesMove() && std::holds_alternative<Vec2>(sample);
    if (!fits)
        problems.push_back({Text::tr("“%1” is no formula in a and b for what the function returns."), code.equals});
}

/// A row that does not rest on the working is drawn, though it comes to the same.
void checkSecrecy(const Task& task, const Page& page, const Quantities& quantities,
                  std::vector<PageProblem>& problems) {
    const Workings& rows = quantities.rows();
    const std::vector<bool> secret = rows.followersOf(secretsOf(page, 0, quantities).rows);
    const Value right = rightAnswer(task, quantities);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Definition& own = quantities.scene().definitions[row];
        const bool seen = !secret[row] && !own.style.hidden && (!page.view.bare || !rows[row].marks.empty());
        if (seen && !rows[row].free && rows[row].value && rows[row].value->term->value == right)
            problems.push_back(
                {Text::tr("Students see the row “%1”, which is an answer. Hide it, or move it into the working."),
                 own.name});
    }
}

/// Throws FormulaError.
void checkTask(const Task& task, const Page& page, const Quantities& quantities,
               std::vector<PageProblem>& problems) {
    for (const std::string& name : task.reveals)
        if (!quantities.rows().find(name))
            problems.push_back({Text::tr("It reveals “%1”, which is no row."), name});
    for (const Mistake& mistake : task.mistakes)
        if (task.kind == Task::Kind::Code && mistake.answer.find("→") != std::string::npos &&
            !modelWith(mistake, task))
            problems.push_back({Text::tr("The mistake “%1” changes nothing in the model."), mistake.answer});
    if (task.kind == Task::Kind::Code) return checkCode(task.code, problems);
    if (task.kind != Task::Kind::Choice && task.answer.empty())
        return problems.push_back({Text::tr("“%1” has no answer yet."), task.id});
    namesInAnswer(task);
    if (task.isTyped() && !task.accepts.empty() &&
        !asTruth(quantities.evaluate(task.accepts, rightAnswer(task, quantities))))
        problems.push_back({Text::tr("In “%1”, your own answer does not meet the condition."), task.id});
    if (rightAnswer(task, quantities) == Value(true))
        problems.push_back({Text::tr("Its goal is met from the start.")});
    if (std::ranges::count(task.mistakes, "", &Mistake::answer) > 0)
        return problems.push_back({Text::tr("A mistake of “%1” has no formula yet."), task.id});
    for (const Mistake& mistake : task.mistakes)
        for (const std::string& name : namesIn(*parseFormula(mistake.answer)))
            if (!quantities.mayHaveValue(name) && !findShape(quantities.scene(), name) && name != "π" &&
                vectorOfComponent(name).value_or(name) != "answer")
                problems.push_back({Text::tr("A mistake names “%1”, which has no value."), name});
    if (!mistakesStandApart(task, quantities))
        problems.push_back(
            {Text::tr("In “%1”, a mistake gives the right answer, or that of another mistake."), task.id});
    if (task.kind == Task::Kind::Goal && !task.model.empty() &&
        rightAnswer(task, Quantities(withModel(task, quantities), page)) != Value(true))
        problems.push_back({Text::tr("The solution of “%1” does not meet its goal."), task.id});
}

} // namespace

std::vector<PageProblem> problemsOf(const Exercise& exercise, const Page& page) {
    std::vector<PageProblem> problems;
    Exercise scene = sceneOfPage(exercise, page);
    const Quantities quantities(scene, page);
    const Workings& rows = quantities.rows();
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (rows[i].problem && !rows[i].problem->undefined &&
            (rows.find(rows[i].problem->subject) || !quantities.mayHaveValue(rows[i].problem->subject)))
            problems.push_back({Text::tr("Its row “%1” has a mistake."), textOf(scene.definitions[i])});
    if (page.impact > 0 && !quantities.impact()) problems.push_back({Text::tr("Its impact never comes.")});
    if (page.impact == 0 && page.view.pair && !quantities.derivation())
        problems.push_back({Text::tr("Its pair is missing a shape, or its method does not apply.")});
    for (const std::string& lock : page.locked)
        if (!rows.find(lock) &&
            std::ranges::none_of(scene.shapes, [&](const NamedShape& shape) { return covers(shape.id, lock); }))
            problems.push_back({Text::tr("It locks “%1”, which is not in the scene."), lock});
    for (const Range& range : page.ranges)
        if (!numberIn(scene, range.value))
            problems.push_back({Text::tr("It has a range for “%1”, which is not in the scene."), range.value});
    try {
        if (!page.require.empty()) asTruth(quantities.evaluate(page.require));
        for (const Task& task : page.tasks) checkTask(task, page, quantities, problems);
        for (const Task& task : page.tasks)
            if (problems.empty() && exercise.lesson && exercise.lesson->isHomework() && task.isTyped())
                checkSecrecy(task, page, quantities, problems);
    } catch (const FormulaError& error) {
        problems.push_back({error.text(), error.subject()});
    }
    forEachText(page, [&](const std::string& text) { proofread(text, quantities, problems); });
    if (problems.empty() && !page.ranges.empty() && !hasVariants(scene, page))
        problems.push_back({Text::tr("Its ranges give no sound variant, so everyone gets the same numbers.")});
    return problems;
}

} // namespace carom

#include "core/lesson/solution.h"

#include "core/definitions/tokens.h"
#include "core/formula/names.h"

#include <set>

namespace carom {
namespace {

class WorkingGatherer {
public:
    explicit WorkingGatherer(const Quantities& quantities) : m_quantities(quantities) {}

    void leaveOut(const std::string& name) {
        if (const auto row = m_rows.find(name)) m_rowsDone.insert(*row);
        if (const auto step = m_quantities.stepOf(name)) m_stepsDone.insert(*step);
    }

    void addName(const std::string& name) {
        if (const auto row = m_rows.find(name)) addRow(*row);
        if (const auto step = m_quantities.stepOf(name)) addStep(*step);
    }

    void addWorking(const RowResult& result) {
        for (const std::string& name : result.quantities) addName(name);
        for (const std::size_t row : result.uses) addRow(row);
        steps.insert(steps.end(), result.working.steps.begin(), result.working.steps.end());
        // "Put in the numbers" says nothing here.
        if (!result.working.steps.empty()) steps.back().text = {};
    }

    std::vector<Step> steps;

private:
    void addRow(std::size_t row) {
        if (!m_rows[row].free && !m_quantities.scene().definitions[row].aid && m_rowsDone.insert(row).second)
            addWorking(m_rows[row]);
    }

    /// A formula names the latest step of that name before its own.
    void addStep(std::size_t index) {
        if (!m_stepsDone.insert(index).second) return;
        const std::vector<Step>& all = m_quantities.steps();
        std::set<std::size_t> earlier;
        for (const std::string& name : namesIn(*all[index].formula)) {
            std::size_t used = index;
            while (used > 0 && all[used - 1].name.substr(0, all[used - 1].name.find('#')) != name) --used;
            if (used > 0) earlier.insert(used - 1);
        }
        for (const std::size_t used : earlier) addStep(used);
        steps.push_back(all[index]);
    }

    const Quantities& m_quantities;
    const Workings& m_rows = m_quantities.rows();
    std::set<std::size_t> m_rowsDone;
    std::set<std::size_t> m_stepsDone;
};

std::string formulaAsked(const Task& task) {
    if (task.kind != Task::Kind::Choice) return task.answer;
    return task.choices.empty() || !isName(task.choices.front().when) ? std::string() : task.choices.front().when;
}

} // namespace

std::vector<Step> workingTowards(const std::string& formula, const Page& page, const Quantities& quantities) {
    WorkingGatherer working(quantities);
    const auto part = std::ranges::find(page.tasks, formula, formulaAsked);
    for (auto task = page.tasks.begin(); part != page.tasks.end() && task != part; ++task) {
        working.leaveOut(canonicalName(formulaAsked(*task)));
        for (const std::string& name : task->reveals) working.leaveOut(canonicalName(name));
    }
    // What the page's text states is given, however the figure comes by it.
    for (const TextToken& token : tokensIn(page.text))
        if (token.kind == TextToken::Kind::LiveValue && token.source != formula)
            working.leaveOut(canonicalName(token.source));
    quantities.evaluate(formula);
    if (const ExpressionPtr parsed = parseFormula(formula); parsed->operation == Operation::Named)
        working.addName(parsed->name);
    else
        working.addWorking(quantities.rows().workOut({.formula = formula}));
    return std::move(working.steps);
}

std::string workedSolution(const Task& task) {
    const std::string formula = task.isOpenEnded() ? std::string() : formulaAsked(task);
    return !task.solution.empty() || formula.empty() ? task.solution : "{==" + formula + '}';
}

} // namespace carom

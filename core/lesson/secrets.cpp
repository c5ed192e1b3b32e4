#include "core/lesson/secrets.h"
#include <ranges>

namespace carom {
namespace {

std::size_t stepsBefore(const std::vector<std::string>& names, const Page& page, const Quantities& quantities) {
    std::optional<std::size_t> first;
    for (const std::string& name : names)
        if (const auto step = quantities.stepOf(name)) first = std::min(first.value_or(*step), *step);
    if (page.step.empty()) return first.value_or(0);
    const auto asked = quantities.stepOf(page.step);
    return asked ? std::min(*asked + 1, first.value_or(*asked + 1)) : 0;
}

} // namespace

std::vector<std::string> namesInAnswer(const Task& task) {
    std::vector formulas{task.answer};
    if (task.kind == Task::Kind::Choice) formulas.clear();
    for (const Choice& choice : task.choices) formulas.push_back(choice.when);
    std::vector<std::string> names;
    for (const std::string& formula : formulas)
        std::ranges::copy(namesIn(*parseFormula(formula)), std::back_inserter(names));
    return names;
}

Secrets secretsOf(const Page& page, std::size_t firstOpen, const Quantities& quantities) {
    Secrets secrets;
    std::vector<std::string> asked;
    bool readable = true;
    for (const Task& task : page.tasks | std::views::drop(firstOpen)) {
        secrets.rows.insert(secrets.rows.end(), task.reveals.begin(), task.reveals.end());
        if (task.isOpenEnded()) continue;
        secrets.mostSteps = 0;
        try {
            std::ranges::move(namesInAnswer(task), std::back_inserter(asked));
        } catch (const FormulaError&) {
            readable = false;
        }
    }
    if (secrets.mostSteps && readable) secrets.mostSteps = stepsBefore(asked, page, quantities);
    // A free row is one of the givens.
    const Workings& rows = quantities.rows();
    std::ranges::copy_if(asked, std::back_inserter(secrets.rows), [&](const std::string& name) {
        const auto row = rows.find(name);
        return row && !rows[*row].free;
    });
    return secrets;
}

} // namespace carom

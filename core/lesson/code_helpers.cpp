#include "core/lesson/code_helpers.h"

#include <ranges>

namespace carom {
namespace {

/// It is looked for in stored work, and so is neither translated nor ever changed.
constexpr std::string_view helpersRule = "// ----------------------------------------\n";

std::string withOneNewline(std::string_view source) {
    return std::string(source.substr(0, source.find_last_not_of(" \n") + 1)) + '\n';
}

} // namespace

std::string withHelpers(const std::string& source, const Task& task, const OwnFunctions& own) {
    if (task.helpers.empty()) return source;
    std::string whole = withOneNewline(source) + '\n' + std::string(helpersRule);
    for (const Helper& helper : task.helpers)
        whole += '\n' + withOneNewline((own ? own(helper.function) : std::nullopt).value_or(helper.source));
    return whole;
}

std::string_view withoutHelpers(std::string_view source) {
    return source.substr(0, source.find(helpersRule));
}

std::optional<std::string> modelWith(const Mistake& mistake, const Task& task) {
    constexpr std::string_view becomes = " → ";
    const std::size_t arrow = mistake.answer.find(becomes);
    const std::size_t at = task.model.find(mistake.answer.substr(0, arrow));
    if (arrow == std::string::npos || at == std::string::npos) return std::nullopt;
    return withHelpers(std::string(task.model).replace(at, arrow, mistake.answer.substr(arrow + becomes.size())),
                       task);
}

std::optional<std::string> ownFunctionIn(const Lesson& lesson, const Work& work, const std::string& name) {
    for (const Page& page : lesson.pages) {
        const bool asks = asksForCode(page) && page.tasks.front().code.function == name;
        const TaskWork* done = asks ? work.find(page.tasks.front().id) : nullptr;
        if (!done) continue;
        const auto latestFirst = done->attempts | std::views::reverse;
        if (const auto passed = std::ranges::find_if(latestFirst, &Attempt::passed); passed != latestFirst.end())
            return std::string(withoutHelpers(passed->answer));
    }
    return std::nullopt;
}

} // namespace carom

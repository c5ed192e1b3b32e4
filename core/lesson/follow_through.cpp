#include "core/lesson/follow_through.h"

#include "core/formula/names.h"
#include "core/lesson/secrets.h"

namespace carom {
namespace {

/// Every combination of them is tried, as a student may mix their own answers with fresh working.
constexpr std::size_t mostAnswersCombined = 4;

/// A choice stands in for the row that its condition affirms or denies.
Quantities withAnswer(const Task& task, const Quantities& quantities, const Value& given) {
    if (task.kind != Task::Kind::Choice) return followedThrough(task, quantities, given);
    const double number = asNumber(given);
    if (number < 1 || number > static_cast<double>(task.choices.size())) return quantities;
    const std::string& when = task.choices[static_cast<std::size_t>(number) - 1].when;
    const bool denies = when.starts_with("not ");
    const std::string name = canonicalName(denies ? when.substr(4) : when);
    return quantities.rows().find(name) ? quantities.with(name, !denies) : quantities;
}

bool mayBeBuiltOn(const Task& task, const Marking& marking, const Task& later) {
    if (task.isOpenEnded() || marking.given == marking.expected) return false;
    if (!marking.right) return marking.given != Value(0.0) && marking.given != Value(Vec2{});
    // No exact answer comes of a rounded one.
    return later.precision.kind != Precision::Kind::Exact || marking.followed || !task.accepts.empty();
}

} // namespace

Marking markPart(const Page& page, std::size_t part, const Quantities& quantities, const Attempt& attempt,
                 const PartMarkings& earlier) {
    const Task& task = page.tasks[part];
    Marking marking = markAnswer(task, quantities, attempt.answer, attempt.typed);
    if (marking.right || task.isOpenEnded()) return marking;

    std::vector<std::size_t> own;
    for (std::size_t i = part; i-- > 0 && own.size() < mostAnswersCombined;)
        if (earlier[i] && (task.followsThrough || (earlier[i]->right && !earlier[i]->followed)) &&
            mayBeBuiltOn(page.tasks[i], *earlier[i], task) && restsOn(page, part, i, quantities))
            own.insert(own.begin(), i);
    for (unsigned chosen = 1; chosen < 1U << own.size(); ++chosen) try {
            Quantities theirs = quantities;
            bool fromWrong = false;
            for (std::size_t i = 0; i < own.size(); ++i) {
                if ((chosen >> i & 1U) == 0) continue;
                const Marking& answered = *earlier[own[i]];
                theirs = withAnswer(page.tasks[own[i]], theirs, answered.given);
                fromWrong = fromWrong || !answered.right || answered.followed;
            }
            if (isRightAnswer(task, theirs, attempt.answer, attempt.typed))
                return {.right = true, .expected = marking.expected, .given = marking.given, .followed = fromWrong};
        } catch (const FormulaError&) {
            continue; // Those answers lead nowhere.
        }
    return marking;
}

bool restsOn(const Page& page, std::size_t part, std::size_t earlier, const Quantities& quantities) try {
    std::vector<std::string> names = namesInAnswer(page.tasks[part]);
    if (!page.tasks[part].accepts.empty())
        std::ranges::move(namesIn(*parseFormula(page.tasks[part].accepts)), std::back_inserter(names));
    const Task& first = page.tasks[earlier];
    const std::vector<std::string> asked =
        first.kind == Task::Kind::Choice ? namesInAnswer(first) : std::vector{canonicalName(first.answer)};
    const Workings& rows = quantities.rows();
    const std::vector<bool> follows = rows.followersOf(asked);
    const auto step = asked.empty() ? std::nullopt : quantities.stepOf(asked.front());
    return std::ranges::any_of(names, [&](const std::string& name) {
        const auto row = rows.find(name);
        return row ? follows[*row] || (step && rows[*row].live) : step && quantities.stepOf(name) >= step;
    });
} catch (const FormulaError&) {
    return false;
}

} // namespace carom

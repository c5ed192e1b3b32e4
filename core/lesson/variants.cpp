#include "core/lesson/variants.h"

#include "core/definitions/rewriting.h"
#include "core/definitions/tokens.h"
#include "core/exercise/values.h"
#include "core/lesson/marking.h"
#include "core/simulation/overlaps.h"

#include <random>

namespace carom {
namespace {

constexpr int mostDraws = 400;

/// FNV-1a. Students' saved work depends on it, so it must never change.
std::uint64_t hashOf(std::string_view text) {
    std::uint64_t hash = 14695981039346656037U;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 1099511628211U;
    return hash;
}

double draw(const Range& range, std::mt19937_64& random) {
    const auto count =
        static_cast<std::uint64_t>(std::clamp((range.to - range.from) / range.step + 1e-9, 0.0, 1e15)) + 1;
    const double value = range.from + range.step * static_cast<double>(random() % count);
    // Three steps of 0.1 should be 0.3.
    return std::abs(value) < 1e5 && range.step >= 1e-6 ? std::round(value * 1e9) / 1e9 + 0.0 : value;
}

/// Edges of no length, circles of no radius, triangles of no area, and balls that start inside something.
std::ptrdiff_t degeneracies(const Exercise& scene) {
    std::ptrdiff_t count = std::ranges::count(startsOverlapping(sceneOf(scene)), true);
    for (const NamedShape& named : scene.shapes) {
        const std::vector<Segment> edges = edgesOf(named.shape);
        count += std::ranges::count_if(edges, [](const Segment& edge) { return edge.from == edge.to; });
        const auto isInLine = [&](const Segment& edge) {
            return cross(edge.to - edge.from, edges[0].to - edges[0].from) == 0;
        };
        if (discOf(named.shape) ? discOf(named.shape)->radius == 0
                                : hasInside(named.shape) && std::ranges::all_of(edges, isInLine))
            ++count;
    }
    return count;
}

/// The steps up to the last that the answer names.
std::vector<std::string> wayToAnswer(const Task& task, const Quantities& quantities) {
    std::size_t count = 0;
    for (const std::string& name : namesIn(*parseFormula(task.answer)))
        if (const auto step = quantities.stepOf(name)) count = std::max(count, *step + 1);
    std::vector<std::string> names(count);
    for (std::size_t i = 0; i < count; ++i) names[i] = quantities.steps()[i].name;
    return names;
}

bool choiceIsClear(const Page& page, const Quantities& quantities) {
    const Value right = rightAnswer(*page.task, quantities);
    for (const Range& range : page.ranges) {
        for (const double nudge : {-0.02 * range.step, 0.02 * range.step}) {
            Exercise nudged = quantities.scene();
            if (const auto value = numberIn(nudged, range.value)) setNumber(nudged, range.value, *value + nudge);
            if (withinLimits(nudged) && rightAnswer(*page.task, Quantities(nudged, page)) != right) return false;
        }
    }
    return true;
}

bool isSound(const Exercise& scene, const Page& page, const Quantities& authored) try {
    if (!withinLimits(scene) || degeneracies(scene) > degeneracies(authored.scene())) return false;
    const Quantities quantities(scene, page);
    if ((authored.derivation() && !quantities.derivation()) ||
        (!page.require.empty() && !asTruth(quantities.evaluate(page.require))))
        return false;
    const Workings rows = quantities.rows();
    const Workings rowsAsAuthored = authored.rows();
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (!rows[i].value && rowsAsAuthored[i].value) return false;
    if (!page.task) return true;
    const Value right = rightAnswer(*page.task, quantities);
    if (page.task->isOpenEnded()) return !asTruth(right);
    if (page.task->kind == Task::Kind::Choice) return choiceIsClear(page, quantities);
    return wayToAnswer(*page.task, quantities) == wayToAnswer(*page.task, authored);
} catch (const FormulaError&) {
    return false;
}

std::optional<Exercise> drawVariant(const Exercise& authored, const Page& page, std::string_view seed,
                                    std::size_t round) {
    std::mt19937_64 random(
        hashOf(std::string(seed) + '\n' + (page.task ? page.task->id : page.title) + '\n' + std::to_string(round)));
    const Quantities reference(authored, page);
    for (int attempt = 0; attempt < mostDraws; ++attempt) {
        Exercise scene = authored;
        for (const Range& range : page.ranges)
            if (numberIn(scene, range.value)) setNumber(scene, range.value, draw(range, random));
        followRows(scene);
        if ((round == 0 || scene != authored) && isSound(scene, page, reference)) return scene;
    }
    return std::nullopt;
}

/// Text in braces or dollars that is no formula at all stays as it was typed, and is no mistake.
void proofread(std::string_view text, const Quantities& quantities, std::vector<PageProblem>& problems) {
    for (const TextToken& token : tokensIn(text)) {
        if (token.kind == TextToken::Kind::ShapeName && !findShape(quantities.scene(), token.source))
            problems.push_back(
                {Text::tr("Its text has %1, and there is no such shape."), std::string(token.whole)});
        if (token.kind != TextToken::Kind::LiveValue) continue;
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

} // namespace

Exercise variantOf(const Exercise& exercise, const Page& page, std::string_view seed, std::size_t round) {
    Exercise authored = sceneOfPage(exercise, page);
    followRows(authored);
    if (page.ranges.empty() || (seed.empty() && round == 0)) return authored;
    return drawVariant(authored, page, seed, round).value_or(authored);
}

std::vector<PageProblem> problemsOf(const Exercise& exercise, const Page& page) {
    std::vector<PageProblem> problems;
    Exercise scene = sceneOfPage(exercise, page);
    const Quantities quantities(scene, page);
    const Workings rows = quantities.rows();
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (rows[i].problem && !rows[i].problem->undefined &&
            (rows.find(rows[i].problem->subject) || !quantities.mayHaveValue(rows[i].problem->subject)))
            problems.push_back({Text::tr("Its row “%1” has a mistake."), textOf(scene.definitions[i])});
    if (page.impact > 0 && !quantities.impact()) problems.push_back({Text::tr("Its impact never comes.")});
    if (page.impact == 0 && page.view.pair && !quantities.derivation())
        problems.push_back({Text::tr("Its pair is missing a shape, or its method does not apply.")});
    if (asksForCode(page) && page.task->code.function.empty())
        problems.push_back({Text::tr("Its task names no function.")});
    for (const std::string& lock : page.locked)
        if (!rows.find(lock) &&
            std::ranges::none_of(scene.shapes, [&](const NamedShape& shape) { return covers(shape.id, lock); }))
            problems.push_back({Text::tr("It locks “%1”, which is not in the scene."), lock});
    for (const Range& range : page.ranges)
        if (!numberIn(scene, range.value))
            problems.push_back({Text::tr("It has a range for “%1”, which is not in the scene."), range.value});
    try {
        if (!page.require.empty()) asTruth(quantities.evaluate(page.require));
        if (page.task) stepsBeforeAnswer(page, quantities);
        if (page.task && rightAnswer(*page.task, quantities) == Value(true))
            problems.push_back({Text::tr("Its goal is met from the start.")});
    } catch (const FormulaError& error) {
        problems.push_back({error.text(), error.subject()});
    }
    proofread(page.text, quantities, problems);
    if (page.task) {
        proofread(page.task->prompt, quantities, problems);
        for (const std::string& hint : page.task->hints) proofread(hint, quantities, problems);
        for (const Choice& choice : page.task->choices) proofread(choice.text, quantities, problems);
    }
    if (problems.empty() && !page.ranges.empty() && !drawVariant(scene, page, "check", 1))
        problems.push_back({Text::tr("Its ranges give no sound variant, so everyone gets the same numbers.")});
    return problems;
}

} // namespace carom

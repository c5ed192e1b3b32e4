#include "core/lesson/variants.h"

#include "core/definitions/rewriting.h"
#include "core/exercise/values.h"
#include "core/lesson/marking.h"
#include "core/lesson/precision.h"
#include "core/simulation/overlaps.h"

#include <random>
#include <set>

namespace carom {
namespace {

constexpr int mostDraws = 400;
constexpr std::size_t mostRedraws = 40;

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

bool choiceIsClear(const Task& task, const Page& page, const Quantities& quantities) {
    const Value right = rightAnswer(task, quantities);
    for (const Range& range : page.ranges) {
        for (const double nudge : {-0.02 * range.step, 0.02 * range.step}) {
            Exercise nudged = quantities.scene();
            if (const auto value = numberIn(nudged, range.value)) setNumber(nudged, range.value, *value + nudge);
            if (withinLimits(nudged) && rightAnswer(task, Quantities(nudged, page)) != right) return false;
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
    const Workings& rows = quantities.rows();
    const Workings& rowsAsAuthored = authored.rows();
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (!rows[i].value && rowsAsAuthored[i].value) return false;
    const auto hasAnswer = [&](const Task& task) {
        const Value right = rightAnswer(task, quantities);
        if (task.isOpenEnded()) return !asTruth(right);
        if (task.kind == Task::Kind::Choice) return choiceIsClear(task, page, quantities);
        return wayToAnswer(task, quantities) == wayToAnswer(task, authored) &&
               mistakesStandApart(task, quantities) &&
               (task.accepts.empty() || asTruth(quantities.evaluate(task.accepts, right)));
    };
    if (!std::ranges::all_of(page.tasks, hasAnswer)) return false;
    std::optional<Quantities> exact;
    return std::ranges::all_of(page.tasks, [&](const Task& task) {
        if (task.precision.kind != Precision::Kind::Exact || !task.isTyped()) return true;
        if (!exact) exact.emplace(quantities.exactly());
        return exact->exactFormOf(task.answer) || !authored.exactFormOf(task.answer);
    });
} catch (const FormulaError&) {
    return false;
}

std::optional<Exercise> drawVariant(const Exercise& authored, const Page& page, std::string_view seed,
                                    std::size_t round) {
    std::mt19937_64 random(hashOf(std::string(seed) + '\n' +
                                  (page.tasks.empty() ? page.title : page.tasks.front().id) + '\n' +
                                  std::to_string(round)));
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

} // namespace

Exercise variantOf(const Exercise& exercise, const Page& page, std::string_view seed, std::size_t round) {
    Exercise authored = sceneOfPage(exercise, page);
    followRows(authored);
    if (page.ranges.empty() || (seed.empty() && round == 0)) return authored;
    return drawVariant(authored, page, seed, round).value_or(authored);
}

std::vector<Exercise> distinctVariants(const Exercise& exercise, const Page& page, std::size_t count) {
    // Choices have few answers, so a page of those alone is told apart by its numbers.
    const auto signatureOf = [&](const Exercise& scene) {
        std::string signature;
        try {
            const Quantities quantities(scene, page);
            for (const Task& task : page.tasks)
                if (task.isTyped())
                    signature +=
                        answerText(roundedTo({Precision::Kind::Figures, 3}, rightAnswer(task, quantities))) + ' ';
        } catch (const FormulaError&) {
            signature.clear();
        }
        if (signature.empty())
            for (const Range& range : page.ranges)
                signature += answerText(numberIn(scene, range.value).value_or(0)) + ' ';
        return signature;
    };
    std::vector<Exercise> variants;
    std::set<std::string> seen;
    for (std::size_t round = 0; variants.size() < count && round < (page.ranges.empty() ? 1 : mostRedraws);) {
        Exercise scene = variantOf(exercise, page, std::to_string(variants.size() + 1), round);
        const bool isNew = seen.insert(signatureOf(scene)).second;
        if (isNew) variants.push_back(std::move(scene));
        round = isNew ? 0 : round + 1;
    }
    return variants;
}

bool hasVariants(const Exercise& authored, const Page& page) {
    return drawVariant(authored, page, "check", 1).has_value();
}

bool mistakesStandApart(const Task& task, const Quantities& quantities) {
    std::vector<Value> answers{rightAnswer(task, quantities)};
    const double tolerance = toleranceOf(task, quantities);
    for (const auto& [mistake, value] : mistakenAnswers(task, quantities)) {
        const auto isNear = [&](const Value& other) { return distanceBetween(value, other) <= 2 * tolerance; };
        if (std::ranges::any_of(answers, isNear)) return false;
        answers.push_back(value);
    }
    return true;
}

} // namespace carom

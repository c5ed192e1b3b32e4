#include "core/lesson/givens.h"

#include "core/definitions/rewriting.h"
#include "core/exercise/values.h"
#include "core/formula/names.h"
#include "core/geometry/elementary.h"
#include "core/lesson/marking.h"
#include "core/lesson/secrets.h"

namespace carom {
namespace {

constexpr double stepsEachWay = 3;

bool isFree(const Definition& row) {
    return !row.name.empty() && !namesSceneValue(row.name) && isConstant(row.formula);
}

bool isSameValue(const Value& a, const Value& b) {
    return a.index() == b.index() && distanceBetween(a, b) <= 1e-9;
}

/// A row that is shown with the question has the same value in both, where both have it.
bool haveSameRows(const Exercise& first, const Page& page, const Exercise& second, const Page& ofSecond) {
    const Quantities own(first, page);
    const Quantities other(second, ofSecond);
    const std::vector<bool> secret = own.rows().followersOf(secretsOf(page, 0, own).rows);
    for (std::size_t i = 0; i < first.definitions.size(); ++i) {
        const Definition& row = first.definitions[i];
        const auto twin = other.rows().find(row.name);
        if (!twin || (isFree(row) ? !isGiven(row, page) : secret[i] || row.style.hidden || row.aid)) continue;
        const std::optional<Worked>& a = own.rows()[i].value;
        const std::optional<Worked>& b = other.rows()[*twin].value;
        if (a && b && !isSameValue(a->term->value, b->term->value)) return false;
    }
    return true;
}

/// The greatest of 1 and 5 times a power of ten that is no more than this.
double tidyStep(double most) {
    const double decade = power(10, std::floor(logarithm(most, 10) + 1e-9));
    return steppedFrom(0, decade, most >= 5 * decade ? 5 : 1);
}

/// Whole numbers stay whole, angles stay acute, shares stay under 1, and only a component may change its sign.
Range rangeAround(const std::string& path, double value, double step) {
    const double size = std::abs(value);
    const bool isAngle = size >= 15 && size < 90 && std::fmod(size, 5) == 0;
    if (step == 0) step = isAngle ? 5 : size == 0 ? 1 : tidyStep(size / (size < 1 ? 2 : 5));
    if (size >= 1 && size == std::round(size)) step = std::max(step, 1.0);
    const double middle = std::round(size / step);
    const bool signless = size > 0 && !vectorOfComponent(path);
    double low = signless ? std::max(1.0, middle - stepsEachWay) : middle - stepsEachWay;
    double high = middle + stepsEachWay;
    if (signless && (isAngle || size < 1)) high = std::min(high, std::ceil((isAngle ? 90 : 1) / step - 1e-9) - 1);
    high = std::max(low, high);
    if (value < 0) std::tie(low, high) = std::pair(-high, -low);
    return {path, steppedFrom(0, step, low), steppedFrom(0, step, high), step};
}

} // namespace

bool isGiven(const Definition& row, const Page& page) {
    const auto isWorkedBy = [&](const Task& task) {
        return canonicalName(task.answer) == canonicalName(row.name) ||
               std::ranges::count(task.reveals, row.name) > 0;
    };
    const auto varies = [&](const Range& range) { return covers(row.name, range.value); };
    return isFree(row) &&
           (std::ranges::none_of(page.tasks, isWorkedBy) || std::ranges::any_of(page.ranges, varies));
}

std::vector<std::string> allLocks(const Exercise& scene) {
    std::vector<std::string> locks;
    std::ranges::transform(scene.shapes, std::back_inserter(locks), &NamedShape::id);
    for (const Definition& row : scene.definitions)
        if (isFree(row)) locks.push_back(row.name);
    return locks;
}

bool haveSameGivens(const Exercise& first, const Page& ofFirst, const Exercise& second, const Page& ofSecond) {
    Exercise a = sceneOfPage(first, ofFirst);
    Exercise b = sceneOfPage(second, ofSecond);
    followRows(a);
    followRows(b);
    const auto bodyOf = [](const NamedShape& shape) -> const Body& { return shape; };
    const auto numbersOf = [](const Range& range) { return std::tie(range.from, range.to, range.step); };
    const auto subjectOf = [](const Exercise& scene, const Page& page) {
        const auto& pair = page.view.pair;
        return std::tuple(page.impact, page.view.method, page.view.dotProduct,
                          pair ? findShape(scene, pair->front()) : std::nullopt,
                          pair ? findShape(scene, pair->back()) : std::nullopt);
    };
    return Environment(a.settings) == b.settings && std::ranges::equal(a.shapes, b.shapes, {}, bodyOf, bodyOf) &&
           std::ranges::equal(ofFirst.ranges, ofSecond.ranges, {}, numbersOf, numbersOf) &&
           subjectOf(a, ofFirst) == subjectOf(b, ofSecond) &&
           (a.definitions == b.definitions || haveSameRows(a, ofFirst, b, ofSecond));
}

AttemptedScene sceneOfAttempt(const Arrangement& attempted, const Exercise& variant, const Page& page,
                              const std::vector<std::string>& locked) {
    AttemptedScene result{variant};
    Exercise& scene = result.scene;
    for (Definition& row : scene.definitions) {
        const auto theirs = std::ranges::find(attempted.definitions, row.name, &Definition::name);
        if (theirs == attempted.definitions.end() || theirs->formula == row.formula || !isGiven(row, page))
            continue;
        const bool readable = isConstant(theirs->formula);
        if (readable && isSameValue(evaluate(*parseFormula(theirs->formula)), evaluate(*parseFormula(row.formula))))
            continue;
        result.allowed = result.allowed && readable && !isLocked(row, locked);
        if (readable) row.formula = theirs->formula;
    }
    // What follows a row is no change of the student's.
    followRows(scene);

    // A shape that the teacher has renamed since is known by its place.
    std::vector<NamedShape> shapes = attempted.shapes;
    for (std::size_t i = 0; i < std::min(shapes.size(), scene.shapes.size()); ++i)
        if (shapes[i].id != scene.shapes[i].id && !findShape(scene, shapes[i].id) &&
            std::ranges::count(shapes, scene.shapes[i].id, &NamedShape::id) == 0)
            shapes[i].id = scene.shapes[i].id;
    const bool mayAdd = !page.tools || !page.tools->empty();
    const auto isOwn = [&](const NamedShape& shape) { return findShape(scene, shape.id).has_value(); };
    const auto isKept = [&](const NamedShape& before) {
        const auto after = std::ranges::find(shapes, before.id, &NamedShape::id);
        return after == shapes.end() ? !hasLocks(before, locked) : keepsLocks(before, *after, locked);
    };
    result.allowed = result.allowed && Environment(attempted) == scene.settings &&
                     (mayAdd || std::ranges::all_of(shapes, isOwn)) && std::ranges::all_of(scene.shapes, isKept);
    scene.shapes = std::move(shapes);
    static_cast<Environment&>(scene.settings) = attempted;
    return result;
}

std::vector<Range> offeredRanges(const Exercise& scene, const Page& page, std::size_t most) {
    std::vector<Range> ranges;
    for (const Definition& row : scene.definitions)
        for (const std::string& path : {row.name, row.name + ".x", row.name + ".y"})
            if (const auto value = isFree(row) ? numberIn(scene, path) : std::nullopt;
                value && ranges.size() < most)
                ranges.push_back(rangeAround(path, *value, 0));
    const Box bounds = boundsOf(scene);
    const double stride = tidyStep(std::max(bounds.empty() ? 0 : magnitude(bounds.size()), 1e-6) / 20);
    Exercise shapes = scene;
    for (const ValueAt& value : valuesOf(shapes)) {
        const auto sets = [&](const Definition& row) { return covers(row.name, value.path); };
        const bool isPlace = vectorOfComponent(value.path) && value.path.find("velocity") == std::string::npos &&
                             !value.path.starts_with("gravity");
        // What is at rest, or smooth, is seldom meant to be otherwise.
        if (ranges.size() < most && (isPlace || *value.number != 0) && !scene.shapes.empty() &&
            std::ranges::none_of(scene.definitions, sets))
            ranges.push_back(rangeAround(value.path, *value.number, isPlace ? stride : 0));
    }
    for (const Range& range : page.ranges) {
        const auto offered = std::ranges::find(ranges, range.value, &Range::value);
        (offered == ranges.end() ? ranges.emplace_back() : *offered) = range;
    }
    return ranges;
}

} // namespace carom

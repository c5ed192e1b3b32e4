#include "core/definitions/claims.h"

#include "core/definitions/rewriting.h"
#include "core/geometry/elementary.h"

#include <random>

namespace carom {
namespace {

constexpr std::size_t mostPositions = 300;
constexpr std::size_t mostTrialEffort = 6000;

struct FreeRow {
    std::size_t index = 0;
    Value value;
};

/// Nothing where a row would move a shape under the open derivation, which is not worked out again.
std::vector<FreeRow> freeRowsUnder(const Workings& workings, std::size_t claim) {
    std::set<std::size_t> seen;
    for (std::vector open{claim}; !open.empty();) {
        const std::size_t row = open.back();
        open.pop_back();
        if (seen.insert(row).second) std::ranges::copy(workings[row].uses, std::back_inserter(open));
    }
    for (std::size_t row = 0; row < workings.size() && workings[claim].live; ++row)
        if (workings[row].sets && !workings[row].uses.empty()) return {};
    std::vector<FreeRow> free;
    for (const std::size_t row : seen)
        if (workings[row].free) free.push_back({row, workings[row].value->value()});
    return free;
}

/// A whole number of steps from `from`, with no more digits than those have.
double drawBetween(double from, double to, double step, std::mt19937_64& random) {
    const auto count = static_cast<std::uint64_t>(std::clamp((to - from) / step + 1e-9, 0.0, 1e15)) + 1;
    return steppedFrom(from, step, static_cast<double>(random() % count));
}

} // namespace

ClaimTrial tryClaim(Exercise scene, std::size_t claim, const NamedSteps* derivation) {
    const std::vector<FreeRow> free = freeRowsUnder(Workings(scene, {derivation}), claim);
    double size = 0;
    for (const auto& [index, value] : free)
        if (!scene.definitions[index].slider)
            size = std::max(size, std::holds_alternative<Vec2>(value) ? magnitude(asVector(value))
                                                                      : std::abs(asNumber(value)));
    // They stay about as large as they are, and so in view.
    const double unit =
        size == 0 ? 1 : power(10, std::floor(logarithm(size / 1.5, 10)) + (size < 1.5 && size >= 1 ? 1 : 0));
    const double reach = std::max(5.0, std::ceil(size / unit)) * unit;

    ClaimTrial trial;
    std::mt19937_64 random(1);
    for (std::size_t position = 0, effort = 0;
         !free.empty() && position < mostPositions && effort < mostTrialEffort; ++position) {
        const auto any = [&] {
            return drawBetween(-reach, reach, 3 * position < 2 * mostPositions ? unit : unit / 100, random);
        };
        for (const auto& [index, value] : free) {
            Definition& row = scene.definitions[index];
            row.formula =
                formulaFor(std::holds_alternative<Vec2>(value) ? Value(Vec2{any(), any()})
                           : row.slider ? drawBetween(row.slider->from, row.slider->to, row.slider->step, random)
                                        : any());
        }
        followRows(scene);
        const Workings workings(scene, {derivation});
        const std::optional<Worked>& verdict = workings[claim].value;
        effort += workings.effort() + (scene.shapes.size() + workings.size()) / 50;
        if (verdict && verdict->value() == Value(false)) return {trial.held, scene.definitions};
        trial.held += verdict ? 1 : 0;
    }
    return trial;
}

} // namespace carom

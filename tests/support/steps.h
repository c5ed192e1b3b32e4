#pragma once

#include "core/trace/derivation.h"

#include <stdexcept>

namespace carom::test {

/// The steps in reading order, with those of each deciding row or, if asked, of every row.
inline std::vector<Step> stepsOf(const Section& section, bool allRows = false) {
    std::vector<Step> steps;
    for (const Step& step : section.steps) {
        steps.push_back(step);
        for (std::size_t i = 0; step.table && i < step.table->size; ++i)
            if (allRows || i == step.table->deciding)
                std::ranges::copy(stepsOf(step.table->open(i), allRows), std::back_inserter(steps));
    }
    return steps;
}

inline Step stepNamed(const Derivation& derivation, const std::string& name) {
    for (const Step& step : stepsOf(derivation.section))
        if (step.name == name) return step;
    throw std::out_of_range("no step " + name);
}

inline double numberIn(const Derivation& derivation, const std::string& name) {
    return std::get<double>(stepNamed(derivation, name).value);
}
inline Vec2 vectorIn(const Derivation& derivation, const std::string& name) {
    return std::get<Vec2>(stepNamed(derivation, name).value);
}

} // namespace carom::test

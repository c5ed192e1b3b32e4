#pragma once

#include "core/trace/walk.h"

#include <stdexcept>

namespace carom::test {

/// The steps in reading order, with those of each deciding row or, if asked, of every row.
inline std::vector<Step> stepsOf(const Section& section, bool allRows = false) {
    std::vector<Step> steps;
    const auto list = [&](const Table& table, const std::string&) {
        return allRows ? Listing{0, table.size, {}, true} : Listing::only(table, table.deciding);
    };
    for (const Entry& entry : walk(section, list))
        if (entry.kind == Entry::Kind::Step) steps.push_back(*entry.step);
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

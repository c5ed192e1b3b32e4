#pragma once

#include "core/trace/marks.h"

namespace carom {

/// The number that a mark is labelled with. Null for one that has only its name.
inline double* numberOn(Mark::Figure& figure) {
    if (auto* measure = std::get_if<mark::Measure>(&figure)) return &measure->value;
    if (auto* shadow = std::get_if<mark::Shadow>(&figure)) return &shadow->amount;
    auto* angle = std::get_if<mark::Angle>(&figure);
    return angle ? &angle->degrees : nullptr;
}

} // namespace carom

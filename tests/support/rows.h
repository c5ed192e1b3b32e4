#pragma once

#include "core/definitions/rewriting.h"
#include "core/definitions/workings.h"
#include "core/exercise/exercise.h"

namespace carom::test {

/// With rows as they would be typed.
inline Exercise withRows(const std::vector<std::string>& rows, Exercise exercise = {}) {
    for (const std::string& row : rows) exercise.definitions.push_back(splitRow(row));
    followRows(exercise);
    return exercise;
}

} // namespace carom::test

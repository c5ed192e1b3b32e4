#pragma once

#include "core/exercise/exercise.h"

namespace carom {

/// The oldest format that can hold it.
int versionFor(const Exercise& exercise);

/// A version 1 file's unknown field would come to life in version 2 if that has one of its name, so it gains "_v1".
/// Nothing where there is no such field.
std::optional<Exercise> withNewerFieldsRenamed(const Exercise& exercise);

} // namespace carom

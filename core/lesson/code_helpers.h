#pragma once

#include "core/exercise/exercise.h"

namespace carom {

/// Gives the learner's own source of a function, if they have one that passed.
using OwnFunctions = std::function<std::optional<std::string>(const std::string& name)>;

/// The source with the task's helpers after it, under a line that parts them from it.
std::string withHelpers(const std::string& source, const Task& task, const OwnFunctions& own = {});

/// The part of a source that comes before its helpers.
std::string_view withoutHelpers(std::string_view source);

/// A mistake in code is written "this → that". This gives the task's model with that change made, and its helpers;
/// or nothing, where the mistake is not of that form or the model does not have the text.
std::optional<std::string> modelWith(const Mistake& mistake, const Task& task);

/// The latest source that passed a task of this file for that function, without its helpers.
std::optional<std::string> ownFunctionIn(const Lesson& lesson, const Work& work, const std::string& name);

} // namespace carom

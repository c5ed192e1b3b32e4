#pragma once

#include "core/lesson/quantities.h"

namespace carom {

/// What must stay out of sight while tasks are open.
struct Secrets {
    std::vector<std::string> rows; ///< With all that follows from them.
    /// How many of the derivation's steps may be shown. Not set where only goals and code are open.
    std::optional<std::size_t> mostSteps;
};

/// For the page's tasks from `firstOpen` on. An answer that cannot be read keeps all steps back.
Secrets secretsOf(const Page& page, std::size_t firstOpen, const Quantities& quantities);

/// Throws FormulaError.
std::vector<std::string> namesInAnswer(const Task& task);

} // namespace carom

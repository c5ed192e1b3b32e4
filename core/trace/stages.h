#pragma once

#include "core/trace/notation.h"

namespace carom {

/// What a stage's heading says: its results, or else a finding in words.
struct StageSummary {
    Text title;
    std::vector<Step> results;
    Text finding;
    std::optional<std::size_t> body{}; ///< The shape to name before the finding.
};

/// One for each stage of the plan, going by the deciding rows.
std::vector<StageSummary> summariseStages(const Section& section);

/// "t = 0.47". Empty for a finding in words.
Notation writeResults(const StageSummary& stage, NumberStyle style);

} // namespace carom

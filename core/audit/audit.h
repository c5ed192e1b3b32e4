#pragma once

#include "core/audit/cases.h"
#include "core/audit/expectation.h"

#include <functional>
#include <span>

namespace carom {

/// Asks the function under test. It gives fewer answers than cases only where the last is fatal.
using Judge = std::function<std::vector<Answer>(std::span<const Case>)>;

/// One kind of failure.
struct Finding {
    /// Something that all of its cases share, and most cases do not.
    enum class Pattern { None, OneWinding, Tiny, Fractions, Slanted };

    Situation situation = Situation::Overlap;
    std::optional<Trouble> trouble; ///< Where the failure is this, and not a wrong verdict.
    Pattern pattern = Pattern::None;
    std::size_t count = 0;
    Case example;  ///< Shrunk to small round numbers.
    Answer answer; ///< What the function gave for it.
};

struct Audit {
    std::size_t cases = 0;
    std::size_t wrong = 0;
    std::size_t borderline = 0;          ///< Cases within rounding of touching.
    std::size_t borderlineDiffering = 0; ///< Those of them with the other verdict, which is not counted as wrong.
    std::vector<Finding> findings; ///< Troubles first, shapes of no size last, and otherwise the commonest first.
};

/// `progress` is told the share that is done, and may throw to stop the work.
Audit audit(const Purpose& purpose, const Judge& judge, CaseOptions options = {},
            const std::function<void(double)>& progress = {});

} // namespace carom

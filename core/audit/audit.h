#pragma once

#include "core/audit/cases.h"
#include "core/audit/truth.h"

#include <functional>
#include <span>

namespace carom {

/// Why a function gave no verdict.
struct Trouble {
    enum class Kind { Loading, NoFunction, Exception, Recursion, NotBoolean, Timeout, Memory, Crash };

    Kind kind = Kind::Exception;
    std::string detail; ///< The engine's message, or what was returned.
    int line = 0;       ///< From 1; 0 where it is not known.

    /// Whether the function can be asked nothing more.
    bool isFatal() const { return kind != Kind::Exception && kind != Kind::Recursion && kind != Kind::NotBoolean; }
};

using Answer = std::variant<bool, Trouble>;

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
    Case example; ///< Shrunk to small round numbers.
};

struct Audit {
    std::size_t cases = 0;
    std::size_t wrong = 0;
    std::size_t borderline = 0;          ///< Cases within rounding of touching.
    std::size_t borderlineDiffering = 0; ///< Those of them with the other verdict, which is not counted as wrong.
    std::vector<Finding> findings; ///< Troubles first, shapes of no size last, and otherwise the commonest first.
};

/// `progress` is told the share that is done, and may throw to stop the work.
Audit audit(Signature signature, const Judge& judge, CaseOptions options = {},
            const std::function<void(double)>& progress = {});

} // namespace carom

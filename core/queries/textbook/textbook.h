#pragma once

#include "core/geometry/shapes.h"
#include "core/queries/pair_stages.h"
#include "core/trace/text.h"

/// The sixteen tests that collision tutorials teach, as they teach them. Their faults are kept on purpose.
namespace carom::textbook {

struct Verdict {
    bool hit = false;
    const char* step = ""; ///< The step that decided.
    Text weakness;         ///< Why that step can be wrong.
};

inline constexpr Text exactComparison =
    Text::tr("It compares rounded numbers exactly, so shapes that touch as typed can come out apart.");

inline constexpr Stage alongXStage{Text::tr("Along x")};
inline constexpr Stage alongYStage{Text::tr("Along y")};
inline constexpr Stage compareStage{Text::tr("Compare")};
/// Every test's last stage, for whoever compares its verdict with the robust one.
inline constexpr Stage auditStage{Text::tr("Is that right?")};

std::optional<Text> whyNot(const Shape& a, const Shape& b);

/// Instantiated for Silent and Recorder.
template <class Trace>
Verdict test(Trace& trace, const Shape& a, const Shape& b);

} // namespace carom::textbook

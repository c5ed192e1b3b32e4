#pragma once

#include "core/geometry/shapes.h"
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

std::optional<Text> whyNot(const Shape& a, const Shape& b);

/// Instantiated for Silent and Recorder.
template <class Trace>
Verdict test(Trace& trace, const Shape& a, const Shape& b);

} // namespace carom::textbook

#pragma once

#include "core/judge/evidence.h"
#include "core/judge/judge.h"

namespace carom {

// The rules that look at one turn. Each gives its kind, frame, amount and any excuse.

/// Whether, from the frame before this one, it is flipped to and fro by over `limit` in each frame while it
/// overlaps.
bool jitters(const BallPath& path, const Passage& passage, Frame frame, double limit);

std::optional<GameFault> stuckAt(const Evidence& evidence, const BallRecord& ball, const Turn& turn,
                                 std::size_t passage);
/// A wrong normal or a gain, at a turn that is against something.
std::optional<GameFault> badBounceAt(const Evidence& evidence, const BallRecord& ball, const Turn& turn);
std::optional<GameFault> ghostAt(const Evidence& evidence, const BallRecord& ball, const Turn& turn);

} // namespace carom

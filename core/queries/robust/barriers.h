#pragma once

#include "core/queries/robust/slide.h"

// The moves that leave two shapes just touching lie on barriers: one for each vertex that can rest against an
// edge. The least move that frees the shapes ends at the foot of a barrier, or where two barriers cross.

namespace carom {

struct Candidate {
    double distance = 0; ///< The length of the move, if nothing else turns out to be in the way.
    Slide slide;
};

/// Moves shorter than `limit` that might free `moving`, shortest first.
std::vector<Candidate> candidateMoves(const Outline& fixed, const Outline& moving, double tolerance, double limit);
std::vector<Candidate> candidateMoves(const Outline& fixed, const Circle& moving, double tolerance, double limit);

} // namespace carom

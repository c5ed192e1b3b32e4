#pragma once

#include "core/exercise/signature.h"

#include <cstdint>

namespace carom {

struct CaseOptions {
    static constexpr std::size_t most = 1'000'000;

    std::size_t count = 20'000;
    std::uint64_t seed = 1;
};

/// Random and deliberately awkward cases: contained, collinear, parallel, past an end, of zero length, in either
/// winding, tiny and large. Where the purpose has a move, the shapes start apart, and for a bounce they meet.
std::vector<Case> makeCases(const Purpose& purpose, CaseOptions options = {});

/// Whether it is a case to hold a function to. Rectangles and polygons must have an area and not cross themselves,
/// and a gap must not be so fine that a sensible epsilon would cover it.
bool isFair(const Purpose& purpose, const Case& numbers);

/// A plain pair that nearly touches, about 10 across, to try a function on by hand.
Case sampleCase(const Purpose& purpose);

} // namespace carom

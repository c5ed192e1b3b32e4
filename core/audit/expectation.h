#pragma once

#include "core/audit/answer.h"
#include "core/audit/truth.h"
#include "core/casts/cast.h"

namespace carom {

/// What a function should return for one case.
struct Expectation {
    Answer answer;           ///< One right answer. Never a trouble.
    bool borderline = false; ///< Rounding decides, so another answer is not counted as wrong.
};

Expectation expectationOf(const Purpose& purpose, const Case& numbers);

/// Whether `answer` is the one expected, or as good: where several are right, any is.
bool agrees(const Purpose& purpose, const Case& numbers, const Expectation& expected, const Answer& answer);

inline bool isAcceptable(const Purpose& purpose, const Case& numbers, const Answer& answer) {
    const Expectation expected = expectationOf(purpose, numbers);
    return (expected.borderline && !std::holds_alternative<Trouble>(answer)) ||
           agrees(purpose, numbers, expected, answer);
}

Situation situationOf(const Purpose& purpose, const Case& numbers);

/// The second shape's first hit on the first, as it makes the case's move.
std::optional<CastHit> firstHitOf(Signature signature, const Case& numbers);

} // namespace carom

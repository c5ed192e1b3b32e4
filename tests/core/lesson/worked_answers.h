#pragma once

#include "core/lesson/slips.h"

namespace carom::test {

struct WorkedAnswer {
    const char* task; ///< The lesson's name, and the task's id.
    const char* answer;
    std::optional<Slip> slip; ///< Where the answer is what that mistake gives.
};

/// From each page's own numbers, without the lesson's formula or any code of Carom's. A choice is its number.
inline const std::vector<WorkedAnswer> workedAnswers{
    {"vectors arrow", "-4; 3"},
    {"vectors arrow", "4; -3", Slip::Reversed},
    {"vectors quarter", "1 + 8/4"},
    {"length distance", "sqrt(52)"},
    {"length distance", "52", Slip::NoSquareRoot},
    {"length nearer", "1"}, // 50 against 61, in squares.
    {"normalising unit", "0,6; -0,8"},
    {"normalising unit", "6; -8", Slip::DidNotNormalise},
    {"normalising walk", "1 + 3 * 6/10"},
    {"dot-product dot", "2"},
    {"dot-product front", "1"}, // −10 + 12 is positive.
    {"angles angle", "acos(11 / (5 sqrt(26)))"},
    {"angles seen", "1"}, // atan(3/6) is 26.6°.
    {"projection shadow", "5"},
    {"projection shadow", "25", Slip::DidNotNormalise},
    {"projection foot", "-24/40 * 6; -24/40 * 2"},
    {"closest-point fraction", "52/80"},
    {"closest-point fraction", "52/sqrt(80)", Slip::DividedByLength},
    {"closest-point closest", "1 + 30/72 * 6; 2 + 30/72 * 6"},
    {"clamping distance", "5"},
    {"clamping distance", "11/sqrt(26)", Slip::ForgotToClamp},
    {"clamping part", "2"},       // t is 5/29.
    {"point-circle inside", "2"}, // √18 is more than 4.2.
    {"point-circle gap", "sqrt(52) - 2"},
    {"circles depth", "5.5 - 5"},
    {"rectangles axis", "2"}, // One ends at x = 5, and the other starts at 6.
    {"rectangles area", "2 * 2"},
    {"circle-rectangle clamped", "4; 5"},
    {"circle-rectangle corner", "2"}, // √4.5 is more than 2.
    {"line-point detour", "5 + sqrt(41) - 8"},
    {"line-circle gap", "40/sqrt(80) - 1"},
    {"line-circle gap", "40/sqrt(80)", Slip::IgnoredRadius},
    {"line-circle normal", "sqrt(0.5); sqrt(0.5)"},
    {"line-line cross", "8 * (-5) - 4 * 4"},
    {"line-line along", "42/64"},
    {"point-polygon crossings", "7"}, // At x = 1, 2, 3, 5, 6, 9 and 10.
    {"triangles area", "19"},
    {"textbook-faults collinear", "2"},           // It divides by a cross product of 0.
    {"separating-axes overlap", "(30 - 25) / 5"}, // Along (4, 3).
    {"separating-axes daylight", "1"},            // Along (4, 3), 30.4 is more than 30.
    {"gjk support", "5 - 7"},
    {"gjk distance", "(14 - 7) / sqrt(2)"},
    {"reflection normal", "-0.6; 0.8"},
    {"reflection normal", "0.6; -0.8", Slip::WrongNormalSign},
    {"reflection after", "1 - 2 * 3.8 * 0.6"},
    {"impact-point time", "2"},
    {"impact-point time", "7/3", Slip::IgnoredRadius},
    {"impact-point lead", "3 + sqrt(2); 5 - sqrt(2)"},
    {"corners normal", "0.6; 0.8"},
    {"corners normal", "0; 1", Slip::FaceAtCorner},
    {"corners which", "2"}, // It comes down to the ledge's height at x = 19/3.
    {"tunnelling limit", "0.5 * 60"},
    {"restitution after", "3; 3"},
    {"restitution energy", "0.7^2"},
    {"gravity fall", "1"},
    {"two-balls speed", "6"},
    {"two-balls recoil", "2"}, // It is the lighter.
    {"rest total", "3"},
    {"code-circles edge", "2"}, // The distance is exactly 5.
    {"code-line-circle zero", "2"},
    {"code-triangle side", "8 * 2 - 1 * 4"},
};

} // namespace carom::test

#pragma once

#include "core/geometry/released.h"

#include <string>

namespace carom {

struct NumberStyle {
    static constexpr int maxDigits = 17;

    int digits = 4; ///< Significant digits. Digits before the decimal point are never rounded away.
    char decimalPoint = '.';
    bool exact = false; ///< Values are written in the exact forms that they carry, and the rest after a ≈.
};

/// The number for people, without trailing zeros: "62.61", "-200000", "1.5e-9".
std::string formatNumber(double number, NumberStyle style = {});

/// The shortest text that reads back as the same bits.
std::string formatExactly(double number);

} // namespace carom

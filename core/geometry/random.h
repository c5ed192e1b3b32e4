#pragma once

#include <random>

namespace carom {

/// From 0 up to 1, and the same everywhere: the standard's distributions differ between libraries, and its engines
/// do not.
inline double unitRandom(std::mt19937_64& engine) {
    return static_cast<double>(engine() >> 11) * 0x1p-53;
}

} // namespace carom

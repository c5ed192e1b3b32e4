#pragma once

#include <chrono>

namespace carom::runner {

/// For one call or one frame. Of the processor, so that a busy machine does not make right code endless. The clock
/// has a far looser limit.
inline constexpr std::chrono::seconds timeLimit{5};
inline constexpr std::chrono::seconds clockLimit{120};
inline constexpr std::size_t memoryLimit = std::size_t{512} << 20;

} // namespace carom::runner

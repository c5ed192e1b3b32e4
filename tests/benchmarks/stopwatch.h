#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace carom::test {

inline double secondsFor(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The value that the given share of the samples stay under.
inline double quantile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

inline double bestSecondsFor(int runs, const auto& work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::ranges::generate(times, [&] { return secondsFor(work); });
    return quantile(times, 0);
}

} // namespace carom::test

#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace carom::test {

// Each takes the command line from its own name on.
void simulationBenchmark(int argc, char** argv);
void castsBenchmark(int argc, char** argv);
void gamesBenchmark(int argc, char** argv);
void windowBenchmark(int argc, char** argv);
void startupBenchmark(int argc, char** argv);
void markingBenchmark(int argc, char** argv);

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

/// Work that takes over ten seconds is run only once.
inline double bestSecondsFor(int runs, const auto& work) {
    double best = secondsFor(work);
    for (int run = 1; run < runs && best < 10; ++run) best = std::min(best, secondsFor(work));
    return best;
}

} // namespace carom::test

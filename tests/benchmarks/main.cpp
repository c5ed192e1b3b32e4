#include "tests/benchmarks/benchmarks.h"

#include <cstdio>
#include <stdexcept>
#include <string_view>

int main(int argc, char** argv) try {
    using namespace carom::test;
    const std::string_view name = argc > 1 ? argv[1] : "";
    const auto run = name == "simulation" ? simulationBenchmark
                     : name == "casts"    ? castsBenchmark
                     : name == "games"    ? gamesBenchmark
                     : name == "window"   ? windowBenchmark
                     : name == "startup"  ? startupBenchmark
                     : name == "marking"  ? markingBenchmark
                                          : nullptr;
    if (!run)
        throw std::invalid_argument("The benchmarks are simulation, casts, games, window, startup and marking");
    run(argc - 1, argv + 1);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

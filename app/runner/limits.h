#pragma once

#include <chrono>
#include <cstddef>

namespace carom::runner {

/// Has the system refuse this process any child, memory well past the limit and, except on Windows, any new file or
/// socket. The engine offers scripts no way to ask for a child, a file or a socket anyway.
void confineProcess();

/// How much memory the process is using; 0 where that cannot be told.
std::size_t residentBytes();

std::chrono::duration<double> processorTime();

} // namespace carom::runner

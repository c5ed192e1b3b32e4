#pragma once

#include <cstddef>

namespace carom::runner {

/// Has the system refuse this process any new file, socket or child, and memory well past the limit. The engine
/// offers scripts none of the first three anyway. Where the system has no such limits, it does nothing.
void confineProcess();

/// How much memory the process is using; 0 where that cannot be told.
std::size_t residentBytes();

} // namespace carom::runner

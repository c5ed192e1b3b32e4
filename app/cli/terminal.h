#pragma once

#include <cstdio>
#include <string_view>

namespace carom {

bool isTerminal(std::FILE* stream);

/// Writes UTF-8 at once. A file or a pipe gets the same bytes on every system. False, with `errno` set, on failure.
bool writeTo(std::FILE* stream, std::string_view text);

} // namespace carom

#pragma once

#include "core/trace/number_style.h"

#include <vector>

// CSV as in RFC 4180.

namespace carom::csv {

/// Without it, Excel reads UTF-8 as the system's own encoding.
inline constexpr const char* byteOrderMark = "\xef\xbb\xbf";

inline std::string cell(double number) {
    return formatExactly(number + 0.0);
}

/// Text that a spreadsheet would run as a formula gets a leading apostrophe, which keeps it text.
inline std::string cell(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool formula =
        first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    std::string quoted = formula ? "\"'" : "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

inline std::string row(const std::vector<std::string>& cells) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) line += (i > 0 ? "," : "") + cells[i];
    return line + "\r\n";
}

} // namespace carom::csv

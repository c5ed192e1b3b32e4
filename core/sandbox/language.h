#pragma once

#include <string>

namespace carom {

inline constexpr std::string_view pythonName = "Python";

/// The name of the language that code looks to be in, by lines that JavaScript cannot have. Empty for JavaScript.
std::string otherLanguageOf(const std::string& source);

} // namespace carom

#include "core/trace/number_style.h"

#include "core/geometry/elementary.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace carom {
namespace {

std::string print(double number, auto... format) {
    std::array<char, 64> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format...).ptr};
}

/// "1e-05" becomes "1e-5", and "1e+20" becomes "1e20".
std::string tidyExponent(const std::string& text) {
    const std::size_t e = text.find('e');
    return e == std::string::npos ? text : text.substr(0, e + 1) + std::to_string(std::stoi(text.substr(e + 1)));
}

} // namespace

std::string formatNumber(double number, NumberStyle style) {
    if (number == 0) return "0";
    const double size = std::abs(number);
    const bool whole = size >= power(10, style.digits - 1) && size < 1e12;
    std::string text = style.digits >= NumberStyle::maxDigits ? formatExactly(number)
                       : whole                                ? print(number, std::chars_format::fixed, 0)
                               : tidyExponent(print(number, std::chars_format::general, style.digits));
    std::ranges::replace(text, '.', style.decimalPoint);
    return text;
}

std::string formatExactly(double number) {
    const double size = std::abs(number);
    return size >= 1e-4 && size < 1e15 ? print(number, std::chars_format::fixed) : tidyExponent(print(number));
}

} // namespace carom

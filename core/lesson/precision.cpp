#include "core/lesson/precision.h"

#include "core/geometry/elementary.h"
#include "core/trace/operate.h"

namespace carom {
namespace {

constexpr double exactShare = 1e-11;
/// A decimal of no more digits is within `exactShare` of a surd or a third only by rare chance.
constexpr std::size_t mostExactDigits = 8;

/// A number is a vector along x. A component that is only rounding is 0.
Vec2 componentsOf(const Value& value) {
    const Vec2 both = std::holds_alternative<Vec2>(value) ? asVector(value) : Vec2{asNumber(value), 0};
    const auto clean = [&](double x) { return std::abs(x) < 1e-12 * std::max(1.0, magnitude(both)) ? 0 : x; };
    return {clean(both.x), clean(both.y)};
}

double roundedNumber(Precision precision, double number) {
    // Powers of ten above 1 are exact in a double, so this divides by them in place of multiplying by a tenth.
    const double unit = 2 * halfUnitOf(precision, number);
    const double steps = std::round(number / unit * (1 + 1e-13));
    return (unit < 1 ? steps / std::round(1 / unit) : steps * unit) + 0.0;
}

} // namespace

double halfUnitOf(Precision precision, double number) {
    const bool floats = precision.kind == Precision::Kind::Figures && number != 0;
    const double lead = floats ? std::floor(logarithm(std::abs(number), 10) + 1e-12) + 1 : 0;
    return power(10, lead - static_cast<double>(precision.digits)) / 2;
}

Value roundedTo(Precision precision, const Value& value) {
    const Vec2 both = componentsOf(value);
    const Vec2 rounded{roundedNumber(precision, both.x), roundedNumber(precision, both.y)};
    return std::holds_alternative<Vec2>(value) ? Value(rounded) : Value(rounded.x);
}

bool roundsTo(Precision precision, const Value& given, const Value& right) {
    const Vec2 own = componentsOf(roundedTo(precision, given));
    const Vec2 wanted = componentsOf(right);
    const auto fits = [&](double a, double b) {
        return std::abs(a - b) <= halfUnitOf(precision, b) + 1e-13 * std::abs(b);
    };
    return fits(own.x, wanted.x) && fits(own.y, wanted.y);
}

bool isExactly(std::string_view answer, const Value& given, const Value& right) {
    std::size_t digits = 0;
    bool decimal = false;
    for (const char c : answer) {
        if (c == '.' || c == ',')
            decimal = true;
        else if (c < '0' || c > '9')
            std::tie(digits, decimal) = std::pair(0, false);
        else if (digits > 0 || c != '0')
            ++digits;
        if (decimal && digits > mostExactDigits) return false;
    }
    return length(componentsOf(given) - componentsOf(right)) <= exactShare * length(componentsOf(right));
}

} // namespace carom

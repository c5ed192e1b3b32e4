#include "core/geometry/elementary.h"

#include "core/geometry/wide.h"

#include <array>
#include <limits>
#include <numbers>

namespace carom {
namespace {

constexpr Wide one{1};
constexpr Wide quarterTurn{0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
constexpr Wide logOfTwo{std::numbers::ln2, 0x1.abc9e3b39803fp-56};

constexpr auto inverseFactorials = [] {
    std::array<Wide, 22> values{one};
    for (std::size_t n = 1; n < values.size(); ++n) values[n] = values[n - 1] / Wide{static_cast<double>(n)};
    return values;
}();

/// 1/first! + x/(first + step)! + x²/(first + 2·step)! + …, with only the first `WideTerms` terms worked out wide.
template <int WideTerms>
Wide taylorSeries(Wide x, int first, int step) {
    int term = (static_cast<int>(inverseFactorials.size()) - 1 - first) / step;
    const auto factor = [&] { return inverseFactorials[first + term * step]; };
    Wide sum;
    for (; term >= WideTerms; --term) sum.high = factor().high + x.high * sum.high;
    for (; term >= 0; --term) sum = factor() + x * sum;
    return sum;
}

/// x + x·y/3 + x·y²/5 + …, for |y| under 0.04. It is atanh x where y = x², and atan x where y = −x².
Wide gregorySeries(Wide x, Wide y) {
    Wide sum;
    for (int odd = 39; odd > 0; odd -= 2) sum = one / Wide{static_cast<double>(odd)} + y * sum;
    return x * sum;
}

Vec2 turnedByQuarters(Vec2 direction, double quarters) {
    if (std::isfinite(quarters))
        for (auto turns = static_cast<long long>(quarters) & 3; turns > 0; --turns) direction = perp(direction);
    return direction;
}

/// For y ≥ 0, off the origin, and with neither far above 1.
Wide angleOfPoint(Wide x, Wide y) {
    if (x.high < 0) return Wide{2} * quarterTurn - angleOfPoint(-x, y);
    if (y.high > x.high) return quarterTurn - angleOfPoint(y, x);
    const auto ofHalfTheAngle = [](Wide tangent) { return tangent / (one + squareRoot(one + tangent * tangent)); };
    const Wide tangent = ofHalfTheAngle(ofHalfTheAngle(y / x));
    return Wide{4} * gregorySeries(tangent, -(tangent * tangent));
}

Wide otherLeg(double leg) {
    return squareRoot(exactSum(1, -leg) * exactSum(1, leg));
}

Wide naturalLogarithm(double x) {
    int twos = 0;
    std::frexp(x / std::numbers::sqrt2, &twos);
    const double nearOne = std::ldexp(x, -twos);
    const Wide ratio = exactSum(nearOne, -1) / exactSum(nearOne, 1);
    return Wide{static_cast<double>(twos)} * logOfTwo + Wide{2} * gregorySeries(ratio, ratio * ratio);
}

double exponential(Wide x) {
    const double twos = std::round(x.high / logOfTwo.high);
    return std::ldexp(taylorSeries<12>(x - Wide{twos} * logOfTwo, 0, 1).high, static_cast<int>(twos));
}

Wide wholePower(Wide base, int exponent) {
    if (exponent < 0) return one / wholePower(base, -exponent);
    if (exponent <= 1) return exponent == 0 ? one : base;
    return wholePower(base * base, exponent / 2) * (exponent % 2 == 0 ? one : base);
}

/// Anything else has a result that the C standard fixes.
bool isOrdinary(double x) {
    return std::isfinite(x) && x != 0;
}

} // namespace

Vec2 heading(double degrees) {
    const double rest = std::remainder(degrees, 90.0);
    const double quarters = (std::fmod(degrees, 360.0) - rest) / 90;
    if (rest == 0) return turnedByQuarters({1, rest}, quarters);
    const Wide angle{rest * std::numbers::pi / 180};
    const Wide x = -(angle * angle);
    return turnedByQuarters({taylorSeries<5>(x, 0, 2).high, (angle * taylorSeries<5>(x, 1, 2)).high}, quarters);
}

Vec2 headingInRadians(double radians) {
    // Past this, neighbouring doubles are a good part of a turn apart.
    if (std::abs(radians) > 1e15) radians = std::fmod(radians, 2 * std::numbers::pi);
    const double quarters = std::floor(radians * (2 / std::numbers::pi) + 0.5);
    const double angle = (Wide{radians} - Wide{quarters} * quarterTurn).high;
    const Wide x{-angle * angle};
    return turnedByQuarters({taylorSeries<0>(x, 0, 2).high, angle * taylorSeries<0>(x, 1, 2).high}, quarters);
}

double arcTangent(double y, double x) {
    if (!isOrdinary(x) || !isOrdinary(y)) return std::atan2(y, x);
    const int twos = std::ilogb(magnitude({x, y}));
    return std::copysign(angleOfPoint({std::ldexp(x, -twos)}, {std::ldexp(std::abs(y), -twos)}).high, y);
}

double arcSine(double x) {
    return std::copysign(angleOfPoint(otherLeg(x), {std::abs(x)}).high, x);
}

double arcCosine(double x) {
    return angleOfPoint({x}, otherLeg(x)).high;
}

double power(double base, double exponent) {
    if (!isOrdinary(base) || !isOrdinary(exponent)) return std::pow(base, exponent);
    const bool isWhole = exponent == std::floor(exponent);
    if (isWhole && std::abs(exponent) * (std::abs(std::ilogb(base)) + 1) < 900)
        return wholePower({base}, static_cast<int>(exponent)).high;
    if (base < 0) {
        if (!isWhole) return std::numeric_limits<double>::quiet_NaN();
        return (std::fmod(exponent, 2) == 0 ? 1 : -1) * power(-base, exponent);
    }
    if (base == 1) return 1;
    const Wide log = naturalLogarithm(base);
    if (const double estimate = log.high * exponent; std::abs(estimate) > 750)
        return estimate > 0 ? std::numeric_limits<double>::infinity() : 0;
    return exponential(log * Wide{exponent});
}

double logarithm(double x, double base) {
    if (!isOrdinary(x) || x < 0) return std::log(x);
    return (naturalLogarithm(x) / naturalLogarithm(base)).high;
}

} // namespace carom

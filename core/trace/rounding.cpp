#include "core/trace/rounding.h"

#include "core/geometry/elementary.h"
#include "core/trace/noise.h"
#include "core/trace/operate.h"
#include "core/trace/unfold.h"

#include <charconv>
#include <ranges>

namespace carom {
namespace {

/// From this many digits on, noise shows in any number.
constexpr int digitsOfNoise = 13;
/// How far a calculator's result may be from the one shown, in its last digit.
constexpr double leeway = 1.5;

double asRead(double number, NumberStyle style) {
    const std::string text = formatNumber(number, {style.digits});
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// The expression's value as someone reads it off the screen.
Value asRead(const Expression& expression, NumberStyle style) {
    const Value value = shownValue(expression, style);
    if (const auto* vector = std::get_if<Vec2>(&value))
        return Vec2{asRead(vector->x, style), asRead(vector->y, style)};
    return asRead(std::get<double>(value), style);
}

/// What they get by working through its numbers.
Value calculated(const Expression& expression, NumberStyle style) {
    if (const ExpressionPtr components = unfolded(expression)) return calculated(*components, style);
    if (expression.operands.empty()) return asRead(expression, style);
    std::vector<Value> operands;
    operands.reserve(expression.operands.size());
    for (const ExpressionPtr& operand : expression.operands) operands.push_back(calculated(*operand, style));
    return operate(expression, operands);
}

/// What one in the last digit is worth.
double lastDigitOf(double number, NumberStyle style) {
    const double unit = power(10, std::floor(logarithm(std::abs(number), 10)) + 1 - style.digits);
    return std::abs(number) < 1e12 ? std::min(unit, 1.0) : unit;
}

bool agrees(const Value& result, const Expression& expression, NumberStyle style) {
    const auto isNear = [&](double number, double shown) {
        // A 0 has no last digit, so it is held to that of what cancelled.
        const double unit =
            shown == 0 ? std::min(lastDigitOf(scaleOf(expression), style), 0.01) : lastDigitOf(shown, style);
        return std::abs(number - shown) <= leeway * unit || !std::isfinite(shown);
    };
    const Value shown = asRead(expression, style);
    if (const auto* vector = std::get_if<Vec2>(&shown))
        return isNear(asVector(result).x, vector->x) && isNear(asVector(result).y, vector->y);
    return isNear(asNumber(result), asNumber(shown));
}

NumberStyle fewestDigits(NumberStyle style, const auto& suffices) {
    while (style.digits < NumberStyle::maxDigits && !suffices(style)) ++style.digits;
    return style;
}

} // namespace

Value shownValue(const Expression& expression, NumberStyle style) {
    return style.digits < digitsOfNoise ? denoised(expression) : expression.value;
}

NumberStyle styleOfHalves(const Expression& division, NumberStyle style) {
    return fewestDigits(style, [&](NumberStyle tried) {
        const std::array halves{asRead(*division.operands[0], tried), asRead(*division.operands[1], tried)};
        return agrees(operate(division, halves), division, style);
    });
}

NumberStyle styleOfOperands(const Expression& expression, NumberStyle style) {
    if (expression.operands.empty()) return style;
    const bool divides =
        expression.operation == Operation::Divide && std::holds_alternative<double>(expression.value);
    const NumberStyle halves = divides ? styleOfHalves(expression, style) : style;
    return fewestDigits(halves, [&](NumberStyle tried) {
        const auto halfAgrees = [&](const ExpressionPtr& half) {
            return agrees(calculated(*half, tried), *half, halves);
        };
        return agrees(calculated(expression, tried), expression, style) &&
               (!divides || std::ranges::all_of(expression.operands, halfAgrees));
    });
}

NumberStyle styleOfCoefficients(std::span<const ExpressionPtr> coefficients, double root, NumberStyle style) {
    if (root == 0) return style;
    return fewestDigits(style, [&](NumberStyle tried) {
        const auto valueAt = [&](double side) {
            const double x = asRead(root, style) + side * leeway * lastDigitOf(root, style);
            double sum = 0;
            for (const ExpressionPtr& coefficient : coefficients | std::views::reverse)
                sum = sum * x + asNumber(asRead(*coefficient, tried));
            return sum;
        };
        return valueAt(-1) * valueAt(0) <= 0 || valueAt(0) * valueAt(1) <= 0;
    });
}

} // namespace carom

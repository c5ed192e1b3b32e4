#include "core/trace/noise.h"

#include <algorithm>
#include <numbers>

namespace carom {
namespace {

/// A worst case that went on growing from step to step would come to swallow true results.
constexpr double mostCancellation = 1e4;

double magnitudeOf(const Value& value) {
    if (const auto* vector = std::get_if<Vec2>(&value)) return magnitude(*vector);
    return std::holds_alternative<double>(value) ? std::abs(std::get<double>(value)) : 0;
}

/// How the operands' errors carry into the result, to first order.
double carriedScale(const Expression& e) {
    using enum Operation;
    const auto size = [&](std::size_t i) { return magnitudeOf(e.operands[i]->value); };
    const auto scale = [&](std::size_t i) { return scaleOf(*e.operands[i]); };
    constexpr double degree = std::numbers::pi / 180;
    if (e.operation == Multiply || e.operation == Dot || e.operation == Cross)
        return std::max(size(0) * scale(1), size(1) * scale(0));
    if (e.operation == Divide) return std::max(scale(0), magnitudeOf(e.value) * scale(1)) / size(1);
    if (e.operation == Square) return size(0) * scale(0);
    if (e.operation == SquareRoot) {
        const double inner = scale(0);
        return inner / std::sqrt(std::max(size(0), noiseFraction * inner));
    }
    if (e.operation == Function && (e.name == "cos" || e.name == "sin")) return std::max(1.0, scale(0) * degree);
    if (e.operation == Function && e.name == "atan2")
        return std::max(scale(0), scale(1)) / std::max(size(0), size(1)) / degree;
    double largest = e.scale;
    for (std::size_t i = 0; i < e.operands.size(); ++i)
        // A limit or an alternative that was not taken adds no error.
        if (e.operation != Function || e.operands[i]->value == e.value) largest = std::max(largest, scale(i));
    return largest;
}

} // namespace

double scaleOf(const Expression& expression) {
    const double carried = carriedScale(expression);
    return std::max(magnitudeOf(expression.value), std::isfinite(carried) ? carried : 0);
}

double scaleToPassOn(const Expression& expression) {
    const double scale = scaleOf(expression);
    const double size = magnitudeOf(denoised(expression.value, scale));
    return size == 0 ? scale : std::min(scale, mostCancellation * size);
}

double denoised(double number, double scale) {
    return std::abs(number) <= noiseFraction * scale && std::isfinite(number) ? 0 : number;
}

Value denoised(const Value& value, double scale) {
    if (const auto* number = std::get_if<double>(&value)) return denoised(*number, scale);
    const auto* vector = std::get_if<Vec2>(&value);
    if (!vector) return value;
    scale = std::max(scale, magnitude(*vector));
    return Vec2{denoised(vector->x, scale), denoised(vector->y, scale)};
}

Value denoised(const Expression& expression) {
    return denoised(expression.value, scaleOf(expression));
}

bool areEqualButForNoise(const Expression& a, const Expression& b) {
    const auto* vector = std::get_if<Vec2>(&a.value);
    const double difference = vector ? magnitude(*vector - std::get<Vec2>(b.value))
                                     : std::get<double>(a.value) - std::get<double>(b.value);
    return denoised(difference, std::max(scaleOf(a), scaleOf(b))) == 0;
}

bool isDecidedByNoise(const Expression& comparison) {
    const auto* holds = std::get_if<bool>(&comparison.value);
    const auto& sides = comparison.operands;
    const bool strict = comparison.operation == Operation::Less || comparison.operation == Operation::Greater;
    if (!holds || sides.size() < 2 || *holds != strict) return false;
    return areEqualButForNoise(*sides[0], *sides[1]) ||
           (sides.size() > 2 && areEqualButForNoise(*sides[1], *sides[2]));
}

} // namespace carom

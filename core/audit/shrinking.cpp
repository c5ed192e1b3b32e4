#include "core/audit/shrinking.h"

#include "core/geometry/elementary.h"

namespace carom {
namespace {

constexpr int mostDecimals = 12;

double rounded(double number, int decimals) {
    const double scale = power(10, std::abs(decimals));
    return (decimals >= 0 ? std::round(number * scale) / scale : std::round(number / scale) * scale) + 0.0;
}

/// Negative for a multiple of ten.
int decimalsOf(double number) {
    int decimals = -6;
    while (decimals < mostDecimals && rounded(number, decimals) != number) ++decimals;
    return decimals;
}

Case rounded(Case numbers, int decimals) {
    for (Numbers& shape : numbers)
        for (double& number : shape) number = rounded(number, decimals);
    return numbers;
}

void addWholeChanges(Signature signature, const Case& numbers, std::vector<Case>& cases) {
    const auto both = [&](double factor, Vec2 offset) {
        return Case{resized(signature[0], numbers[0], factor, offset),
                    resized(signature[1], numbers[1], factor, offset),
                    resized(Argument::Point, numbers[2], factor, {})};
    };
    Box box;
    for (const Shape& shape : shapesOf(signature, numbers)) box.include(boundsOf(shape));
    const double span = std::max(magnitude(box.size()), 1e-9);
    for (const Vec2 origin :
         {Vec2{}, box.low, Vec2{numbers[0][0], numbers[0][1]}, Vec2{numbers[1][0], numbers[1][1]}})
        for (const double factor : {1.0, 0.5, 0.1, 2.0, 10.0, 4 / span, 6 / span, 10 / span, 20 / span, 100 / span})
            for (const int decimals : {-1, 0, 1, 2, 3, 6})
                cases.push_back(rounded(both(factor, -factor * origin), decimals));
}

void addShapeChanges(const Case& numbers, std::size_t which, std::vector<Case>& cases) {
    const Numbers& shape = numbers[which];
    const auto add = [&](Numbers changed) { cases.emplace_back(numbers)[which] = std::move(changed); };
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const double number = shape[i];
        const int decimals = decimalsOf(number);
        const double step = power(10, -std::max(decimals, 0));
        for (const double simpler :
             {0.0, 1.0, 2.0, -number, std::floor(number), std::ceil(number), number + 1,
              rounded(number, decimals - 1), rounded(number, 1), rounded(number, 2), rounded(number / 2, decimals),
              rounded(number - std::copysign(step, number), std::max(decimals, 0))}) {
            Numbers changed = shape;
            changed[i] = simpler + 0.0;
            add(std::move(changed));
        }
    }
    // Only a polygon has so many numbers.
    for (std::size_t i = 0; shape.size() > 6 && i < shape.size(); i += 2) {
        Numbers fewer = shape;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i),
                    fewer.begin() + static_cast<std::ptrdiff_t>(i + 2));
        add(std::move(fewer));
    }
}

} // namespace

double complexityOf(const Case& numbers) {
    double complexity = 0;
    // Points that coincide make a figure hard to read.
    for (std::size_t i = 0; i + 1 < numbers[0].size(); i += 2)
        for (std::size_t j = 0; j + 1 < numbers[1].size(); j += 2)
            if (numbers[0][i] == numbers[1][j] && numbers[0][i + 1] == numbers[1][j + 1]) complexity += 4;
    for (const Numbers& shape : numbers) {
        for (const double number : shape) {
            const int decimals = decimalsOf(number);
            complexity += 2 + 4 * std::max(decimals, 0) + logarithm(1 + std::abs(number), 2) +
                          (number < 0 ? 2 : 0) + (std::abs(number) > 10 && decimals >= 0 ? 1 : 0);
        }
    }
    return complexity;
}

std::vector<Case> simplerThan(Signature signature, const Case& numbers) {
    std::vector<Case> cases;
    addWholeChanges(signature, numbers, cases);
    for (const std::size_t which : {0, 1, 2}) addShapeChanges(numbers, which, cases);

    std::vector<std::pair<double, Case>> ranked;
    const double limit = complexityOf(numbers) - 1e-9;
    for (Case& candidate : cases)
        if (const double complexity = complexityOf(candidate); complexity < limit)
            ranked.emplace_back(complexity, std::move(candidate));
    std::ranges::sort(ranked);
    ranked.erase(std::ranges::unique(ranked).begin(), ranked.end());
    cases.clear();
    for (auto& [complexity, candidate] : ranked) cases.push_back(std::move(candidate));
    return cases;
}

} // namespace carom

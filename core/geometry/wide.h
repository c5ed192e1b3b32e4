#pragma once

#include <cmath>

namespace carom {

/// A double-double: the unevaluated sum of two doubles, good to about 32 digits, for magnitudes under 1e299.
struct Wide {
    double high = 0; ///< The double nearest to the number.
    double low = 0;
};

/// Knuth's two-sum.
constexpr Wide exactSum(double a, double b) {
    const double sum = a + b;
    const double bPart = sum - a;
    return {sum, (a - (sum - bPart)) + (b - bPart)};
}

/// Dekker's product. `std::fma` would do, but not every library's is exact.
constexpr Wide exactProduct(double a, double b) {
    const auto halves = [](double x) {
        const double scaled = (0x1p27 + 1) * x;
        const double upper = scaled - (scaled - x);
        return Wide{upper, x - upper};
    };
    const Wide x = halves(a);
    const Wide y = halves(b);
    const double product = a * b;
    return {product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

constexpr Wide operator-(Wide a) {
    return {-a.high, -a.low};
}
constexpr Wide operator+(Wide a, Wide b) {
    const Wide sum = exactSum(a.high, b.high);
    return exactSum(sum.high, sum.low + (a.low + b.low));
}
constexpr Wide operator-(Wide a, Wide b) {
    return a + -b;
}
constexpr Wide operator*(Wide a, Wide b) {
    const Wide product = exactProduct(a.high, b.high);
    return exactSum(product.high, product.low + (a.high * b.low + a.low * b.high));
}
constexpr Wide operator/(Wide a, Wide b) {
    const double quotient = a.high / b.high;
    return exactSum(quotient, (a - Wide{quotient} * b).high / b.high);
}

inline Wide squareRoot(Wide a) {
    const double root = std::sqrt(a.high);
    return root > 0 ? exactSum(root, (a - exactProduct(root, root)).high / (2 * root)) : Wide{root};
}

} // namespace carom

#include "core/trace/exact/surd.h"

#include <algorithm>
#include <charconv>

namespace carom {
namespace {

using Integer = Surd::Integer;

/// About 450 digits, which leaves room for the square of anything that is short enough to show.
constexpr unsigned mostBits = 1500;

const std::vector<unsigned>& smallPrimes() {
    static const std::vector<unsigned> primes = [] {
        std::vector<unsigned> found;
        for (unsigned n = 2; n < 10'000; ++n)
            if (std::ranges::none_of(found, [n](unsigned prime) { return n % prime == 0; })) found.push_back(n);
        return found;
    }();
    return primes;
}

/// √n as a whole multiple of a root. Where what the small primes leave is over 1e12 and no square, a square factor
/// may stay under the root: the value is right all the same.
Surd::Multiple simplifiedRoot(Integer n) {
    Surd::Multiple root{1, 1};
    const auto isSquare = [&] { return pow(sqrt(n), 2) == n; };
    if (isSquare()) return {1, sqrt(n)};
    for (const unsigned prime : smallPrimes()) {
        if (n < std::uint64_t{prime} * prime * prime) break;
        for (bool odd = true; integer_modulus(n, prime) == 0; odd = !odd) {
            n /= prime;
            root = odd ? Surd::Multiple{root.radicand * prime, root.factor}
                       : Surd::Multiple{root.radicand / prime, root.factor * prime};
        }
    }
    return isSquare() ? Surd::Multiple{root.radicand, root.factor * sqrt(n)}
                      : Surd::Multiple{root.radicand * n, root.factor};
}

} // namespace

struct Surd::Split {
    Surd a;
    Surd b;
    Surd rootOfP;

    /// The product with the conjugate, a² − b²p.
    Surd norm() const { return a * a - b * b * (rootOfP * rootOfP); }
};

Surd::Surd(std::vector<Multiple> multiples, Integer denominator) : m_denominator(std::move(denominator)) {
    std::ranges::sort(multiples, std::less{}, &Multiple::radicand);
    for (Multiple& multiple : multiples) {
        if (!m_multiples.empty() && m_multiples.back().radicand == multiple.radicand)
            m_multiples.back().factor += multiple.factor;
        else
            m_multiples.push_back(std::move(multiple));
    }
    std::erase_if(m_multiples, [](const Multiple& multiple) { return multiple.factor == 0; });

    Integer common = m_denominator;
    for (const Multiple& multiple : m_multiples)
        if (common != 1) common = gcd(common, abs(multiple.factor));
    if (common != 1) {
        m_denominator /= common;
        for (Multiple& multiple : m_multiples) multiple.factor /= common;
    }

    const auto isTooLong = [](const Multiple& m) { return msb(abs(m.factor)) + msb(m.radicand) > mostBits; };
    if (m_multiples.size() > 1U << mostIndependentRoots || msb(m_denominator) > mostBits ||
        std::ranges::any_of(m_multiples, isTooLong))
        throw NoExactForm();
}

Surd Surd::ofDecimal(std::string_view digits) {
    const std::size_t e = std::min(digits.find_first_of("eE"), digits.size());
    std::string_view power = digits.substr(std::min(e + 1, digits.size()));
    if (power.starts_with('+')) power.remove_prefix(1);
    long long exponent = 0;
    std::from_chars(power.data(), power.data() + power.size(), exponent);
    if (exponent < -static_cast<long long>(mostBits) || exponent > mostBits) throw NoExactForm();

    Integer whole = 0;
    bool pastPoint = false;
    for (const char c : digits.substr(0, e)) {
        if (c == '.') pastPoint = true;
        if (c < '0' || c > '9') continue;
        whole = 10 * whole + (c - '0');
        exponent -= pastPoint ? 1 : 0;
    }
    if (digits.starts_with('-')) whole = -whole;
    const Integer scale = pow(Integer(10), static_cast<unsigned>(std::abs(exponent)));
    return exponent < 0 ? Surd({{1, whole}}, scale) : Surd({{1, whole * scale}}, 1);
}

/// p divides each radicand or has no factor in common with it, which is all that is needed of a prime.
Surd::Split Surd::split() const {
    Integer p = m_multiples.back().radicand;
    for (const Multiple& multiple : m_multiples)
        if (const Integer common = gcd(p, multiple.radicand); common != 1) p = common;
    std::vector<Multiple> a;
    std::vector<Multiple> b;
    for (const auto& [radicand, factor] : m_multiples) {
        if (radicand % (p * p) == 0) throw NoExactForm();
        radicand % p == 0 ? b.push_back({radicand / p, factor}) : a.push_back({radicand, factor});
    }
    return {{std::move(a), m_denominator}, {std::move(b), m_denominator}, {{{p, 1}}, 1}};
}

int Surd::sign() const {
    if (m_multiples.size() < 2) return m_multiples.empty() ? 0 : m_multiples[0].factor.sign();
    const Split parts = split();
    const int ofA = parts.a.sign();
    const int ofB = parts.b.sign();
    return ofA * ofB >= 0 ? ofB : ofA * parts.norm().sign();
}

/// √(a + b√p) is √((a + n)/2) ± √((a − n)/2), where n is the root of the norm.
Surd Surd::root(int depth) const {
    if (m_multiples.empty()) return 0;
    if (sign() < 0 || m_multiples.front().radicand != 1) throw NoExactForm();
    if (isRational()) {
        const Multiple above = simplifiedRoot(m_multiples[0].factor);
        const Multiple below = simplifiedRoot(m_denominator);
        return {{{above.radicand * below.radicand, above.factor}}, below.factor * below.radicand};
    }
    if (depth == 0) throw NoExactForm();
    const Split parts = split();
    const Surd n = parts.norm().root(depth - 1);
    return ((parts.a + n) / 2).root(depth - 1) + parts.b.sign() * ((parts.a - n) / 2).root(depth - 1);
}

Surd operator+(const Surd& a, const Surd& b) {
    std::vector<Surd::Multiple> sum;
    sum.reserve(a.m_multiples.size() + b.m_multiples.size());
    for (const auto& [radicand, factor] : a.m_multiples) sum.push_back({radicand, factor * b.m_denominator});
    for (const auto& [radicand, factor] : b.m_multiples) sum.push_back({radicand, factor * a.m_denominator});
    return {std::move(sum), a.m_denominator * b.m_denominator};
}

Surd operator-(Surd a) {
    for (Surd::Multiple& multiple : a.m_multiples) multiple.factor = -multiple.factor;
    return a;
}

Surd operator*(const Surd& a, const Surd& b) {
    std::vector<Surd::Multiple> product;
    product.reserve(a.m_multiples.size() * b.m_multiples.size());
    for (const Surd::Multiple& x : a.m_multiples) {
        for (const Surd::Multiple& y : b.m_multiples) {
            const Integer common = gcd(x.radicand, y.radicand);
            product.push_back({(x.radicand / common) * (y.radicand / common), x.factor * y.factor * common});
        }
    }
    return {std::move(product), a.m_denominator * b.m_denominator};
}

/// Rationalises the denominator by conjugates.
Surd operator/(const Surd& a, const Surd& b) {
    if (b.m_multiples.empty()) throw NoExactForm();
    if (b.isRational()) {
        const Integer& numerator = b.m_multiples[0].factor;
        return a * Surd({{1, numerator.sign() * b.m_denominator}}, abs(numerator));
    }
    const Surd::Split parts = b.split();
    return a * (parts.a - parts.b * parts.rootOfP) / parts.norm();
}

} // namespace carom

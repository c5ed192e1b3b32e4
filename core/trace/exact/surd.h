#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include <stdexcept>
#include <string_view>
#include <vector>

namespace carom {

/// A result is no `Surd`, or is one past the limits on its size.
struct NoExactForm : std::exception {};

/// A sum of whole multiples of square roots, over a common denominator and in lowest terms: (1 + 2√3) / 5.
/// Every operation may throw NoExactForm.
class Surd {
public:
    using Integer =
        boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

    struct Multiple {
        Integer radicand; ///< 1 for the rational part.
        Integer factor;
        friend bool operator==(const Multiple&, const Multiple&) = default;
    };

    /// Implicit, so that formulas can hold constants.
    Surd(long long whole = 0) : Surd({{1, whole}}, 1) {}

    /// From digits such as "0.1" or "-25e-3".
    static Surd ofDecimal(std::string_view digits);

    /// By rising radicand, and none for zero.
    const std::vector<Multiple>& multiples() const { return m_multiples; }
    const Integer& denominator() const { return m_denominator; }
    bool isRational() const { return m_multiples.empty() || m_multiples.back().radicand == 1; }

    /// −1, 0 or 1.
    int sign() const;

    friend bool operator==(const Surd&, const Surd&) = default;
    friend Surd operator+(const Surd& a, const Surd& b);
    friend Surd operator*(const Surd& a, const Surd& b);
    friend Surd operator/(const Surd& a, const Surd& b);
    friend Surd operator-(Surd a);
    friend Surd operator-(const Surd& a, const Surd& b) { return a + -b; }
    friend Surd sqrt(const Surd& x) { return x.root(mostIndependentRoots); }

private:
    static constexpr int mostIndependentRoots = 4;

    /// A surd as a + b√p, where neither a nor b has √p in it.
    struct Split;

    Surd(std::vector<Multiple> multiples, Integer denominator);
    Split split() const;
    Surd root(int depth) const;

    std::vector<Multiple> m_multiples;
    Integer m_denominator;
};

} // namespace carom

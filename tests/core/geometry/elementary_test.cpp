#include "core/geometry/elementary.h"

#include "core/geometry/random.h"
#include "tests/support/suite.h"

#include <boost/multiprecision/cpp_bin_float.hpp>

#include <numbers>

namespace carom::test {
namespace {

using Precise = boost::multiprecision::cpp_bin_float_quad;

/// In steps from one double to the next. The nearest double is off by 0.5 at most.
double ulpsOff(double actual, const Precise& expected) {
    const Precise step = std::ldexp(1.0, std::ilogb(actual) - 52);
    return static_cast<double>(abs(actual - expected) / step);
}

class ElementaryTest : public QObject {
    Q_OBJECT

    static constexpr int cases = 3000;
    static constexpr double nearest = 0.5001;

    std::mt19937_64 m_random{1};

    double between(double low, double high) { return low + (high - low) * unitRandom(m_random); }

    /// Of either sign, and of any size up to 2 to this power.
    double anySize(int twos) {
        const double digits = between(-1, 1);
        return std::ldexp(digits, twos - static_cast<int>(m_random() % 40));
    }

private Q_SLOTS:
    void aHeadingIsTheNearestToThatOfItsRadians() {
        for (int i = 0; i < cases; ++i) {
            const double degrees = i < 449 ? (i + 1) / 10.0 : anySize(5);
            const Precise radians = degrees * std::numbers::pi / 180;
            VERIFY_NEAR(ulpsOff(heading(degrees).x, cos(radians)), 0, nearest);
            VERIFY_NEAR(ulpsOff(heading(degrees).y, sin(radians)), 0, nearest);
        }
        for (int quarters = -9; quarters < 9; ++quarters)
            QVERIFY(heading(90 * quarters + 110) == perp(heading(90 * quarters + 20)));
        QVERIFY(heading(-90) == (Vec2{0, -1}) && heading(9e15 + 180) == (Vec2{-1, 0}));
    }

    void aHeadingInRadiansIsWithinTwoDoubles() {
        for (int i = 0; i < cases; ++i) {
            const double radians = anySize(30);
            VERIFY_NEAR(ulpsOff(headingInRadians(radians).x, cos(Precise(radians))), 0, 2);
            VERIFY_NEAR(ulpsOff(headingInRadians(radians).y, sin(Precise(radians))), 0, 2);
        }
        VERIFY_NEAR(length(headingInRadians(1e300)), 1, 1e-15);
    }

    void anglesAreTheNearest() {
        for (int i = 0; i < cases; ++i) {
            const Vec2 point{anySize(i % 2 * 900), anySize(i % 2 * 900)};
            VERIFY_NEAR(ulpsOff(arcTangent(point.y, point.x), atan2(Precise(point.y), Precise(point.x))), 0,
                        nearest);
            const double ratio = i % 3 == 0 ? between(-1, 1) : i % 3 == 1 ? anySize(0) : 1 - std::abs(anySize(0));
            VERIFY_NEAR(ulpsOff(arcSine(ratio), asin(Precise(ratio))), 0, nearest);
            VERIFY_NEAR(ulpsOff(arcCosine(ratio), acos(Precise(ratio))), 0, nearest);
        }
        constexpr double pi = std::numbers::pi;
        QVERIFY(arcSine(-1) == -pi / 2 && arcCosine(-1) == pi && arcCosine(1) == 0 && arcSine(0) == 0);
        QVERIFY(arcTangent(0, -1) == pi && arcTangent(1) == pi / 4 && arcTangent(1e300, 1e-300) == pi / 2);
        QVERIFY(std::isnan(arcSine(1.01)) && std::isnan(arcCosine(-2)) && std::isnan(arcSine(NAN)));
    }

    void powersAreTheNearest() {
        for (int i = 0; i < cases; ++i) {
            const double base = std::abs(anySize(20));
            const double exponent = i % 2 == 0 ? between(-20, 20) : std::round(between(-20, 20));
            VERIFY_NEAR(ulpsOff(power(base, exponent), pow(Precise(base), Precise(exponent))), 0, nearest);
        }
        for (int tens = -300; tens <= 300; ++tens)
            VERIFY_NEAR(ulpsOff(power(10, tens), pow(Precise(10), tens)), 0, nearest);
        QVERIFY(power(-2, 3) == -8 && power(49, 0.5) == 7 && power(-1, 1001) == -1 && power(-1, 1e300) == 1);
        QVERIFY(power(0, 0) == 1 && power(2, -1074) == 0x1p-1074 && power(0.5, 1e300) == 0);
        QVERIFY(std::isinf(power(2, 1024)) && std::isinf(power(0, -1)) && std::isnan(power(-8, 0.5)));
    }

    void logarithmsAreTheNearest() {
        for (int i = 0; i < cases; ++i) {
            const double x = std::abs(anySize(200));
            VERIFY_NEAR(ulpsOff(logarithm(x, 10), log10(Precise(x))), 0, nearest);
        }
        for (int n = -300; n <= 300; ++n)
            QVERIFY(logarithm(power(10, n), 10) == n && logarithm(std::ldexp(1, n), 2) == n);
        QVERIFY(std::isinf(logarithm(0, 10)) && std::isnan(logarithm(-1, 10)));
    }

    void aTinyVectorHasItsLength() { QVERIFY(length({0x3p-1000, 0x4p-1000}) == 0x5p-1000); }
};

const bool elementaryRegistered = registerSuite<ElementaryTest>();

} // namespace
} // namespace carom::test

#include "elementary_test.moc"

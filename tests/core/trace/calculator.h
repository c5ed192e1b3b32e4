#pragma once

#include <QRegularExpression>

#include <cmath>
#include <numbers>
#include <optional>
#include <vector>

namespace carom::test {

/// Works out printed arithmetic as someone with a calculator would. It shares no code with what printed it.
class Calculator {
public:
    /// One number, or a vector's two.
    using Numbers = std::vector<double>;

    /// Nothing for text that has a symbol in it, other than t where that is given.
    static std::optional<Numbers> read(const QString& text, std::optional<double> t = {}) {
        Calculator calculator(text, t);
        const Numbers result = calculator.sum();
        return calculator.m_rest.isEmpty() && !calculator.m_lost ? std::optional(result) : std::nullopt;
    }

private:
    Calculator(QString text, std::optional<double> t) : m_rest(std::move(text)), m_t(t) {}

    bool take(const QString& token) {
        if (m_lost || !m_rest.startsWith(token)) return false;
        m_rest.remove(0, token.size());
        return true;
    }

    static Numbers times(Numbers a, Numbers b) {
        if (a.size() > 1) std::swap(a, b);
        for (double& number : b) number *= a[0];
        return b;
    }

    Numbers sum() {
        Numbers total = product();
        for (bool adds = false; (adds = take(" + ")) || take(" - ");) {
            const Numbers term = product();
            for (std::size_t i = 0; i < std::min(total.size(), term.size()); ++i)
                total[i] += adds ? term[i] : -term[i];
        }
        return total;
    }

    Numbers product() {
        if (take("-")) return times({-1}, product());
        Numbers total = power();
        while (!m_rest.startsWith(" + ") && !m_rest.startsWith(" - ")) {
            if (take(" / ")) {
                const double divisor = power()[0];
                for (double& number : total) number /= divisor;
            } else if (take(" × ") || take(" ")) {
                total = times(total, power());
            } else {
                break;
            }
        }
        return total;
    }

    Numbers power() {
        const Numbers base = atom();
        const int exponent = take("²") ? 2 : take("³") ? 3 : take("⁴") ? 4 : 1;
        return exponent == 1 ? base : Numbers{std::pow(base[0], exponent)};
    }

    Numbers listUpTo(const QString& end) {
        Numbers list = sum();
        while (take(", ")) list.push_back(sum()[0]);
        m_lost = !take(end);
        return list;
    }

    Numbers atom() {
        constexpr double degree = std::numbers::pi / 180;
        static const QRegularExpression number(R"(^\d+(\.\d+)?(e-?\d+)?)");
        if (const QString digits = number.match(m_rest).captured(); !digits.isEmpty() && take(digits))
            return {digits.toDouble()};
        if (m_t && take("t")) return {*m_t};
        if (take("(")) return listUpTo(")");
        if (take("|")) return {std::abs(listUpTo("|")[0])};
        if (take("√")) return {std::sqrt(atom()[0])};
        if (take("sin(")) return {std::sin(listUpTo(")")[0] * degree)};
        if (take("cos(")) return {std::cos(listUpTo(")")[0] * degree)};
        for (const QString name : {"min", "max", "mod", "clamp", "atan2"}) {
            if (!take(name + '(')) continue;
            const Numbers x = listUpTo(")");
            if (m_lost) break;
            if (name == "clamp") return {std::fmin(std::fmax(x[0], x[1]), x[2])};
            if (name == "atan2") return {std::atan2(x[0], x[1]) / degree};
            return {name == "min"   ? std::fmin(x[0], x[1])
                    : name == "max" ? std::fmax(x[0], x[1])
                                    : std::fmod(x[0], x[1])};
        }
        m_lost = true;
        return {0};
    }

    QString m_rest;
    std::optional<double> m_t;
    bool m_lost = false;
};

} // namespace carom::test

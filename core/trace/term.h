#pragma once

#include "core/trace/expression.h"
#include "core/trace/plain.h"

namespace carom {

/// A value that remembers how it was computed. Every operation gives the bits that it gives on plain values.
template <class T>
class Term {
    using enum Operation;
    using In = const Term&;

public:
    /// Implicit, so that formulas can hold constants.
    Term(T constant) : m_expression(makeExpression(Constant, constant)) {}
    explicit Term(ExpressionPtr expression) : m_expression(std::move(expression)) {}

    const ExpressionPtr& expression() const { return m_expression; }
    T value() const { return std::get<T>(m_expression->value); }
    friend T valueOf(In a) { return a.value(); }

    friend Term operator+(In a, In b) { return of(Add, a.value() + b.value(), a, b); }
    friend Term operator-(In a, In b) { return of(Subtract, a.value() - b.value(), a, b); }
    friend Term operator-(In a) { return of(Negate, -a.value(), a); }
    friend Term operator*(const Term<double>& k, In a) { return of(Multiply, k.value() * a.value(), k, a); }
    friend Term operator/(In a, const Term<double>& k) { return of(Divide, a.value() / k.value(), a, k); }
    friend auto operator==(In a, In b) { return of(Equal, a.value() == b.value(), a, b); }

    // Of numbers.
    friend Term square(In a) { return of(Square, square(a.value()), a); }
    friend Term sqrt(In a) { return of(SquareRoot, sqrt(a.value()), a); }
    friend Term abs(In a) { return of(Absolute, abs(a.value()), a); }
    friend Term min(In a, In b) { return of("min", min(a.value(), b.value()), a, b); }
    friend Term max(In a, In b) { return of("max", max(a.value(), b.value()), a, b); }
    friend Term mod(In a, In b) { return of("mod", mod(a.value(), b.value()), a, b); }
    friend Term clamp(In x, In low, In high) {
        return of("clamp", clamp(x.value(), low.value(), high.value()), x, low, high);
    }
    friend Term cosDegrees(In angle) { return of("cos", cosDegrees(angle.value()), angle); }
    friend Term sinDegrees(In angle) { return of("sin", sinDegrees(angle.value()), angle); }
    friend Term atan2Degrees(In y, In x) { return of("atan2", atan2Degrees(y.value(), x.value()), y, x); }
    friend Term overSum(In x, In a, In b) { return of(Divide, overSum(x.value(), a.value(), b.value()), x, a + b); }
    friend auto vectorOf(In x, In y) { return of(Pair, vectorOf(x.value(), y.value()), x, y); }
    friend auto operator<(In a, In b) { return of(Less, a.value() < b.value(), a, b); }
    friend auto operator<=(In a, In b) { return of(LessOrEqual, a.value() <= b.value(), a, b); }
    friend auto operator>(In a, In b) { return of(Greater, a.value() > b.value(), a, b); }
    friend auto operator>=(In a, In b) { return of(GreaterOrEqual, a.value() >= b.value(), a, b); }
    friend auto between(In low, In x, In high) {
        return of(Between, between(low.value(), x.value(), high.value()), low, x, high);
    }

    // Of vectors.
    friend Term perp(In a) { return of(Perpendicular, perp(a.value()), a); }
    friend auto dot(In a, In b) { return of(Dot, dot(a.value(), b.value()), a, b); }
    friend auto dotUnit(In a, In b) { return of(Dot, dotUnit(a.value(), b.value()), a, b); }
    friend auto cross(In a, In b) { return of(Cross, cross(a.value(), b.value()), a, b); }
    friend auto length(In a) { return of(Length, length(a.value()), a); }
    friend auto xOf(In a) { return of(XOf, xOf(a.value()), a); }
    friend auto yOf(In a) { return of(YOf, yOf(a.value()), a); }

private:
    template <class Result>
    static Term<Result> of(Operation operation, Result value, const auto&... operands) {
        return Term<Result>(makeExpression(operation, value, {operands.expression()...}));
    }
    static Term of(const char* function, T value, const auto&... operands) {
        return Term(makeExpression(Function, value, {operands.expression()...}, function));
    }

    ExpressionPtr m_expression;
};

using ScalarTerm = Term<double>;
using VectorTerm = Term<Vec2>;
using TruthTerm = Term<bool>;

} // namespace carom

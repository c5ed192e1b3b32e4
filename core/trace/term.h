#pragma once

#include "core/trace/expression.h"
#include "core/trace/plain.h"

namespace carom {

/// A value that remembers how it was computed. Every operation gives the bits that it gives on plain values.
template <class T>
class Term {
public:
    /// Implicit, so that formulas can hold constants.
    Term(T constant) : m_expression(makeExpression(Operation::Constant, constant)) {}
    explicit Term(ExpressionPtr expression) : m_expression(std::move(expression)) {}

    const ExpressionPtr& expression() const { return m_expression; }

private:
    ExpressionPtr m_expression;
};

using ScalarTerm = Term<double>;
using VectorTerm = Term<Vec2>;
using TruthTerm = Term<bool>;

template <class T>
T valueOf(const Term<T>& term) {
    return std::get<T>(term.expression()->value);
}

ScalarTerm operator+(const ScalarTerm& a, const ScalarTerm& b);
ScalarTerm operator-(const ScalarTerm& a, const ScalarTerm& b);
ScalarTerm operator*(const ScalarTerm& a, const ScalarTerm& b);
ScalarTerm operator/(const ScalarTerm& a, const ScalarTerm& b);
ScalarTerm operator-(const ScalarTerm& a);
ScalarTerm square(const ScalarTerm& a);
ScalarTerm sqrt(const ScalarTerm& a);
ScalarTerm abs(const ScalarTerm& a);
ScalarTerm min(const ScalarTerm& a, const ScalarTerm& b);
ScalarTerm max(const ScalarTerm& a, const ScalarTerm& b);
ScalarTerm clamp(const ScalarTerm& x, const ScalarTerm& low, const ScalarTerm& high);
ScalarTerm mod(const ScalarTerm& a, const ScalarTerm& b);
ScalarTerm cosDegrees(const ScalarTerm& angle);
ScalarTerm atan2Degrees(const ScalarTerm& y, const ScalarTerm& x);
ScalarTerm overSum(const ScalarTerm& x, const ScalarTerm& a, const ScalarTerm& b);

VectorTerm operator+(const VectorTerm& a, const VectorTerm& b);
VectorTerm operator-(const VectorTerm& a, const VectorTerm& b);
VectorTerm operator*(const ScalarTerm& k, const VectorTerm& a);
VectorTerm operator/(const VectorTerm& a, const ScalarTerm& k);
VectorTerm operator-(const VectorTerm& a);
VectorTerm perp(const VectorTerm& a);
VectorTerm vectorOf(const ScalarTerm& x, const ScalarTerm& y);

ScalarTerm dot(const VectorTerm& a, const VectorTerm& b);
ScalarTerm dotUnit(const VectorTerm& v, const VectorTerm& n);
ScalarTerm cross(const VectorTerm& a, const VectorTerm& b);
ScalarTerm length(const VectorTerm& a);
ScalarTerm xOf(const VectorTerm& a);
ScalarTerm yOf(const VectorTerm& a);

TruthTerm operator<(const ScalarTerm& a, const ScalarTerm& b);
TruthTerm operator<=(const ScalarTerm& a, const ScalarTerm& b);
TruthTerm operator>(const ScalarTerm& a, const ScalarTerm& b);
TruthTerm operator>=(const ScalarTerm& a, const ScalarTerm& b);
TruthTerm operator==(const ScalarTerm& a, const ScalarTerm& b);
TruthTerm operator==(const VectorTerm& a, const VectorTerm& b);
TruthTerm between(const ScalarTerm& low, const ScalarTerm& x, const ScalarTerm& high);

} // namespace carom

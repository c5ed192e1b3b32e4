#include "core/trace/term.h"

namespace carom {
namespace {

template <class T>
Term<T> record(Operation operation, T value, const auto&... operands) {
    return Term<T>(makeExpression(operation, value, {operands.expression()...}));
}

ScalarTerm call(const char* name, double value, const auto&... operands) {
    return ScalarTerm(makeExpression(Operation::Function, value, {operands.expression()...}, name));
}

} // namespace

ScalarTerm operator+(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::Add, valueOf(a) + valueOf(b), a, b);
}

ScalarTerm operator-(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::Subtract, valueOf(a) - valueOf(b), a, b);
}

ScalarTerm operator*(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::Multiply, valueOf(a) * valueOf(b), a, b);
}

ScalarTerm operator/(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::Divide, valueOf(a) / valueOf(b), a, b);
}

ScalarTerm operator-(const ScalarTerm& a) {
    return record(Operation::Negate, -valueOf(a), a);
}

ScalarTerm square(const ScalarTerm& a) {
    return record(Operation::Square, square(valueOf(a)), a);
}

ScalarTerm sqrt(const ScalarTerm& a) {
    return record(Operation::SquareRoot, sqrt(valueOf(a)), a);
}

ScalarTerm abs(const ScalarTerm& a) {
    return record(Operation::Absolute, abs(valueOf(a)), a);
}

ScalarTerm min(const ScalarTerm& a, const ScalarTerm& b) {
    return call("min", min(valueOf(a), valueOf(b)), a, b);
}

ScalarTerm max(const ScalarTerm& a, const ScalarTerm& b) {
    return call("max", max(valueOf(a), valueOf(b)), a, b);
}

ScalarTerm clamp(const ScalarTerm& x, const ScalarTerm& low, const ScalarTerm& high) {
    return call("clamp", clamp(valueOf(x), valueOf(low), valueOf(high)), x, low, high);
}

ScalarTerm mod(const ScalarTerm& a, const ScalarTerm& b) {
    return call("mod", mod(valueOf(a), valueOf(b)), a, b);
}

ScalarTerm cosDegrees(const ScalarTerm& angle) {
    return call("cos", cosDegrees(valueOf(angle)), angle);
}

ScalarTerm atan2Degrees(const ScalarTerm& y, const ScalarTerm& x) {
    return call("atan2", atan2Degrees(valueOf(y), valueOf(x)), y, x);
}

ScalarTerm overSum(const ScalarTerm& x, const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::Divide, overSum(valueOf(x), valueOf(a), valueOf(b)), x, a + b);
}

VectorTerm operator+(const VectorTerm& a, const VectorTerm& b) {
    return record(Operation::Add, valueOf(a) + valueOf(b), a, b);
}

VectorTerm operator-(const VectorTerm& a, const VectorTerm& b) {
    return record(Operation::Subtract, valueOf(a) - valueOf(b), a, b);
}

VectorTerm operator*(const ScalarTerm& k, const VectorTerm& a) {
    return record(Operation::Multiply, valueOf(k) * valueOf(a), k, a);
}

VectorTerm operator/(const VectorTerm& a, const ScalarTerm& k) {
    return record(Operation::Divide, valueOf(a) / valueOf(k), a, k);
}

VectorTerm operator-(const VectorTerm& a) {
    return record(Operation::Negate, -valueOf(a), a);
}

VectorTerm perp(const VectorTerm& a) {
    return record(Operation::Perpendicular, perp(valueOf(a)), a);
}

VectorTerm vectorOf(const ScalarTerm& x, const ScalarTerm& y) {
    return record(Operation::Pair, vectorOf(valueOf(x), valueOf(y)), x, y);
}

ScalarTerm dot(const VectorTerm& a, const VectorTerm& b) {
    return record(Operation::Dot, dot(valueOf(a), valueOf(b)), a, b);
}

ScalarTerm dotUnit(const VectorTerm& v, const VectorTerm& n) {
    return record(Operation::Dot, dotUnit(valueOf(v), valueOf(n)), v, n);
}

ScalarTerm cross(const VectorTerm& a, const VectorTerm& b) {
    return record(Operation::Cross, cross(valueOf(a), valueOf(b)), a, b);
}

ScalarTerm length(const VectorTerm& a) {
    return record(Operation::Length, length(valueOf(a)), a);
}

ScalarTerm xOf(const VectorTerm& a) {
    return record(Operation::XOf, xOf(valueOf(a)), a);
}

ScalarTerm yOf(const VectorTerm& a) {
    return record(Operation::YOf, yOf(valueOf(a)), a);
}

TruthTerm operator<(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::Less, valueOf(a) < valueOf(b), a, b);
}

TruthTerm operator<=(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::LessOrEqual, valueOf(a) <= valueOf(b), a, b);
}

TruthTerm operator>(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::Greater, valueOf(a) > valueOf(b), a, b);
}

TruthTerm operator>=(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::GreaterOrEqual, valueOf(a) >= valueOf(b), a, b);
}

TruthTerm operator==(const ScalarTerm& a, const ScalarTerm& b) {
    return record(Operation::Equal, valueOf(a) == valueOf(b), a, b);
}

TruthTerm operator==(const VectorTerm& a, const VectorTerm& b) {
    return record(Operation::Equal, valueOf(a) == valueOf(b), a, b);
}

TruthTerm between(const ScalarTerm& low, const ScalarTerm& x, const ScalarTerm& high) {
    return record(Operation::Between, between(valueOf(low), valueOf(x), valueOf(high)), low, x, high);
}

} // namespace carom

#include "core/trace/unfold.h"

#include "core/trace/noise.h"
#include "core/trace/term.h"

namespace carom {
namespace {

/// A value that is read off a vector, and keeps its name.
ExpressionPtr leafOf(const Expression& vector, const Value& value) {
    return std::make_shared<const Expression>(
        Expression{Operation::Named, value, vector.name, {}, vector.meaning, scaleOf(vector)});
}

ScalarTerm component(const ExpressionPtr& vector, double Vec2::* axis) {
    const double value = std::get<Vec2>(vector->value).*axis;
    const auto& operands = vector->operands;
    switch (vector->operation) {
    case Operation::Add: return component(operands[0], axis) + component(operands[1], axis);
    case Operation::Subtract: return component(operands[0], axis) - component(operands[1], axis);
    case Operation::Multiply: return ScalarTerm(operands[0]) * component(operands[1], axis);
    case Operation::Divide: return component(operands[0], axis) / ScalarTerm(operands[1]);
    default: return ScalarTerm(leafOf(*vector, value));
    }
}

bool sameQuantity(const Expression& a, const Expression& b) {
    return a.operation == Operation::Named && b.operation == Operation::Named && a.name == b.name;
}

} // namespace

ExpressionPtr unfolded(const Expression& expression) {
    const auto& operands = expression.operands;
    const auto x = [&](std::size_t i) { return component(operands[i], &Vec2::x); };
    const auto y = [&](std::size_t i) { return component(operands[i], &Vec2::y); };
    switch (expression.operation) {
    case Operation::Dot:
        if (sameQuantity(*operands[0], *operands[1])) return (square(x(0)) + square(y(0))).expression();
        return (x(0) * x(1) + y(0) * y(1)).expression();
    case Operation::Cross: return (x(0) * y(1) - y(0) * x(1)).expression();
    case Operation::Length: return sqrt(square(x(0)) + square(y(0))).expression();
    case Operation::Perpendicular: return leafOf(*operands[0], expression.value);
    case Operation::XOf: return x(0).expression();
    case Operation::YOf: return y(0).expression();
    default: return nullptr;
    }
}

} // namespace carom

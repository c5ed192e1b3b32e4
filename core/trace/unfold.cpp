#include "core/trace/unfold.h"

#include "core/trace/exact/exact.h"
#include "core/trace/noise.h"
#include "core/trace/term.h"

namespace carom {
namespace {

/// A value that is read off a vector, and keeps its name.
ExpressionPtr leafOf(const Expression& vector, const Value& value, ExactPtr exact) {
    return std::make_shared<const Expression>(Expression{
        Operation::Named, value, vector.name, {}, vector.meaning, scaleOf(vector), false, false, std::move(exact)});
}

ScalarTerm component(const ExpressionPtr& vector, double Vec2::* axis) {
    const double value = std::get<Vec2>(vector->value).*axis;
    const auto& operands = vector->operands;
    switch (vector->operation) {
    case Operation::Add: return component(operands[0], axis) + component(operands[1], axis);
    case Operation::Subtract: return component(operands[0], axis) - component(operands[1], axis);
    case Operation::Multiply:
        if (std::holds_alternative<Vec2>(operands[0]->value))
            return component(operands[0], axis) * ScalarTerm(operands[1]);
        return ScalarTerm(operands[0]) * component(operands[1], axis);
    case Operation::Pair: return ScalarTerm(operands[axis == &Vec2::x ? 0 : 1]);
    case Operation::Divide: return component(operands[0], axis) / ScalarTerm(operands[1]);
    default: return ScalarTerm(leafOf(*vector, value, exactComponent(vector->exact, axis)));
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
    case Operation::Perpendicular: return leafOf(*operands[0], expression.value, expression.exact);
    case Operation::XOf: return x(0).expression();
    case Operation::YOf: return y(0).expression();
    default: return nullptr;
    }
}

} // namespace carom

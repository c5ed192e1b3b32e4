#pragma once

#include "core/geometry/vec2.h"

#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace carom {

using Value = std::variant<double, Vec2, bool>;

enum class Operation {
    Constant,
    Named,   ///< A quantity that was given, or that an earlier step worked out.
    Unknown, ///< What an equation is solved for: it stays a letter when numbers are put in.
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Square,
    SquareRoot,
    Absolute,
    Dot,
    Cross,
    Length,
    Perpendicular,
    XOf,
    YOf,
    Pair,
    Function, ///< Written as its name and then its operands: min, max, clamp, cos.
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    Between,
};

struct Expression;
using ExpressionPtr = std::shared_ptr<const Expression>;

/// One operation that the code carried out, with the value that it got.
struct Expression {
    Operation operation = Operation::Constant;
    Value value;
    std::string name; ///< Of a quantity or function. What follows an underscore is a subscript.
    std::vector<ExpressionPtr> operands;
};

inline ExpressionPtr makeExpression(Operation operation, Value value, std::vector<ExpressionPtr> operands = {},
                                    std::string name = {}) {
    return std::make_shared<const Expression>(Expression{operation, value, std::move(name), std::move(operands)});
}

} // namespace carom

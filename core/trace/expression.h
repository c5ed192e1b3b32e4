#pragma once

#include "core/geometry/released.h"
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

/// What a quantity is for, and how it is written. Colours, marks, slips and pseudocode go by this, never by a name.
struct Meaning {
    // clang-format off
    enum class Role {
        None,
        // Of the first of two things that are compared, and then of the second.
        First, FirstVector, Direction, Velocity,
        Second, Offset, NormalPart,
        // What is found by projecting.
        Fraction, Clamped, Time, Projection, Point, ClosestPoint, LeadPoint,
        // Results.
        Distance, Angle, Product, Count, Rebound,
        // Unit vectors, and what acts along them.
        Normal, Unit, Closing, Mass, SecondRebound,
        Radius, Discriminant,
        // The questions at which a sweep can give up or win.
        Clearance, Arrives, Within, Meets, Still, Earliest,
        WrongAnswer,
    };
    // clang-format on

    /// Quantities of one dimension share a scale: for their arrows, and for telling rounding from a small number.
    enum class Dimension { None, Length, Time, Speed, Force };

    Role role = Role::None;
    /// A string literal that is shown in place of the name. Files and formulas go on using the name.
    const char* letter = nullptr;
    Dimension dimension = Dimension::None;

    std::string letterOr(const std::string& name) const { return letter ? letter : name; }
};

struct Expression;
using ExpressionPtr = std::shared_ptr<const Expression>;

/// A value as fractions and square roots. Only Carom itself looks inside.
struct Exact;
using ExactPtr = std::shared_ptr<const Exact>;

/// One operation that the code carried out, with the value that it got.
struct Expression {
    Operation operation = Operation::Constant;
    Value value;
    std::string name; ///< Of a quantity or function. What follows an underscore is a subscript.
    std::vector<ExpressionPtr> operands;
    Meaning meaning{};
    double scale = 0; ///< Of a leaf: the size of the numbers that it came from, where that is more than its own.
    bool literal = false; ///< Of a comparison: rounding is the point, so it is shown where it decides.
    bool inexact = false; ///< Of a leaf: it is known to have no exact form.
    ExactPtr exact{};     ///< Where that has been asked for, and there is one.
};

inline ExpressionPtr makeExpression(Operation operation, Value value, std::vector<ExpressionPtr> operands = {},
                                    std::string name = {}, Meaning meaning = {}) {
    return std::make_shared<const Expression>(
        Expression{operation, value, std::move(name), std::move(operands), meaning});
}

} // namespace carom

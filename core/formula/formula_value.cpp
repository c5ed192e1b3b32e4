#include "core/formula/formula.h"

#include <numbers>

namespace carom {

Value evaluate(const Expression& expression, const Scope& scope) {
    using enum Operation;
    const std::string& name = expression.name;
    if (expression.operation == Constant || expression.operation == Unknown) return expression.value;
    if (expression.operation == Named) {
        if (const auto value = scope.lookUp ? scope.lookUp(expression) : std::nullopt) return *value;
        if (name == "π") return std::numbers::pi;
        if (name == "true" || name == "false") return name == "true";
        throw FormulaError(Text::tr("There is no “%1” here."), name);
    }
    // The second half is left alone where the first decides, as in "hit and depth < 1" there may be no depth.
    if (name == "and" || name == "or") {
        const bool first = asTruth(evaluate(*expression.operands[0], scope));
        return first == (name == "or") ? first : asTruth(evaluate(*expression.operands[1], scope));
    }
    if (const auto value = expression.operation == Function && scope.call ? scope.call(expression) : std::nullopt)
        return *value;
    std::vector<Value> operands;
    for (const ExpressionPtr& operand : expression.operands) operands.push_back(evaluate(*operand, scope));
    return operate(expression, operands);
}

} // namespace carom

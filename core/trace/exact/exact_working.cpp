#include "core/trace/exact/exact_working.h"

#include "core/trace/exact/exact.h"
#include "core/trace/mark_number.h"
#include "core/trace/noise.h"

#include <ranges>

namespace carom {
namespace {

/// Goes through a record in order, and remembers what each name came to.
class ExactPass {
public:
    explicit ExactPass(TypedNumbers typed) : m_typed(std::make_shared<const TypedNumbers>(std::move(typed))) {}

    Section over(Section section) {
        for (ExpressionPtr& given : section.givens) m_named.push_back(given = over(given));
        for (Step& step : section.steps) {
            step.formula = step.formula->operation == Operation::Constant ? found(step) : over(step.formula);
            const bool solved = step.value.index() != step.formula->value.index();
            m_named.push_back(
                withExact({Operation::Named, step.value, step.name}, solved ? nullptr : step.formula->exact));
            if (step.table) step.table = over(step.table);
        }
        for (Step& step : section.steps) std::ranges::for_each(step.marks, [this](Mark& mark) { label(mark); });
        return section;
    }

    ExpressionPtr over(const ExpressionPtr& expression) const {
        if (expression->exact) return expression;
        if (expression->operands.empty()) return withExact(*expression, ofLeaf(*expression));
        Expression copy = *expression;
        for (ExpressionPtr& operand : copy.operands) operand = over(operand);
        ExactPtr exact = exactResultOf(copy);
        return withExact(std::move(copy), std::move(exact));
    }

private:
    static ExpressionPtr withExact(Expression expression, ExactPtr exact) {
        expression.exact = std::move(exact);
        return std::make_shared<const Expression>(std::move(expression));
    }

    ExactPtr ofLeaf(const Expression& leaf) const {
        if (leaf.operation == Operation::Unknown || leaf.inexact) return nullptr;
        // A number that stands in a formula is the code's own, such as the 2 of t²/2, or an allowance for rounding.
        if (leaf.operation == Operation::Constant && std::holds_alternative<double>(leaf.value))
            return exactAsTyped(denoised(leaf));
        for (const ExpressionPtr& named : m_named | std::views::reverse)
            if (named->name == leaf.name && named->value == leaf.value) return named->exact;
        for (const ExpressionPtr& carried : m_carried)
            if (carried->value == leaf.value) return carried->exact;
        return m_typed->find(leaf.value);
    }

    /// A step with no working counts something, or else picks out one of the inputs.
    ExpressionPtr found(const Step& step) const {
        const Expression& constant = *step.formula;
        if (constant.exact || constant.inexact) return step.formula;
        const bool counts = step.table || step.meaning.role == Meaning::Role::Count;
        return withExact(constant, counts ? exactAsTyped(step.value) : m_typed->find(step.value));
    }

    std::shared_ptr<const Table> over(const std::shared_ptr<const Table>& table) {
        for (std::size_t row = 0; table->carriesOn && row < table->size; ++row) {
            ExactPass round = *this;
            round.over(table->open(row));
            m_carried.insert(m_carried.end(), round.m_named.begin() + std::ssize(m_named), round.m_named.end());
        }
        Table exact = *table;
        exact.open = [before = *this, table](std::size_t row) { return ExactPass(before).over(table->open(row)); };
        if (table->deciding) over(table->open(*table->deciding));
        return std::make_shared<const Table>(std::move(exact));
    }

    /// A mark that is labelled with its quantity's value.
    void label(Mark& mark) const {
        const double* number = numberOn(mark.figure);
        for (const ExpressionPtr& named : m_named)
            if (number && named->name == mark.name && (named->value == Value(*number) || *number == 0))
                mark.exact = named->exact;
    }

    std::shared_ptr<const TypedNumbers> m_typed;
    std::vector<ExpressionPtr> m_named;
    std::vector<ExpressionPtr> m_carried; ///< From the rounds of a loop, which hand on values under other names.
};

} // namespace

ExactPtr TypedNumbers::find(const Value& value) const {
    if (value == Value(0.0) || value == Value(Vec2{})) return exactAsTyped(value);
    ExactPtr found;
    for (const Input& input : m_entries) {
        if (input.value != value) continue;
        const ExactPtr exact = input.exact ? *input.exact : exactAsTyped(value);
        if (!exact || (found && !areSame(found, exact))) return nullptr;
        found = exact;
    }
    return found;
}

Section withExactForms(Section section, TypedNumbers typed) {
    return ExactPass(std::move(typed)).over(std::move(section));
}

ExpressionPtr withExactForms(const ExpressionPtr& formula) {
    return ExactPass({}).over(formula);
}

} // namespace carom

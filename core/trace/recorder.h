#pragma once

#include "core/trace/derivation.h"
#include "core/trace/silent.h"
#include "core/trace/term.h"

namespace carom {

/// The tracer that writes down a query as it runs. Marks belong to the latest step.
class Recorder {
public:
    using Scalar = ScalarTerm;
    using Vector = VectorTerm;

    /// Names an input, and lists it above the steps.
    template <class T>
    Term<T> given(const Quantity& quantity, T value) {
        return Term<T>(m_section.givens.emplace_back(leaf(quantity, value)));
    }
    /// The same, with a dot on the canvas.
    Vector givenPoint(const Quantity& quantity, Vec2 value);

    /// Names, inside a row, a quantity that the steps around the row have already shown.
    static Scalar known(const Quantity& quantity, double value) { return Scalar(leaf(quantity, value)); }
    static Vector known(const Quantity& quantity, Vec2 value) { return Vector(leaf(quantity, value)); }

    /// A step that works out a quantity. Later formulas show it by its name.
    Scalar let(const Quantity& quantity, const Text& text, const Scalar& term);
    Vector let(const Quantity& quantity, const Text& text, const Vector& term);
    /// The same, with a dot on the canvas.
    Vector letPoint(const Quantity& quantity, const Text& text, const Vector& term);

    /// A step that asks a question, with what each answer means.
    bool check(const Quantity& quantity, const Text& text, const TruthTerm& truth, const Text& yes, const Text& no);
    /// A question about a rare case, which becomes a step only when the answer is yes.
    bool guard(const Quantity& quantity, const Text& text, const TruthTerm& truth, const Text& yes);

    /// A step for a `root` that was found numerically. `equation(unknown)` gives what it satisfies.
    Scalar solve(const Quantity& quantity, const Text& text, double root, const auto& equation) {
        const TruthTerm truth = equation(Scalar(leaf(quantity, root, Operation::Unknown)));
        addStep(quantity, text, truth.expression());
        m_section.steps.back().value = root;
        return known(quantity, root);
    }

    /// Gives the latest step a table. `work(trace, i)` works out row i, and `heading(i, silent result)` sums it
    /// up. Both are kept for later, so they must capture by value.
    void rows(std::size_t count, const auto& work, const auto& heading) { addTable(count, {}, work, heading); }

    /// The same, where one row decides: returns that row's result.
    auto decidingRow(std::size_t count, std::size_t deciding, const auto& work, const auto& heading) {
        addTable(count, deciding, work, heading);
        Recorder row;
        return work(row, deciding);
    }

    void point(const Vector& term);
    void arrow(const Vector& term, const Vector& from);
    void pointer(const Vector& term, const Vector& from, double reference = 1);
    void measure(const Scalar& term, const Vector& from, const Vector& to);
    void draw(const Quantity& quantity, Mark::Figure figure);
    /// Draws for a quantity that has been named.
    template <class T>
    void draw(const Term<T>& term, Mark::Figure figure) {
        const Expression& leaf = *term.expression();
        draw({leaf.name.c_str(), leaf.meaning.role, leaf.meaning.letter}, std::move(figure));
    }
    /// Draws what `make()` returns: for figures too costly to build where nothing is recorded.
    void draw(const auto& quantity, const std::invocable auto& make) { draw(quantity, make()); }

    Section take() { return std::move(m_section); }

private:
    void addTable(std::size_t count, std::optional<std::size_t> deciding, const auto& work, const auto& heading) {
        const auto summarise = [=](std::size_t i) { return heading(i, work(silent, i)); };
        const auto open = [=](std::size_t i) {
            Recorder row;
            work(row, i);
            return row.take();
        };
        m_section.steps.back().table = std::make_shared<const Table>(Table{count, deciding, summarise, open});
    }

    static ExpressionPtr leaf(const Quantity& quantity, const Value& value, Operation operation = Operation::Named);
    void addStep(const Quantity& quantity, const Text& text, const ExpressionPtr& formula,
                 const Text& outcome = {});

    Section m_section;
};

} // namespace carom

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
    Scalar given(const char* name, double value);
    Vector given(const char* name, Vec2 value);
    /// The same, with a dot on the canvas.
    Vector givenPoint(const char* name, Vec2 value);

    /// Names, inside a row, a quantity that the steps around the row have already shown.
    static Scalar known(const char* name, double value);
    static Vector known(const char* name, Vec2 value);

    /// A step that works out a quantity. Later formulas show it by its name.
    Scalar let(const char* name, const Text& text, const Scalar& term);
    Vector let(const char* name, const Text& text, const Vector& term);
    /// The same, with a dot on the canvas.
    Vector letPoint(const char* name, const Text& text, const Vector& term);

    /// A step that asks a question, with what each answer means.
    bool check(const char* name, const Text& text, const TruthTerm& truth, const Text& yes, const Text& no);
    /// A question about a rare case, which becomes a step only when the answer is yes.
    bool guard(const char* name, const Text& text, const TruthTerm& truth, const Text& yes);

    /// A step for a `root` that was found numerically. `equation(unknown)` gives what it satisfies.
    Scalar solve(const char* name, const Text& text, double root, const auto& equation) {
        const TruthTerm truth = equation(Scalar(makeExpression(Operation::Unknown, root, {}, name)));
        m_section.steps.push_back({name, text, truth.expression(), root});
        return known(name, root);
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

    void point(const Vector& named);
    void arrow(const Vector& named, const Vector& from);
    void pointer(const Vector& named, const Vector& from, double reference = 1);
    void measure(const Scalar& named, const Vector& from, const Vector& to);
    void draw(const char* name, Mark::Figure figure);
    /// Draws what `make()` returns: for figures too costly to build where nothing is recorded.
    void draw(const char* name, const std::invocable auto& make) { draw(name, make()); }

    Section take() { return std::move(m_section); }

private:
    void addTable(std::size_t count, std::optional<std::size_t> deciding, const auto& work, const auto& heading) {
        const auto summarise = [=](std::size_t i) {
            Silent silent;
            return heading(i, work(silent, i));
        };
        const auto open = [=](std::size_t i) {
            Recorder row;
            work(row, i);
            return row.take();
        };
        m_section.steps.back().table = std::make_shared<const Table>(Table{count, deciding, summarise, open});
    }

    void addStep(const char* name, const Text& text, const ExpressionPtr& formula, const Text& outcome = {});

    Section m_section;
};

} // namespace carom

#pragma once

#include "core/trace/derivation.h"
#include "core/trace/scene_scale.h"
#include "core/trace/silent.h"
#include "core/trace/term.h"

#include <set>
#include <string_view>

namespace carom {

/// The tracer that writes down a query as it runs. Marks belong to the latest step.
class Recorder {
public:
    using Scalar = ScalarTerm;
    using Vector = VectorTerm;

    explicit Recorder(SceneScale scale = {}) : m_context{scale} {}

    /// A recorder for a row of the latest step's table.
    Recorder forRow() const { return Recorder(m_context); }
    /// For code whose exact comparisons are its fault: where rounding decides one, every digit is shown.
    void showRounding() { m_context.literal = true; }

    void setScale(SceneScale scale) { m_context.scale = scale; }

    /// For working among a user's own names: a quantity whose name is taken, or has been used, is numbered, as t_2.
    void keepNamesApart(std::function<bool(const std::string&)> isTaken) { m_isTaken = std::move(isTaken); }
    bool isTaken(const std::string& name) const { return m_isTaken && m_isTaken(name); }

    /// From here on, the quantity with this name is shown by another letter, as its own stands for something else.
    /// Both are string literals.
    void reletter(std::string_view name, const char* letter) { m_context.relettered.emplace_back(name, letter); }

    /// Lists, once, an input that has its name already.
    void list(const ExpressionPtr& input);

    /// The stages of the derivation, in order; null stands for none. One that is never started was not needed.
    void plan(std::initializer_list<const Stage*> stages);
    /// The steps that follow belong to this stage, if it is in the plan and comes after the present one.
    void stage(const Stage& stage, const Text& finding = {});

    /// Names an input, and lists it above the steps.
    template <class T>
    Term<T> given(const Quantity& quantity, T value) {
        return Term<T>(m_section.givens.emplace_back(leaf(apart(quantity), value)));
    }
    /// The same, with a dot on the canvas.
    Vector givenPoint(const Quantity& quantity, Vec2 value);
    /// For a vertex: the quantity with the letter that the point has already, if it has one.
    Quantity vertex(Quantity quantity, Vec2 at);

    /// Names, inside a row, a quantity that the steps around the row have already shown.
    Scalar known(const Quantity& quantity, double value) const { return Scalar(leaf(quantity, value)); }
    Vector known(const Quantity& quantity, Vec2 value) const { return Vector(leaf(quantity, value)); }
    Vector knownPoint(const Quantity& quantity, Vec2 value) const { return known(asPoint(quantity), value); }

    /// An allowance for rounding, which is written as 0.
    static Scalar slack(double allowance);

    /// A step that works out a quantity. Later formulas show it by its name.
    Scalar let(const Quantity& quantity, const Text& text, const Scalar& term);
    Vector let(const Quantity& quantity, const Text& text, const Vector& term);
    /// The same, with a dot on the canvas.
    Vector letPoint(const Quantity& quantity, const Text& text, const Vector& term);

    /// A step that asks a question, with what each answer means.
    bool check(const Quantity& quantity, const Text& text, const TruthTerm& truth, const Text& yes, const Text& no);
    /// A question about a rare case, which becomes a step, in words, only when the answer is yes.
    bool guard(const Quantity& quantity, const Text& text, const TruthTerm& truth, const Text& yes);

    /// Leaves the latest step out of the short form.
    void routine() { m_section.steps.back().routine = true; }

    /// A step for a `root` that was found numerically. `equation(unknown)` gives what it satisfies, and
    /// `polynomial` the coefficients of that multiplied out, from the constant up.
    Scalar solve(const Quantity& quantity, const Text& text, double root, const auto& equation,
                 std::initializer_list<Scalar> polynomial) {
        const Scalar unknown(makeExpression(Operation::Unknown, root, {}, quantity.name, meaningOf(quantity)));
        Step& step = addStep(quantity, text, withScaleOfKind(quantity, equation(unknown).expression()));
        step.value = root;
        for (const Scalar& coefficient : polynomial) step.polynomial.push_back(coefficient.expression());
        return known(quantity, root);
    }

    /// Gives the latest step a table. `work(trace, i)` works out row i, and `heading(i, silent result)` sums it
    /// up. Both are kept for later, so they must capture by value.
    void rows(std::size_t count, const auto& work, const auto& heading) { addTable(count, {}, work, heading); }

    /// The same, where one row decides: returns that row's result.
    auto decidingRow(std::size_t count, std::size_t deciding, const auto& work, const auto& heading) {
        addTable(count, deciding, work, heading);
        Recorder row = forRow();
        auto result = work(row, deciding);
        m_context = std::move(row.m_context);
        return result;
    }

    /// The rows of the latest step's table each start from what those before them found.
    void carryOn();

    /// Gives the latest step a table that was made elsewhere.
    void attach(Table table) { m_section.steps.back().table = std::make_shared<const Table>(std::move(table)); }

    void point(const Vector& term);
    void arrow(const Vector& term, const Vector& from);
    void unitVector(const Vector& term, const Vector& from);
    void velocity(const Vector& term, const Vector& from, double usualSpeed);
    void force(const Vector& term, const Vector& from, double usualForce);
    void measure(const Scalar& term, const Vector& from, const Vector& to);
    void draw(const Quantity& quantity, Mark::Figure figure);
    /// Draws for a quantity that has been named.
    template <class T>
    void draw(const Term<T>& term, Mark::Figure figure) {
        draw(*term.expression(), std::move(figure));
    }
    /// Draws what `make()` returns: for figures too costly to build where nothing is recorded.
    void draw(const auto& quantity, const std::invocable auto& make) { draw(quantity, make()); }

    Section take() { return std::move(m_section); }

private:
    /// What rows take over from the steps before them.
    struct Context {
        SceneScale scale;
        bool literal = false;
        std::vector<std::pair<Vec2, const char*>> letters{}; ///< Of the points so far.
        std::vector<std::pair<std::string_view, const char*>> relettered{};
    };

    explicit Recorder(Context context) : m_context(std::move(context)) {}

    void addTable(std::size_t count, std::optional<std::size_t> deciding, const auto& work, const auto& heading) {
        const auto summarise = [=](std::size_t i) { return heading(i, work(silent, i)); };
        const auto open = [work, context = m_context](std::size_t i) {
            Recorder row(context);
            work(row, i);
            return row.take();
        };
        attach({count, deciding, summarise, open});
    }

    static Quantity asPoint(Quantity quantity);
    Quantity apart(Quantity quantity);
    Meaning meaningOf(const Quantity& quantity) const;
    double scaleOfKind(const Quantity& quantity) const;
    ExpressionPtr leaf(const Quantity& quantity, const Value& value, double scale = 0) const;
    ExpressionPtr withScaleOfKind(const Quantity& quantity, const ExpressionPtr& formula) const;
    ExpressionPtr define(const Quantity& quantity, const Text& text, ExpressionPtr formula);
    Step& addStep(const Quantity& quantity, const Text& text, const ExpressionPtr& formula);
    void noteLetter(const Quantity& quantity, Vec2 at);
    void draw(const Expression& leaf, Mark::Figure figure, Dimension dimension = Dimension::None);

    Context m_context;
    Section m_section;
    std::function<bool(const std::string&)> m_isTaken;
    std::set<std::string> m_names; ///< Those that were kept apart.
};

} // namespace carom

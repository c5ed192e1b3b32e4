#pragma once

#include "core/casts/cast.h"
#include "core/formula/formula.h"
#include "core/trace/recorder.h"

#include <utility>

namespace carom {

/// What a formula, or a part of one, comes to.
struct Worked {
    /// A `Pair` is a point or a vector, where nothing says which.
    enum class Kind { Number, Truth, Pair, Vector, Point, Line, Ray };

    /// Of the kind that the term's value has.
    Worked(ExpressionPtr own);
    Worked(Kind what, ExpressionPtr own, Vec2 from = {}) : kind(what), term(std::move(own)), tail(from) {}

    static Worked named(const std::string& name, const Value& value) {
        return makeExpression(Operation::Named, value, {}, name);
    }

    bool isPair() const { return kind == Kind::Pair || kind == Kind::Vector || kind == Kind::Point; }
    bool isLine() const { return kind == Kind::Line || kind == Kind::Ray; }

    /// These throw FormulaError where it is of another kind.
    const Value& value() const;
    ScalarTerm number() const;
    VectorTerm vector() const;

    Kind kind = Kind::Number;
    ExpressionPtr term;      ///< Of a line or ray, the point that it starts from.
    ExpressionPtr direction; ///< Of a line or ray.
    Vec2 tail;               ///< Where a vector's arrow starts.
    /// Shows how it came about: a sum tip to tail, a shadow, an arc. A mark with no name stands for the result.
    std::vector<Mark> figure;
};

/// Its subject is the name.
class UnknownNameError : public FormulaError {
public:
    using FormulaError::FormulaError;
};

class Evaluation;

/// What names mean. Each function gives nothing for what it does not know.
struct Scope {
    std::function<std::optional<Worked>(const Expression& name)> lookUp;
    std::function<std::optional<Shape>(const std::string& id)> shape;
    /// For the functions that ask about the run.
    std::function<std::optional<Worked>(const Expression& call, Evaluation&)> call;

    /// Where set, what has no value throws UndefinedError, and rounding decides nothing. Lessons' formulas go
    /// without: they compare with the infinity of a bounce that never comes, and their marks are released.
    bool strict = false;

    /// What a shape that stays within `reach` could hit: all but points, and the shape with this id.
    std::function<Obstacles(const std::string& id, const Box& reach)> obstacles{};
};

/// Works formulas out, and records the working. Angles are in degrees. All of it throws FormulaError.
class Evaluation {
public:
    Evaluation(const Scope& scope, Recorder& trace) : m_scope(scope), m_trace(trace) {}

    Worked operator()(const Expression& formula);

    /// After an error, the part of the formula that it is about.
    const Expression* fault() const { return m_part; }

    Recorder& trace() const { return m_trace; }
    const Scope& scope() const { return m_scope; }

    /// As a name or as typed, with a step of its own if it takes working out.
    ScalarTerm named(const Quantity& quantity, const Text& text, const ScalarTerm& term);
    Worked named(const Quantity& quantity, const Text& text, Worked pair);

    /// One operation on terms of any kind.
    ExpressionPtr apply(Operation operation, std::vector<ExpressionPtr> operands,
                        const std::string& name = {}) const;

private:
    Worked ofName(const Expression& name);
    Worked ofLogic(const Expression& formula);
    Worked ofComparison(const Expression& formula);
    Worked ofArithmetic(const Expression& formula);
    Worked ofCall(const Expression& call);

    const Scope& m_scope;
    Recorder& m_trace;
    const Expression* m_part = nullptr;
};

/// For where the working is not wanted.
Value evaluate(const Expression& formula, const Scope& scope = {});

/// Whether all that it has is rounding.
bool isZero(const Expression& term);

inline Mark unlabelled(Mark::Figure figure, const Expression& of = {}) {
    return {of.operation == Operation::Named ? of.name : std::string(),
            std::move(figure),
            of.meaning,
            {},
            Mark::Manner::Unlabelled};
}

} // namespace carom

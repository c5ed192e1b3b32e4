#include "core/formula/evaluation.h"

#include "core/formula/functions.h"
#include "core/formula/names.h"
#include "core/trace/noise.h"

#include <numbers>

namespace carom {
namespace {

using Kind = Worked::Kind;

bool isPlain(const Expression& term) {
    const bool wraps = term.operation == Operation::Pair || term.operation == Operation::Negate;
    return term.operands.empty() ||
           (wraps && std::ranges::all_of(term.operands, [](const ExpressionPtr& part) { return isPlain(*part); }));
}

/// Written out in components, a product of vectors repeats its operands' factors, which must therefore be short.
bool hasVectorProduct(const Expression& term) {
    return term.operation == Operation::Dot || term.operation == Operation::Cross ||
           term.operation == Operation::Length ||
           std::ranges::any_of(term.operands, [](const ExpressionPtr& part) { return hasVectorProduct(*part); });
}

bool isFinite(const Value& value) {
    const auto* vector = std::get_if<Vec2>(&value);
    if (vector) return std::isfinite(vector->x) && std::isfinite(vector->y);
    return !std::holds_alternative<double>(value) || std::isfinite(std::get<double>(value));
}

/// The operands' values, with rounding kept from taking one over the edge of the operation's domain.
std::vector<Value> withinDomain(const Expression& e, std::vector<Value> x) {
    const auto isCallOf = [&](const char* name) { return e.operation == Operation::Function && e.name == name; };
    const Expression& first = *e.operands.front();
    const Expression& last = *e.operands.back();
    const double* number = std::get_if<double>(&first.value);
    if (((e.operation == Operation::Divide || isCallOf("mod")) && isZero(last)) ||
        (isCallOf("pow") && isZero(first) && asNumber(last.value) < 0))
        throw UndefinedError(Text::tr("This divides by zero."));
    if (e.operation == Operation::SquareRoot && number && *number < 0) {
        if (!isZero(first)) throw UndefinedError(Text::tr("A negative number has no square root."));
        x[0] = 0.0;
    }
    if ((isCallOf("acos") || isCallOf("asin")) && number) {
        if (denoised(std::abs(*number) - 1, scaleOf(first)) == 0) x[0] = std::copysign(1.0, *number);
        if (std::abs(asNumber(x[0])) > 1) throw UndefinedError(Text::tr("No angle has a sine or cosine beyond 1."));
    }
    if (isCallOf("tan") && number && denoised(heading(*number).x, 1) == 0)
        throw UndefinedError(Text::tr("A right angle has no tangent."));
    return x;
}

/// Sides that differ by rounding alone are equal, whatever their size.
bool holdsStrictly(Operation relation, const Expression& a, const Expression& b) {
    using enum Operation;
    if (std::holds_alternative<bool>(a.value)) return a.value == b.value;
    const auto* vector = std::get_if<Vec2>(&a.value);
    const double excess = vector ? magnitude(*vector - asVector(b.value)) : asNumber(a.value) - asNumber(b.value);
    if (denoised(excess, 10 * std::max(scaleOf(a), scaleOf(b))) == 0)
        return relation != Less && relation != Greater;
    return relation != Equal && (excess < 0) == (relation == Less || relation == LessOrEqual);
}

/// A point and a displacement give a point; two points, subtracted, the arrow between them.
void drawSum(Worked& sum, const Worked& a, const Worked& b, bool subtracts) {
    const Vec2 first = asVector(a.value());
    const Vec2 second = asVector(b.value());
    if (b.kind == Kind::Point && subtracts) {
        std::tie(sum.kind, sum.tail) = std::pair(Kind::Vector, second);
    } else if (a.kind == Kind::Point || b.kind == Kind::Point) {
        sum.kind = a.kind == b.kind ? Kind::Pair : Kind::Point;
    } else {
        sum.kind = a.kind == Kind::Vector && b.kind == Kind::Vector ? Kind::Vector : Kind::Pair;
        sum.tail = subtracts ? a.tail + second : a.tail;
        if (subtracts) return;
        if (a.term->operation == Operation::Add)
            sum.figure = a.figure;
        else if (a.term->operation != Operation::Named)
            sum.figure.push_back(unlabelled(mark::Arrow{a.tail, first}));
        sum.figure.push_back(unlabelled(mark::Arrow{a.tail + first, second}, *b.term));
        if (b.term->operation == Operation::Named) sum.figure.back().manner = Mark::Manner::Usual;
    }
}

/// Gives the result of arithmetic its kind, its tail and its figure.
void drawResult(Worked& result, const std::vector<Worked>& x) {
    using enum Operation;
    const Operation operation = result.term->operation;
    if (result.isPair() && (operation == Add || operation == Subtract))
        return drawSum(result, x[0], x[1], operation == Subtract);
    if (operation == Dot && x[0].term != x[1].term) {
        result.figure = shadowOf(x[0], x[1]);
    } else if (operation == Length) {
        const Vec2 tail = x[0].tail;
        result.figure = {{{}, mark::Measure{tail, tail + asVector(x[0].value()), asNumber(result.value())}}};
    } else {
        for (const Worked& operand : x) {
            if (result.isPair() && operand.kind == Kind::Vector)
                std::tie(result.kind, result.tail) = std::pair(Kind::Vector, operand.tail);
            // A number keeps the first shadow or arc that went into it.
            if (result.kind == Kind::Number && operand.kind == Kind::Number && result.figure.empty() &&
                !operand.figure.empty() && !std::holds_alternative<mark::Measure>(operand.figure.back().figure))
                result.figure = operand.figure;
        }
    }
}

} // namespace

Worked::Worked(ExpressionPtr own) : term(std::move(own)) {
    kind = std::array{Kind::Number, Kind::Pair, Kind::Truth}.at(term->value.index());
}

const Value& Worked::value() const {
    if (isLine()) throw FormulaError(Text::tr("A line cannot be used here."));
    return term->value;
}

ScalarTerm Worked::number() const {
    asNumber(value());
    return ScalarTerm(term);
}

VectorTerm Worked::vector() const {
    asVector(value());
    return VectorTerm(term);
}

Worked Evaluation::operator()(const Expression& formula) {
    const Expression* outer = std::exchange(m_part, &formula);
    Worked result = [&]() -> Worked {
        switch (formula.operation) {
        case Operation::Constant:
        case Operation::Unknown: return std::make_shared<const Expression>(formula);
        case Operation::Named: return ofName(formula);
        case Operation::Function: return ofCall(formula);
        default: return std::holds_alternative<bool>(formula.value) ? ofComparison(formula) : ofArithmetic(formula);
        }
    }();
    if (m_scope.strict && !isFinite(result.term->value))
        throw UndefinedError(Text::tr("This has no finite value."));
    m_part = outer;
    return result;
}

ScalarTerm Evaluation::named(const Quantity& quantity, const Text& text, const ScalarTerm& term) {
    return isPlain(*term.expression()) ? term : m_trace.let(quantity, text, term);
}

Worked Evaluation::named(const Quantity& quantity, const Text& text, Worked pair) {
    if (isPlain(*pair.vector().expression())) return pair;
    const VectorTerm term = m_trace.let(quantity, text, pair.vector());
    pair.kind == Kind::Point ? m_trace.point(term) : m_trace.arrow(term, pair.tail);
    pair.term = term.expression();
    return pair;
}

ExpressionPtr Evaluation::apply(Operation operation, std::vector<ExpressionPtr> operands,
                                const std::string& name) const {
    Expression result{operation, 0.0, name, std::move(operands)};
    std::vector<Value> values(result.operands.size());
    std::ranges::transform(result.operands, values.begin(), &Expression::value);
    result.value = operate(result, m_scope.strict ? withinDomain(result, std::move(values)) : values);
    return std::make_shared<const Expression>(std::move(result));
}

Worked Evaluation::ofName(const Expression& name) {
    if (auto found = m_scope.lookUp ? m_scope.lookUp(name) : std::nullopt) {
        m_trace.list(found->term->operands.empty() ? found->term : found->term->operands[0]);
        if (found->direction) m_trace.list(found->direction);
        return *found;
    }
    if (name.name == "π") return Worked::named(name.name, std::numbers::pi);
    if (name.name == "true" || name.name == "false")
        return makeExpression(Operation::Constant, name.name == "true");
    if (m_scope.shape && m_scope.shape(name.name))
        throw FormulaError(Text::tr("“%1” is a shape. Name one of its values, or ask for its closest point."),
                           name.name);
    if (findFunction(name.name)) throw FormulaError(Text::tr("Write it as %1."), usageOf(*findFunction(name.name)));
    throw UnknownNameError(Text::tr("There is no “%1” here."), name.name);
}

/// The second half is left alone where the first decides, as in "hit and depth < 1" there may be no depth.
Worked Evaluation::ofLogic(const Expression& formula) {
    bool truth = asTruth((*this)(*formula.operands[0]).value());
    if (formula.name == "not")
        truth = !truth;
    else if (truth == (formula.name == "and"))
        truth = asTruth((*this)(*formula.operands[1]).value());
    return makeExpression(Operation::Constant, truth);
}

Worked Evaluation::ofComparison(const Expression& formula) {
    const auto side = [&](std::size_t i) {
        const Worked worked = (*this)(*formula.operands[i]);
        const Quantity quantity = i == 0 ? Quantity("left", Role::First) : Quantity("right", Role::Second);
        const Text text = i == 0 ? Text::tr("The left side") : Text::tr("The right side");
        if (worked.kind == Kind::Truth) return worked.term;
        return worked.isPair() ? named(quantity, text, worked).term
                               : named(quantity, text, worked.number()).expression();
    };
    const Operation relation = formula.operation == Operation::Between ? Operation::LessOrEqual : formula.operation;
    bool truth = true;
    ExpressionPtr left = side(0);
    for (std::size_t i = 1; i < formula.operands.size(); ++i) {
        const ExpressionPtr right = side(i);
        const bool leniently = asTruth(apply(relation, {left, right})->value);
        const bool holds = m_scope.strict ? holdsStrictly(relation, *left, *right) : leniently;
        const bool ofTruths = std::holds_alternative<bool>(left->value);
        m_trace.check("holds", Text::tr("Compare them"),
                      ofTruths ? TruthTerm(holds) : TruthTerm(makeExpression(relation, holds, {left, right})),
                      Text::tr("it holds"), Text::tr("it does not hold"));
        truth = truth && holds;
        left = right;
    }
    return makeExpression(Operation::Constant, truth);
}

Worked Evaluation::ofArithmetic(const Expression& formula) {
    using enum Operation;
    std::vector<Worked> x;
    for (const ExpressionPtr& operand : formula.operands) x.emplace_back((*this)(*operand)).value();

    // The signs for products and sizes mean what their operands make of them.
    Operation operation = formula.operation;
    const bool vectors = std::ranges::all_of(x, &Worked::isPair);
    if (operation == Absolute || operation == Length) operation = vectors ? Length : Absolute;
    if ((operation == Dot || operation == Cross) && !vectors) operation = Multiply;
    if (operation == Multiply && formula.name == "*" && vectors) operation = Dot;

    std::vector<ExpressionPtr> terms;
    for (Worked& operand : x) {
        if (vectors && (operation == Dot || operation == Cross || operation == Length) &&
            hasVectorProduct(*operand.term))
            operand = named({"w", Role::Offset}, Text::tr("First, the vector within"), operand);
        terms.push_back(operand.term);
    }
    Worked result = apply(operation, std::move(terms), operation == Function ? formula.name : std::string());
    drawResult(result, x);
    return result;
}

Worked Evaluation::ofCall(const Expression& call) {
    if (call.name == "and" || call.name == "or" || call.name == "not") return ofLogic(call);
    const FunctionForm* form = findFunction(call.name);
    const bool takesMore =
        (call.name == "angle" && call.operands.size() == 3) || (call.name == "polygon" && call.operands.size() > 3);
    if (form && !takesMore && std::ssize(call.operands) != std::ranges::count(form->operands, ',') + 1)
        throw FormulaError(Text::tr("Write it as %1."), usageOf(*form));
    if (call.name == "if") return (*this)(*call.operands[asTruth((*this)(*call.operands[0]).value()) ? 1 : 2]);
    if (auto result = callOnVectors(call, *this)) return *result;
    if (auto result = callOnLinesAndShapes(call, *this)) return *result;
    if (auto result = callOnCasts(call, *this)) return *result;
    if (auto result = callOnFigures(call, *this)) return *result;
    if (auto result = m_scope.call ? m_scope.call(call, *this) : std::nullopt) return *result;
    return ofArithmetic(call);
}

Value evaluate(const Expression& formula, const Scope& scope) {
    Recorder trace;
    return Evaluation(scope, trace)(formula).value();
}

bool isZero(const Expression& term) {
    const Value value = denoised(term);
    return value == Value(0.0) || value == Value(Vec2{});
}

} // namespace carom

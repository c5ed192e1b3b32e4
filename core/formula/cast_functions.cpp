#include "core/casts/cast_working.h"
#include "core/formula/functions.h"
#include "core/formula/names.h"

namespace carom {
namespace {

/// The tests are rows of a table, whose names are not kept apart from the user's as those of steps are.
void keepLettersApart(Recorder& trace) {
    for (const char* letter : {"A_c", "B_c", "C_c", "E_c", "L_c", "O_c", "P_c", "S_c", "U_c", "d_c", "f_c", "h_c",
                               "k_c", "n_c", "r_c", "t_c", "u_c", "w_c"})
        if (const std::string_view name(letter, 1); trace.isTaken(std::string(name))) trace.reletter(name, letter);
}

/// A shape by its id, or else a point.
Shape moverOf(const Expression& operand, Evaluation& evaluation) {
    const Scope& scope = evaluation.scope();
    const auto shape =
        operand.operation == Operation::Named && scope.shape ? scope.shape(operand.name) : std::nullopt;
    if (shape) return *shape;
    return Point{valueOf(
        evaluation.trace().letPoint("V", Text::tr("The point that it starts from"), evaluation(operand).vector()))};
}

Worked middleOf(const Shape& shape, Recorder& trace) {
    const Box box = boundsOf(shape);
    const auto disc = discOf(shape);
    const VectorTerm middle =
        disc ? trace.givenPoint("C", disc->center)
             : trace.letPoint("M", Text::tr("Halfway between the corners of its bounding box"),
                              (trace.givenPoint("L", box.low) + trace.givenPoint("U", box.high)) / 2.0);
    return {Worked::Kind::Point, middle.expression()};
}

} // namespace

std::optional<Worked> callOnCasts(const Expression& call, Evaluation& evaluation) {
    Recorder& trace = evaluation.trace();
    if (call.name == "middle") return middleOf(moverOf(*call.operands[0], evaluation), trace);
    const FunctionForm* form = findFunction(call.name);
    if (!form || !form->isCast()) return std::nullopt;
    if (!evaluation.scope().obstacles) throw FormulaError(Text::tr("There is no scene to move through here."));

    const Shape shape = moverOf(*call.operands[0], evaluation);
    VectorTerm move = evaluation(*call.operands[1]).vector();
    const Box bounds = boundsOf(shape);
    if (move.expression()->operation != Operation::Named) {
        move = trace.let(named::move, Text::tr("The move"), move);
        trace.arrow(move, bounds.center());
    }
    const AfterHit after = call.name == "slide" ? AfterHit::Slide : AfterHit::Stop;
    Box reach = after == AfterHit::Slide ? bounds.grown(length(valueOf(move))) : bounds;
    reach.include(Box{bounds.low + valueOf(move), bounds.high + valueOf(move)});
    trace.setScale(sceneScaleOf(shape, valueOf(move), after));
    keepLettersApart(trace);
    const Expression& name = *call.operands[0];
    RecordedCast recorded =
        recordCast(trace, shape, move,
                   evaluation.scope().obstacles(name.operation == Operation::Named ? name.name : "", reach), after);

    const auto& hit = recorded.first;
    const bool wantsHit = call.name.starts_with("hit");
    if (call.name == "hits") return makeExpression(Operation::Constant, hit.has_value());
    if (wantsHit && !hit) throw UndefinedError(Text::tr("It hits nothing."));
    if (call.name == "hitTime") return hit->t.expression();
    if (call.name == "hitPoint") return Worked(Worked::Kind::Point, hit->point.expression());
    if (call.name == "hitNormal")
        return Worked(Worked::Kind::Vector, hit->normal.expression(), valueOf(hit->point));
    Worked moved(Worked::Kind::Vector, recorded.moved.expression(), bounds.center());
    moved.figure = std::move(recorded.figure);
    return moved;
}

} // namespace carom

#include "core/formula/functions.h"

#include <numbers>

namespace carom {
namespace {

VectorTerm cornerAt(const Expression& call, std::size_t i, Evaluation& evaluation) {
    Worked corner = evaluation(*call.operands[i]);
    corner.vector();
    corner.kind = Worked::Kind::Point;
    const std::string name = "V_" + std::to_string(i + 1);
    return evaluation.named(Quantity(name.c_str()), Text::tr("The point"), corner).vector();
}

Worked drawnAs(const ScalarTerm& size, Shape shape) {
    Worked result = size.expression();
    result.figure = {{{}, mark::Ghost{std::move(shape)}, {}, {}, Mark::Manner::Line}};
    return result;
}

Worked polygonOf(const Expression& call, Evaluation& evaluation) {
    std::vector<VectorTerm> corners;
    Polygon polygon;
    for (std::size_t i = 0; i < call.operands.size(); ++i)
        polygon.points.push_back(valueOf(corners.emplace_back(cornerAt(call, i, evaluation))));
    ScalarTerm twiceArea = cross(corners.back(), corners.front());
    for (std::size_t i = 1; i < corners.size(); ++i) twiceArea = twiceArea + cross(corners[i - 1], corners[i]);
    return drawnAs(ScalarTerm(evaluation.apply(Operation::Absolute, {twiceArea.expression()})) / 2.0, polygon);
}

} // namespace

std::optional<Worked> callOnFigures(const Expression& call, Evaluation& evaluation) {
    if (call.name == "polygon") return polygonOf(call, evaluation);
    if (call.name != "segment" && call.name != "circle") return std::nullopt;
    const VectorTerm first = cornerAt(call, 0, evaluation);
    if (call.name == "segment") {
        const VectorTerm second = cornerAt(call, 1, evaluation);
        return drawnAs(length(second - first), Segment{valueOf(first), valueOf(second)});
    }
    const ScalarTerm r =
        evaluation.named(named::radius, Text::tr("The radius"), evaluation(*call.operands[1]).number());
    if (valueOf(r) < 0) throw UndefinedError(Text::tr("A radius cannot be negative."));
    return drawnAs(Worked::named("π", std::numbers::pi).number() * square(r), Circle{valueOf(first), valueOf(r)});
}

} // namespace carom

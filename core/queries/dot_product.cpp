#include "core/geometry/tolerance.h"
#include "core/queries/query.h"
#include "core/trace/noise.h"
#include "core/trace/recorder.h"

namespace carom {
namespace {

constexpr Stage vectorsStage{Text::tr("The vectors"), {Role::FirstVector, Role::Second}};
constexpr Stage componentsStage{Text::tr("From the components")};
constexpr Stage angleStage{Text::tr("From the angle"), {Role::Angle, Role::Product}};
constexpr Stage shadowStage{Text::tr("The projection"), {Role::Projection}};

Text meaningOfSign(double product, double noise) {
    if (std::abs(product) <= noise)
        return Text::tr("Zero: the lines are at right angles, and cast no shadow on each other.");
    if (product > 0) return Text::tr("Positive: the angle is acute, so the shadow points along a.");
    return Text::tr("Negative: the angle is obtuse, so the shadow points against a.");
}

void showAngleForm(Recorder& trace, const VectorTerm& a, const VectorTerm& b, const ScalarTerm& lengthA,
                   Vec2 origin) {
    const auto lengthB = trace.let({"L_b", Role::Second}, Text::tr("The length of b"), length(b));
    const auto headingA = trace.let({"α", Role::First}, Text::tr("The angle of a from the x axis, in degrees"),
                                    atan2Degrees(yOf(a), xOf(a)));
    const auto headingB = trace.let({"β", Role::Second}, Text::tr("The angle of b from the x axis, in degrees"),
                                    atan2Degrees(yOf(b), xOf(b)));
    const auto turn = abs(headingB - headingA);
    const auto angle = trace.let({"θ", Role::Angle}, Text::tr("The angle between them, the short way round"),
                                 valueOf(turn) > 180 ? 360.0 - turn : turn);
    trace.draw(angle, mark::Angle{origin, valueOf(a), valueOf(b), valueOf(angle)});
    trace.let({"k_θ", Role::Product}, Text::tr("The dot product again, from the lengths and the angle"),
              lengthA * lengthB * cosDegrees(angle));
}

void showProjection(Recorder& trace, const VectorTerm& a, const VectorTerm& b, const ScalarTerm& lengthA,
                    const VectorTerm& origin) {
    const auto unit =
        trace.let(named::unit, Text::tr("Normalise a: the same direction, with length 1"), a / lengthA);
    trace.unitVector(unit, origin);
    const auto scalar =
        trace.let({"s", Role::Projection}, Text::tr("The scalar projection: the signed length of b's shadow on a"),
                  dot(b, unit));
    trace.draw(scalar, mark::Shadow{valueOf(origin), valueOf(unit), valueOf(scalar), valueOf(origin + b)});
    const auto projection =
        trace.let({"p", Role::Projection}, Text::tr("The vector projection: the shadow itself"), scalar * unit);
    trace.arrow(projection, origin);
    const auto rejection = trace.let(
        {"q", Role::Distance}, Text::tr("The rejection: what is left of b, at right angles to a"), b - projection);
    trace.arrow(rejection, origin + projection);
}

} // namespace

Derivation explainDotProduct(const Segment& first, const Segment& second) {
    Recorder trace(SceneScale{std::max(magnitude(first), magnitude(second))});
    trace.plan({&vectorsStage, &componentsStage, &angleStage, &shadowStage});
    const auto startA = trace.givenPoint({"A", Role::None, "C"}, first.from);
    const auto endA = trace.givenPoint({"B", Role::None, "D"}, first.to);
    const auto startB = trace.givenPoint("E", second.from);
    const auto endB = trace.givenPoint("F", second.to);
    const auto a = trace.let({"a", Role::FirstVector}, Text::tr("The first line as a vector"), endA - startA);
    trace.arrow(a, startA);
    const auto b =
        trace.let({"b", Role::Second}, Text::tr("The second line as a vector, moved to start at C"), endB - startB);
    trace.arrow(b, startA);
    trace.stage(componentsStage);
    const auto k = trace.let(named::product, Text::tr("The dot product, from the components"), dot(a, b));
    const double product = valueOf(k);
    const Text verdict = Text::tr("The dot product is %1.").arg(std::get<double>(denoised(*k.expression())));

    trace.stage(angleStage);
    const auto lengthA = trace.let({"L_a", Role::First}, Text::tr("The length of a"), length(a));
    if (trace.guard("degenerate", Text::tr("Is either length zero?"), min(lengthA, length(b)) == 0.0,
                    Text::tr("yes: there is no direction")))
        return {trace.take(), {}, verdict, Text::tr("A vector of no length makes no angle and casts no shadow.")};
    showAngleForm(trace, a, b, lengthA, first.from);
    trace.stage(shadowStage);
    showProjection(trace, a, b, lengthA, startA);
    const double noise = touchingGap(first, second) * std::min(valueOf(lengthA), valueOf(length(b)));
    return {trace.take(), {}, verdict, meaningOfSign(product, noise)};
}

} // namespace carom

#include "core/lesson/slips.h"

#include "core/sweeps/face.h"

namespace carom {
namespace {

using MaybeValue = std::optional<Value>;

bool isDivision(const Step* step) {
    return step && step->formula->operation == Operation::Divide;
}

Value numeratorOf(const Step& step, const Scope& scope) {
    return evaluate(*step.formula->operands[0], scope);
}

/// The time and normal with the corner taken for more of the face.
MaybeValue asOnFace(const std::optional<Impact>& impact, Role role) {
    const auto* wall = impact ? std::get_if<Wall>(&impact->encounter.other) : nullptr;
    if (!wall || wall->kind == Wall::Kind::Face || wall->edge.from == wall->edge.to) return std::nullopt;
    const MovingBall& ball = impact->encounter.ball;
    const Vec2 along = wall->edge.to - wall->edge.from;
    if (role == Role::Normal)
        return (cross(along, ball.flight.position - wall->edge.from) < 0 ? -1 : 1) * unitOr(perp(along));
    if (role != Role::Time) return std::nullopt;
    const auto touch =
        sweepFace(silent, ball, {wall->edge.from - 1000 * along, wall->edge.to + 1000 * along}, FaceSide::Near);
    return touch ? MaybeValue(touch->time) : std::nullopt;
}

} // namespace

Quantities withSlip(const Quantities& quantities, Slip slip) {
    return quantities.reworked(
        [&](const std::string& /*name*/, Role role, const Step* step, const Scope& scope) -> MaybeValue {
            switch (slip) {
            case Slip::ForgotToClamp:
                if (step && role == Role::Clamped) return evaluate(*step->formula->operands[0], scope);
                break;
            case Slip::DividedByLength:
                if (isDivision(step) && role == Role::Fraction) {
                    const Expression& below = *step->formula->operands[1];
                    if (below.operation == Operation::Dot || below.operation == Operation::Square)
                        return asNumber(numeratorOf(*step, scope)) / std::sqrt(asNumber(evaluate(below, scope)));
                }
                break;
            case Slip::FaceAtCorner: return asOnFace(quantities.impact(), role);
            case Slip::DidNotNormalise:
                if (isDivision(step) && (role == Role::Normal || role == Role::Unit))
                    return numeratorOf(*step, scope);
                break;
            case Slip::WrongNormalSign:
                if (step && role == Role::Normal && step->formula->operation != Operation::Named)
                    return -asVector(step->value);
                break;
            case Slip::IgnoredRadius:
                if (role == Role::Radius) return 0.0;
                break;
            case Slip::NoSquareRoot:
                if (step && step->formula->operation == Operation::Length)
                    return square(asNumber(evaluate(*step->formula, scope)));
                break;
            case Slip::Reversed:
                if (step && (role == Role::Offset || role == Role::FirstVector)) return -asVector(step->value);
                break;
            }
            return std::nullopt;
        });
}

Text nameOf(Slip slip) {
    constexpr std::array names{
        Text::tr("forgot to clamp"),           Text::tr("divided by the length, not its square"),
        Text::tr("used the face at a corner"), Text::tr("did not normalise"),
        Text::tr("wrong sign of the normal"),  Text::tr("ignored the radius"),
        Text::tr("forgot the square root"),    Text::tr("subtracted the wrong way round")};
    return names.at(static_cast<std::size_t>(slip));
}

Text adviceOn(Slip slip) {
    constexpr std::array advice{
        Text::tr(
            "It looks as if you did not clamp. Your point is on the endless line, but past the segment's end."),
        Text::tr("It looks as if you divided by the length, and not by its square. That gives the shadow's length, "
                 "not its fraction of the segment."),
        Text::tr("It looks as if you used the face. The ball meets the corner, where the normal runs from the "
                 "corner to the ball's centre."),
        Text::tr("It looks as if you did not normalise. Divide the direction by its length first, so that it is 1 "
                 "long."),
        Text::tr("It looks as if your normal points the wrong way. It points from the first shape, or the wall, "
                 "towards the other."),
        Text::tr("It looks as if you left out the radius. It is the rim that touches, not the centre."),
        Text::tr("It looks as if you left out a square root. The sum of the squares is the square of the length."),
        Text::tr("It looks as if you subtracted the wrong way round. An arrow is its end minus its start.")};
    return advice.at(static_cast<std::size_t>(slip));
}

} // namespace carom

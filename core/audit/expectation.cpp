#include "core/audit/expectation.h"

#include "core/formula/evaluation.h"
#include "core/geometry/hull.h"
#include "core/geometry/kinds.h"
#include "core/queries/query.h"
#include "core/queries/robust/robust.h"
#include <map>

namespace carom {
namespace {

/// Of a time, and as a share of the case's size, of a length.
constexpr double answerTolerance = 1e-6;
/// A nudge changes the time or the normal by more than this only at a graze or a corner.
constexpr double steadyChange = 1e-4;

double sizeOf(const Shape& a, const Shape& b, Vec2 move) {
    Box box = boundsOf(a);
    box.include(boundsOf(b));
    return std::max({magnitude(a), magnitude(b), magnitude(box.size()), magnitude(move)});
}

/// A point is no obstacle, and a circle of no radius is.
Obstacles obstacleOf(const Shape& shape) {
    return Obstacles(std::array{isPoint(shape) ? Shape(*discOf(shape)) : shape});
}

Expectation expectationOfMove(Returns returns, const Shape& a, const Shape& b, Vec2 move) {
    const Obstacles fixed = obstacleOf(a);
    const std::optional<CastHit> hit = cast(b, move, fixed).hit;
    const double nudge = borderlineFraction * sizeOf(a, b, move);
    const Vec2 way = unitOr(move);
    const bool unsteady = std::ranges::any_of(std::array{way, -way, perp(way), -perp(way)}, [&](Vec2 aside) {
        const std::optional<CastHit> other = cast(translated(b, nudge * aside), move, fixed).hit;
        if (!hit || !other) return hit.has_value() != other.has_value();
        return std::abs(other->t - hit->t) > steadyChange ||
               (returns == Returns::Bounce && length(other->normal - hit->normal) > steadyChange);
    });
    if (!hit) return {Never{}, unsteady || returns == Returns::Bounce};
    if (returns == Returns::Time) return {hit->t, unsteady};
    return {move - 2 * dot(move, hit->normal) * hit->normal, unsteady};
}

/// Where the formula has no value, as for the direction of the zero vector, any answer will do, NaN too.
Expectation expectationOfFormula(const std::string& formula, Vec2 a, Vec2 b) try {
    const std::map<std::string, Value> names{{"a", a}, {"a.x", a.x}, {"a.y", a.y},
                                             {"b", b}, {"b.x", b.x}, {"b.y", b.y}};
    const auto lookUp = [&](const Expression& name) {
        const auto found = names.find(name.name);
        return found == names.end() ? std::nullopt : std::optional(Worked::named(name.name, found->second));
    };
    const Value value = evaluate(*parseFormula(formula), {.lookUp = lookUp, .strict = true});
    return {std::visit([](auto held) { return Answer(held); }, value)};
} catch (const UndefinedError&) {
    return {Never{}, true};
} catch (const FormulaError&) {
    return {Never{}};
}

/// A point of both shapes, which touch: the nearest of one to a vertex or centre of the other, or where edges
/// cross.
Vec2 sharedPoint(const Shape& a, const Shape& b) {
    Points points;
    for (const auto& [shape, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        for (const Vec2 vertex : verticesOf(*other)) {
            const Contact contact = query(*shape, Point{vertex});
            points.push_back(contact.hit ? vertex : contact.pointA);
        }
    }
    for (const Segment& first : edgesOf(a))
        for (const Segment& second : edgesOf(b))
            if (const double turn = cross(first.to - first.from, second.to - second.from); turn != 0)
                points.push_back(first.from + cross(second.from - first.from, second.to - second.from) / turn *
                                                  (first.to - first.from));
    return std::ranges::min(
        points, {}, [&](Vec2 point) { return query(a, Point{point}).distance + query(b, Point{point}).distance; });
}

bool isClosestPoint(const Shape& a, const Shape& b, Vec2 point, double tolerance) {
    return query(a, Point{point}).distance <= tolerance &&
           query(Point{point}, b).distance <= query(a, b).distance + tolerance;
}

/// Between concave shapes the depth found is not always the least, so a shorter push that parts them is right too.
bool isLeastPush(const Shape& a, const Shape& b, Vec2 push, double depth, double tolerance) {
    const Contact after = query(a, translated(b, push));
    return depth > 0 && length(push) <= depth + tolerance && after.distance <= tolerance &&
           (after.depth <= tolerance || !touches(a, translated(b, push + tolerance * unitOr(push))));
}

} // namespace

std::optional<CastHit> firstHitOf(Signature signature, const Case& numbers) {
    const auto [a, b] = shapesOf(signature, numbers);
    return cast(b, moveOf(numbers), obstacleOf(a)).hit;
}

Expectation expectationOf(const Purpose& purpose, const Case& numbers) {
    const auto [a, b] = shapesOf(purpose.signature, numbers);
    if (!purpose.equals.empty())
        return expectationOfFormula(purpose.equals, boundsOf(a).center(), boundsOf(b).center());
    if (purpose.takesMove()) return expectationOfMove(purpose.returns, a, b, moveOf(numbers));
    if (purpose.returns == Returns::Hit) {
        const Truth truth = truthOf(a, b, purpose.eitherTouch);
        return {truth.hit, truth.borderline};
    }
    const Contact contact = query(a, b);
    if (purpose.returns == Returns::Distance) return {contact.distance};
    return {purpose.returns == Returns::Push ? contact.depth * contact.normal + Vec2{}
            : contact.hit                    ? sharedPoint(a, b)
                                             : contact.pointA};
}

bool agrees(const Purpose& purpose, const Case& numbers, const Expectation& expected, const Answer& answer) {
    if (const auto* trouble = std::get_if<Trouble>(&answer))
        return !purpose.equals.empty() && expected.borderline && trouble->kind == Trouble::Kind::WrongType;
    if (answer.index() != expected.answer.index()) return false;
    if (const bool* verdict = std::get_if<bool>(&answer)) return *verdict == std::get<bool>(expected.answer);
    const auto [a, b] = shapesOf(purpose.signature, numbers);
    const double tolerance =
        answerTolerance * (purpose.returns == Returns::Time ? 1 : sizeOf(a, b, moveOf(numbers)));
    if (const double* number = std::get_if<double>(&answer))
        return std::abs(*number - std::get<double>(expected.answer)) <= tolerance;
    const Vec2* vector = std::get_if<Vec2>(&answer);
    if (!vector || length(*vector - std::get<Vec2>(expected.answer)) <= tolerance) return true;
    if (!purpose.equals.empty() || magnitude(*vector) > 10 * sizeOf(a, b, {})) return false;
    if (purpose.returns == Returns::Closest) return isClosestPoint(a, b, *vector, tolerance);
    return purpose.returns == Returns::Push &&
           isLeastPush(a, b, *vector, length(std::get<Vec2>(expected.answer)), tolerance);
}

Situation situationOf(const Purpose& purpose, const Case& numbers) {
    const auto [a, b] = shapesOf(purpose.signature, numbers);
    if (!purpose.equals.empty()) return Situation::Beside;
    if (!purpose.takesMove()) return situationOf(a, b);
    const Vec2 move = moveOf(numbers);
    if (firstHitOf(purpose.signature, numbers))
        return touches(a, translated(b, move)) ? Situation::EndsInside : Situation::PassesThrough;
    if (move == Vec2{}) return Situation::StandsStill;
    const Vec2 onward = 4 * sizeOf(a, b, move) * unitOr(move);
    if (cast(b, onward, obstacleOf(a)).hit) return Situation::StopsShort;
    return cast(b, -onward, obstacleOf(a)).hit ? Situation::MovesAway : Situation::PassesBy;
}

} // namespace carom

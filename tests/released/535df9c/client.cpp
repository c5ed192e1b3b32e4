// A program written against the headers that 535df9c installed. It names each of them, visits `Shape` exhaustively,
// and aggregate-initialises and destructures every struct. It must build unchanged against every later release.

#include <carom/core.h>

#include "core/geometry/box.h"
#include "core/geometry/shapes.h"
#include "core/geometry/vec2.h"
#include "core/queries/contact.h"
#include "core/queries/query.h"
#include "core/simulation/flight.h"
#include "core/simulation/impact.h"
#include "core/simulation/scene.h"
#include "core/simulation/simulation.h"
#include "core/trace/derivation.h"
#include "core/trace/expression.h"
#include "core/trace/marks.h"
#include "core/trace/markup.h"
#include "core/trace/notation.h"
#include "core/trace/number_style.h"
#include "core/trace/text.h"

#include <cstdio>
#include <source_location>

namespace {

using namespace carom;

int failures = 0;

void expect(bool holds, std::source_location where = std::source_location::current()) {
    if (holds) return;
    std::printf("Line %u does not hold\n", where.line());
    ++failures;
}

bool near(double a, double b) {
    return std::abs(a - b) < 1e-9;
}

void shapes() {
    const std::vector<Shape> all{Point{{1, 2}},
                                 Segment{{0, 0}, {3, 4}},
                                 Polyline{{{0, 0}, {1, 1}}},
                                 Circle{{0, 0}, 2},
                                 Rect{{0, 0}, {2, 3}, 90},
                                 Polygon{{{0, 0}, {1, 0}, {0, 1}}, {}},
                                 Ball{{0, 0}, 1, {2, 0}, 3}};
    const Overloaded sumOf{[](const Point& point) {
                               const auto& [at] = point;
                               const auto [x, y] = at;
                               return x + y;
                           },
                           [](const Segment& segment) {
                               const auto& [from, to] = segment;
                               return length(to - from);
                           },
                           [](const Polyline& polyline) {
                               const auto& [points] = polyline;
                               return points.back().x;
                           },
                           [](const Circle& circle) {
                               const auto& [center, radius] = circle;
                               return center.x + radius;
                           },
                           [](const Rect& rect) {
                               const auto& [corner, size, angle] = rect;
                               return corner.x + size.y + angle;
                           },
                           [](const Polygon& polygon) {
                               const auto& [points, holes] = polygon;
                               return static_cast<double>(points.size() + holes.size());
                           },
                           [](const Ball& ball) {
                               const auto& [center, radius, velocity, mass] = ball;
                               return center.x + radius + velocity.x + mass;
                           }};
    static_assert(std::variant_size_v<Shape> == 7);
    constexpr std::array sums{3.0, 5.0, 1.0, 2.0, 93.0, 3.0, 6.0};
    for (std::size_t i = 0; i < all.size(); ++i)
        expect(all[i].index() == i && std::visit(sumOf, all[i]) == sums.at(i));

    Ball ball{.center = {1, 1}, .radius = 2};
    auto& [center, radius, velocity, mass] = ball;
    static_assert(std::is_same_v<decltype(radius), double>);
    velocity = center;
    mass = radius;
    expect(ball == Ball{{1, 1}, 2, {1, 1}, 2});
    const auto [low, high] = boundsOf(translated(ball, {1, 0}));
    expect(Box{low, high} == Box{{0, -1}, {4, 3}});
    expect(discOf(ball)->radius == 2 && hasInside(all[4]) && edgesOf(all[5]).size() == 3 &&
           ringsOf(all[2]).size() == 1);
    expect(cornersOf(std::get<Rect>(all[4]))[2] == Vec2{-3, 2} &&
           regularPolygon({}, {1, 0}, 4).points[1] == heading(90));
}

void queries() {
    const Segment line{{0, 0}, {10, 0}};
    const Circle circle{{4, 3}, 1};
    for (const Method method : allMethods)
        expect(!whyNot(method, line, circle) && methodFromKey(keyOf(method)) == method &&
               !query(line, circle, method).hit);
    const auto [contact, derivation] = explain(line, circle);
    const auto& [hit, distance, pointA, pointB, normal, depth] = contact;
    expect(Contact{hit, distance, pointA, pointB, normal, depth} == Contact{false, 2, {4, 0}, {4, 2}, {0, 1}, 0});

    const auto& [section, meets, verdict, detail, fault] = derivation;
    const auto& [givens, givenMarks, steps] = section;
    expect(meets == false && !verdict.empty() && detail.numbers().front() == 2 && !fault && givens.size() == 4 &&
           !givenMarks.empty());
    const auto fraction = std::ranges::find(steps, "t", &Step::name);
    const auto& [name, text, formula, value, outcome, marks, table] = *fraction;
    const Step copy{name, text, formula, value, outcome, marks, table};
    expect(copy.value == Value(0.4) && toPlainText(writeStep(copy, NumberStyle{4, '.'})).ends_with("= 0.4"));
    const auto& [operation, result, function, operands] = *formula;
    expect(Expression{operation, result, function, operands}.operation == Operation::Divide);
    const auto& [label, figure] = marks.front();
    const auto [origin, direction, amount, caster, ruled] = std::get<mark::Shadow>(Mark{label, figure}.figure);
    expect(label == "t" && origin + amount * direction == Vec2{4, 0} && caster == circle.center && ruled);
    expect(explainDotProduct(line, {{0, 0}, {2, 5}}).verdict.numbers().front() == 20);

    const Derivation edges = explain(Rect{{0, 0}, {10, 1}}, circle).derivation;
    const auto& [size, deciding, heading, open] = *edges.section.steps.front().table;
    const auto [rowLabel, rowOutcome, subject, body] = heading(*deciding);
    expect(size == 4 && !rowLabel.empty() && !rowOutcome.empty() && subject->from.y == 1 && !body &&
           !open(0).steps.empty());
    const auto [faultyStep, reason] = Fault{"t", Text::tr("Why")};
    expect(faultyStep == "t" && !reason.empty());
}

void notation() {
    const auto [kind, text, parts, quantity, vector] = symbolFor("v_1'", true);
    expect(toLatex(Notation{kind, text, parts, quantity, vector}) == "\\boldsymbol{v}'_{1}");
    const auto [base, subscript, primed, word] = splitSymbol(text);
    expect(base == "v" && subscript == "1" && primed && !word);
    const auto [digits, decimalPoint] = NumberStyle{3, ','};
    expect(formatNumber(1.2345, {digits, decimalPoint}) == "1,23" && formatExactly(0.1) == "0.1");
    const ExpressionPtr x = makeExpression(Operation::Named, 2.0, {}, "x");
    expect(toPlainText(writeSymbols(*x)) == "x" &&
           toPlainText(writeNumbers(*x, {})) == toPlainText(writeValue(2.0, "x", {})));
    expect(toPlainText(writeGivens(Section{{x}, {}, {}}, {})) == "x = 2");
}

/// From 5 above the floor under a gravity of 10, a ball lands at 1 s, and leaves at half of its speed of 10.
void simulation() {
    const Scene scene{{Body{Segment{{-9, 0}, {9, 0}}, 0.5}, Body{Ball{{0, 6}, 1}, std::nullopt}}, {0, -10}, 1};
    const auto& [bodies, gravity, restitution] = scene;
    const auto [shape, own] = bodies.front();
    expect(shape.index() == 1 && own == restitutionBetween(scene, 0, 1) && restitution == 1);

    Simulation run(scene);
    expect(near(run.energy(), 60));
    std::vector<Impact> impacts;
    const auto [events, lastImpact, onImpact] =
        AdvanceOptions{1000, 1, [&](const Impact& impact) { impacts.push_back(impact); }};
    expect(run.advance(infinity, {events, lastImpact, onImpact}) == Halt::AtImpact && run.impactCount() == 1);
    const auto [body, center, velocity, mode] = run.ball(0);
    expect(body == 1 && near(center.y, 1) && near(velocity.y, 5) && mode == BallMode::Flying);

    const auto& [number, time, ball, other, point, normal, ballCenter, otherCenter, encounter] = impacts.at(0);
    expect(near(time, 1) &&
           explain(Impact{number, time, ball, other, point, normal, ballCenter, otherCenter, encounter}).hit ==
               true);
    const auto& [start, moving, met, e] = encounter;
    const auto& [flight, radius, mass] = moving;
    const auto [position, speed, acceleration] = flight;
    const auto [edge, rim, wallBody, edgeIndex, kind] = std::get<Wall>(met);
    const Encounter again{start, MovingBall{Flight{position, speed, acceleration}, radius, mass},
                          Wall{edge, rim, wallBody, edgeIndex, kind}, e};
    expect(again.ball.flight.acceleration == gravity && kind == Wall::Kind::Face && again.restitution == 0.5);
    expect(pathOf(flight, 1).points.back() == Vec2{0, 1});
}

} // namespace

int main() try {
    shapes();
    queries();
    notation();
    simulation();
    return failures;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}

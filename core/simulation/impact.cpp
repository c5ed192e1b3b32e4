#include "core/simulation/impact.h"

#include "core/sweeps/ball_pair.h"
#include "core/trace/recorder.h"

namespace carom {
namespace {

/// The ball where its flight starts.
void showStart(Recorder& trace, const char* centerName, const MovingBall& ball) {
    trace.draw(centerName, mark::Ghost{Circle{ball.flight.position, ball.radius}});

    trace.givenPoint(centerName, ball.flight.position);
}

/// The ball a few radii on from the impact, as it would be if it met nothing else.
void showDeparture(Recorder& trace, const Quantity& velocityName, const MovingBall& ball, Vec2 center,
                   const Rebound& rebound) {
    const double speed = std::max(length(rebound.before), length(rebound.after));
    if (speed == 0) return;
    const Flight after{center, rebound.after, ball.flight.acceleration};
    const double duration = std::min(3 * ball.radius / speed, speed / std::max(length(after.acceleration), 1e-300));
    trace.draw(velocityName, mark::Ghost{Circle{after.positionAt(duration), ball.radius}});
}

/// A part of an edge that a ball might meet.
struct EdgePart {
    Text label;
    Wall wall;
    FaceSide side = FaceSide::Near;
};

std::vector<EdgePart> partsOf(const Wall& wall, bool falling) {
    const auto as = [&](Wall::Kind kind) {
        Wall part = wall;
        part.kind = kind;
        return part;
    };
    std::vector<EdgePart> parts{{Text::tr("The face"), as(Wall::Kind::Face)}};
    if (falling) parts.push_back({Text::tr("The far face"), as(Wall::Kind::Face), FaceSide::Far});
    parts.push_back({Text::tr("The corner at its start"), as(Wall::Kind::Start)});
    parts.push_back({Text::tr("The corner at its end"), as(Wall::Kind::End)});
    return parts;
}

/// Records the face and the corners of the edge that was hit, with the part that won as the deciding row.
Touch<Recorder> touchEdge(Recorder& trace, const MovingBall& ball, const Wall& wall) {
    const std::vector<EdgePart> parts = partsOf(wall, !ball.flight.straight());
    const auto sweepPart = [=](auto& row, std::size_t i) {
        const EdgePart& part = parts[i];
        return part.wall.kind == Wall::Kind::Face ? sweepFace(row, ball, wall.edge, part.side)
                                                  : sweepRound(row, ball, part.wall);
    };
    std::size_t winner = 0;
    while (parts.at(winner).wall.kind != wall.kind || !sweepPart(silent, winner)) ++winner;
    trace.let("part", Text::tr("Try the edge's face and its two corners: the earliest wins"), ordinal(winner));
    return *trace.decidingRow(
        parts.size(), winner, sweepPart, [=](std::size_t i, const std::optional<Touch<Silent>>& touch) {
            return RowHeading{parts[i].label,
                              touch ? Text::tr("hit after %1 s").arg(touch->time) : Text::tr("not hit"), wall.edge};
        });
}

} // namespace

Derivation explain(const Impact& impact) {
    const Encounter& encounter = impact.encounter;
    const MovingBall& ball = encounter.ball;
    const auto* second = std::get_if<MovingBall>(&encounter.other);
    const double duration = impact.time - encounter.start;

    Recorder trace;
    showStart(trace, "C", ball);
    trace.given(named::radius, ball.radius);
    trace.given(named::velocity, ball.flight.velocity);
    if (second) {
        showStart(trace, "C_2", *second);
        trace.given(named::secondRadius, second->radius);
        trace.given(named::secondVelocity, second->flight.velocity);
    }
    if (!ball.flight.straight()) trace.given("g", ball.flight.acceleration);
    if (second) givenSecondAcceleration(trace, ball, *second);
    const auto e = trace.given("e", encounter.restitution);
    const auto start = trace.given("T_0", encounter.start);

    double time = 0;
    Text verdict;
    if (second) {
        const Collision collision = collide(trace, ball, *second, e);
        showDeparture(trace, named::rebound, ball, collision.centers[0], collision.rebounds[0]);
        showDeparture(trace, named::secondRebound, *second, collision.centers[1], collision.rebounds[1]);
        time = collision.time;
        verdict = Text::tr("Two balls meet.");
    } else {
        const Wall& wall = std::get<Wall>(encounter.other);
        const Touch<Recorder> touch =
            wall.edge.from == wall.edge.to ? *sweepRound(trace, ball, wall) : touchEdge(trace, ball, wall);
        showDeparture(trace, named::rebound, ball, valueOf(touch.center),
                      reflect(trace, knownBall(trace, ball), touch, e));
        time = valueOf(touch.time);
        verdict = wall.kind == Wall::Kind::Face ? Text::tr("It hits the face.")
                  : wall.radius == 0            ? Text::tr("It hits the corner.")
                                                : Text::tr("It hits the rim.");
    }
    trace.let("T", Text::tr("The time on the clock, counted on from the start of this flight"),
              start + Recorder::known(named::time, time));
    trace.draw("C", mark::Ghost{pathOf(ball.flight, duration)});
    if (second) trace.draw("C_2", mark::Ghost{pathOf(second->flight, duration)});
    return {trace.take(), true, verdict, Text::tr("The clock reads %1 s.").arg(impact.time)};
}

} // namespace carom

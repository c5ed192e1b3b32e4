#include "core/simulation/impact.h"

#include "core/sweeps/ball_pair.h"
#include "core/trace/noise.h"
#include "core/trace/recorder.h"

namespace carom {
namespace {

/// The ball where its flight starts.
void showStart(Recorder& trace, const char* centerName, const MovingBall& ball) {
    trace.draw(centerName, mark::Ghost{Circle{ball.flight.position, ball.radius}});

    trace.givenPoint(centerName, ball.flight.position);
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
Touch<Recorder> touchEdge(Recorder& trace, const MovingBall& ball, const Wall& wall, const Quantity& velocity) {
    const std::vector<EdgePart> parts = partsOf(wall, !ball.flight.straight());
    const auto sweepPart = [=](auto& row, std::size_t i) {
        const EdgePart& part = parts[i];
        return part.wall.kind == Wall::Kind::Face ? sweepFace(row, ball, wall.edge, part.side, velocity)
                                                  : sweepRound(row, ball, part.wall, velocity);
    };
    std::size_t winner = 0;
    while (parts.at(winner).wall.kind != wall.kind || !sweepPart(silent, winner)) ++winner;
    const double instant = sceneScaleOf(ball).instant();
    trace.let("part", Text::tr("Try the edge's face and its two corners: the earliest wins"), ordinal(winner));
    return *trace.decidingRow(
        parts.size(), winner, sweepPart, [=](std::size_t i, const std::optional<Touch<Silent>>& touch) {
            return RowHeading{parts[i].label,
                              touch ? Text::tr("hit after %1 s").arg(beyond(touch->time, instant))
                                    : Text::tr("not hit"),
                              wall.edge};
        });
}

Touch<Recorder> touchWall(Recorder& trace, const MovingBall& ball, const Wall& wall, const WallMotion& motion) {
    givenMotion(trace, motion);
    const bool round = wall.edge.from == wall.edge.to;
    // The canvas has the wall where it is at the impact, and its own frame is where it was at the start.
    if (motion.velocity != Vec2{} || turnsOutline(wall, motion))
        trace.draw("wall", mark::Ghost{round ? Shape(Circle{wall.center(), wall.radius}) : wall.edge});
    if (turnsOutline(wall, motion))
        return touchTurning(trace, ball, wall, motion, searchTurning(ball, wall, motion, infinity));
    return *sweepTravelling(trace, ball, motion, [&](const MovingBall& seen, const Quantity& velocity) {
        return round ? sweepRound(trace, seen, wall, velocity) : touchEdge(trace, seen, wall, velocity);
    });
}

} // namespace

Derivation explain(const Impact& impact) {
    const Encounter& encounter = impact.encounter;
    const MovingBall& ball = encounter.ball;
    const auto* second = std::get_if<MovingBall>(&encounter.other);
    SceneScale scale = sceneScaleOf(ball);
    if (second) scale.speed = std::max(scale.speed, sceneScaleOf(*second).speed);
    scale.speed = std::max(scale.speed, magnitude(encounter.wallMotion.velocityAt(impact.point)));
    // Past the start, positions are no longer as they were typed, and carry the rounding of the run so far.
    if (encounter.start > 0) scale.length *= 100;
    Recorder trace(scale);
    trace.plan({&stage::when, &stage::where, &stage::bounce, encounter.friction > 0 ? &stage::friction : nullptr});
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
    const auto start = trace.given({"T_0", Role::None, "t_0"}, encounter.start);

    const auto withVelocity = [&](const Text& text, const Rebound& rebound) {
        const double noise = noiseFraction * std::max(scale.speed, magnitude(rebound.before));
        return text.arg(beyond(rebound.after.x, noise)).arg(beyond(rebound.after.y, noise));
    };
    const double clock = beyond(impact.time, scale.instant());
    Derivation derivation{.hit = true, .detail = Text::tr("The clock reads %1 s.").arg(clock)};
    const auto time = [&] {
        if (second) {
            const Meeting<Recorder> meeting = meet(trace, ball, *second);
            const auto rebounds = rebound(trace, ball, *second, meeting, e, encounter.friction);
            derivation.verdict =
                withVelocity(Text::tr("Two balls meet, and the first leaves at (%1, %2)."), rebounds[0]);
            derivation.detail = withVelocity(
                Text::tr("The second leaves at (%2, %3). The clock reads %1 s.").arg(clock), rebounds[1]);
            return meeting.touch.time;
        }
        const Wall& wall = std::get<Wall>(encounter.other);
        const Touch<Recorder> touch = touchWall(trace, ball, wall, encounter.wallMotion);
        derivation.verdict = withVelocity(
            turnsOutline(wall, encounter.wallMotion) ? Text::tr("It hits the turning wall, and leaves at (%1, %2).")
            : wall.kind == Wall::Kind::Face          ? Text::tr("It hits the face, and leaves at (%1, %2).")
            : wall.radius == 0                       ? Text::tr("It hits the corner, and leaves at (%1, %2).")
                                                     : Text::tr("It hits the rim, and leaves at (%1, %2)."),
            reflect(trace, ball, touch, e, encounter.friction, encounter.wallMotion));
        return touch.time;
    }();
    trace.let({"T", Role::None, "clock"},
              Text::tr("The time on the clock, counted on from the start of this flight"), start + time);
    trace.routine();
    derivation.section = trace.take();
    return derivation;
}

} // namespace carom

#include "core/simulation/debugging/lookahead.h"

#include "core/simulation/debugging/scenery.h"
#include "core/simulation/engine/driven_walls.h"
#include "core/simulation/engine/wall_map.h"
#include "core/simulation/overlaps.h"
#include "core/sweeps/ball_pair.h"
#include "core/trace/recorder.h"

namespace carom {
namespace {

constexpr Stage candidatesStage{Text::tr("The candidates"), {Role::Time}};
constexpr Stage earliestStage{Text::tr("The earliest")};

/// So many candidates are nearby, however far they are.
constexpr std::size_t leastNearby = 12;

struct Obstacle {
    std::size_t body = 0;
    std::variant<Wall, MovingBall> other;
    FaceSide side = FaceSide::Near;
    double gap = 0;
    bool supports = false; ///< The contact solver looks after it, so it brings no impact.
    double time = infinity;
    double earliestBefore = infinity; ///< Of the candidates listed before it.
    WallMotion motion{};
    double wait = 0; ///< Until the reversal after which it is met. The wall and its motion are as they are then.
    bool passed = false; ///< It is one-way, and lets the ball through.
};

MovingBall after(double wait, MovingBall ball) {
    if (wait == 0) return ball;
    ball.flight = ball.flight.from(wait);
    ball.spin += wait * ball.spinAcceleration;
    return ball;
}

template <class Trace>
std::optional<Touch<Trace>> sweepWall(Trace& trace, const MovingBall& now, const Obstacle& candidate) {
    const Wall& wall = std::get<Wall>(candidate.other);
    const MovingBall ball = after(candidate.wait, now);
    if (candidate.wait > 0) {
        trace.let({"wait", Role::None, nullptr, Dimension::Time},
                  Text::tr("The wall reverses first, so start from then"), candidate.wait);
        trace.reletter("C", "C_1");
        trace.reletter(named::time.name, "t_1");
        trace.reletter(named::velocity.name, "v_1");
        trace.givenPoint("C", ball.flight.position);
        trace.given(named::velocity, ball.flight.velocity);
    }
    givenMotion(trace, candidate.motion);
    if (turnsOutline(wall, candidate.motion)) {
        const TurningSearch search = searchTurning(ball, wall, candidate.motion, infinity);
        if (search.touches) return touchTurning(trace, ball, wall, candidate.motion, search);
        trace.let({"searched", Role::Meets},
                  Text::tr("Advance by steps too short to close the gap. It is still open after this long"),
                  search.time);
        return std::nullopt;
    }
    return sweepTravelling(trace, ball, candidate.motion, [&](const MovingBall& seen, const Quantity& velocity) {
        return wall.kind == Wall::Kind::Face ? sweepFace(trace, seen, wall.edge, candidate.side, velocity)
                                             : sweepRound(trace, seen, wall, velocity);
    });
}

/// Follows a driven wall through its reversals, to the one after which it is met, if it is met soon.
void followDriven(Obstacle& candidate, const Scenery& scenery, const Wall& home, const MovingBall& ball,
                  double now) {
    constexpr int mostReversals = 40;
    const DrivenBody& driven = *scenery.driven(home.body);
    Obstacle leg = candidate;
    double start = now;
    for (int reversals = 0; reversals <= mostReversals && start < infinity; ++reversals) {
        const MovingWall wall = scenery.placed(home, start);
        std::tie(leg.other, leg.motion, leg.wait) = std::tuple(Wall(wall), wall.motion, start - now);
        const auto touch = sweepWall(silent, ball, leg);
        const double end = driven.nextReversal(start);
        if (touch && start + touch->time <= end) {
            candidate = leg;
            candidate.passed = !driven.stops(start + touch->time, {touch->center, ball.radius}, touch->normal,
                                             tuning::slideGap * ball.radius);
            if (!candidate.passed) candidate.time = leg.wait + touch->time;
            return;
        }
        start = end;
    }
}

template <class Trace>
MaybeTime<Trace> timeTo(Trace& trace, const MovingBall& ball, const Obstacle& candidate) {
    if (const auto* second = std::get_if<MovingBall>(&candidate.other)) {
        trace.givenPoint("C_2", second->flight.position);
        trace.given(named::secondRadius, second->radius);
        trace.given(named::secondVelocity, second->flight.velocity);
        givenSecondAcceleration(trace, ball, *second);
        return timeToBall(trace, knownBall(trace, ball), knownSecondBall(trace, *second, ball));
    }
    const auto touch = sweepWall(trace, ball, candidate);
    if (!touch || candidate.wait == 0) return touch ? MaybeTime<Trace>(touch->time) : std::nullopt;
    return trace.let({"t_all", Role::Time}, Text::tr("From now"),
                     trace.known("wait", candidate.wait) + touch->time);
}

std::vector<Obstacle> allCandidates(const Scene& scene, const Simulation& state, std::size_t index) {
    const MovingBall ball = state.movingBall(index);
    std::vector<Obstacle> candidates;
    const auto add = [&](Obstacle candidate, const auto& findTime) {
        candidate.supports =
            state.ball(index).mode != BallMode::Flying && candidate.gap <= restingSlack * ball.radius;
        if (!candidate.supports) findTime(candidate);
        candidates.push_back(candidate);
    };
    const auto sweepOnce = [&](Obstacle& candidate) {
        candidate.time = timeTo(silent, ball, candidate).value_or(infinity);
    };
    const Scenery scenery(scene);
    for (const Wall& home : scenery.walls()) {
        const MovingWall wall = scenery.placed(home, state.time());
        const bool turns = turnsOutline(wall, wall.motion);
        if (state.isBroken(wall.body) || (turns && wall.kind != Wall::Kind::Face && wall.edge.from != wall.edge.to))
            continue;
        for (const FaceSide side : {FaceSide::Near, FaceSide::Far}) {
            if (side == FaceSide::Far && (wall.kind != Wall::Kind::Face || ball.flight.straight() || turns))
                continue;
            add({.body = wall.body,
                 .other = Wall(wall),
                 .side = side,
                 .gap = distanceTo(wall, ball.flight.position) - ball.radius,
                 .motion = wall.motion},
                [&](Obstacle& candidate) {
                    scenery.driven(wall.body) ? followDriven(candidate, scenery, home, ball, state.time())
                                              : sweepOnce(candidate);
                });
        }
    }
    for (std::size_t i = 0; i < state.ballCount(); ++i) {
        const MovingBall other = state.movingBall(i);
        const double gap = length(other.flight.position - ball.flight.position) - other.radius - ball.radius;
        if (i != index) add({state.ball(i).body, other, FaceSide::Near, gap}, sweepOnce);
    }
    return candidates;
}

/// Keeps those within twice the way to the first impact.
void keepNearby(std::vector<Obstacle>& candidates, const Flight& flight) {
    if (candidates.size() > leastNearby) {
        const Obstacle first = std::ranges::min(candidates, {}, &Obstacle::time);
        const double travel = first.time < infinity ? length(flight.positionAt(first.time) - flight.position) : 0;
        std::vector<double> gaps;
        std::ranges::transform(candidates, std::back_inserter(gaps), &Obstacle::gap);
        std::ranges::nth_element(gaps, gaps.begin() + leastNearby - 1);
        const double reach = std::max({2 * travel, gaps[leastNearby - 1], first.time < infinity ? first.gap : 0});
        std::erase_if(candidates, [&](const Obstacle& candidate) { return candidate.gap > reach; });
    }
    std::ranges::stable_sort(candidates, {},
                             [](const Obstacle& candidate) { return std::pair(candidate.time, candidate.gap); });
}

Section recordRow(const MovingBall& ball, const Obstacle& candidate) {
    Recorder row(sceneScaleOf(ball));
    if (candidate.supports) {
        row.let({"gap", Role::Distance, nullptr, Dimension::Length},
                Text::tr("The ball is in sustained contact with it, which the contact solver looks after"),
                candidate.gap);
        return row.take();
    }
    const auto t = timeTo(row, ball, candidate);
    if (t && candidate.time == infinity)
        row.check("stops",
                  candidate.passed
                      ? Text::tr("The wall is one-way. Does the ball arrive from clear of it, on that side?")
                      : Text::tr("Is that before the wall reverses?"),
                  false, justYes,
                  candidate.passed ? Text::tr("no: it passes through") : Text::tr("no: the wall turns back"));
    else if (t && candidate.earliestBefore < infinity)
        row.check({"earliest", Role::Earliest}, Text::tr("Is that earlier than the best so far?"),
                  *t < row.given({"t_best", Role::None, nullptr, Dimension::Time}, candidate.earliestBefore),
                  Text::tr("yes: keep it"), Text::tr("no: it is later"));
    Section section = row.take();
    // Every candidate belongs to the one stage.
    section.starts.clear();
    return section;
}

/// The time and the place are in the candidate's own row.
void recordBounce(Recorder& trace, const MovingBall& ball, const Obstacle& candidate, const ScalarTerm& e,
                  double friction) {
    Recorder row = trace.forRow();
    if (const auto* second = std::get_if<MovingBall>(&candidate.other))
        rebound(trace, ball, *second, meet(row, ball, *second), e, friction);
    else
        reflect(trace, after(candidate.wait, ball), *sweepWall(row, ball, candidate), e, friction,
                candidate.motion);
}

Text labelOf(const Obstacle& candidate) {
    const auto* wall = std::get_if<Wall>(&candidate.other);
    if (!wall) return Text::tr("ball");
    const double edge = ordinal(wall->edgeIndex);
    switch (wall->kind) {
    case Wall::Kind::Face:
        return (candidate.side == FaceSide::Near ? Text::tr("edge %1") : Text::tr("back of edge %1")).arg(edge);
    case Wall::Kind::Start: return Text::tr("corner %1").arg(edge);
    case Wall::Kind::End: return Text::tr("corner %1").arg(edge + 1);
    case Wall::Kind::Circle: break;
    }
    return Text::tr("rim");
}

/// The reason is read from the record: it is the question at which the sweep gave up.
Text whyItMisses(const Section& row) {
    const Step& last = row.steps.back();
    switch (last.meaning.role) {
    case Role::Distance: return Text::tr("in contact");
    case Role::Within: return Text::tr("past the end");
    case Role::Meets: return Text::tr("passes by");
    case Role::Arrives: return Text::tr("gravity turns it back");
    case Role::Still: return Text::tr("at rest");
    default: break;
    }
    const bool behind =
        last.meaning.role == Role::Clearance || (last.meaning.role == Role::Closing && last.value == Value(true));
    return behind ? Text::tr("behind this face") : Text::tr("moving away");
}

RowHeading headingOf(const MovingBall& ball, const Obstacle& candidate, bool wins) {
    const Text outcome = candidate.passed ? Text::tr("passes through")
                         : candidate.time == infinity
                             ? whyItMisses(recordRow(ball, candidate))
                             : (wins ? Text::tr("first, after %1 s") : Text::tr("later, after %1 s"))
                                   .arg(beyond(candidate.time, sceneScaleOf(ball).instant()));
    const auto* wall = std::get_if<Wall>(&candidate.other);
    const bool face = wall && wall->kind == Wall::Kind::Face;
    return {labelOf(candidate), outcome, face ? std::optional(wall->edge) : std::nullopt, candidate.body};
}

} // namespace

Derivation explainLookahead(const Scene& scene, const Simulation& state, std::size_t ball, LookaheadScope scope) {
    const MovingBall moving = state.movingBall(ball);
    const auto candidates = std::make_shared<std::vector<Obstacle>>(allCandidates(scene, state, ball));
    if (scope == LookaheadScope::Nearby) keepNearby(*candidates, moving.flight);
    std::optional<std::size_t> winner;
    double earliest = infinity;
    for (std::size_t i = 0; i < candidates->size(); ++i) {
        Obstacle& candidate = (*candidates)[i];
        if (scope == LookaheadScope::EveryWall) candidate.earliestBefore = earliest;
        if (candidate.time < earliest) winner = i;
        earliest = std::min(earliest, candidate.time);
    }

    Recorder trace(sceneScaleOf(moving));
    const double friction = winner ? frictionBetween(scene, state.ball(ball).body, (*candidates)[*winner].body) : 0;
    trace.plan({&candidatesStage, &earliestStage, &stage::bounce, friction > 0 ? &stage::friction : nullptr});
    trace.draw("C", mark::Ghost{Circle{moving.flight.position, moving.radius}});
    trace.givenPoint("C", moving.flight.position);
    trace.given(named::radius, moving.radius);
    trace.given(named::velocity, moving.flight.velocity);
    if (!moving.flight.straight()) trace.given("g", moving.flight.acceleration);
    const Obstacle* first = winner ? &(*candidates)[*winner] : nullptr;
    const auto e = first ? trace.given("e", restitutionBetween(scene, state.ball(ball).body, first->body))
                         : Recorder::Scalar(1.0);
    trace.let("candidates",
              Text::tr("Find the time at which the ball would meet each face, corner, circle and ball"),
              static_cast<double>(candidates->size()));
    if (first) {
        trace.draw(named::time, mark::Ghost{pathOf(moving.flight, earliest)});
        trace.draw(named::time, mark::Ghost{Circle{moving.flight.positionAt(earliest), moving.radius}});
    }
    trace.stage(earliestStage);
    if (first) {
        trace.let(named::time, Text::tr("The earliest time wins"), earliest);
        recordBounce(trace, moving, *first, e, friction);
    } else {
        trace.let("hits", Text::tr("None of them is ever met"), 0.0);
    }

    Derivation derivation{trace.take()};
    derivation.section.steps.front().table = std::make_shared<const Table>(Table{
        candidates->size(), winner, [=](std::size_t i) { return headingOf(moving, (*candidates)[i], i == winner); },
        [=](std::size_t i) { return recordRow(moving, (*candidates)[i]); }});
    derivation.verdict =
        first ? Text::tr("It meets something after %1 s.").arg(beyond(earliest, sceneScaleOf(moving).instant()))
              : Text::tr("Nothing is in its way.");
    if (state.ball(ball).mode != BallMode::Flying)
        derivation.detail = Text::tr("The ball is supported, so the contact solver may change its course first.");
    else if (state.ballCount() > 1)
        derivation.detail = Text::tr("That holds unless another ball changes course first.");
    return derivation;
}

} // namespace carom

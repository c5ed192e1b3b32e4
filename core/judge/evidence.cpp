#include "core/judge/evidence.h"

#include "core/geometry/elementary.h"
#include "core/judge/roles.h"
#include "core/queries/robust/robust.h"

#include <numbers>

namespace carom {
namespace {

constexpr double alignedDegrees = 12;
constexpr Frame mostStepsAveraged = 4;

/// The frame of the turn, or the one before it, in which the ball is nearest or deepest.
Frame deepestFrame(const Passage& passage, const Turn& turn) {
    Frame deepest = turn.first - 1;
    for (Frame frame = turn.first; frame <= turn.last; ++frame)
        if (passage.at(frame).gap <= passage.at(deepest).gap) deepest = frame;
    return deepest;
}

} // namespace

double degreesBetween(Vec2 a, Vec2 b) {
    return arcTangent(std::abs(cross(a, b)), dot(a, b)) * 180 / std::numbers::pi;
}

Evidence::Evidence(const Game& game, const GameRules& rules) : m_game(game), m_standings(standingsOf(game, rules)) {
    std::vector<BallPath> paths;
    for (std::size_t i = 0; i < game.actors.size(); ++i) {
        for (const Actor::Showing& showing : game.actors[i].showings) m_extent.include(boundsOf(showing.shape));
        if (m_standings[i] != Actor::Standing::Ball) continue;
        paths.emplace_back(game, i);
        m_firstBallOfLine.try_emplace(game.actors[i].line, i);
    }
    std::vector<std::vector<Passage>> passages = passagesOf(game, m_standings, paths);
    for (std::size_t i = 0; i < paths.size(); ++i) {
        BallRecord& ball = m_balls.emplace_back(BallRecord{std::move(paths[i]), std::move(passages[i])});
        findTurns(ball);
        noteOverlaps(ball);
    }
    // What is the one explanation of some bounce is surely a wall. That then settles the bounces with several.
    for (const BallRecord& ball : m_balls)
        for (const Turn& turn : ball.turns)
            if (turn.likeliest == 1) credit(ball, turn, ball.passages[turn.suspects[0]]);
    for (BallRecord& ball : m_balls)
        for (Turn& turn : ball.turns) settle(ball, turn);
}

const BallRecord* Evidence::ballOf(std::size_t actor) const {
    const auto found =
        std::ranges::lower_bound(m_balls, actor, {}, [](const BallRecord& ball) { return ball.path.actor(); });
    return found != m_balls.end() && found->path.actor() == actor ? &*found : nullptr;
}

Evidence::Meeting Evidence::meetingOf(const BallRecord& ball, const Passage& passage) const {
    const bool isBall = m_standings[passage.wall] == Actor::Standing::Ball;
    return {m_game.actors[ball.path.actor()].line,
            isBall ? m_firstBallOfLine.at(m_game.actors[passage.wall].line) : passage.wall};
}

bool Evidence::isStrict(std::size_t actor) const {
    // Balls that are known to be such come from a simulator, whose balls all collide.
    return m_standings[actor] == Actor::Standing::StrictWall ||
           m_game.actors[actor].standing == Actor::Standing::Ball;
}

bool Evidence::isFromInside(const BallRecord& ball, const Passage& passage) const {
    const Shape& shape = *m_game.actors[passage.wall].asWallAt(passage.first);
    return (hasInside(shape) || discOf(shape)) && touches(shape, Point{ball.path.at(passage.first).center});
}

/// Among many things that pass through each other, some turn is bound to look like a bounce.
bool Evidence::isBouncedOff(const Meeting& meeting, bool fromInside) const {
    const auto bounces = m_bounces.find({meeting, fromInside});
    const auto walks = m_walksThrough.find(meeting);
    const std::size_t walksForBounce = m_standings[meeting.second] == Actor::Standing::Ball ? 1 : 6;
    return bounces != m_bounces.end() &&
           (walks == m_walksThrough.end() || walks->second <= walksForBounce * bounces->second);
}

bool Evidence::isWall(const BallRecord& ball, const Passage& passage) const {
    const Actor::Standing standing = m_standings[passage.wall];
    const bool isBall = standing == Actor::Standing::Ball;
    if (isStrict(passage.wall) || (!isBall && standing != Actor::Standing::Unknown)) return true;
    const Meeting meeting = meetingOf(ball, passage);
    if (isBouncedOff(meeting, !isBall && isFromInside(ball, passage))) return true;
    const Actor& wall = m_game.actors[passage.wall];
    const std::pair lines{meeting.first, wall.line};
    return !isBall && wall.form != Actor::Form::CanvasEdge && !m_overlapped.contains(meeting) &&
           (m_linesBounced.contains(lines) || !m_linesOverlapped.contains(lines));
}

Vec2 Evidence::wallStep(const BallRecord& ball, const Passage& passage, Frame frame) const {
    const Circle& disc = ball.path.at(frame);
    return m_game.actors[passage.wall].stepAt(frame, disc.center - disc.radius * passage.at(frame).normal());
}

Turn Evidence::bounceOf(const BallPath& path, Frame first, Frame last) {
    const Frame before = path.stepsTo(first - 1) ? first - 1 : first;
    const Frame after = path.stepsTo(last + 2) ? last + 2 : last + 1;
    // Rounded positions are evened out over a few more steps on each side.
    Frame count = 1;
    while (path.isRounded() && count < mostStepsAveraged && before > count && path.stepsTo(before - count) &&
           path.stepsTo(after + count) && !path.turnsAt(before - count) && !path.turnsAt(before - count - 1) &&
           !path.turnsAt(after + count - 1) && !path.turnsAt(after + count))
        ++count;
    const auto steps = static_cast<double>(count);
    const auto asAtMiddle = [&](Frame start) {
        const double later = static_cast<double>(first + last) / 2 - static_cast<double>(start) - steps / 2;
        return (path.at(start + count).center - path.at(start).center) / steps + later * path.gravity();
    };
    return {first, last, false, asAtMiddle(before - count), asAtMiddle(after - 1), path.noise() / steps};
}

void Evidence::findTurns(BallRecord& ball) const {
    BallPath& path = ball.path;
    std::vector<bool> clear(path.last() - path.first() + 1, true);
    for (const Passage& passage : ball.passages)
        for (Frame frame = passage.first; frame <= passage.last(); ++frame)
            if (!passage.at(frame).past) clear[frame - path.first()] = false;
    path.measure(clear);

    const Vec2 gravity = path.gravity();
    for (Frame first = path.first(), last = 0; first <= path.last(); first = last + 1) {
        last = first;
        if (!path.turnsAt(first)) continue;
        while (path.turnsAt(last + 1)) ++last;
        if (last - first < 2) {
            ball.turns.push_back(bounceOf(path, first, last));
            continue;
        }
        for (Frame frame = first; frame <= last; ++frame)
            ball.turns.push_back({frame, frame, true, path.step(frame) + 0.5 * gravity,
                                  path.step(frame + 1) - 0.5 * gravity, path.noise()});
    }
    for (std::size_t i = 0; i < ball.passages.size(); ++i) {
        const Passage& passage = ball.passages[i];
        for (auto turn = std::ranges::lower_bound(ball.turns, passage.first, {}, &Turn::last);
             turn != ball.turns.end() && turn->first <= passage.last() + 1; ++turn)
            turn->near.push_back(i);
    }
    for (Turn& turn : ball.turns) findSuspects(ball, turn);
}

void Evidence::findSuspects(const BallRecord& ball, Turn& turn) const {
    const Vec2 change = turn.out - turn.in;
    const double slack = ball.path.noise() + length(ball.path.gravity());
    std::vector<std::pair<int, std::size_t>> ranked;
    for (const std::size_t i : turn.near) {
        const Passage& passage = ball.passages[i];
        const Frame frame = deepestFrame(passage, turn);
        const Vec2 normal = passage.at(frame).normal();
        const Vec2 wall = wallStep(ball, passage, turn.first);
        const double step = length(turn.in - wall);
        const double gap = passage.at(frame).gap;
        const bool pushes = dot(change, normal) > 0.1 * length(change);
        const bool approaches =
            std::min(dot(turn.in, normal), dot(turn.in - wall, normal)) < (pushes ? slack : -slack);
        const bool isAffected = dot(turn.out - wallStep(ball, passage, turn.last + 1), normal) >= -slack ||
                                degreesBetween(turn.in, turn.out) > 10;
        // Far beyond an edge of the canvas, only a turn back towards it is a bounce.
        if (!approaches || !isAffected ||
            (!pushes && (gap > step || m_game.actors[passage.wall].form == Actor::Form::CanvasEdge)))
            continue;
        const bool isPlausible = gap <= step + slack && gap >= -2 * (step + slack);
        ranked.emplace_back((degreesBetween(change, normal) <= alignedDegrees ? 0
                             : pushes                                         ? 2
                                                                              : 4) +
                                (isPlausible ? 0 : 1),
                            i);
    }
    std::ranges::sort(ranked);
    for (const auto& [rank, passage] : ranked) {
        turn.suspects.push_back(passage);
        turn.likeliest += rank == ranked[0].first ? 1 : 0;
    }
}

void Evidence::noteOverlaps(const BallRecord& ball) {
    std::vector<bool> isSuspect(ball.passages.size());
    for (const Turn& turn : ball.turns)
        for (const std::size_t passage : turn.suspects) isSuspect[passage] = true;
    for (std::size_t i = 0; i < ball.passages.size(); ++i) {
        const Passage& passage = ball.passages[i];
        const Meeting meeting = meetingOf(ball, passage);
        const Actor::Standing standing = m_standings[passage.wall];
        if (!isSuspect[i] && std::ranges::any_of(passage.samples, &Passage::Sample::crossed))
            ++m_walksThrough[meeting];
        if (standing != Actor::Standing::Unknown) continue;
        bool overlaps = isFromInside(ball, passage);
        for (Frame frame = passage.first; frame <= passage.last() && !overlaps; ++frame)
            overlaps = passage.at(frame).gap < -ball.path.noise() && !passage.at(frame).past;
        if (!overlaps) continue;
        m_overlapped.insert(meeting);
        m_linesOverlapped.emplace(meeting.first, m_game.actors[passage.wall].line);
    }
}

void Evidence::credit(const BallRecord& ball, const Turn& turn, const Passage& passage) {
    // A force, as of a spring or an attractor, bends a path a little in each of many frames.
    const bool isGradual =
        turn.lasting && length(turn.out - turn.in) < 0.5 * length(turn.in - wallStep(ball, passage, turn.first));
    const bool isHeld = std::abs(passage.at(turn.last).gap) <= 2 * (length(turn.in) + length(ball.path.gravity()));
    if (isGradual || (turn.lasting && !isHeld) || !ball.path.isJudged(turn.first)) return;
    // At the very middle of an attractor, its force turns round at once.
    const auto disc =
        discOf(*m_game.actors[passage.wall].asWallAt(std::clamp(turn.last, passage.first, passage.last())));
    if (disc && length(turn.out - turn.in) < length(turn.in) &&
        length(ball.path.at(turn.last).center - disc->center) < disc->radius / 2)
        return;
    const Actor::Standing standing = m_standings[passage.wall];
    if (standing != Actor::Standing::Unknown && standing != Actor::Standing::Ball) return;
    const Meeting meeting = meetingOf(ball, passage);
    ++m_bounces[{meeting, standing == Actor::Standing::Unknown && isFromInside(ball, passage)}];
    m_linesBounced.emplace(meeting.first, m_game.actors[passage.wall].line);
}

void Evidence::settle(BallRecord& ball, Turn& turn) {
    if (turn.suspects.empty()) return;
    const std::size_t best =
        std::ranges::min(std::span(turn.suspects).first(turn.likeliest), {}, [&](std::size_t i) {
            const Passage& passage = ball.passages[i];
            const Actor& wall = m_game.actors[passage.wall];
            return std::tuple(!isWall(ball, passage), m_walksThrough.contains(meetingOf(ball, passage)),
                              wall.showings.size() > 1, wall.form == Actor::Form::CanvasEdge,
                              std::abs(passage.at(deepestFrame(passage, turn)).gap));
        });
    const Passage& passage = ball.passages[best];
    const bool isFixed = m_game.actors[passage.wall].showings.size() == 1;
    if (isFixed && !m_walksThrough.contains(meetingOf(ball, passage))) credit(ball, turn, passage);
    if (isWall(ball, passage)) turn.against = best;
}

std::vector<Actor::Standing> Evidence::standings() const {
    std::vector<Actor::Standing> found = m_standings;
    const auto decide = [&](std::size_t actor, Actor::Standing standing) {
        if (found[actor] == Actor::Standing::Unknown) found[actor] = standing;
    };
    for (const auto& [where, count] : m_bounces)
        if (isBouncedOff(where.first, where.second)) decide(where.first.second, Actor::Standing::Wall);
    for (const Meeting& meeting : m_overlapped) decide(meeting.second, Actor::Standing::Scenery);
    for (std::size_t i = 0; i < found.size(); ++i)
        decide(i,
               m_game.actors[i].form == Actor::Form::CanvasEdge ? Actor::Standing::Scenery : Actor::Standing::Wall);
    return found;
}

} // namespace carom

#include "core/judge/judge.h"

#include "core/geometry/outline.h"
#include "core/judge/bounce_rules.h"

namespace carom {
namespace {

/// So many frames deep in a wall, and a ball that has not bounced has stayed there.
constexpr Frame framesToStay = 10;

/// Judges all that one ball does.
class BallJudge {
public:
    BallJudge(const Evidence& evidence, const BallRecord& ball)
        : m_evidence(evidence), m_ball(ball), m_path(ball.path), m_turnsOf(ball.passages.size()) {
        for (const Turn& turn : ball.turns)
            for (const std::size_t passage : turn.near) m_turnsOf[passage].push_back(&turn);
    }

    void addFaults(std::vector<GameFault>& faults) const {
        std::size_t count = 0;
        for (std::size_t i = 0; i < m_ball.passages.size() && count < limits::faults; ++i) {
            const Passage& passage = m_ball.passages[i];
            // A ball that is never clear shows no turns, as all of its steps are taken for noise.
            if (passage.first == m_path.first() && passage.last() == m_path.last() &&
                !m_evidence.ballOf(passage.wall) && jitters(m_path, passage, passage.first + 2, 0))
                faults.push_back(completed({.kind = FaultKind::Stuck,
                                            .frame = passage.first + 2,
                                            .other = passage.wall,
                                            .excuse = Excuse::StartedIn},
                                           passage.first));
            if (!m_evidence.isWall(m_ball, passage)) continue;
            if (const auto fault = faultIn(i)) {
                faults.push_back(*fault);
                count += fault->excuse ? 0 : 1;
            }
        }
        for (const Turn& turn : m_ball.turns)
            if (const auto fault = ghostAt(m_evidence, m_ball, turn))
                faults.push_back(completed(*fault, turn.first - 1));
    }

private:
    GameFault completed(GameFault fault, Frame from) const {
        fault.ball = m_path.actor();
        fault.from = from;
        fault.gravity = m_path.gravity();
        fault.velocity = m_path.stepsTo(from) ? m_path.step(from) + 0.5 * fault.gravity
                                              : m_path.step(from + 1) - 0.5 * fault.gravity;
        const auto& steered = m_evidence.game().steered;
        const auto input = std::ranges::lower_bound(steered, std::max<Frame>(fault.frame, 3) - 3);
        if (fault.kind <= FaultKind::Ghost && input != steered.end() && *input <= fault.frame && !fault.excuse)
            fault.excuse = Excuse::Steered;
        return fault;
    }

    bool bouncesOff(std::size_t passage, const Turn& turn) const {
        if (turn.against == passage) return true;
        return std::ranges::count(turn.suspects, passage) > 0 && !m_ball.passages[passage].at(turn.last).past;
    }

    /// The first row of the table that fits. One that is excused gives way to a later one that is not.
    std::optional<GameFault> faultIn(std::size_t index) const {
        const Passage& passage = m_ball.passages[index];
        std::optional<GameFault> best;
        const auto offer = [&](std::optional<GameFault> fault, const Turn* turn) {
            if (!fault) return;
            fault = completed(*fault, clearFrameBefore(passage, turn ? turn->first : fault->frame));
            if (!m_evidence.isStrict(passage.wall) && startedIn(passage, fault->frame))
                fault->excuse = Excuse::StartedIn;
            if (!best ||
                std::pair(fault->excuse.has_value(), fault->kind) < std::pair(best->excuse.has_value(), best->kind))
                best = fault;
        };
        for (const Turn* turn : m_turnsOf[index]) {
            offer(stuckAt(m_evidence, m_ball, *turn, index), turn);
            if (turn->against == index) offer(badBounceAt(m_evidence, m_ball, *turn), turn);
        }
        if (m_evidence.given(passage.wall) != Actor::Standing::PassableWall) {
            const auto sunk = sunkIn(index);
            offer(tunnelIn(index, sunk.has_value()), nullptr);
            offer(sunk, nullptr);
        }
        if (!best) return best;
        best->other = passage.wall;
        const auto bounce = std::ranges::find(m_turnsOf[index], index, &Turn::against);
        if (bounce != m_turnsOf[index].end() && best->kind != FaultKind::WrongNormal &&
            !m_evidence.ballOf(passage.wall)) {
            const Vec2 normal = passage.at((*bounce)->last).normal();
            const double share = -dot((*bounce)->out, normal) / dot((*bounce)->in, normal);
            if (share > 0 && share < 1) best->restitution = std::round(100 * share) / 100;
        }
        return best;
    }

    /// The last frame before this one, and before the overlap that this is in, at which it had no turn.
    Frame clearFrameBefore(const Passage& passage, Frame frame) const {
        const auto isSpoilt = [&](Frame at) {
            return (at >= passage.first && passage.at(at).gap < 0) || m_path.turnsAt(at - 1);
        };
        Frame from = m_path.stepsTo(frame) ? frame - 1 : frame;
        while (m_path.stepsTo(from) && isSpoilt(from)) --from;
        return from;
    }

    bool startedIn(const Passage& passage, Frame frame) const {
        for (Frame earlier = passage.first; earlier < std::max(frame, passage.first + 1); ++earlier)
            if (passage.at(earlier).gap >= -m_path.noise()) return false;
        return !m_path.stepsTo(passage.first) || !passage.at(passage.first).past;
    }

    /// The frame at which the overlap or the crossing that `frame` is in began.
    static Frame entryOf(const Passage& passage, Frame frame) {
        while (frame > passage.first && passage.at(frame - 1).gap < 0) --frame;
        return frame;
    }

    bool bouncesFrom(std::size_t index, Frame frame) const {
        return std::ranges::any_of(m_turnsOf[index], [&](const Turn* turn) {
            return turn->last + 1 >= frame && bouncesOff(index, *turn);
        });
    }

    bool moves(const Passage& passage) const {
        for (Frame frame = passage.first; frame <= passage.last(); ++frame)
            if (m_evidence.wallStep(m_ball, passage, frame) != Vec2{}) return true;
        return false;
    }

    std::optional<GameFault> tunnelIn(std::size_t index, bool hasSunk) const {
        const Passage& passage = m_ball.passages[index];
        const auto past = std::ranges::find_if(passage.samples, &Passage::Sample::past);
        if (past == passage.samples.end()) return std::nullopt;
        const Frame frame = passage.first + static_cast<Frame>(past - passage.samples.begin());
        const Frame entry = entryOf(passage, frame);
        // A bounce may yet come where the frames end, and none is judged near a jump.
        if (!m_path.isJudged(frame) || frame + 2 > m_path.last()) return std::nullopt;
        const bool staysPast =
            passage.samples.back().past && passage.last() >= frame + 2 && m_path.isJudged(passage.last());
        if (bouncesFrom(index, entry) && (hasSunk || !staysPast)) return std::nullopt;
        // The straight line between two frames is not the way of a ball that bounced between them.
        const bool skips = entry == frame;
        if (skips && m_path.turnsAt(frame - 1) && degreesBetween(m_path.step(frame - 1), m_path.step(frame)) > 10 &&
            !staysPast)
            return std::nullopt;
        if (skips && passage.cutsCorner && m_path.turnsAt(frame - 1)) return std::nullopt;
        GameFault fault{.kind = FaultKind::Tunnelled,
                        .frame = frame,
                        .amount = length(m_path.step(entry) - m_evidence.wallStep(m_ball, passage, entry))};
        if (skips || m_evidence.isStrict(passage.wall)) return fault;
        if (passage.cutsCorner) fault.excuse = Excuse::Corner;
        if (moves(passage)) fault.excuse = Excuse::MovingThing;
        return fault;
    }

    /// Whether other things that it touches then may be pressing it in.
    bool isSqueezed(const BallRecord& ball, std::size_t wall, Frame from, Frame to) const {
        const bool againstBall = m_evidence.ballOf(wall) != nullptr;
        for (auto turn = std::ranges::lower_bound(ball.turns, from - 1, {}, &Turn::last);
             turn != ball.turns.end() && turn->first <= to; ++turn) {
            for (const std::size_t i : turn->near) {
                const Passage& other = ball.passages[i];
                const bool mayPress = againstBall || m_evidence.game().actors[other.wall].showings.size() > 1;
                if (other.wall != wall && mayPress && m_evidence.isWall(ball, other)) return true;
            }
        }
        return false;
    }

    std::optional<GameFault> sunkIn(std::size_t index) const {
        const Passage& passage = m_ball.passages[index];
        const Actor& wall = m_evidence.game().actors[passage.wall];
        const BallRecord* partner = m_evidence.ballOf(passage.wall);
        const auto stepAt = [&](Frame frame) {
            return length(m_path.step(frame) - m_evidence.wallStep(m_ball, passage, frame));
        };
        double step = 0;
        Frame entry = passage.first;
        for (Frame frame = passage.first; frame <= passage.last(); ++frame) {
            const double depth = -passage.at(frame).gap;
            const double slack = m_path.noise() + wall.margin + 0.02 * m_path.at(frame).radius;
            if (frame == passage.first || passage.at(frame - 1).gap >= -m_path.noise()) {
                entry = frame;
                step = std::max({stepAt(frame), stepAt(frame - 1), frame == passage.first ? stepAt(frame + 1) : 0});
            }
            if (depth <= 2 * step + 2 * length(m_path.gravity()) + slack || !m_path.isJudged(frame)) continue;

            Frame end = frame;
            while (end < passage.last() && passage.at(end + 1).gap < 0) ++end;
            const bool bounces = bouncesFrom(index, entry);
            const bool comesBack = end < passage.last() && !passage.cutsCorner;
            const bool stays = end == m_path.last() && end >= frame + framesToStay && !passage.at(end).past &&
                               passage.at(end).gap > passage.at(end - framesToStay).gap - step * framesToStay / 4;
            const bool isDeepInside = end >= frame + framesToStay && passage.at(end).crossed &&
                                      !passage.at(end).past && depth > 0 &&
                                      -passage.at(end).gap > 4 * m_path.at(end).radius;
            if ((!bounces && !comesBack && !stays && !isDeepInside) ||
                isSqueezed(m_ball, passage.wall, entry, frame) ||
                (partner && isSqueezed(*partner, m_path.actor(), entry, frame))) {
                frame = end;
                continue;
            }
            GameFault fault{.kind = FaultKind::Sunk, .frame = frame, .amount = depth};
            if (m_evidence.isStrict(passage.wall)) return fault;
            if (wall.form == Actor::Form::Outline && isAtCorner(wall, entry, frame, step))
                fault.excuse = Excuse::Corner;
            if (isGradual(entry, end, step)) fault.excuse = Excuse::Soft;
            if (!bounces && moves(passage)) fault.excuse = Excuse::MovingThing;
            return fault;
        }
        return std::nullopt;
    }

    /// Whether it is turned out a little at a time, as by a spring, and by a force that is not gravity.
    bool isGradual(Frame entry, Frame end, double step) const {
        double most = 0;
        for (Frame frame = entry - 1; frame <= end; ++frame)
            if (m_path.stepsTo(frame) && m_path.stepsTo(frame + 1))
                most = std::max(most, length(m_path.change(frame)));
        return most > step / 100 && most < step / 2;
    }

    /// Much ordinary code tests a paddle's ends against the ball's centre alone.
    bool isAtCorner(const Actor& wall, Frame entry, Frame deep, double step) const {
        return std::ranges::any_of(std::array{entry, deep}, [&](Frame frame) {
            const Circle& disc = m_path.at(frame);
            return std::ranges::any_of(verticesOf(*wall.asWallAt(frame)), [&](Vec2 corner) {
                return length(corner - disc.center) <= disc.radius + step;
            });
        });
    }

    const Evidence& m_evidence;
    const BallRecord& m_ball;
    const BallPath& m_path;
    std::vector<std::vector<const Turn*>> m_turnsOf; ///< For each passage, those near it.
};

std::vector<Frame> bouncesOf(const Evidence& evidence) {
    std::vector<Frame> frames;
    for (const BallRecord& ball : evidence.balls()) {
        Frame latest = 0;
        for (const Turn& turn : ball.turns) {
            if (!turn.against) continue;
            const std::size_t other = ball.passages[*turn.against].wall;
            const bool isPartners = evidence.ballOf(other) && other < ball.path.actor();
            if (!isPartners && turn.first != latest + 1) frames.push_back(turn.last);
            latest = turn.last;
        }
    }
    std::ranges::sort(frames);
    return frames;
}

} // namespace

GameVerdict judge(const Game& game, const GameRules& rules) {
    const Evidence evidence(game, rules);
    std::vector<GameFault> found;
    for (const BallRecord& ball : evidence.balls()) BallJudge(evidence, ball).addFaults(found);
    for (const Game::Loss& loss : game.losses)
        found.push_back({.frame = loss.frame,
                         .ball = loss.actor,
                         .amount = static_cast<double>(loss.line),
                         .from = loss.frame - 1});
    std::ranges::stable_sort(found, {}, [](const GameFault& fault) { return std::pair(fault.frame, fault.kind); });

    GameVerdict verdict{
        .standings = evidence.standings(), .balls = evidence.balls().size(), .bounces = bouncesOf(evidence)};
    std::set<std::tuple<Excuse, FaultKind, int>> noted;
    std::map<std::pair<std::size_t, std::size_t>, Frame> latestOfPair;
    for (GameFault& fault : found) {
        if (fault.other && evidence.ballOf(*fault.other) && !fault.excuse) {
            // Both balls of a pair tell of the same episode.
            const auto told = latestOfPair.find({*fault.other, *fault.ball});
            if (told != latestOfPair.end() && fault.from <= told->second) continue;
            latestOfPair[{*fault.ball, *fault.other}] = fault.frame;
        }
        if (std::ranges::count(rules.meant, keyOf(fault.kind)) > 0) fault.excuse = Excuse::SwitchedOff;
        if (!fault.excuse && verdict.faults.size() < limits::faults) verdict.faults.push_back(fault);
        const bool isOfLine = fault.other && game.actors[*fault.other].line > 0;
        if (fault.excuse && verdict.notes.size() < limits::faults &&
            noted
                .emplace(*fault.excuse, fault.kind,
                         isOfLine ? game.actors[*fault.other].line : -static_cast<int>(fault.other.value_or(0)))
                .second)
            verdict.notes.push_back(fault);
    }
    return verdict;
}

} // namespace carom

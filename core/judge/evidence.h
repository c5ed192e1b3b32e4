#pragma once

#include "core/exercise/parts.h"
#include "core/judge/passages.h"

#include <map>
#include <set>

namespace carom {

/// Turns in one frame or two, as one bounce. Turns in more frames on end are each one of these, and `lasting`.
struct Turn {
    Frame first = 0;
    Frame last = 0;
    bool lasting = false;
    /// The second step before it and the second after, which no putting back has shortened, both as at its middle.
    Vec2 in;
    Vec2 out;
    double noise = 0; ///< In those two.
    /// These are indices among the ball's passages.
    std::vector<std::size_t> near{};
    std::vector<std::size_t> suspects{};  ///< Those that could have turned it so, the likeliest first.
    std::size_t likeliest = 0;            ///< How many of them are as likely as the first.
    std::optional<std::size_t> against{}; ///< What it bounced off.
};

struct BallRecord {
    BallPath path;
    std::vector<Passage> passages;
    std::vector<Turn> turns;
};

/// What a game's frames show before any rule is applied: each ball's turns, what it bounced off, and so what is a
/// wall and what is scenery.
class Evidence {
public:
    Evidence(const Game& game, const GameRules& rules);

    const Game& game() const { return m_game; }
    /// Of all that is ever drawn.
    const Box& extent() const { return m_extent; }
    const std::vector<BallRecord>& balls() const { return m_balls; }
    /// Null where the actor is no ball.
    const BallRecord* ballOf(std::size_t actor) const;

    /// Whether the thing in this passage is one that the ball should bounce off.
    bool isWall(const BallRecord& ball, const Passage& passage) const;
    bool isStrict(std::size_t actor) const;
    /// Whether the ball was inside the thing's outline as the passage began.
    bool isFromInside(const BallRecord& ball, const Passage& passage) const;
    /// The velocity of the thing's surface, in the step into that frame.
    Vec2 wallStep(const BallRecord& ball, const Passage& passage, Frame frame) const;

    /// With what the bounces show: none is unknown.
    std::vector<Actor::Standing> standings() const;
    Actor::Standing given(std::size_t actor) const { return m_standings[actor]; }

private:
    /// The line that draws a ball, and a wall; for a wall that is a ball, the first of its own line.
    using Meeting = std::pair<int, std::size_t>;

    Meeting meetingOf(const BallRecord& ball, const Passage& passage) const;
    static Turn bounceOf(const BallPath& path, Frame first, Frame last);
    bool isBouncedOff(const Meeting& meeting, bool fromInside) const;
    void findTurns(BallRecord& ball) const;
    void findSuspects(const BallRecord& ball, Turn& turn) const;
    void noteOverlaps(const BallRecord& ball);
    void credit(const BallRecord& ball, const Turn& turn, const Passage& passage);
    void settle(BallRecord& ball, Turn& turn);

    const Game& m_game;
    Box m_extent;
    std::vector<Actor::Standing> m_standings;
    std::vector<BallRecord> m_balls;
    std::map<int, std::size_t> m_firstBallOfLine;
    std::map<std::pair<Meeting, bool>, std::size_t> m_bounces; ///< With whether they were from inside.
    std::set<Meeting> m_overlapped;
    std::map<Meeting, std::size_t> m_walksThrough; ///< In which the ball's centre crossed it, with no turn.
    /// By the two lines, for one of many dashes that a ball happens to skip.
    std::set<std::pair<int, int>> m_linesBounced;
    std::set<std::pair<int, int>> m_linesOverlapped;
};

/// The angle between two vectors, in degrees.
double degreesBetween(Vec2 a, Vec2 b);

} // namespace carom

#include "core/judge/bounce_rules.h"

#include "core/casts/cast.h"
#include "core/queries/closest_point.h"

namespace carom {
namespace {

constexpr double allowedDegrees = 10;
constexpr double allowedGain = 0.05;
constexpr std::size_t mostFaces = 64;

/// Whether a direction is within 10° of another, once `slack` is allowed across it.
bool pointsAlong(Vec2 vector, Vec2 unit, double slack) {
    static const double slope = heading(allowedDegrees).y / heading(allowedDegrees).x;
    return dot(vector, unit) > 0 && std::abs(cross(unit, vector)) - slack <= slope * dot(vector, unit);
}

bool liesBetween(Vec2 vector, Vec2 first, Vec2 second) {
    const double turn = cross(first, second);
    return std::abs(turn) > 1e-3 && cross(first, vector) * turn >= 0 && cross(vector, second) * turn >= 0;
}

/// One bounce at one contact.
class BounceCheck {
public:
    BounceCheck(const Evidence& evidence, const BallRecord& ball, const Turn& turn)
        : m_evidence(evidence), m_ball(ball), m_turn(turn), m_passage(ball.passages[*turn.against]),
          m_wall(evidence.game().actors[m_passage.wall]), m_isStrict(evidence.isStrict(m_passage.wall)) {
        const Vec2 gravity = evidence.ballOf(m_passage.wall) ? ball.path.gravity() : Vec2{};
        const double half = static_cast<double>(turn.last - turn.first + 3) / 2;
        m_wallIn = evidence.wallStep(ball, m_passage, turn.first - 1) + half * gravity;
        m_wallOut = evidence.wallStep(ball, m_passage, turn.last + 2) - half * gravity;
        for (Frame frame = turn.first - 1; frame <= turn.last; ++frame)
            if (frame >= turn.first || m_passage.at(frame).gap < 0)
                m_normals.push_back(m_passage.at(frame).normal());
        m_normal = m_normals.back();
        // In a glancing bounce, the step that puts it back is much like the next, and the second turn does not
        // show.
        if (const Passage::Sample& next = m_passage.at(turn.last + 1); next.gap < length(turn.in - m_wallIn) / 20)
            m_normals.push_back(next.normal());
        // What is too gentle to be a turn, as drag or rolling, also acts between the steps that are compared.
        const BallPath& path = ball.path;
        const double gentle = std::max(length(path.change(turn.first - 1)), length(path.change(turn.last + 1)));
        m_slack = turn.noise + 2 * half * std::max(0.0, gentle - (path.isRounded() ? path.noise() : 0));
    }

    std::optional<GameFault> fault() {
        const bool gains =
            gained(m_turn.in, m_turn.out) && gained(m_turn.in - m_wallIn, m_turn.out - m_wallOut) &&
            (m_evidence.ballOf(m_passage.wall) != nullptr || gained(m_turn.in - m_wallIn, m_turn.out - m_wallIn)) &&
            dot(m_turn.in - m_wallIn, m_normal) < -m_slack;
        if (!gains && fitsANormal()) return std::nullopt;
        // Only now, as these take time with the wall's size.
        addSweptNormal();
        if (!m_isStrict) addCornerNormals();
        if (!m_isStrict) addStaggeredNormals();
        const Points faces = facesInContact();
        m_normals.insert(m_normals.end(), faces.begin(), faces.end());
        GameFault fault{FaultKind::WrongNormal, m_turn.last + 1};
        if (!fitsANormal()) {
            fault.amount = degreesBetween(m_turn.out - m_turn.in, m_normal);
        } else if (gains) {
            fault.kind = FaultKind::GainedEnergy;
            fault.amount = length(m_turn.out - m_wallOut) / length(m_turn.in - m_wallIn) - 1;
        } else {
            return std::nullopt;
        }
        if (mayBeEnglish(faces)) fault.excuse = Excuse::English;
        return fault;
    }

private:
    bool gained(Vec2 in, Vec2 out) const {
        return length(out) > (1 + allowedGain) * length(in) + 2 * length(m_ball.path.gravity()) + m_slack;
    }

    bool fitsANormal() const {
        const Vec2 change = m_turn.out - m_turn.in;
        // So slight a change has no direction to speak of.
        if (length(change) < length(m_turn.in - m_wallIn) / 30) return true;
        return std::ranges::any_of(m_normals, [&](Vec2 normal) {
            // Gravity may be left out of the frame with the bounce, or be in it twice.
            const double slack = m_slack + 1.01 * std::abs(cross(normal, m_ball.path.gravity()));
            const auto slows = [&](Vec2 surfaceIn, Vec2 surfaceOut) {
                const double before = cross(normal, m_turn.in - surfaceIn);
                const double after = cross(normal, m_turn.out - surfaceOut);
                return dot(change, normal) > -slack && after >= std::min(before, 0.0) - slack &&
                       after <= std::max(before, 0.0) + slack;
            };
            return pointsAlong(change, normal, slack) || slows({}, {}) || slows(m_wallIn, m_wallOut) ||
                   std::ranges::any_of(m_normals, [&](Vec2 other) { return liesBetween(change, normal, other); });
        });
    }

    /// Where exact code would have met the wall, which on a small round one is far from where any frame shows it.
    void addSweptNormal() {
        const Frame start = m_turn.first - 1;
        const Shape* shape = m_wall.asWallAt(start);
        if (!shape || m_wall.form == Actor::Form::CanvasEdge) return;
        const Cast swept = cast(m_ball.path.at(start), 3 * (m_turn.in - m_wallIn), Obstacles({shape, 1}));
        if (swept.hit && !swept.startsCutting) m_normal = m_normals.emplace_back(swept.hit->normal);
    }

    /// Code that tests edge after edge meets the corners between them that a whole step would have put the ball on.
    void addCornerNormals() {
        const Shape& shape = *m_wall.asWallAt(std::clamp(m_turn.last, m_passage.first, m_passage.last()));
        for (Frame frame = m_turn.first - 1; frame <= m_turn.last && !discOf(shape); ++frame) {
            const Circle& disc = m_ball.path.at(frame);
            for (const Vec2 corner : verticesOf(shape))
                if (const Vec2 away = disc.center + m_turn.in - corner;
                    length(away) < disc.radius && m_normals.size() < mostFaces)
                    m_normals.push_back(unitOr(away));
        }
    }

    /// Code that tests, moves and draws one ball after another sees the others a frame behind or ahead.
    void addStaggeredNormals() {
        const BallRecord* partner = m_evidence.ballOf(m_passage.wall);
        for (Frame frame = m_turn.first; partner != nullptr && frame <= m_turn.last; ++frame) {
            const Circle& own = m_ball.path.at(frame);
            for (const Vec2 shift : {-partner->path.step(frame), m_wallIn, -m_turn.in, m_ball.path.step(frame)})
                if (const Vec2 away = own.center - partner->path.at(frame).center - shift;
                    length(away) < own.radius + partner->path.at(frame).radius)
                    m_normals.push_back(unitOr(away));
        }
    }

    /// At a corner either face counts, unless the wall is strict.
    Points facesInContact() const {
        const Frame frame = std::clamp(m_turn.last, m_passage.first, m_passage.last());
        const Shape& shape = *m_wall.asWallAt(frame);
        const Circle& disc = m_ball.path.at(frame);
        const Vec2 side = m_ball.path.at(m_turn.first - 1).center;
        Points faces;
        for (const Segment& edge : discOf(shape) ? std::vector<Segment>() : edgesOf(shape)) {
            const Vec2 along = edge.to - edge.from;
            if (along == Vec2{} || faces.size() >= mostFaces) continue;
            const double distance = approach(edge, disc.center).distance;
            if (distance - disc.radius > m_ball.path.reach(frame) + length(m_wallIn) + m_wall.margin) continue;
            const Vec2 normal = cross(along, side - edge.from) > 0 ? perp(unitOr(along)) : -perp(unitOr(along));
            if (between(0, dot(disc.center - edge.from, along), dot(along, along)))
                faces.push_back(normal);
            else if (!m_isStrict && !m_passage.at(frame).past)
                faces.insert(faces.end(), {normal, hasInside(shape) ? -normal : normal});
        }
        return faces;
    }

    bool mayBeEnglish(const Points& faces) const {
        if (m_isStrict || m_wall.form != Actor::Form::Outline || m_evidence.isFromInside(m_ball, m_passage))
            return false;
        // Without a canvas, the walls that span the scene stand for its edges.
        if (m_evidence.game().canvas.empty() && spansScene()) return false;
        return std::ranges::any_of(faces, [&](Vec2 face) {
            return std::min(std::abs(face.x), std::abs(face.y)) < 1e-6 && dot(m_turn.out, face) > 0;
        });
    }

    bool spansScene() const {
        const Vec2 along = perp(m_passage.at(m_turn.last).normal());
        return std::abs(dot(boundsOf(*m_wall.asWallAt(m_passage.first)).size(),
                            {std::abs(along.x), std::abs(along.y)})) >
               dot(m_evidence.extent().size(), {std::abs(along.x), std::abs(along.y)}) / 2;
    }

    const Evidence& m_evidence;
    const BallRecord& m_ball;
    const Turn& m_turn;
    const Passage& m_passage;
    const Actor& m_wall;
    bool m_isStrict;
    Vec2 m_wallIn;
    Vec2 m_wallOut;
    Vec2 m_normal;    ///< The exact one where that has been found, and otherwise as in the last frame of the turn.
    Points m_normals; ///< All that right code might have used.
    double m_slack = 0;
};

/// Whether anything but that passage's thing could have had a part in the turn.
bool hasOtherContact(const Evidence& evidence, const BallRecord& ball, const Turn& turn, std::size_t passage) {
    return std::ranges::any_of(turn.near, [&](std::size_t i) {
        const Passage& other = ball.passages[i];
        if (i == passage) return false;
        if (evidence.isWall(ball, other)) return true;
        const bool isEdge = evidence.game().actors[other.wall].form == Actor::Form::CanvasEdge;
        return !evidence.ballOf(other.wall) && std::ranges::count(turn.suspects, i) > 0 &&
               (isEdge || other.first + 4 > turn.first);
    });
}

/// The same for the ball that it met, where it met one.
bool partnerIsBusy(const Evidence& evidence, const BallRecord& ball, const Turn& turn, std::size_t passage) {
    const BallRecord* partner = evidence.ballOf(ball.passages[passage].wall);
    if (!partner) return false;
    if (!partner->path.isJudged(turn.first)) return true;
    for (auto its = std::ranges::lower_bound(partner->turns, turn.first - 1, {}, &Turn::last);
         its != partner->turns.end() && its->first <= turn.last + 1; ++its)
        for (const std::size_t i : its->near)
            if (partner->passages[i].wall != ball.path.actor() && evidence.isWall(*partner, partner->passages[i]))
                return true;
    return false;
}

} // namespace

bool jitters(const BallPath& path, const Passage& passage, Frame frame, double limit) {
    for (Frame at = frame - 1; at < frame + 3; ++at) {
        const Vec2 change = path.step(at + 1) - path.step(at);
        const bool flips = dot(change, path.step(at)) < 0 && dot(change, path.step(at + 1)) > 0;
        if (!flips || length(change) <= limit || passage.at(at).gap >= 0 ||
            dot(change, path.step(at + 2) - path.step(at + 1)) >= 0)
            return false;
    }
    return true;
}

std::optional<GameFault> stuckAt(const Evidence& evidence, const BallRecord& ball, const Turn& turn,
                                 std::size_t passage) {
    const BallPath& path = ball.path;
    const Passage& contact = ball.passages[passage];
    for (Frame frame = std::max(turn.first, contact.first); frame <= std::min(turn.last, contact.last()); ++frame) {
        const Vec2 normal = contact.at(frame).normal();
        const double leaving = dot(path.step(frame) - evidence.wallStep(ball, contact, frame), normal);
        const double after = dot(path.step(frame + 1) - evidence.wallStep(ball, contact, frame + 1), normal);
        const double limit = 2 * length(path.gravity()) + path.noise();
        // It is put back in one frame, and goes on as it was going, where a wall only pushes it out.
        const bool goesOn = frame > turn.first &&
                            dot(path.step(frame + 1) - path.step(frame - 1), normal) > -limit &&
                            contact.at(frame).gap >= -path.noise();
        const bool goesBack =
            leaving > path.noise() && after < -limit && dot(path.change(frame), normal) < -limit && !goesOn;
        if ((goesBack || (path.turnsAt(frame) && jitters(path, contact, frame, 2 * limit))) &&
            path.isJudged(frame) && !hasOtherContact(evidence, ball, turn, passage) &&
            !partnerIsBusy(evidence, ball, turn, passage))
            return GameFault{.kind = FaultKind::Stuck, .frame = frame + 1, .amount = -contact.at(frame).gap};
    }
    return std::nullopt;
}

std::optional<GameFault> badBounceAt(const Evidence& evidence, const BallRecord& ball, const Turn& turn) {
    const BallPath& path = ball.path;
    if (turn.lasting || !path.stepsTo(turn.first - 1) || !path.stepsTo(turn.last + 2) ||
        !path.isJudged(turn.first) || !path.isJudged(turn.last + 1) ||
        hasOtherContact(evidence, ball, turn, *turn.against) || partnerIsBusy(evidence, ball, turn, *turn.against))
        return std::nullopt;
    return BounceCheck(evidence, ball, turn).fault();
}

std::optional<GameFault> ghostAt(const Evidence& evidence, const BallRecord& ball, const Turn& turn) {
    const BallPath& path = ball.path;
    const double slack = path.noise() + length(path.gravity());
    // A brick that goes at the turn is what turned the ball, whichever way that was.
    const auto isContact = [&](std::size_t i) {
        return evidence.isWall(ball, ball.passages[i]) ||
               evidence.game().actors[ball.passages[i].wall].last() <= turn.last + 1;
    };
    if (turn.lasting || !turn.suspects.empty() || !path.stepsTo(turn.first - 1) || !path.stepsTo(turn.last + 2) ||
        !path.isJudged(turn.first) || !path.isJudged(turn.last + 1) ||
        std::min(length(turn.in), length(turn.out)) <= 2 * slack || pointsAlong(turn.out, unitOr(turn.in), slack) ||
        std::ranges::any_of(turn.near, isContact))
        return std::nullopt;
    // A force that grows and fades, as in a close orbit, shows in the frames on either side.
    if (std::max(length(path.change(turn.first - 1)), length(path.change(turn.last + 1))) >
        path.noise() + 0.15 * length(turn.out - turn.in))
        return std::nullopt;
    return GameFault{.kind = FaultKind::Ghost, .frame = turn.last + 1, .amount = degreesBetween(turn.in, turn.out)};
}

} // namespace carom

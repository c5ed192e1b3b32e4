#include "core/judge/ball_path.h"

#include <functional>

namespace carom {
namespace {

/// Drag may take this share of a step in a frame, and that is no turn.
constexpr double mostDrag = 0.06;
constexpr std::size_t fewestClearFrames = 5;

/// A change of step, and how far the ball went meanwhile.
struct StepChange {
    Vec2 change;
    double way = 0;
};

/// Weighted by the square of the way gone, so that a ball which ends up creeping does not outvote its flight.
double quantileOf(const std::vector<StepChange>& changes, double share, const auto& measure) {
    std::vector<std::pair<double, double>> values(changes.size());
    double whole = 0;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        values[i] = {std::invoke(measure, changes[i].change), changes[i].way * changes[i].way};
        whole += values[i].second;
    }
    std::ranges::sort(values);
    double left = share * whole;
    for (const auto& [value, weight] : values) {
        left -= weight;
        if (left < 0) return value;
    }
    return values.back().first;
}

} // namespace

BallPath::BallPath(const Game& game, std::size_t actor) : m_actor(actor), m_first(game.actors[actor].first()) {
    const Actor& ball = game.actors[actor];
    m_frames.reserve(ball.last() - m_first + 1);
    for (Frame frame = m_first; frame <= ball.last(); ++frame) {
        const std::optional<Circle> disc = ball.discAt(frame);
        m_frames.push_back({disc ? *disc : m_frames.back().disc, disc.has_value(),
                            disc && frame > m_first && m_frames.back().drawn});
    }
    findJumps();
}

/// Wrapping at a corner takes two jumps in a row.
void BallPath::findJumps() {
    std::vector<Frame> jumps;
    for (Frame frame = first() + 1; frame <= last(); ++frame) {
        for (const Frame end : {frame, frame + 1}) {
            const double shortest = std::min(length(step(frame)), length(step(end)));
            if (isJump(shortest, 2 * at(frame).radius, step(frame - 1), step(end + 1)))
                jumps.insert(jumps.end(), {frame, end});
        }
    }
    for (const Frame frame : jumps) m_frames[frame - m_first].steps = false;
}

bool BallPath::isJudged(Frame frame) const {
    for (Frame near = std::max(frame, first() + 3) - 2; near <= std::min(frame + 2, last()); ++near)
        if (!stepsTo(near)) return false;
    return isDrawn(frame);
}

/// The last digit of its positions, or 0 where they have many.
double BallPath::roundingUnit() const {
    for (const double unit : {1.0, 0.1, 0.01, 0.001, 0.0001}) {
        const auto isRound = [unit](double x) { return std::abs(x / unit - std::round(x / unit)) < 1e-6; };
        if (std::ranges::all_of(m_frames, [&](const Entry& one) {
                return isRound(one.disc.center.x) && isRound(one.disc.center.y);
            }))
            return unit;
    }
    return 0;
}

void BallPath::measure(const std::vector<bool>& clear) {
    std::vector<StepChange> changes;
    for (const bool wantsClear : {true, false}) {
        if (changes.size() >= fewestClearFrames) break;
        changes.clear();
        for (Frame frame = first() + 1; frame < last(); ++frame)
            if (stepsTo(frame) && stepsTo(frame + 1) && (!wantsClear || clear[frame - m_first]) &&
                (step(frame) != Vec2{} || step(frame + 1) != Vec2{}))
                changes.push_back(
                    {step(frame + 1) - step(frame),
                     std::min(length(step(frame)) + length(step(frame + 1)), 2 * at(frame).radius) + 1e-9});
    }
    if (changes.empty()) return;
    m_gravity = {quantileOf(changes, 0.5, &Vec2::x), quantileOf(changes, 0.5, &Vec2::y)};

    // Rounding moves a change by up to two units each way, and hides a small gravity from the median.
    const double unit = roundingUnit();
    Points rounded;
    for (const StepChange& one : changes)
        if (magnitude(one.change - m_gravity) <= 2.01 * unit) rounded.push_back(one.change);
    if (std::ranges::count_if(rounded, [&](Vec2 change) { return magnitude(change - m_gravity) > unit / 2; }) >=
        4) {
        Vec2 sum;
        for (const Vec2 change : rounded) sum += change;
        m_gravity = sum / static_cast<double>(rounded.size());
        for (const Vec2 change : rounded) m_noise = std::max(m_noise, length(change - m_gravity));
    }
    const double usual = quantileOf(changes, 0.85, [&](Vec2 change) { return length(change - m_gravity); });
    m_isRounded = m_noise > 0 && usual <= m_noise;
    if (usual > m_noise && changes.size() >= fewestClearFrames) m_noise = 2.5 * usual;
    m_noise += 1e-9 * (magnitude(at(first()).center) + at(first()).radius);
}

bool BallPath::turnsAt(Frame frame) const {
    return stepsTo(frame) && stepsTo(frame + 1) &&
           length(change(frame)) > 1.1 * m_noise + length(m_gravity) / 2 +
                                       mostDrag * std::max(length(step(frame)), length(step(frame + 1)));
}

} // namespace carom

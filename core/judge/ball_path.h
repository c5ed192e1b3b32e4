#pragma once

#include "core/judge/game.h"

namespace carom {

/// A jump is longer than what makes it is wide, and three times as long as the steps before and after.
inline bool isJump(double step, double width, Vec2 before, Vec2 after) {
    return step > width && step > 3 * std::max(length(before), length(after));
}

/// One ball's positions, with the steps between them and what those show.
class BallPath {
public:
    BallPath(const Game& game, std::size_t actor);

    std::size_t actor() const { return m_actor; }
    Frame first() const { return m_first; }
    Frame last() const { return m_first + m_frames.size() - 1; }

    /// Outside its frames, it is as in the nearest of them.
    const Circle& at(Frame frame) const { return entry(frame).disc; }
    bool isDrawn(Frame frame) const { return frame >= first() && frame <= last() && entry(frame).drawn; }
    /// Whether it came to this frame by a step, and not by a jump or by appearing.
    bool stepsTo(Frame frame) const { return isDrawn(frame) && entry(frame).steps; }
    /// The step into this frame; zero where it did not step.
    Vec2 step(Frame frame) const { return stepsTo(frame) ? at(frame).center - at(frame - 1).center : Vec2{}; }
    /// Whether there is no jump within two frames.
    bool isJudged(Frame frame) const;
    /// How far from a wall it is in contact: a step and half a radius.
    double reach(Frame frame) const {
        return std::max(length(step(frame)), length(step(frame + 1))) + at(frame).radius / 2;
    }

    /// Finds its steady acceleration and the noise in its steps, from the frames in which it is `clear`.
    void measure(const std::vector<bool>& clear);
    /// These hold once it is measured.
    Vec2 gravity() const { return m_gravity; }
    double noise() const { return m_noise; }
    /// Whether that noise is only the rounding of its positions, which a longer stretch makes less of.
    bool isRounded() const { return m_isRounded; }
    /// How the step out of this frame differs from the step into it, beyond gravity.
    Vec2 change(Frame frame) const { return step(frame + 1) - step(frame) - m_gravity; }
    bool turnsAt(Frame frame) const;

private:
    struct Entry {
        Circle disc;
        bool drawn = false;
        bool steps = false;
    };

    const Entry& entry(Frame frame) const { return m_frames[std::clamp(frame, first(), last()) - m_first]; }
    void findJumps();
    double roundingUnit() const;

    std::size_t m_actor;
    Frame m_first;
    std::vector<Entry> m_frames;
    Vec2 m_gravity;
    double m_noise = 0;
    bool m_isRounded = false;
};

} // namespace carom

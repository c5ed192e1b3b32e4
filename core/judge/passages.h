#pragma once

#include "core/judge/ball_path.h"

namespace carom {

/// The frames on end in which one ball is in contact with one thing, or in it.
struct Passage {
    /// All is as seen from the side that the ball came from, even once its centre has gone through. Single
    /// precision, as a pile of balls has several for each ball in each frame.
    struct Sample {
        float gap = 0; ///< Negative for an overlap.
        float normalX = 0;
        float normalY = 0;
        bool crossed = false; ///< Its centre is beyond the outline.
        bool past = false;    ///< It has come wholly out on the other side.

        Vec2 normal() const { return {normalX, normalY}; }
    };

    std::size_t wall = 0; ///< An actor, which may be another ball.
    Frame first = 0;
    std::vector<Sample> samples;
    bool cutsCorner = false; ///< It came out by a face next to the one that it went in by.

    Frame last() const { return first + samples.size() - 1; }
    /// Outside its frames, the nearest.
    const Sample& at(Frame frame) const { return samples[std::clamp(frame, first, last()) - first]; }
};

/// For each ball, its passages in the order that they begin. Scenery has none.
std::vector<std::vector<Passage>> passagesOf(const Game& game, const std::vector<Actor::Standing>& standings,
                                             const std::vector<BallPath>& paths);

} // namespace carom

#pragma once

#include "core/geometry/shapes.h"

#include <string>

namespace carom {

/// Frames count from 1.
using Frame = std::size_t;

/// One thing in a game, followed from frame to frame.
struct Actor {
    /// An edge of the canvas is a segment with the canvas on the side that `perp` turns it to.
    enum class Form { Circle, Outline, Text, CanvasEdge };
    /// How much is known of it. A wall that is known is never taken for scenery, and at a strict one nothing is
    /// excused. Balls may go through one that is passable.
    enum class Standing { Unknown, Ball, Wall, StrictWall, PassableWall, Scenery };

    struct Showing {
        Frame first = 0;
        Frame last = 0;
        Shape shape;
    };

    std::string id;
    Form form = Form::Outline;
    Standing standing = Standing::Unknown;
    int line = 0;      ///< Where it is drawn. Those of one line are taken to obey the same rules.
    double margin = 0; ///< Half the width of its stroke.
    std::string words{};
    std::vector<Showing> showings{}; ///< In order, and never empty in a game.

    Frame first() const { return showings.front().first; }
    Frame last() const { return showings.back().last; }

    /// Null where it is not drawn.
    const Shape* at(Frame frame) const;
    /// A wall counts for one frame after it is last drawn, as a brick is gone before the bounce shows.
    const Shape* asWallAt(Frame frame) const;
    /// The largest circle in its box, as a square may be called a ball.
    std::optional<Circle> discAt(Frame frame) const;
    /// How far a point that was fixed to it would have moved since the frame before.
    Vec2 stepAt(Frame frame, Vec2 point) const;

    /// `frame` must be later than any so far. Returns whether that took more memory.
    bool show(Frame frame, Shape shape);
};

/// All that is known of a game: where each thing was in each frame.
struct Game {
    /// A position that was not a number.
    struct Loss {
        Frame frame = 0;
        std::optional<std::size_t> actor;
        int line = 0;
    };

    Frame frames = 0;
    std::vector<Actor> actors;
    Box canvas; ///< Empty where the game has none.
    std::vector<Loss> losses;
    std::vector<Frame> steered; ///< In order, the frames in which the player may have turned a ball.
};

namespace limits {
inline constexpr Frame sketchFrames = 36'000;
inline constexpr Frame logFrames = 1'000'000;
/// Of the points of all shapes, counted again each time that a shape changes.
inline constexpr std::size_t recordedPoints = 4'000'000;
/// A thing that is farther off than this has left the game.
inline constexpr double gameReach = 1e12;
} // namespace limits

} // namespace carom

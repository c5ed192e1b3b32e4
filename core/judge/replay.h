#pragma once

#include "core/exercise/exercise.h"
#include "core/judge/judge.h"

namespace carom {

/// A small scene in which the exact physics goes on from the last frame before a fault: the ball first, then what
/// it met, then the nearest other walls. The fault must have a ball. With one frame a second, its velocities are
/// the game's own numbers.
Exercise replayOf(const Game& game, const GameVerdict& verdict, const GameFault& fault, double framesPerSecond);

/// The frames around a fault that show what went wrong.
std::pair<Frame, Frame> framesAround(const Game& game, const GameFault& fault);

/// The shapes that a log could be of: the one that the scene's rules name, or else its balls.
std::vector<std::size_t> ballsForLog(const Exercise& scene);

/// The game that a log stands for: one ball at these positions, and after it the scene's walls. A position that is
/// not finite is a loss. Walls that are driven move as they would at 60 frames a second, and there is no game where
/// that is past `limits::recordedPoints`.
std::optional<Game> gameOfLog(const Points& positions, const Exercise& scene, std::size_t ball);

} // namespace carom

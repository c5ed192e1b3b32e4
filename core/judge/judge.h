#pragma once

#include "core/exercise/parts.h"
#include "core/judge/game.h"

namespace carom {

/// One episode is one fault, named by the first of these that fits. docs/games.md has the rules.
enum class FaultKind { Stuck, WrongNormal, GainedEnergy, Ghost, Tunnelled, Sunk, Error };
inline constexpr std::array<std::string_view, 7> faultKeys{"stuck",     "wrong-normal", "gained-energy", "ghost",
                                                           "tunnelled", "sunk",         "error"};

inline std::string_view keyOf(FaultKind kind) {
    return faultKeys.at(static_cast<std::size_t>(kind));
}

/// Why what would be a fault is taken to be meant.
enum class Excuse { English, StartedIn, MovingThing, Corner, Soft, Steered, SwitchedOff };

struct GameFault {
    FaultKind kind = FaultKind::Error;
    Frame frame = 0;
    /// These two are actors.
    std::optional<std::size_t> ball{};
    std::optional<std::size_t> other{};
    double amount =
        0; ///< An angle in degrees, the share of speed gained, a step's length, a depth, or an error's line.
    std::optional<Excuse> excuse{};

    /// The last frame in which all was well, from which the exact physics can go on.
    Frame from = 0;
    Vec2 velocity{}; ///< These two are in units and frames.
    Vec2 gravity{};
    double restitution = 1; ///< The game's own, where a bounce showed it.
};

struct GameVerdict {
    std::vector<GameFault> faults;          ///< In order of frames.
    std::vector<GameFault> notes;           ///< The first that was excused, for each excuse and thing.
    std::vector<Actor::Standing> standings; ///< Of each actor.
    std::size_t balls = 0;
    std::vector<Frame> bounces; ///< In order.
};

namespace limits {
inline constexpr std::size_t faults = 1000;
} // namespace limits

/// Finds where a game's balls do what no frame-by-frame code that is right would have them do.
GameVerdict judge(const Game& game, const GameRules& rules = {});

} // namespace carom

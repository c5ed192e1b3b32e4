#pragma once

#include "core/exercise/parts.h"
#include "core/judge/game.h"

namespace carom {

/// What each actor is, as far as the user's word and the pictures alone can tell. Each circle that moves is a ball,
/// but for a ball's parts and its trail, which are scenery as text is. The rest stay unknown.
std::vector<Actor::Standing> standingsOf(const Game& game, const GameRules& rules);

} // namespace carom

#pragma once

#include "widgets/canvas/legend.h"
#include "widgets/model/code_stepper.h"
#include "widgets/model/game_player.h"

namespace carom {

/// The game's shapes in one frame. Of a log, only its ball: its walls are the document's.
void paintGame(const Surface& surface, const GamePlayer& player, Frame frame);

/// The frames around the chosen fault, beside the exact path from the same state.
void paintFault(const Surface& surface, const GamePlayer& player);
Legend faultLegend(const GamePlayer& player);

/// The latest points and vectors of the code that is being stepped through.
void paintCodeValues(const Surface& surface, const CodeStepper& stepper);

} // namespace carom

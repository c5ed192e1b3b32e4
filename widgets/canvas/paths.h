#pragma once

#include "widgets/canvas/legend.h"
#include "widgets/model/workbench.h"

// Where balls have been, where they will go, and where the naive simulator has them.

namespace carom {

void paintTrails(const Surface& surface, const Playback& playback);

/// The number of the impact that a trail shows at this point, if any.
std::optional<std::size_t> trailImpactAt(const Playback& playback, const Camera& camera, QPointF point);

void paintForecast(const Surface& surface, const Workbench& workbench, const std::vector<Track>& tracks);

void paintNaive(const Surface& surface, const Workbench& workbench, const Comparison& comparison);
Legend naiveLegend();

/// "Tunnelled".
QString nameOf(const Parting& parting);

} // namespace carom

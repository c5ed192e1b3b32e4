#pragma once

#include "core/formula/evaluation.h"

namespace carom {

// The functions that have working of their own. Each gives nothing for a call of any other.

/// project, reflect, polar, unit and angle.
std::optional<Worked> callOnVectors(const Expression& call, Evaluation& evaluation);

/// line, ray, closest, intersect, distance, touches and wrong.
std::optional<Worked> callOnLinesAndShapes(const Expression& call, Evaluation& evaluation);

/// cast, slide, hits, hitTime, hitPoint, hitNormal and middle.
std::optional<Worked> callOnCasts(const Expression& call, Evaluation& evaluation);

/// segment, circle and polygon, each of which is drawn, and comes to its length or its area.
std::optional<Worked> callOnFigures(const Expression& call, Evaluation& evaluation);

/// The shadow of one vector on another, from the other's tail.
std::vector<Mark> shadowOf(const Worked& caster, const Worked& onto);

} // namespace carom

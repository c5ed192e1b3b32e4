#pragma once

#include "core/geometry/outline.h"
#include "core/geometry/tolerance.h"
#include "core/queries/contact.h"

namespace carom {

/// Tests and measures any pair. Every shape is either a disc (a point, circle or ball) or made of edges, which
/// leaves three cases. Instantiated for Silent and Recorder.
template <class Trace>
Contact robustContact(Trace& trace, const Shape& a, const Shape& b);

/// The verdict alone, without the cost of finding a way out.
bool touches(const Shape& a, const Shape& b);
bool touches(const Outline& a, const Shape& b, double tolerance);

} // namespace carom

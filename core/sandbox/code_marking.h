#pragma once

#include "core/files/meter.h"
#include "core/lesson/marking.h"

namespace carom {

/// Runs an answer to a task for code. A function is right where its audit finds nothing. A sketch is right where
/// the judge finds a ball and no fault, and the task's `answer`, if it has one, holds. That, and the task's
/// mistakes, may name `faults`, `balls`, `walls` and `bounces`; `speed`, the fastest ball's median step; and
/// `kept`, its last step as a share of its first.
Marking markCode(const Task& task, const std::string& source, const Meter& meter = {});

/// Says why a function is wrong, where it goes wrong as one of the task's mistakes does.
Marking diagnoseFunction(const Task& task, const std::string& source, const Meter& meter = {});

} // namespace carom

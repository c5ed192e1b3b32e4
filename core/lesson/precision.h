#pragma once

#include "core/exercise/lesson.h"

namespace carom {

/// Half of the last digit that is asked for, of a number of this size. For figures and decimals only.
double halfUnitOf(Precision precision, double number);

/// Each component to the digits that are asked for.
Value roundedTo(Precision precision, const Value& value);

/// Whether the answer, once rounded, is the right one rounded. A tie may go either way.
bool roundsTo(Precision precision, const Value& given, const Value& right);

/// Whether an answer is the right one itself, and no long decimal from a calculator.
bool isExactly(std::string_view answer, const Value& given, const Value& right);

} // namespace carom

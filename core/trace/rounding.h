#pragma once

#include "core/trace/expression.h"
#include "core/trace/number_style.h"

#include <span>

namespace carom {

// How many digits a line needs so that, on a calculator, the numbers shown give the result shown.

/// The value to write: without its noise, unless the style has so many digits that noise is what is asked for.
Value shownValue(const Expression& expression, NumberStyle style);

/// The style for the numbers put into an expression whose result is written in `style`.
NumberStyle styleOfOperands(const Expression& expression, NumberStyle style);

/// The same for the two halves of a division, once each is worked out.
NumberStyle styleOfHalves(const Expression& division, NumberStyle style);

/// The same for a polynomial's coefficients, from the constant up, whose root is written in `style`.
NumberStyle styleOfCoefficients(std::span<const ExpressionPtr> coefficients, double root, NumberStyle style);

} // namespace carom

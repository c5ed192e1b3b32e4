#pragma once

#include "core/trace/notation.h"

#include <optional>
#include <string_view>

namespace carom {

// The exact form of a number or a vector: sums of rational multiples of square roots. Null stands for a value that
// has none, or that rests on a number which was not typed.

/// The longest text that counts as an exact form.
inline constexpr std::size_t longestExactForm = 200;

/// Of digits as they were typed: "0.1" is 1/10.
ExactPtr exactOfDigits(std::string_view digits);

/// Of a stored number or vector, taken for the decimal that it reads as. Any of 15 digits survives in a double, so
/// a longer one was computed.
ExactPtr exactAsTyped(const Value& value);

/// Carries out the expression's own operation on its operands' exact forms.
ExactPtr exactResultOf(const Expression& expression);

ExactPtr exactComponent(const ExactPtr& vector, double Vec2::* axis);
bool areSame(const ExactPtr& a, const ExactPtr& b);

/// "3*sqrt(5)/5", for each component. Empty where there is none, or one is too long.
std::vector<std::string> exactTexts(const ExactPtr& exact);

/// The same, to be typeset.
std::vector<Notation> writeExactly(const ExactPtr& exact);

/// The nearest double to a number or vector that has no root in it.
std::optional<Value> rationalValue(const ExactPtr& exact);

} // namespace carom

#pragma once

#include "core/exercise/lesson.h"
#include "core/formula/formula.h"

namespace carom {

/// What was typed or chosen, as a formula. Where it is none as it stands, it is read as on paper: "k = 4/3",
/// "8.04 Ns", "root 2", "2 1/13", "85%", or a whole vector in the box for x. Throws FormulaError.
ExpressionPtr parseAnswer(const Task& task, std::string_view answer);
/// Its value, which needs no page. Throws FormulaError.
Value readAnswer(const Task& task, std::string_view answer);
bool isReadable(const Task& task, std::string_view answer);

/// As it is shown: "m s^-1" and "$\mathrm{m\,s^{-1}}$" are both "m s⁻¹".
std::string plainUnit(std::string_view unit);

} // namespace carom

#pragma once

#include "core/formula/formula.h"
#include "core/trace/notation.h"

namespace carom {

/// Gives what stands in place of a group in braces that is no command's operand, or nothing to keep the group.
using GroupReader = std::function<std::optional<Notation>(std::string_view source)>;

/// Reads the maths of school textbooks: fractions, roots, powers, subscripts, Greek letters, vectors, hats, columns
/// of two, brackets and text. It defines and runs nothing. Throws FormulaError at a command that it does not know.
Notation readLatex(std::string_view latex, const FormulaSyntax& syntax = {}, const GroupReader& group = {});

/// Whether what is between a formula's marks can only be LaTeX, and no formula of Carom's own.
inline bool isLatex(std::string_view source) {
    return source.find_first_of("\\{") != std::string_view::npos;
}

} // namespace carom

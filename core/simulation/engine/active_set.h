#pragma once

#include <span>

namespace carom {

/// Solves the linear complementarity problem x ≥ 0, A x ≥ b, with equality wherever x > 0, until no row lacks more
/// than `precision`. `matrix` is A row by row, symmetric and positive semidefinite, and `x` holds a first guess.
void solveComplementarity(std::span<const double> matrix, std::span<const double> b, std::span<double> x,
                          double precision);

} // namespace carom

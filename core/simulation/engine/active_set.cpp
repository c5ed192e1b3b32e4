#include "core/simulation/engine/active_set.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

namespace carom {
namespace {

/// Solves the chosen rows and columns by Cholesky's method. A contact that others make redundant would leave the
/// matrix singular, so its diagonal is raised by a little more than rounding.
std::vector<double> solveRows(std::span<const double> matrix, std::span<const double> b,
                              const std::vector<std::size_t>& rows) {
    const std::size_t n = rows.size();
    std::vector<double> lower(n * n);
    std::vector<double> z(n);
    for (std::size_t i = 0; i < n; ++i) {
        z[i] = b[rows[i]];
        for (std::size_t j = 0; j <= i; ++j) {
            const double entry = matrix[rows[i] * b.size() + rows[j]];
            double rest = entry;
            for (std::size_t k = 0; k < j; ++k) rest -= lower[i * n + k] * lower[j * n + k];
            lower[i * n + j] = i == j ? std::sqrt(std::max(rest, 1e-14 * entry)) : rest / lower[j * n + j];
            z[i] = i == j ? z[i] / lower[i * n + i] : z[i] - lower[i * n + j] * z[j];
        }
    }
    for (std::size_t i = n; i-- > 0;) {
        for (std::size_t k = i + 1; k < n; ++k) z[i] -= lower[k * n + i] * z[k];
        z[i] /= lower[i * n + i];
    }
    return z;
}

} // namespace

// Lawson and Hanson's active-set method. Each round solves the active rows as equations, and goes towards that as
// far as x stays positive. The row that stops it is dropped; if none does, the row that lacks most is added.
void solveComplementarity(std::span<const double> matrix, std::span<const double> b, std::span<double> x,
                          double precision) {
    std::vector<std::size_t> active;
    for (std::size_t i = 0; i < x.size(); ++i)
        if (x[i] > 0) active.push_back(i);
    for (std::size_t round = 0; round < 4 * x.size(); ++round) {
        const std::vector<double> z = solveRows(matrix, b, active);
        double share = 1;
        std::size_t blocking = active.size();
        for (std::size_t i = 0; i < active.size(); ++i) {
            if (z[i] >= 0 || x[active[i]] >= share * (x[active[i]] - z[i])) continue;
            share = x[active[i]] / (x[active[i]] - z[i]);
            blocking = i;
        }
        for (std::size_t i = 0; i < active.size(); ++i)
            x[active[i]] = i == blocking ? 0 : std::max(x[active[i]] + share * (z[i] - x[active[i]]), 0.0);
        if (blocking < active.size()) {
            active.erase(active.begin() + static_cast<std::ptrdiff_t>(blocking));
            continue;
        }

        double most = precision;
        std::size_t worst = x.size();
        for (std::size_t i = 0; i < x.size(); ++i) {
            double lack = b[i];
            for (const std::size_t j : active) lack -= matrix[i * x.size() + j] * x[j];
            if (lack > most && std::ranges::count(active, i) == 0) std::tie(most, worst) = std::pair(lack, i);
        }
        if (worst == x.size()) return;
        active.push_back(worst);
    }
}

} // namespace carom

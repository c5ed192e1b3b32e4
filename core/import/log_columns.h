#pragma once

#include "core/import/log_reader.h"

namespace carom {

/// Whether a name in lower case, such as "pos.x" or "ball_y", is that of the ball's place along an axis.
bool namesAxis(const QString& name, QChar axis, const QString& ball);

/// The numbers of a log's rows, and which of them are the ball's position.
struct LogColumns {
    using Pair = std::optional<std::array<std::size_t, 2>>;

    QStringList names; ///< In lower case. The second in the brackets after "pos" is "pos(1".
    std::vector<std::vector<double>> values{}; ///< For each column.
    std::vector<qsizetype> lines{};            ///< For each row.
    std::size_t skipped = 0;

    /// Whether the column goes up by one in each row, from 0 or 1.
    bool counts(std::size_t column) const;
    /// Higher where the names say more surely that a position is among them.
    int likelihood(const QString& ball) const;
    Pair namedPosition(const QString& ball) const;

    /// Throws FileError where neither the names nor the numbers tell.
    BallLog log(const QString& ball) const;

private:
    Pair bracketedPosition(const QString& ball) const;
    Pair unnamedPosition() const;
    bool isRateOf(std::size_t rate, std::size_t column) const;
};

} // namespace carom

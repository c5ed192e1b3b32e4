#pragma once

#include "core/marks/markbook.h"

namespace carom {

/// A row for each file, and a column for each task.
QByteArray marksCsv(const Markbook& book);

/// Wrong answers to one task that went wrong in one way.
struct MistakeTally {
    QString text;
    std::vector<std::size_t> rows;
};

/// The commonest first. Answers that no mistake or slip explains are grouped by their ratio to the right one, which
/// is the same in every variant where a factor was lost.
std::vector<MistakeTally> commonMistakes(const Markbook& book, std::size_t column);

} // namespace carom

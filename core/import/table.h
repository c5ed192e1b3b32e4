#pragma once

#include "core/files/meter.h"

#include <QStringList>

namespace carom {

/// Text split into rows and cells, as a spreadsheet saves or copies it, or as a person types it.
struct TextTable {
    struct Row {
        qsizetype line = 0;
        QStringList cells; ///< Without space around them, or empty ones at the end.
    };

    QChar separator;       ///< A tab, a semicolon, a comma, a bar or a space.
    std::vector<Row> rows; ///< Without the empty ones, and comments after "#".
};

/// Throws FileError where there are more than `mostRows`.
TextTable splitTable(const QString& text, std::size_t mostRows, const Meter& meter);

} // namespace carom

#pragma once

#include "core/exercise/exercise.h"
#include "core/files/meter.h"

#include <QByteArray>

namespace carom {

struct WorksheetOptions {
    static constexpr int mostVariants = 200;

    int variants = 1;
    bool key = false; ///< Follow the sheets with the worked answers.
};

/// A4 pages, with each variant starting a new one. Throws FileError.
QByteArray worksheetPdf(const Exercise& exercise, WorksheetOptions options, const Meter& meter = {});

/// Moodle XML: a category for each task, holding its variants, each with its figure, its tolerance, feedback on
/// known slips, and the derivation as general feedback. Throws FileError.
QByteArray moodleXml(const Exercise& exercise, int variants, const Meter& meter = {});

/// By the name's ending, .pdf or .xml, and in the light theme. Throws FileError.
void saveWorksheet(const Exercise& exercise, WorksheetOptions options, const QString& path,
                   const Meter& meter = {});

} // namespace carom

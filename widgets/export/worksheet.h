#pragma once

#include "core/exercise/exercise.h"
#include "core/files/meter.h"

#include <QByteArray>

namespace carom {

struct WorksheetOptions {
    static constexpr int mostVariants = 200;

    /// What follows the sheets.
    enum class Key { None, Short, Worked };

    int variants = 1;
    Key key = Key::None;
};

/// A4 pages, with each variant starting a new one. Throws FileError.
QByteArray worksheetPdf(const Exercise& exercise, WorksheetOptions options, const Meter& meter = {});

/// Moodle XML: a category for each page, holding its variants, each with its figure, feedback on known mistakes,
/// and the solution as general feedback. Throws FileError.
QByteArray moodleXml(const Exercise& exercise, int variants, const Meter& meter = {});

/// The exercise's work, which must have been handed back: each answer with its mark, its comment and the solution.
QByteArray feedbackPdf(const Exercise& marked);

/// By the name's ending, .pdf or .xml, and in the light theme. Throws FileError.
void saveWorksheet(const Exercise& exercise, WorksheetOptions options, const QString& path,
                   const Meter& meter = {});

} // namespace carom

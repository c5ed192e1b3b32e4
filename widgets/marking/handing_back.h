#pragma once

#include "core/marks/markbook.h"

namespace carom {

/// Writes each student's feedback into the folder, as a PDF and as a file that Carom opens with their marks. For
/// those who handed in through Moodle, both go into a folder of the name under which Moodle takes feedback back.
/// Returns for how many. Throws FileError.
std::size_t handBack(const Markbook& book, const QString& folder, const Meter& meter = {});

} // namespace carom

#pragma once

#include "widgets/authoring/lesson_author.h"

// A part's working is written as lines "name = formula", of which the last is the answer. Each is a row of the
// page, which the part reveals. The last may be a bare formula instead.

namespace carom {

QString workingText(const Task& task, const Definitions& rows);

/// Empty where the lines can be the part's rows.
QString objectionToWorking(const OpenFile& file, std::size_t part, const QString& text);

/// Stores lines to which there is no objection, follows a name that has changed, and gives the part the kind of its
/// answer.
void storeWorking(LessonAuthor& author, std::size_t part, const QString& text);

} // namespace carom

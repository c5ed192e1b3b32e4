#pragma once

#include "core/exercise/exercise.h"
#include "core/files/meter.h"

#include <QStringList>

namespace carom {

struct GradeTable {
    QByteArray csv; ///< A row for each file, and a column for each task.
    std::size_t graded = 0;
    QStringList troubles; ///< One for each file that is unreadable, altered or has no answers.
};

/// Marks students' files afresh against the teacher's exercise. A folder stands for the .carom files in it and
/// below it. Throws FileError where the exercise has no tasks, or there are no files.
GradeTable gradeFiles(const Exercise& exercise, const QStringList& paths, bool runsCode = false,
                      const Meter& meter = {});

/// Whether grading it means running students' code, which `gradeFiles` does only with `runsCode`.
bool hasCodeTasks(const Exercise& exercise);

} // namespace carom

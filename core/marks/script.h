#pragma once

#include "core/files/meter.h"
#include "core/lesson/grading.h"
#include "core/marks/submissions.h"

namespace carom {

/// One student's file, marked.
struct Script {
    QString path;
    Sender sender;
    QString student;               ///< As they typed it, or else as Moodle has it.
    std::string seed;              ///< Of their variant.
    QString trouble;               ///< Where it is unreadable, altered or has no answers.
    QStringList strays;            ///< The tasks that it answers, and that the exercise no longer has.
    bool returned = false;         ///< It is a copy that was handed back.
    std::vector<TaskGrade> grades; ///< For each task of the exercise in order, unless there is nothing to mark.
};

/// Marks each afresh against the teacher's exercise, on up to eight cores. Code is run only with `runsCode`, and
/// then on one.
std::vector<Script> markScripts(const Exercise& exercise, const std::vector<Submission>& submissions, bool runsCode,
                                const Meter& meter);

} // namespace carom

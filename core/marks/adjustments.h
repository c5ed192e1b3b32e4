#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace carom {

/// What a teacher has said of one student's answer to one task.
struct Adjustment {
    std::string student; ///< As it was typed.
    std::string sender;  ///< Moodle's number for them, if it gave one.
    std::string file;    ///< Its name alone, which tells apart students of one name.
    std::string task;
    std::string answer;         ///< As it stood, so that a later one is noticed.
    std::optional<double> mark; ///< In place of Carom's.
    std::string comment;
};

/// Beside the teacher's exercise, and never in it, as that is handed out: "week 3.marks.json".
QString adjustmentsPathFor(const QString& exercisePath);

/// None where there is no such file. Both throw FileError.
std::vector<Adjustment> loadAdjustments(const QString& path);
void saveAdjustments(const std::vector<Adjustment>& adjustments, const QString& path);

} // namespace carom

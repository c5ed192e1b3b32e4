#pragma once

#include "core/marks/adjustments.h"
#include "core/marks/script.h"

namespace carom {

struct TaskPlace {
    std::size_t page = 0;
    std::size_t part = 0;
};

/// A class's marks: a row for each script and a column for each task, with what the teacher has changed.
class Markbook {
public:
    /// `paths` are files, folders and zips. Throws FileError where the exercise has no tasks, or there are no
    /// files.
    Markbook(Exercise exercise, const QStringList& paths, std::vector<Adjustment> adjustments = {},
             bool runsCode = false, const Meter& meter = {});

    const Exercise& exercise() const { return m_exercise; }
    const std::vector<Script>& scripts() const { return m_scripts; }
    const std::vector<TaskPlace>& columns() const { return m_columns; }
    const Page& pageOf(std::size_t column) const { return m_exercise.lesson->pages[m_columns[column].page]; }
    const Task& taskOf(std::size_t column) const { return pageOf(column).tasks[m_columns[column].part]; }
    /// "3b", by the question's number.
    QString labelOf(std::size_t column) const;

    /// Nothing where there is no attempt, or code has not been run, unless the teacher has given a mark.
    std::optional<double> markOf(std::size_t row, std::size_t column) const;
    double totalOf(std::size_t row) const;
    double fullMarks() const;
    /// Null where the script has nothing to mark.
    const TaskGrade* gradeOf(std::size_t row, std::size_t column) const;
    bool awaitsRun(std::size_t row, std::size_t column) const;

    /// Null where the teacher has said nothing.
    const Adjustment* adjustmentOf(std::size_t row, std::size_t column) const;
    /// Whether the student has handed in another answer since, or the task is no longer worth that mark.
    bool isStale(std::size_t row, std::size_t column) const;
    /// Whether it is an answer that Carom cannot mark, and that the teacher has not seen to.
    bool isUnread(std::size_t row, std::size_t column) const;
    /// With neither a mark nor a comment, takes the adjustment back.
    void adjust(std::size_t row, std::size_t column, std::optional<double> mark, const std::string& comment);
    /// With those for students and tasks that are not here now.
    std::vector<Adjustment> adjustments() const;

    /// What the teacher should know of a script, in sentences.
    QStringList notesOn(std::size_t row) const;
    /// Empty where each adjustment has found its student and its task.
    QString noteOnUnplaced() const;
    /// The teacher's exercise, with the student's work as it is handed back.
    Exercise handedBack(std::size_t row) const;

private:
    using Cell = std::pair<std::size_t, std::size_t>;

    std::optional<std::size_t> rowOf(const Adjustment& adjustment) const;
    std::string answerOf(std::size_t row, std::size_t column) const;

    Exercise m_exercise;
    std::vector<TaskPlace> m_columns;
    std::vector<Script> m_scripts;
    std::map<Cell, Adjustment> m_adjusted;
    std::vector<Adjustment> m_unplaced;
};

/// Whether grading it means running students' code.
bool hasCodeTasks(const Exercise& exercise);

} // namespace carom

#include "core/reports/grade_table.h"

#include "core/files/csv_text.h"
#include "core/files/exercise_file.h"
#include "core/lesson/grading.h"
#include "core/reports/wording.h"
#include "core/sandbox/code_marking.h"

#include <QDirIterator>

namespace carom {
namespace {

using Cells = std::vector<std::string>;
using TasksInOrder = std::vector<std::pair<const Page*, const Task*>>;

std::string cell(const QString& text) {
    return csv::cell(text.toStdString());
}

QStringList filesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        for (QDirIterator entries(path, {"*.carom"}, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
            found << entries.next();
        found.sort();
        files << (QFileInfo(path).isDir() ? found : QStringList{path});
    }
    files.removeDuplicates();
    return files;
}

struct Row {
    QString student;
    QString trouble;
    Cells marks; ///< From the total on. Empty where there is nothing to mark.
};

Row rowFor(const Exercise& exercise, const TasksInOrder& tasks, const Exercise& answers,
           const CodeMarker& markCode) {
    if (!answers.work) return {.trouble = Phrase::tr("no answers")};
    Row row{qt(answers.work->student)};
    std::size_t total = 0;
    std::size_t solved = 0;
    std::size_t hints = 0;
    QStringList slips;
    QStringList altered;
    for (const auto& [page, task] : tasks) {
        const bool skipped = asksForCode(*page) && !markCode;
        const TaskGrade grade = gradeTask(exercise, *page, *task, *answers.work,
                                          skipped ? [](const Task&, const Attempt&) { return false; } : markCode);
        const QString id = qt(task->id);
        row.marks.push_back(grade.attempts == 0 ? ""
                            : skipped           ? cell(Phrase::tr("not run"))
                            : grade.earned      ? "1"
                                                : "0");
        total += grade.earned ? 1 : 0;
        solved += grade.solved ? 1 : 0;
        hints += grade.hints;
        for (const Slip slip : grade.slips) slips << Phrase::tr("%1: %2").arg(id, Wording::sentence(nameOf(slip)));
        if (grade.altered) altered << id;
    }
    row.marks.insert(row.marks.begin(), std::to_string(total));
    row.marks.insert(row.marks.end(), {std::to_string(solved), std::to_string(hints), cell(slips.join("; "))});
    if (answers.lesson != exercise.lesson || arrangementOf(answers) != arrangementOf(exercise))
        row.trouble = Phrase::tr("altered: the exercise in this file differs from yours");
    else if (!altered.isEmpty())
        row.trouble = Phrase::tr("altered: not the student’s own variant in %1").arg(altered.join(", "));
    return row;
}

} // namespace

bool hasCodeTasks(const Exercise& exercise) {
    return exercise.lesson && std::ranges::any_of(exercise.lesson->pages, asksForCode);
}

GradeTable gradeFiles(const Exercise& exercise, const QStringList& paths, bool runsCode, const Meter& meter) {
    TasksInOrder tasks;
    Cells header{cell(Phrase::tr("student")), cell(Phrase::tr("file")), cell(Phrase::tr("status")),
                 cell(Phrase::tr("total"))};
    for (std::size_t i = 0; exercise.lesson && i < exercise.lesson->pages.size(); ++i)
        for (const Task& task : exercise.lesson->pages[i].tasks)
            header.push_back(csv::cell(tasks.emplace_back(&exercise.lesson->pages[i], &task).second->id));
    header.insert(header.end(),
                  {cell(Phrase::tr("solved in the end")), cell(Phrase::tr("hints")), cell(Phrase::tr("slips"))});
    if (tasks.empty()) throw FileError(Phrase::tr("The exercise has no tasks to grade."));
    const QStringList files = filesIn(paths);
    if (files.isEmpty()) throw FileError(Phrase::tr("There are no .carom files in %1.").arg(paths.join(", ")));

    // Without the byte-order mark, Excel misreads accented names.
    GradeTable table{csv::byteOrderMark + QByteArray::fromStdString(csv::row(header))};
    std::size_t done = 0;
    const auto count = static_cast<std::size_t>(files.size());
    const CodeMarker marker = [&](const Task& task, const Attempt& attempt) {
        return markCode(task, attempt.answer, Meter([&](double) { meter.at(done, count); })).right;
    };
    for (const QString& path : files) {
        meter.at(done++, count);
        Row row;
        try {
            row = rowFor(exercise, tasks, loadExercise(path).exercise, runsCode ? marker : nullptr);
        } catch (const FileError& error) {
            row.trouble = Phrase::tr("unreadable: %1").arg(error.message().remove(path + ": "));
        }
        table.graded += row.marks.empty() ? 0 : 1;
        if (!row.trouble.isEmpty()) table.troubles << Phrase::tr("%1: %2").arg(path, row.trouble);
        row.marks.insert(row.marks.begin(), {cell(row.student), cell(path),
                                             cell(row.trouble.isEmpty() ? Phrase::tr("ok") : row.trouble)});
        row.marks.resize(header.size());
        table.csv += QByteArray::fromStdString(csv::row(row.marks));
    }
    return table;
}

} // namespace carom

#include "core/marks/markbook.h"

#include "core/files/bytes.h"

namespace carom {
namespace {

std::string fileNameOf(const Script& script) {
    return script.path.section('/', -1).toStdString();
}

std::string nameKey(const std::string& name) {
    return seedOf({.student = qt(name).normalized(QString::NormalizationForm_KC).toCaseFolded().toStdString()});
}

/// Moodle's numbers decide, where both have one.
bool isFrom(const Script& script, const std::string& student, const QString& sender) {
    if (!sender.isEmpty() && !script.sender.number.isEmpty()) return sender == script.sender.number;
    return nameKey(student) == nameKey(script.student.toStdString());
}

} // namespace

Markbook::Markbook(Exercise exercise, const QStringList& paths, std::vector<Adjustment> adjustments, bool runsCode,
                   const Meter& meter)
    : m_exercise(std::move(exercise)) {
    for (std::size_t page = 0; m_exercise.lesson && page < m_exercise.lesson->pages.size(); ++page)
        for (std::size_t part = 0; part < m_exercise.lesson->pages[page].tasks.size(); ++part)
            m_columns.push_back({page, part});
    if (m_columns.empty()) throw FileError(Phrase::tr("The exercise has no tasks to grade."));
    m_scripts = markScripts(m_exercise, submissionsIn(paths), runsCode, meter);

    // Feedback may have been put among the answers.
    std::vector<std::string> marked;
    for (const Script& script : m_scripts)
        if (!script.grades.empty()) marked.push_back(script.seed);
    std::erase_if(m_scripts, [&](const Script& script) {
        return script.returned && std::ranges::count(marked, script.seed) > 0;
    });

    for (Adjustment& adjustment : adjustments) {
        std::size_t column = 0;
        while (column < m_columns.size() && taskOf(column).id != adjustment.task) ++column;
        const auto row = rowOf(adjustment);
        if (row && column < m_columns.size() && !m_adjusted.contains({*row, column}))
            m_adjusted[{*row, column}] = std::move(adjustment);
        else
            m_unplaced.push_back(std::move(adjustment));
    }
}

/// Among several files of one student, or of namesakes, the file's name decides.
std::optional<std::size_t> Markbook::rowOf(const Adjustment& adjustment) const {
    const QString sender = qt(adjustment.sender);
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < m_scripts.size(); ++row)
        if (isFrom(m_scripts[row], adjustment.student, sender)) rows.push_back(row);
    if (rows.size() > 1 || (adjustment.student.empty() && sender.isEmpty()))
        std::erase_if(rows, [&](std::size_t row) { return fileNameOf(m_scripts[row]) != adjustment.file; });
    return rows.empty() ? std::nullopt : std::optional(rows.front());
}

QString Markbook::labelOf(std::size_t column) const {
    const auto number = std::ranges::count(std::span(m_columns).first(column + 1), 0U, &TaskPlace::part);
    return QString::number(number) + qt(letterOfPart(pageOf(column), m_columns[column].part));
}

const TaskGrade* Markbook::gradeOf(std::size_t row, std::size_t column) const {
    return m_scripts[row].grades.empty() ? nullptr : &m_scripts[row].grades[column];
}

bool Markbook::awaitsRun(std::size_t row, std::size_t column) const {
    const TaskGrade* grade = gradeOf(row, column);
    return grade && grade->counted && !grade->marking && taskOf(column).kind == Task::Kind::Code;
}

std::optional<double> Markbook::markOf(std::size_t row, std::size_t column) const {
    if (const Adjustment* own = adjustmentOf(row, column); own && own->mark)
        return std::min(*own->mark, taskOf(column).marks);
    const TaskGrade* grade = gradeOf(row, column);
    if (!grade || grade->attempts == 0 || awaitsRun(row, column)) return std::nullopt;
    return grade->earned ? taskOf(column).marks : 0;
}

double Markbook::totalOf(std::size_t row) const {
    double total = 0;
    for (std::size_t column = 0; column < m_columns.size(); ++column) total += markOf(row, column).value_or(0);
    // Tenths of a mark should add up to tenths.
    return std::round(total * 1e6) / 1e6;
}

double Markbook::fullMarks() const {
    double total = 0;
    for (const Page& page : m_exercise.lesson->pages) total += marksOf(page);
    return total;
}

const Adjustment* Markbook::adjustmentOf(std::size_t row, std::size_t column) const {
    const auto found = m_adjusted.find({row, column});
    return found == m_adjusted.end() ? nullptr : &found->second;
}

std::string Markbook::answerOf(std::size_t row, std::size_t column) const {
    const TaskGrade* grade = gradeOf(row, column);
    return grade && grade->counted ? grade->counted->answer : std::string();
}

bool Markbook::isStale(std::size_t row, std::size_t column) const {
    const Adjustment* own = adjustmentOf(row, column);
    return own && (own->answer != answerOf(row, column) || own->mark > taskOf(column).marks);
}

bool Markbook::isUnread(std::size_t row, std::size_t column) const {
    const TaskGrade* grade = gradeOf(row, column);
    return grade && grade->counted && !grade->marking && !awaitsRun(row, column) && !adjustmentOf(row, column);
}

void Markbook::adjust(std::size_t row, std::size_t column, std::optional<double> mark, const std::string& comment) {
    const Script& script = m_scripts[row];
    m_adjusted[{row, column}] = {script.student.toStdString(),
                                 script.sender.number.toStdString(),
                                 fileNameOf(script),
                                 taskOf(column).id,
                                 answerOf(row, column),
                                 mark,
                                 comment};
    if (!mark && comment.empty()) m_adjusted.erase({row, column});
}

std::vector<Adjustment> Markbook::adjustments() const {
    std::vector<Adjustment> all;
    all.reserve(m_adjusted.size() + m_unplaced.size());
    for (const auto& [cell, adjustment] : m_adjusted) all.push_back(adjustment);
    all.insert(all.end(), m_unplaced.begin(), m_unplaced.end());
    return all;
}

QStringList Markbook::notesOn(std::size_t row) const {
    const Script& script = m_scripts[row];
    QStringList notes;
    if (!script.trouble.isEmpty()) notes << script.trouble;
    if (!script.strays.isEmpty())
        notes << Phrase::tr("it answers tasks that your exercise does not have: %1").arg(script.strays.join(", "));
    const auto isNamesake = [&](const Script& other) { return &other != &script && other.seed == script.seed; };
    if (!script.seed.empty() && std::ranges::any_of(m_scripts, isNamesake))
        notes << Phrase::tr("another file has the same name typed in it, and so the same numbers");
    QStringList unread;
    for (std::size_t column = 0; column < m_columns.size(); ++column)
        if (isUnread(row, column)) unread << labelOf(column);
    if (!unread.isEmpty())
        notes << Phrase::tr("Carom cannot read or mark the answers to %1").arg(unread.join(", "));
    return notes;
}

QString Markbook::noteOnUnplaced() const {
    if (m_unplaced.empty()) return {};
    return Phrase::tr("Marks and comments of yours that are kept, but are for no file or task here: %1. The first "
                      "is for %2 in %3.")
        .arg(QString::number(m_unplaced.size()), quoted(qt(m_unplaced.front().student)),
             quoted(qt(m_unplaced.front().task)));
}

Exercise Markbook::handedBack(std::size_t row) const {
    Exercise copy = m_exercise;
    Work& work = copy.work.emplace(Work{.student = m_scripts[row].student.toStdString(), .returned = true});
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        const TaskGrade* grade = gradeOf(row, column);
        TaskWork& done = work.tasks.emplace_back(markedWork(taskOf(column), grade ? *grade : TaskGrade()));
        done.mark = markOf(row, column);
        if (const Adjustment* own = adjustmentOf(row, column)) done.comment = own->comment;
    }
    return copy;
}

bool hasCodeTasks(const Exercise& exercise) {
    return exercise.lesson && std::ranges::any_of(exercise.lesson->pages, asksForCode);
}

} // namespace carom

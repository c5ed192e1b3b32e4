#include "core/marks/marks_report.h"

#include "core/files/csv_text.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

std::string csvText(const QString& text) {
    return csv::cell(text.toStdString());
}

QString withoutDollars(const std::string& markdown) {
    return qt(markdown).remove('$').simplified();
}

QString mistakeText(const Mistake& mistake) {
    return withoutDollars(mistake.why.empty() ? mistake.answer : mistake.why);
}

/// From the total on.
std::vector<std::string> cellsOf(const Markbook& book, std::size_t row) {
    std::vector cells{csv::cell(book.totalOf(row))};
    std::size_t solved = 0;
    std::size_t hints = 0;
    QStringList slips;
    for (std::size_t column = 0; column < book.columns().size(); ++column) {
        const auto mark = book.markOf(row, column);
        cells.push_back(mark                          ? csv::cell(*mark)
                        : book.awaitsRun(row, column) ? csvText(Phrase::tr("not run"))
                                                      : "");
        const TaskGrade* grade = book.gradeOf(row, column);
        if (!grade) continue;
        const Task& task = book.taskOf(column);
        solved += grade->solved ? 1 : 0;
        hints += grade->hints;
        if (grade->marking && grade->marking->mistake)
            slips << Phrase::tr("%1: %2").arg(qt(task.id), mistakeText(task.mistakes[*grade->marking->mistake]));
        for (const Slip slip : grade->slips)
            slips << Phrase::tr("%1: %2").arg(qt(task.id), Wording::sentence(nameOf(slip)));
    }
    if (book.scripts()[row].grades.empty() && book.totalOf(row) == 0) return {};
    cells.insert(cells.end(), {std::to_string(solved), std::to_string(hints), csvText(slips.join("; "))});
    return cells;
}

/// Empty where nothing explains it.
QString causeOf(const Task& task, const TaskGrade& grade) {
    if (grade.altered) return Phrase::tr("Not on their own numbers");
    if (!grade.counted) return Phrase::tr("Asked for the solution");
    if (!grade.marking) return Phrase::tr("An answer that cannot be read");
    const Marking& marking = *grade.marking;
    if (marking.right) return Phrase::tr("Right, after seeing the solution");
    if (marking.mistake) return mistakeText(task.mistakes[*marking.mistake]);
    if (marking.slip) return Phrase::tr("A slip: %1").arg(Wording::sentence(nameOf(*marking.slip)));
    if (marking.remark) return Wording::sentence(*marking.remark);
    if (task.kind != Task::Kind::Choice) return {};
    const double number = asNumber(marking.given);
    return number >= 1 && number <= static_cast<double>(task.choices.size())
               ? Phrase::tr("Chose “%1”")
                     .arg(withoutDollars(task.choices[static_cast<std::size_t>(number) - 1].text))
               : QString();
}

} // namespace

QByteArray marksCsv(const Markbook& book) {
    std::vector header{csvText(Phrase::tr("student")), csvText(Phrase::tr("file")), csvText(Phrase::tr("status")),
                       csvText(Phrase::tr("total"))};
    for (std::size_t column = 0; column < book.columns().size(); ++column)
        header.push_back(csv::cell(book.taskOf(column).id));
    header.insert(header.end(), {csvText(Phrase::tr("solved in the end")), csvText(Phrase::tr("hints")),
                                 csvText(Phrase::tr("slips"))});
    const std::size_t usualColumns = header.size();
    const bool fromMoodle =
        std::ranges::any_of(book.scripts(), [](const Script& script) { return !script.sender.name.isEmpty(); });
    if (fromMoodle)
        header.insert(header.end(), {csvText(Phrase::tr("name in Moodle")), csvText(Phrase::tr("notes"))});
    std::string text = csv::byteOrderMark + csv::row(header);
    for (std::size_t row = 0; row < book.scripts().size(); ++row) {
        const Script& script = book.scripts()[row];
        std::vector<std::string> cells = cellsOf(book, row);
        cells.insert(cells.begin(), {csvText(script.student), csvText(script.path),
                                     csvText(script.trouble.isEmpty() ? Phrase::tr("ok") : script.trouble)});
        cells.resize(usualColumns);
        if (fromMoodle)
            cells.insert(cells.end(), {csvText(script.sender.name), csvText(book.notesOn(row).join("; "))});
        text += csv::row(cells);
    }
    return QByteArray::fromStdString(text);
}

std::vector<MistakeTally> commonMistakes(const Markbook& book, std::size_t column) {
    std::map<QString, std::vector<std::size_t>> byCause;
    std::map<QString, std::vector<std::size_t>> byRatio;
    MistakeTally others{Phrase::tr("Other wrong answers")};
    for (std::size_t row = 0; row < book.scripts().size(); ++row) {
        const TaskGrade* grade = book.gradeOf(row, column);
        if (!grade || grade->attempts == 0 || grade->earned || book.awaitsRun(row, column)) continue;
        const Task& task = book.taskOf(column);
        const QString cause = causeOf(task, *grade);
        if (!cause.isEmpty())
            byCause[cause].push_back(row);
        else if (const Marking& marking = *grade->marking;
                 task.kind == Task::Kind::Number && task.accepts.empty() && asNumber(marking.expected) != 0)
            byRatio[Wording::number(asNumber(marking.given) / asNumber(marking.expected), {2})].push_back(row);
        else
            others.rows.push_back(row);
    }
    std::vector<MistakeTally> tallies;
    tallies.reserve(byCause.size() + byRatio.size() + 1);
    for (const auto& [cause, rows] : byCause) tallies.push_back({cause, rows});
    for (const auto& [ratio, rows] : byRatio) {
        if (rows.size() > 1 + book.scripts().size() / 50)
            tallies.push_back({Phrase::tr("About %1 times the right answer").arg(ratio), rows});
        else
            others.rows.insert(others.rows.end(), rows.begin(), rows.end());
    }
    std::ranges::stable_sort(tallies, std::greater(), [](const MistakeTally& tally) { return tally.rows.size(); });
    std::ranges::sort(others.rows);
    if (!others.rows.empty()) tallies.push_back(std::move(others));
    return tallies;
}

} // namespace carom
